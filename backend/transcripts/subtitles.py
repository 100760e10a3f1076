"""Transcripts as SubRip and WebVTT."""

from collections.abc import Callable, Iterator, Sequence

from backend.pacing import paced
from backend.transcripts.clock import clock, timestamp
from backend.transcripts.screens import Screen
from backend.typography.subtitle_text import embed_right_to_left, escape_srt, escape_vtt
from backend.typography.wrapping import single_line


def write_srt(screens: Sequence[Screen]) -> bytes:
    shown = (screen for screen in _in_order(screens) if screen.lines)
    cues = (f"{n}\n{_cue(screen, ',', escape_srt)}\n" for n, screen in enumerate(shown, 1))
    return "".join(cues).encode()


def write_vtt(screens: Sequence[Screen]) -> bytes:
    """Flags become comments, which players do not show."""
    blocks = ["WEBVTT\n"]
    for screen in _in_order(screens):
        if screen.flags:
            flags = escape_vtt(single_line(", ".join(screen.flags)))
            blocks.append(f"NOTE {flags} from {clock(screen.start)} to {clock(screen.end)}\n")
        if screen.lines:
            voice = screen.speaker and f"<v {escape_vtt(single_line(screen.speaker))}>"
            blocks.append(_cue(screen, ".", escape_vtt, voice))
    return "\n".join(blocks).encode()


def _in_order(screens: Sequence[Screen]) -> Iterator[Screen]:
    """The cues of two segments that were made to overlap may alternate."""
    return paced(sorted(screens, key=lambda screen: screen.start))


def _cue(screen: Screen, decimal_mark: str, escape: Callable[[str], str], tag: str = "") -> str:
    # Escaped together, since a tag may run over the end of a line.
    texts = escape("\n".join(line.text for line in screen.lines)).split("\n")
    lines = [
        embed_right_to_left(text) if line.right_to_left else text
        for line, text in zip(screen.lines, texts, strict=True)
    ]
    times = f"{timestamp(screen.start, decimal_mark)} --> {timestamp(screen.end, decimal_mark)}"
    return "\n".join([times, tag + lines[0], *lines[1:], ""])
