"""A recording's way through any family: its windows in, their segments and progress out."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from backend.audio.activity import Clip
from backend.audio.clock import FRAME_RATE, SAMPLE_RATE, frames
from backend.audio.decode import Recording
from backend.events import Event, Notice, Progress, SegmentReady
from backend.speech.arrays import Floats
from backend.speech.headway import Headway
from backend.speech.options import SpeechOptions
from backend.speech.windows import WINDOW, cut_windows
from backend.transcripts.transcript import Segment
from models.cancellation import Cancelled, CancelToken

EDGE = 0.05  # seconds
SURE_WORD = 0.6


@dataclass(frozen=True)
class Source:
    """`seconds` are what is left to do and `end` where it ends, if the file says so."""

    windows: Iterator[Clip]
    seconds: float | None
    end: float | None
    options: SpeechOptions
    cancel: CancelToken
    headway: Headway = field(default_factory=Headway)


# Each window's end with its segments, in order.
Heard = Generator[tuple[float, list[Segment]] | Notice, None, None]


def transcribe_recording(
    hear: Callable[[Source], Heard],
    path: Path,
    options: SpeechOptions,
    cancel: CancelToken,
    start: float,
    end: float | None,
    longest_window: int = WINDOW,
) -> Generator[Event, None, None]:
    recording = Recording(path, options.audio_track)
    first = frames(start)
    audio = _Excerpt(recording, first / FRAME_RATE, end, cancel)
    total = recording.duration if end is None else end
    yield Progress("transcribe", start, total)

    windows, seconds = cut_windows(audio, first, longest_window), total and total - start
    source = Source(windows, seconds, total, options, _Abandonable(cancel))
    with closing(hear(source)) as results:
        try:
            for result in results:
                if isinstance(result, Notice):
                    yield result
                    continue
                reached, segments = max(result[0], start), result[1]
                if end is None:
                    # Reading runs ahead, so it is near a segment only at the recording's end.
                    segments = [flag_guessed_end(segment, audio.reached) for segment in segments]
                yield from map(SegmentReady, segments)
                if total is None or reached < total:
                    yield source.headway.progress(reached, total)
        finally:
            source.cancel.cancel()
    yield from map(Notice, recording.notices)
    if end is None and (others := recording.other_tracks()):
        yield Notice(others)
    yield Progress("transcribe", audio.reached, audio.reached)


def flag_guessed_end(segment: Segment, end: float) -> Segment:
    """A model finishes a sentence that the sound's `end` cuts off, with a likely word."""
    if segment.flags or not segment.words:
        return segment
    last = segment.words[-1]
    guessed = last.end > end - EDGE and last.probability < SURE_WORD
    return replace(segment, flags=("low-confidence",)) if guessed else segment


class _Abandonable(CancelToken):
    """Also stops the workers when the caller merely stops listening."""

    def __init__(self, outer: CancelToken) -> None:
        super().__init__()
        self._outer = outer

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled
        self._outer.check()


class _Excerpt:
    """A recording's blocks between two times, and how far they have reached."""

    def __init__(
        self, recording: Recording, start: float, end: float | None, cancel: CancelToken
    ) -> None:
        self._recording, self._end, self._cancel = recording, end, cancel
        self.reached = start

    def __iter__(self) -> Iterator[Floats]:
        position = round(self.reached * SAMPLE_RATE)
        last = None if self._end is None else round(self._end * SAMPLE_RATE)
        for block in self._recording.blocks(self.reached):
            self._cancel.check()
            wanted = block if last is None else block[: max(last - position, 0)]
            position += len(wanted)
            self.reached = position / SAMPLE_RATE
            yield wanted
            if len(wanted) < len(block):
                return
