"""Bounds on what a file may claim about its sound. Beyond them even a tiny file takes hours."""

from collections.abc import Iterable

from models.errors import InputError
from models.messages import Message

MOST_CHANNELS = 64  # the most that FFmpeg's resampler takes
LOWEST_RATE = 1_000  # Hz
HIGHEST_RATE = 3_072_000  # Hz: DSD512, decoded
MOST_MISSING_HOURS = 24
LONGEST_PACKET = 10.0  # seconds. A packet's own duration will not do: MP4 stores a gap as one.


class RefusedRecording(InputError):
    """The file is recognisably sound, whatever its name, but not of a kind that is taken."""


def check_format(name: str, channels: int, rate: int) -> None:
    """Zero stands for a value that is not known yet."""
    if channels > MOST_CHANNELS:
        cause = Message(
            "{name} has {channels} channels, and the limit is {most}.",
            name=name,
            channels=channels,
            most=MOST_CHANNELS,
        )
        raise RefusedRecording(cause, "Export the channels that hold the speech as a new file.")
    if rate and not LOWEST_RATE <= rate <= HIGHEST_RATE:
        cause = Message(
            "{name} states a sample rate of {rate:,} Hz, and the limits are {lowest:,} and "
            "{highest:,} Hz.",
            name=name,
            rate=rate,
            lowest=LOWEST_RATE,
            highest=HIGHEST_RATE,
        )
        raise RefusedRecording(cause, "Its header may be damaged. Export it again as WAV or MP3.")


def check_gaps(name: str, packet_times: Iterable[float], duration: float) -> None:
    """Gaps are filled with silence. The times are read only if the gaps could be too long."""
    if duration <= MOST_MISSING_HOURS * 3600:
        return
    missing = previous = 0.0
    for time in packet_times:
        if time - previous > LONGEST_PACKET and time <= duration:
            missing += time - previous
        previous = time
        if missing > MOST_MISSING_HOURS * 3600:
            cause = Message(
                "The timestamps of {name} skip {hours:,.0f} hours, and the limit is {most}.",
                name=name,
                hours=missing / 3600,
                most=MOST_MISSING_HOURS,
            )
            raise RefusedRecording(cause, "Export its sound as WAV, which has no timestamps.")
