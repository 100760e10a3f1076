"""What live captions ask of a speech family: the words in a few seconds of sound."""

from dataclasses import dataclass
from typing import Protocol

from backend.audio.activity import Clip
from backend.transcripts.transcript import Word


@dataclass(frozen=True)
class Hearing:
    """The words in a clip. No words means that it is not speech."""

    words: tuple[Word, ...] = ()
    language: str = ""
    flags: tuple[str, ...] = ()


class Hearer(Protocol):
    def hear(self, clip: Clip, careful: bool) -> Hearing:
        """Called again and again as the clip grows. `careful` if it is likely the last time."""

    def remember(self, text: str) -> None:
        """This text of the last hearing is final, and comes before the next clip."""
