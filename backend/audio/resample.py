"""Decoded frames of any format become blocks of 16 kHz mono samples."""

import itertools
from collections.abc import Iterable, Iterator

import av
import numpy as np
from numpy.typing import NDArray

from backend.audio.clock import SAMPLE_RATE
from backend.audio.downmix import downmix

BLOCK_SECONDS = 1.0
CLOCK_TOLERANCE = 0.2  # seconds by which timestamps may stray before that counts as a jump
LOUDEST = 1e5  # floating-point files are sometimes scaled like 16-bit ones

TimedFrame = tuple[float | None, av.AudioFrame]


def seconds_of(frame: av.AudioFrame) -> float:
    return frame.samples / frame.sample_rate


def mono_blocks(frames: Iterable[TimedFrame]) -> Iterator[tuple[float | None, NDArray[np.float32]]]:
    """Blocks with their times. None spans a jump in time or a change of format."""
    for _, run in itertools.groupby(frames, _format_of):
        resampler = av.AudioResampler("flt", rate=SAMPLE_RATE)
        parts: list[av.AudioFrame] = []
        began: float | None = None
        length = 0.0
        for time, frame in run:
            stray = 0.0 if began is None or time is None else abs(time - began - length)
            if parts and (stray > CLOCK_TOLERANCE or length >= BLOCK_SECONDS):
                yield began, _mix(parts)
                parts = []
            if not parts:
                began, length = time, 0.0
            length += seconds_of(frame)
            frame.pts = None
            parts += resampler.resample(frame)
        if parts := parts + resampler.resample(None):
            yield began, _mix(parts)


def _format_of(timed: TimedFrame) -> tuple[str, str, int]:
    _, frame = timed
    return frame.format.name, frame.layout.name, frame.sample_rate


def _mix(parts: list[av.AudioFrame]) -> NDArray[np.float32]:
    names = [channel.name for channel in parts[0].layout.channels]
    samples = np.concatenate([part.to_ndarray()[0] for part in parts], dtype=np.float32)
    # Damaged floating-point audio can hold anything, and one NaN would spoil a whole window.
    samples[~(np.abs(samples) < LOUDEST)] = 0
    return downmix(samples.reshape(-1, len(names)).T, names)
