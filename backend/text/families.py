"""Families of translation models: their languages, and where they take the language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from backend.languages import base_code, english_name
from backend.text.runtime import Request, unloadable
from backend.text.vocabulary import Vocabulary
from models.convert.m2m100 import LANGUAGES
from models.errors import ModelError, UsageError
from models.messages import Message, listed

_M2M_LANGUAGES = frozenset(LANGUAGES)
# Languages that the models read as a close relative, but cannot write.
_READ_AS = {"nn": "no", "yue": "zh"}
_END = "</s>"
_OTHER_MODELS = Message("`app models list` shows the other models.")


def read_as(language: str) -> str:
    """The code by which the models know a source language."""
    return _READ_AS.get(base_code(language), base_code(language))


@dataclass(frozen=True)
class Family:
    """`request` takes a vocabulary, a sentence, and its source's and target's base codes."""

    sources: frozenset[str]
    targets: frozenset[str]
    vocabulary_files: tuple[str, ...]
    request: Callable[[Vocabulary, str, str, str], Request]
    # T5 has a few Cyrillic letters: enough to read a Russian word, and to respell it.
    latin_only: bool = False
    # By target, the letters for which the model writes `<unk>`.
    missing_letters: Mapping[str, str] = field(default_factory=dict, compare=False)

    def load_vocabulary(self, folder: Path) -> Vocabulary:
        paths = [folder / name for name in self.vocabulary_files]
        letters = "".join(self.missing_letters.values())
        try:
            return Vocabulary(*paths, latin_only=self.latin_only, letters=letters)
        except (OSError, RuntimeError, ValueError) as error:
            raise unloadable(folder, error) from error


def _small100_request(vocabulary: Vocabulary, text: str, _source: str, target: str) -> Request:
    return Request([f"__{target}__", *vocabulary.encode(text), _END], [])


def _m2m100_request(vocabulary: Vocabulary, text: str, source: str, target: str) -> Request:
    return Request([f"__{source}__", *vocabulary.encode(text), _END], [f"__{target}__"])


def _t5_request(vocabulary: Vocabulary, text: str, source: str, target: str) -> Request:
    task = f"translate {english_name(source)} to {english_name(target)}: "
    return Request([*vocabulary.encode(task + text), _END], [])


_M2M_FILES = ("sentencepiece.bpe.model", "vocab.json")
_FAMILIES = {
    "small100": Family(_M2M_LANGUAGES, _M2M_LANGUAGES, _M2M_FILES, _small100_request),
    "m2m100": Family(_M2M_LANGUAGES, _M2M_LANGUAGES, _M2M_FILES, _m2m100_request),
    "t5": Family(
        frozenset({"en"}),
        frozenset({"de", "fr", "ro"}),
        ("spiece.model",),
        _t5_request,
        latin_only=True,
        missing_letters={"de": "ÄÖ", "fr": "ÀÂÇÊŒëïœ", "ro": "ĂȘȚ"},
    ),
}


def get_family(family: str) -> Family:
    if family not in _FAMILIES:
        raise ModelError(
            Message("Models of the family {family!r} do not translate.", family=family),
            "Choose a translation model from `app models list`.",
        )
    return _FAMILIES[family]


def source_languages(family: str) -> tuple[str, ...]:
    sources = get_family(family).sources
    return tuple(sorted(sources | {code for code in _READ_AS if read_as(code) in sources}))


def target_languages(family: str) -> tuple[str, ...]:
    targets = get_family(family).targets
    return tuple(sorted(targets | {"zh-Hans", "zh-Hant"} if "zh" in targets else targets))


def supports(family: str, target: str, source: str | None = None) -> bool:
    try:
        check_languages(family, target, source)
    except UsageError:
        return False
    return True


def check_languages(family: str, target: str, source: str | None = None) -> None:
    """Raise `UsageError`, naming the languages that work, unless these do."""
    known = get_family(family)
    if base_code(target) not in known.targets:
        raise UsageError(
            Message("This model cannot translate into {target}.", target=english_name(target)),
            Message(
                "It translates into {targets}. {other_models}",
                targets=_listed(known.targets),
                other_models=_OTHER_MODELS,
            ),
        )
    if source and read_as(source) not in known.sources and read_as(source) != base_code(target):
        raise UsageError(
            Message("This model cannot translate from {source}.", source=english_name(source)),
            Message(
                "It translates from {sources}. {other_models}",
                sources=_listed(known.sources),
                other_models=_OTHER_MODELS,
            ),
        )


def _listed(codes: frozenset[str]) -> str:
    ordered = sorted(codes, key=english_name)
    return listed(Message("{name} ({code})", name=english_name(c), code=c) for c in ordered)
