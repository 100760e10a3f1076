"""What the translator is asked for, and what it gives back."""

from dataclasses import dataclass, field

from backend.authorship import BY_MODEL
from backend.options import Preset
from backend.text.glossary.terms import Glossary
from backend.text.memory.entries import Memory
from backend.typography.passage import Passage

# Each completes "The translation ...". The keys are stored in reports and transcripts.
FLAG_DESCRIPTIONS = {
    "numbers": "has different numbers from the original",
    "length": "seems to lack a part, or is much longer than the original",
    "repetition": "repeats itself",
    "untranslated": "is still in the original language",
    "wrong-language": "seems to be in another language",
    "pieced": "was put together from parts, and may read badly",
    "unknown-word": "may be wrong in a word that the model cannot read or write",
    "borrowed": "was taken from a similar sentence, and has not been adapted",
    "glossary": "may lack the wording that the glossary gives",
}


@dataclass(frozen=True)
class TranslationOptions:
    """Languages are codes from `backend.languages`. Without a `source`, it is detected."""

    target: str
    source: str | None = None
    preset: Preset = "accurate"
    glossary: Glossary = field(default_factory=Glossary)
    memory: Memory | None = None


@dataclass(frozen=True, slots=True)
class Sentence:
    """`source` is the original; `start` and `end` find its translation in the passage's text."""

    source: str
    start: int
    end: int
    flags: tuple[str, ...] = ()
    author: str = BY_MODEL


@dataclass(frozen=True, slots=True)
class Translation:
    """A translated passage. `language` is the original's."""

    passage: Passage
    language: str
    sentences: tuple[Sentence, ...] = ()

    @property
    def flagged(self) -> tuple[Sentence, ...]:
        return tuple(sentence for sentence in self.sentences if sentence.flags)


@dataclass(frozen=True)
class Alternative:
    """Another wording of a translation."""

    text: str
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class PassageReady:
    """The translation of the passage at `index`. They arrive in order."""

    index: int
    translation: Translation
