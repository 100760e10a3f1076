"""The window's settings, and the versioned file that keeps them between runs."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import Field, asdict, dataclass, fields, replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from PySide6.QtCore import QObject, Signal

from backend.options import (
    CUE_RANGES,
    DEFAULT_LIMITS,
    MOST_SPEAKERS,
    SPEED_RANGE,
    TRANSCRIPT_FORMATS,
    Compute,
    JobOptions,
    Preset,
    SamplerName,
    SpeechTask,
    WordLayout,
)
from models.atomic import write_atomically
from models.errors import InputError, OutputError, TolkaError

VERSION = 1
FIRST_GLOSSARY, NO_GLOSSARY = "first", ""
RANGES = {
    "threads": (0, 1024),
    **{f"cue_{name}": extent for name, extent in CUE_RANGES.items()},
    "cue_speed": (0, SPEED_RANGE[1]),
    "overlay_points": (8, 144),
}


@dataclass(frozen=True)
class Settings:
    """An empty string or a zero leaves the choice to the engine."""

    speech_model: str = ""
    translation_model: str = ""
    preset: Preset = JobOptions.preset
    sampler: Literal["", SamplerName] = ""
    threads: int = 0
    compute: Compute = "auto"
    offline: bool = False

    output_folder: str = ""
    formats: tuple[str, ...] = JobOptions.formats
    cue_columns: int = DEFAULT_LIMITS.columns
    cue_lines: int = DEFAULT_LIMITS.lines
    cue_max_seconds: float = DEFAULT_LIMITS.max_seconds
    cue_min_seconds: float = DEFAULT_LIMITS.min_seconds

    file_source: str = ""
    file_targets: tuple[str, ...] = ()
    bilingual: bool = False
    summary: bool = False
    task: SpeechTask = JobOptions.task
    prompt: str = ""

    text_source: str = ""
    text_target: str = ""
    recent_languages: tuple[str, ...] = ()

    live_model: str = ""
    live_device: str = ""
    live_source: str = ""
    live_target: str = ""
    overlay_points: int = 24
    overlay_look: Literal["dark", "yellow", "light", "translucent"] = "dark"
    overlay_geometry: str = ""

    theme: Literal["system", "light", "dark"] = "system"
    geometry: str = ""
    reviewed_work: str = ""

    speakers: Literal["", "auto"] | Annotated[int, msgspec.Meta(ge=1, le=MOST_SPEAKERS)] = ""
    word_layout: WordLayout = "prose"
    cue_speed: int = 0
    embed_subtitles: bool = False
    keep_layout: bool = True
    pictures: bool = False
    use_memory: bool = True
    chosen_glossary: Annotated[str, msgspec.Meta(pattern="^[0-9a-z]{0,32}$")] = FIRST_GLOSSARY
    interface_language: str = ""
    overlay_shows: Literal["both", "original", "translation"] = "both"


class SettingsStore(QObject):
    """`problem` says why the stored settings could not be used, if they could not."""

    changed = Signal()
    failed = Signal(object)

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = path
        self._writer = ThreadPoolExecutor(1, "settings")
        self.problem: TolkaError | None = None
        self._stored = self._read()
        self.current = _valid_part(self._stored)

    def update(self, **changes: Any) -> None:
        wanted = replace(self.current, **changes)
        if wanted != self.current:
            self.current = wanted
            self._writer.submit(self._write)
            self.changed.emit()

    def flush(self) -> None:
        """Wait until every change is on disk."""
        self._writer.submit(lambda: None).result()

    def _read(self) -> dict[str, Any]:
        try:
            stored = json.loads(self._path.read_bytes())
            if stored["version"] <= VERSION:
                return dict(stored)
            cause = self.tr("The settings were saved by a newer version of Tolka.")
        except FileNotFoundError:
            return {}
        except (OSError, ValueError) as error:
            cause = self.tr("The settings could not be read ({reason}).").format(reason=error)
        except (KeyError, TypeError):
            cause = self.tr("The settings have no version number.")
        kept = self._path.with_suffix(".old.json")
        with suppress(OSError):
            self._path.replace(kept)
        remedy = self.tr("The defaults are in use. The old file is kept as {path}.")
        self.problem = InputError(cause, remedy.format(path=kept))
        return {}

    def _write(self) -> None:
        # Keys that a later release added are written back as they were found.
        content = self._stored | {"version": VERSION} | asdict(self.current)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, json.dumps(content, indent=2).encode("ascii"))
        except OSError as error:
            cause = self.tr("The settings cannot be saved: {reason}.").format(reason=error.strerror)
            remedy = self.tr("Check that the disk has room and that you may write to {path}.")
            self.failed.emit(OutputError(cause, remedy.format(path=self._path)))


def _valid_part(stored: dict[str, Any]) -> Settings:
    """One value that makes no sense falls back to its default, and spares the others."""
    values = {}
    for field in fields(Settings):
        with suppress(KeyError, msgspec.ValidationError):
            values[field.name] = msgspec.convert(stored[field.name], _constrained(field))
    return Settings(**values)


def _constrained(field: Field[Any]) -> Any:
    if field.name == "formats":
        known: Any = Literal.__getitem__(TRANSCRIPT_FORMATS)
        return Annotated[tuple[known, ...], msgspec.Meta(min_length=1)]
    if field.name in RANGES:
        lowest, highest = RANGES[field.name]
        return Annotated[field.type, msgspec.Meta(ge=lowest, le=highest)]
    return field.type
