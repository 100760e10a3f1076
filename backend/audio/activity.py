"""Where a recording may hold speech, frame by frame."""

from collections import deque
from dataclasses import dataclass

import numpy as np
import webrtcvad
from numpy.typing import NDArray

from backend.audio.clock import FRAME, FRAME_RATE, SAMPLE_RATE, frames

Samples = NDArray[np.float32]
Bools = NDArray[np.bool_]

SILENCE = -100.0  # dB
USUAL_PEAK = 0.5
QUIET_PEAK = 0.1
HIGHEST_GAIN = 300.0
ABOVE_FLOOR = 6.0  # dB
SPEECH_RANGE = 18.0  # dB
STEADY_RANGE = 2.5  # dB: even speech buried in noise moves more


@dataclass(frozen=True)
class Clip:
    """Whole frames of audio, with each frame's level in dB and the detector's verdict on it."""

    first: int  # frames since the recording began
    samples: Samples
    levels: Samples
    voiced: Bools

    def __len__(self) -> int:
        return len(self.levels)

    def __add__(self, later: "Clip") -> "Clip":
        return Clip(
            self.first,
            np.concatenate([self.samples, later.samples]),
            np.concatenate([self.levels, later.levels]),
            np.concatenate([self.voiced, later.voiced]),
        )

    def cut(self, start: int, stop: int | None = None) -> "Clip":
        start, stop, _ = slice(max(start, 0), stop).indices(len(self))
        return Clip(
            self.first + start,
            self.samples[start * FRAME : stop * FRAME],
            self.levels[start:stop],
            self.voiced[start:stop],
        )

    @property
    def start(self) -> float:
        return self.first / FRAME_RATE

    @property
    def end(self) -> float:
        return (self.first + len(self)) / FRAME_RATE

    def levelled(self) -> Samples:
        """The samples, brought to a usual loudness if they are far from it."""
        peak = float(np.abs(self.samples).max(initial=0))
        if QUIET_PEAK <= peak <= 1:
            return self.samples
        return self.samples * _gain(peak)

    def audible(self) -> Bools:
        """Voiced frames that stand out from the background. Tighter than `voiced`."""
        low, high = np.percentile(self.levels, [5, 95])
        return self.voiced & (self.levels > max(low, high - 55) + ABOVE_FLOOR)

    def is_steady(self) -> bool:
        """Whether this is hum or hiss, which the detector passes."""
        smooth = smoothed(self.levels, frames(0.1))[self.voiced]
        if len(smooth) < frames(2):
            return False
        return bool(np.ptp(np.percentile(smooth, [1, 99])) < STEADY_RANGE)

    def has_pauses(self) -> bool:
        """Whether the level often drops far, as between words. Most music never lets go."""
        smooth = smoothed(self.levels, frames(0.1))
        return bool(np.ptp(np.percentile(smooth, [10, 90])) > SPEECH_RANGE)

    def quietest(self, start: int, stop: int) -> int:
        """The middle of the best pause between two frames. Long pauses beat deep ones."""
        levels = np.maximum(self.levels, np.percentile(self.levels, 95) - 45)
        depth = smoothed(levels, frames(0.2)) + smoothed(levels, frames(0.6))
        return start + int(depth[start:stop].argmin())


class ActivityDetector:
    """Turns consecutive blocks of samples, of any length, into consecutive clips."""

    def __init__(self, first: int = 0) -> None:
        self._detector = webrtcvad.Vad(2)
        self._next = first
        self._rest: Samples = np.zeros(0, np.float32)
        self._peaks: deque[float] = deque(maxlen=frames(3))

    def feed(self, block: Samples) -> Clip:
        samples = np.concatenate([self._rest, block])
        whole = len(samples) // FRAME * FRAME
        samples, self._rest = samples[:whole], samples[whole:]
        framed = samples.reshape(-1, FRAME)
        framed = framed - framed.mean(axis=1, keepdims=True)
        levels = 10 * np.log10(np.square(framed).mean(axis=1) + 10 ** (SILENCE / 10))

        self._peaks.extend(np.abs(framed).max(axis=1).tolist())
        peak = max(max(self._peaks, default=0), float(np.abs(framed).max(initial=0)))
        pcm = (framed * _gain(peak) * 32767).astype(np.int16)  # it is deaf to quiet speech
        voiced = [self._detector.is_speech(frame.tobytes(), SAMPLE_RATE) for frame in pcm]

        clip = Clip(self._next, samples, levels, np.array(voiced, bool))
        self._next += len(clip)
        return clip

    def flush(self) -> Clip:
        """The last, partial frame, filled up with silence."""
        return self.feed(np.zeros(-len(self._rest) % FRAME, np.float32))


def _gain(peak: float) -> float:
    return USUAL_PEAK / max(peak, USUAL_PEAK / HIGHEST_GAIN)


def smoothed(values: Samples, width: int) -> Samples:
    padded = np.pad(values, (width // 2, width - 1 - width // 2), mode="edge")
    return np.lib.stride_tricks.sliding_window_view(padded, width).mean(axis=1)


def runs(marked: Bools, bridge: int = 0) -> list[tuple[int, int]]:
    """Start and stop of each run of marked frames, joined across gaps of up to `bridge` frames."""
    at = np.flatnonzero(marked)
    if not len(at):
        return []
    breaks = np.flatnonzero(np.diff(at) > bridge + 1)
    starts, lasts = at[np.r_[0, breaks + 1]], at[np.r_[breaks, -1]]
    return list(zip(starts.tolist(), (lasts + 1).tolist(), strict=True))
