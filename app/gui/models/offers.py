"""What a job that lacks models can be offered, and what to suggest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.gui.models.recommendation import RECOMMENDED, spoken_language
from backend.events import Download
from backend.job import Job
from models.families import OPTIONAL_KINDS, PARAKEET_LANGUAGES

if TYPE_CHECKING:
    from backend.inference.manager import Listed

QUICK, LARGE = "whisper-base", "whisper-large-v3-turbo"


@dataclass(frozen=True)
class Offer:
    """A model, or with no `name` going without one. Its `size` is what has to be downloaded."""

    name: str = ""
    size: int = 0
    licence: str = ""
    recommended_for: str = ""
    is_installed: bool = False


@dataclass(frozen=True)
class Offers:
    """Those that could take the place of one download."""

    needed: Download
    each: tuple[Offer, ...]
    suggested: Offer


def offers_for(
    job: Job, downloads: Sequence[Download], suited: Sequence["Listed"], *, offline: bool = False
) -> list[Offers]:
    """What is installed comes first. Offline, nothing else is offered."""
    found = []
    for needed in downloads:
        models = {model.name: model for model in suited if model.kind == needed.kind}
        is_open = not getattr(job.options, f"{needed.kind}_model", None)
        names, best, language = [needed.name], needed.name, ""
        if needed.kind == "speech" and is_open:
            language = spoken_language(job.options.source)
            is_european = language in PARAKEET_LANGUAGES and RECOMMENDED in models
            best = RECOMMENDED if is_european else needed.name
            names = [QUICK, RECOMMENDED if is_european else LARGE, needed.name]
        installed = sorted((m for m in models.values() if m.usable), key=lambda m: -m.size)
        each = [Offer(m.name, 0, "", language * (m.name == best), True) for m in installed]
        for name in [] if offline else dict.fromkeys(names):
            model = needed if name == needed.name else models.get(name)
            if model and (model is needed or not models[name].present):
                each.append(Offer(name, model.size, model.licence, language * (name == best)))
        if not each:
            continue
        # A model that the user has asked for stays their choice.
        pool = each[: len(installed)] if installed and is_open else each
        suggested = next((offer for offer in pool if offer.name == best), pool[0])
        if job.kind == "recording" and needed.kind in OPTIONAL_KINDS and len(downloads) > 1:
            each.append(Offer())
        found.append(Offers(needed, tuple(each), suggested))
    return found
