"""Opening an audio or video file, and nothing that it may refer to."""

from collections.abc import Mapping
from pathlib import Path

import av
from av.container import InputContainer

from backend.audio.limits import RefusedRecording
from backend.audio.playlists import SELF_CONTAINED_FORMATS, is_playlist
from models.errors import InputError
from models.messages import Message

REMEDY = "Check that it plays in a media player, or export it again as WAV or MP3."


def open_media(path: Path, extra: Mapping[str, str] | None = None) -> InputContainer:
    """`extra` are options for FFmpeg's reader. Raises `InputError`."""
    options = {"format_whitelist": SELF_CONTAINED_FORMATS, "protocol_whitelist": "file"}
    options |= extra or {}
    try:
        if path.stat().st_size == 0:
            raise InputError(
                Message("{name} is empty.", name=path.name), "Copy or record it again."
            )
        return av.open(str(path.absolute()), options=options, metadata_errors="replace")
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        cause = Message("{name} cannot be opened: {reason}.", name=path.name, reason=error.strerror)
        raise InputError(cause, "Check the path and its permissions.") from error
    except (av.FFmpegError, OSError) as error:
        if is_playlist(path):
            cause = Message(
                "{name} is a playlist, and a recording must be one file.", name=path.name
            )
            raise RefusedRecording(cause, "Choose the files that it lists.") from error
        cause = Message("{name} is not audio or video, or is too damaged to open.", name=path.name)
        raise InputError(cause, REMEDY) from error


def origin_of(container: InputContainer) -> float:
    """The timestamp, in seconds, that a player shows as 0:00."""
    return (container.start_time or 0) / av.time_base
