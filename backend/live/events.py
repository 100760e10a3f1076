"""What a live session yields, besides notices."""

from dataclasses import dataclass
from typing import Literal

from backend.events import Notice
from backend.transcripts.transcript import Segment

State = Literal["starting", "quiet", "speech", "no-signal", "stalled", "paused", "finishing"]

NOTICEABLE_DELAY = 3.0  # seconds


@dataclass(frozen=True)
class Caption:
    """Each replaces the last one of its id, until one is `final`. Empty text withdraws it."""

    id: int
    final: bool
    segment: Segment


@dataclass(frozen=True)
class CaptionTranslation:
    """Follows the final caption of the same id."""

    id: int
    language: str
    text: str


@dataclass(frozen=True)
class Status:
    """`level` is the input's peak, from 0 to 1. `delay` is the seconds of sound not yet heard.

    `warnings` are the messages of the troubles whose causes still stand.
    `untranslated` is the id of the last caption whose translation failed.
    """

    state: State
    level: float = 0.0
    delay: float = 0.0
    warnings: tuple[str, ...] = ()
    untranslated: int | None = None


@dataclass(frozen=True)
class Trouble(Notice):
    """Said once, as it begins. Each `Status` then has its message, for as long as it holds."""
