"""What a subtitler asks of Review: the video, fitting subtitles to its sound, and a copy of it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from backend.audio.clock import SAMPLE_RATE
from backend.audio.suffixes import MEDIA_SUFFIXES, VIDEO_SUFFIXES
from backend.events import Progress, Steps
from backend.job import Output
from backend.jobs.kinds import provenance_of, source_of
from backend.jobs.ledger import Ledger
from backend.jobs.outputs import check_spares, copy_path
from backend.library import recipes
from backend.library.result import Result
from backend.library.works import remember, stored_work
from backend.storage.records import writing
from backend.video.containers import TAG, copy_suffix
from models.atomic import atomic_writer
from models.cancellation import CancelToken
from models.errors import InputError, OutputError
from models.messages import Message

if TYPE_CHECKING:
    from backend.audio.fitting import Fit
    from backend.video.film import Film


@dataclass(frozen=True)
class Media:
    """What a result is played against. `copy` is where its subtitled copy belongs.

    `copy_is_current` is None if there is no such file.
    """

    path: Path
    duration: float
    has_sound: bool
    has_picture: bool
    frame_rate: float
    copy: Path
    copy_is_current: bool | None


class Subtitler:
    """FFmpeg and the subtitle readers are imported at first use."""

    def editable(self, result: Result) -> Result:
        """A subtitle file with cues to edit, if it is still there. Any other result as it is."""
        if result.is_subtitle_file:
            from backend.jobs.subtitle_files import SourceSubtitles

            with suppress(InputError):
                return SourceSubtitles(result.job).editable(result)
        return result

    def media_of(self, result: Result) -> Media | None:
        """A recording itself. For a subtitle file, the video that was picked or has its name."""
        if result.transcript is None:
            return None
        paths = [result.job.input]
        if result.is_subtitle_file:
            paths = [
                *filter(None, [stored_work(result.origin.key).video]),
                *_namesakes(result.job.input),
            ]
        for path in paths:
            with suppress(InputError):
                return _media(result, path)
        return None

    def choose_video(self, result: Result, path: Path) -> Media:
        """Raises `InputError` if it cannot be played."""
        media = _media(result, path.absolute())
        remember(result.origin.key, video=media.path)
        return media

    def shows_subtitles(self, result: Result, media: Media | None) -> bool:
        """Whether Review opens on the cues. A filmed interview opens on its speakers' lines."""
        if result.transcript is None or result.is_subtitle_file:
            return result.transcript is not None
        chosen = stored_work(result.origin.key).as_subtitles
        return (
            bool(media and media.has_picture and not result.speakers) if chosen is None else chosen
        )

    def choose_view(self, result: Result, as_subtitles: bool) -> None:
        remember(result.origin.key, as_subtitles=as_subtitles)

    @staticmethod
    def open_film(path: Path) -> "Film":
        from backend.video.film import Film

        return Film(path)

    def fit(self, result: Result, media: Media, cancel: CancelToken) -> "Steps[Fit]":
        """How to move the cues onto the speech. Raises `InputError` if that is unclear."""
        from backend.audio.decode import Recording
        from backend.audio.fitting import SpeechEvidence, best_fit

        evidence, heard = SpeechEvidence(), 0
        for block in Recording(media.path, result.job.options.audio_track).blocks():
            cancel.check()
            evidence.feed(block)
            heard += len(block)
            yield Progress("fit", heard / SAMPLE_RATE, media.duration or None)
        cues = ((each.start, each.end) for each in result.screens(None) if each.lines)
        if (fit := best_fit(cues, evidence.values(), cancel)) is None:
            raise InputError(
                Message(
                    "The subtitles fit the speech in {name} nowhere clearly.", name=media.path.name
                ),
                "Check that they are for this cut of the film, or stretch them between two points.",
            )
        return fit

    def export_video(
        self, result: Result, media: Media, path: Path, cancel: CancelToken
    ) -> Steps[None]:
        """Write a copy of the video with a track for each of the result's languages."""
        from backend.jobs.videos import write_video

        check_spares(path, media.path, result.job.input)
        if path.suffix.lower() != (suffix := copy_suffix(media.path)):
            raise OutputError(
                Message(
                    "The copy of {name} is a {suffix} file.", name=media.path.name, suffix=suffix
                ),
                "Give it a name with that ending.",
            )
        steps = partial(write_video, result, media.path, result.languages, cancel=cancel)
        if path != media.copy or result.is_subtitle_file:
            with writing(path), atomic_writer(path, source=media.path) as file:
                yield from steps(file)
            return
        # Entered, so that a later job takes it for neither an input nor someone else's file.
        job, ledger = result.job, Ledger.of(result.job)
        recipe = recipes.for_video(result.recipe, replace(job.options, targets=result.languages))
        output = Output(path, "video", recipe)
        provenance = provenance_of(source_of(job), result, output)
        with ledger.locked(cancel), ledger.writer(job, output, provenance) as file:
            yield from steps(file)


def _media(result: Result, path: Path) -> Media:
    import av

    from backend.audio.container import open_media
    from backend.video.film import picture_stream

    with open_media(path) as file:
        picture, has_sound = picture_stream(file), bool(file.streams.audio)
        rate = picture.guessed_rate if picture else None
        duration = (file.duration or 0) / av.time_base
    if not (picture or has_sound):
        raise InputError(
            Message("{name} has neither picture nor sound.", name=path.name), "Choose a video."
        )
    copy = copy_path(result.job)
    if result.is_subtitle_file:
        copy = result.job.folder / f"{path.stem}{TAG}{copy_suffix(path)}"
    saved = (
        each.saved
        for each in stored_work(result.origin.key).versions
        if each.number == result.origin.number
    )
    is_current = copy.stat().st_mtime >= next(saved, 0.0) - 1 if copy.is_file() else None
    return Media(path, duration, has_sound, bool(picture), float(rate or 0), copy, is_current)


def _namesakes(subtitles: Path) -> Iterator[Path]:
    """For `film.en.srt`: `film.en.mp4`, then `film.mp4`, and only then sound alone."""
    found: list[Path] = []
    with suppress(OSError):
        name = subtitles.name.casefold()
        found = [p for p in subtitles.parent.iterdir() if name.startswith(f"{p.stem.casefold()}.")]
    playable = (path for path in found if path.suffix.lower() in MEDIA_SUFFIXES and path.is_file())
    yield from sorted(
        playable, key=lambda p: (p.suffix.lower() not in VIDEO_SUFFIXES, -len(p.stem), p)
    )
