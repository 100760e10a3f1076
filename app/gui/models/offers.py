"""What work that lacks models can be offered, and what to suggest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from app.gui.models.recommendation import RECOMMENDED, spoken_language
from backend.events import Download
from backend.job import Job
from backend.options import JobOptions
from models.families import OPTIONAL_KINDS, PARAKEET_LANGUAGES

if TYPE_CHECKING:
    from backend.inference.manager import Listed

QUICK, USUAL, LARGE = "whisper-base", "whisper-small", "whisper-large-v3-turbo"
STAND_IN = "t5-small"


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
    """Those that could take the place of one download. It `is_open` if nobody has named it."""

    needed: Download
    each: tuple[Offer, ...]
    suggested: Offer
    is_open: bool


def offers_for(
    job: Job, downloads: Sequence[Download], suited: Sequence["Listed"], *, offline: bool = False
) -> list[Offers]:
    """What is installed comes first. Offline, nothing else is offered."""
    found = []
    for needed in downloads:
        group = _offers(job.options, needed, suited, offline=offline, for_files=True)
        if group and job.kind == "recording" and needed.kind in OPTIONAL_KINDS and downloads[1:]:
            group = replace(group, each=(*group.each, Offer()))
        found.append(group)
    return list(filter(None, found))


def installed_offers(
    options: JobOptions, downloads: Sequence[Download], suited: Sequence["Listed"], *, offline: bool
) -> list[Offers]:
    """For live captions and typed text. Nothing, unless an installed model can save a download."""
    groups = (_offers(options, d, suited, offline=offline, for_files=False) for d in downloads)
    found = list(filter(None, groups))
    return found if any(offer.is_installed for group in found for offer in group.each) else []


def _offers(
    options: JobOptions,
    needed: Download,
    suited: Sequence["Listed"],
    *,
    offline: bool,
    for_files: bool,
) -> Offers | None:
    models = {model.name: model for model in suited if model.kind == needed.kind}
    is_open = not getattr(options, f"{needed.kind}_model", None)
    # The larger is the more accurate, but the smaller keeps up with a speaker.
    usable = (model for model in models.values() if model.usable)
    installed = sorted(usable, key=lambda model: model.size, reverse=for_files)
    names, best, language = [needed.name], needed.name, ""
    # With none installed the choice comes again, since the chosen one may be too large or refused.
    if for_files and needed.kind == "speech" and (is_open or not installed):
        language = spoken_language(options.source)
        is_european = language in PARAKEET_LANGUAGES and RECOMMENDED in models
        best = RECOMMENDED if is_european else USUAL
        names = [QUICK, RECOMMENDED if is_european else LARGE, USUAL, needed.name]
    each = [Offer(m.name, 0, "", language * (m.name == best), True) for m in installed]
    for name in [] if offline else dict.fromkeys(names):
        model = needed if name == needed.name else models.get(name)
        if model and (model is needed or not models[name].present):
            each.append(Offer(name, model.size, model.licence, language * (name == best)))
    if not each:
        return None
    # A model that the user has asked for stays their choice.
    pool = each[: len(installed)] if installed and is_open else each
    wanted = best if is_open else needed.name
    suggested = next((offer for offer in pool if offer.name == wanted), pool[0])
    return Offers(needed, tuple(each), suggested, is_open)
