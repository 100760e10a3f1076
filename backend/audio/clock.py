"""The units that audio is measured in."""

SAMPLE_RATE = 16_000  # Hz
FRAME = 320  # samples: 20 ms, one position of Whisper's encoder and one step of its timestamps
FRAME_RATE = SAMPLE_RATE // FRAME  # Hz


def frames(seconds: float) -> int:
    return round(seconds * FRAME_RATE)
