"""Cutting a stream of audio into windows: full where possible, and at pauses."""

from collections.abc import Iterable, Iterator

from backend.audio.activity import ActivityDetector, Clip, runs
from backend.audio.clock import frames
from backend.speech.arrays import Floats

WINDOW = frames(30)
EARLIEST_CUT = frames(22)
LEAD = frames(0.4)  # kept before the first voiced frame, and after the last
LEAST_VOICED = frames(0.16)
LONG_SILENCE = frames(8)  # Whisper tends to stop at one, so the window does


def cut_windows(blocks: Iterable[Floats], first: int = 0, longest: int = WINDOW) -> Iterator[Clip]:
    """Windows around what may be speech. `first` is the stream's first frame."""
    for window in _cut(blocks, first, longest):
        if window.voiced.sum() >= LEAST_VOICED and not window.is_steady():
            yield window


def _cut(blocks: Iterable[Floats], first: int, longest: int) -> Iterator[Clip]:
    detector = ActivityDetector(first)
    pending = detector.flush()
    for block in blocks:
        pending = _skip_silence(pending + detector.feed(block))
        while len(pending) > longest:
            window, pending = _split(pending, longest)
            yield window
    pending = _skip_silence(pending + detector.flush())
    while pending.voiced.any():
        window, pending = _split(pending, longest)
        yield window


def _skip_silence(clip: Clip) -> Clip:
    onset = int(clip.voiced.argmax()) if clip.voiced.any() else len(clip)
    return clip.cut(onset - LEAD)


def _split(clip: Clip, longest: int) -> tuple[Clip, Clip]:
    """The first window of a clip that starts with sound, and the rest."""
    stop = runs(clip.voiced, bridge=LONG_SILENCE)[0][1] + LEAD
    if min(stop, len(clip)) > longest:
        stop = clip.quietest(longest - (WINDOW - EARLIEST_CUT), longest)
    return clip.cut(0, stop), _skip_silence(clip.cut(stop))
