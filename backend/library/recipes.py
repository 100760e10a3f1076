"""A recipe names the options that text or a file was made with. It holds none of the user's text.

It is a JSON object of the values that were not at their defaults, so an option that a later
release adds leaves every stored recipe as it was.
"""

import json
from collections.abc import Mapping
from pathlib import Path

from backend.documents.formats import SUBTITLE_SUFFIXES, format_of
from backend.options import CueLimits, JobOptions
from backend.storage.named_values import chosen_values
from backend.storage.records import fingerprint

# These make another work of the same input.
IDENTITY = frozenset({"task", "audio_track", "format"})
# These only hint at spellings, or only shape files. Neither makes a text stale.
HINTS = frozenset({"prompt", "terms"})
LAYOUT = "limits"
# A file that differs in these is written again, even if its text has to be made again for that.
WRAPPING, TRACKS = "wrapping", "tracks"
# Stored text can be given speakers. It cannot lose them, as they have shaped its cues.
SPEAKERS, NO_SPEAKERS = "speakers", "no_speakers"
MEMORY = "memory"
MODELS = frozenset({"speech_model", "translation_model"})

NOT_RECORDED = "?"
_BY_DEFAULT = "default:"

Values = Mapping[str, object]


def spell(values: Values) -> str:
    chosen = {name: value for name, value in values.items() if value}
    return json.dumps(chosen, sort_keys=True, separators=(",", ":"))


def values_of(recipe: str) -> dict[str, object]:
    """The first release stored only a hash, which stands for all options at once."""
    return dict(json.loads(recipe)) if is_spelt(recipe) else {"options": recipe}


def is_spelt(recipe: str) -> bool:
    return recipe.startswith("{")


def amended(recipe: str, **values: object) -> str:
    return spell(values_of(recipe) | values)


def by_default(model: str) -> str:
    """For a model that nobody named. It goes on counting as the default when that changes."""
    return _BY_DEFAULT + model


def model_in(recipe: str, name: str) -> str:
    return str(values_of(recipe).get(name, "")).removeprefix(_BY_DEFAULT)


def differences(made: str, asked: str) -> set[str]:
    """The names of the options in which two recipes disagree."""
    if made == asked:
        return set()
    before, now = values_of(made), values_of(asked)
    names = {name for name in {*before, *now} if not _agree(name, before.get(name), now.get(name))}
    return {NO_SPEAKERS if name == SPEAKERS and name not in now else name for name in names}


def binding(names: set[str]) -> set[str]:
    """Those that would have given another text."""
    return names - HINTS - {LAYOUT, SPEAKERS, WRAPPING, TRACKS}


def for_recording(options: JobOptions, model: str, terms: str) -> str:
    """`terms` is the fingerprint of the glossary's terms."""
    return spell(
        _chosen(options, "source", "task", "audio_track", "preset", "sampler", SPEAKERS)
        | {"speech_model": model, "terms": terms, LAYOUT: chosen_values(options.limits)}
        | {"prompt": options.prompt and fingerprint(options.prompt)}
    )


def for_document(path: Path, options: JobOptions) -> str:
    return spell(_chosen(options, "source", "encoding") | {"format": format_of(path)})


def for_translation(
    reading: str, options: JobOptions, model: str, glossary: str, memory: str = ""
) -> str:
    """`reading` is the original's recipe. `glossary` and `memory` are fingerprints."""
    preset = _chosen(options, "preset").get("preset")
    return amended(
        reading,
        translation_model=model,
        translation_preset=preset,
        glossary=glossary,
        memory=memory,
    )


def for_file(recipe: str, suffix: str, limits: CueLimits) -> str:
    """For a file of this type, written from text that was made by `recipe`."""
    chosen = chosen_values(limits)
    if "format" in values_of(recipe):
        used = {name: chosen[name] for name in ("columns", "speed") if name in chosen}
        return amended(recipe, **{WRAPPING: suffix in SUBTITLE_SUFFIXES and used})
    return amended(recipe, **{LAYOUT: suffix in (".srt", ".vtt", ".json") and chosen})


def for_video(recipe: str, options: JobOptions) -> str:
    """For a subtitled copy, whose tracks are from a transcript that was made by `recipe`."""
    tracks = [*options.targets, *["bilingual"] * options.bilingual]
    return amended(for_file(recipe, ".srt", options.limits), **{TRACKS: tracks})


def _chosen(options: JobOptions, *names: str) -> dict[str, object]:
    return {name: value for name, value in chosen_values(options).items() if name in names}


def _agree(name: str, before: object, now: object) -> bool:
    if before in (now, NOT_RECORDED):
        return True
    if name not in MODELS:
        return False
    if not (isinstance(before, str) and isinstance(now, str)):
        return True  # text that is in the target language already needs no model
    both_default = before.startswith(_BY_DEFAULT) and now.startswith(_BY_DEFAULT)
    return both_default or before.removeprefix(_BY_DEFAULT) == now.removeprefix(_BY_DEFAULT)
