"""What may be asked of a job: each choice and range, declared once. Importing this is quick."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from models.errors import UsageError
from models.messages import Message

Preset = Literal["accurate", "fast"]
SamplerName = Literal["greedy", "beam", "contrastive"]
SpeechTask = Literal["transcribe", "translate"]
Compute = Literal["auto", "cpu", "cuda", "gpu"]
SpeakerCount = Literal["auto"] | int
WordLayout = Literal["prose", "table"]

TRANSCRIPT_FORMATS = ("srt", "vtt", "txt", "json", "docx")
OUTPUT_FORMATS = (*TRANSCRIPT_FORMATS, "rttm")  # which holds no words, only who spoke when
MOST_SPEAKERS = 20
FRAME_RATES = (24000 / 1001, 24.0, 25.0, 30000 / 1001, 30.0)
CUE_RANGES = {
    "columns": (10, 1000),
    "lines": (1, 10),
    "max_seconds": (1, 600),
    "min_seconds": (0, 600),
}
SPEED_RANGE = (1, 1000)
# Characters a second. One of these scripts says what takes two or three Latin letters.
USUAL_SPEED = 20.0
DENSE_SPEEDS = {"zh": 9.0, "yue": 9.0, "ja": 7.0, "ko": 12.0}


@dataclass(frozen=True)
class CueLimits:
    """A cue is lengthened to `min_seconds` only where the next one leaves room.

    `speed` is in characters a second. None stands for each language's usual one.
    """

    columns: int = 42
    lines: int = 2
    max_seconds: float = 7.0
    min_seconds: float = 1.0
    speed: float | None = None

    def speed_in(self, language: str) -> float:
        return self.speed or DENSE_SPEEDS.get(language.partition("-")[0], USUAL_SPEED)

    def __post_init__(self) -> None:
        fits = {
            name: low <= getattr(self, name) <= high for name, (low, high) in CUE_RANGES.items()
        }
        if not (fits["columns"] and fits["lines"]):
            raise UsageError(
                Message(
                    "A cue cannot have {lines} line(s) of {columns} columns.",
                    lines=self.lines,
                    columns=self.columns,
                ),
                Message(
                    "Allow {lines[0]} to {lines[1]} lines of {columns[0]} to {columns[1]} columns.",
                    **CUE_RANGES,
                ),
            )
        if not all(fits.values()) or self.min_seconds > self.max_seconds:
            raise UsageError(
                Message(
                    "A cue cannot last from {min_seconds:g} to {max_seconds:g} seconds.",
                    min_seconds=self.min_seconds,
                    max_seconds=self.max_seconds,
                ),
                Message(
                    "Give a longest time of {max_seconds[0]} to {max_seconds[1]} seconds, "
                    "and a shortest time below it.",
                    **CUE_RANGES,
                ),
            )
        if self.speed is not None and not SPEED_RANGE[0] <= self.speed <= SPEED_RANGE[1]:
            raise UsageError(
                Message("A cue cannot be read at {speed:g} characters a second.", speed=self.speed),
                Message("Give a speed of {range[0]} to {range[1]}.", range=SPEED_RANGE),
            )


DEFAULT_LIMITS = CueLimits()


@dataclass(frozen=True)
class WordStyle:
    """How a transcript is exported to Word. `date` is printed as it is written here."""

    title: str
    date: str = ""
    layout: WordLayout = "prose"


@dataclass(frozen=True)
class JobOptions:
    """The command line's options. Languages are codes; a model of None means the default.

    `reviewable` is for a person at the window: the job's text is kept for Review, and work that
    was done before is opened whatever its options were. `memory` is a TMX file, and `use_memory`
    asks for the window's own translation memory where none is named.
    """

    targets: tuple[str, ...] = ()
    source: str | None = None
    output_folder: Path | None = None
    formats: tuple[str, ...] = ("srt", "txt")
    speech_model: str | None = None
    translation_model: str | None = None
    preset: Preset = "accurate"
    sampler: SamplerName | None = None
    task: SpeechTask = "transcribe"
    prompt: str = ""
    audio_track: int | None = None
    limits: CueLimits = field(default_factory=CueLimits)
    bilingual: bool = False
    glossary: Path | None = None
    summary: bool = False
    encoding: str | None = None
    overwrite: bool = False
    reviewable: bool = False
    speakers: SpeakerCount | None = None
    embed_subtitles: bool = False
    keep_layout: bool = False
    pictures: bool = False
    memory: Path | None = None
    use_memory: bool = False

    @property
    def transcript_language(self) -> str | None:
        """The language that a recording's transcript will be in, if the options settle it."""
        return "en" if self.task == "translate" else self.source


def transcript_targets(options: JobOptions) -> tuple[str, ...]:
    """Whisper's own translation already is the English one."""
    return tuple(t for t in options.targets if (options.task, t) != ("translate", "en"))
