"""What installing a model yields, and how sizes are put to people."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class InstallProgress:
    """How far an install has come. A download counts bytes, and a pause in it seconds."""

    stage: Literal["wait", "download", "pause", "convert", "self-test"]
    done: float
    total: float | None
    subject: str


def readable_size(size: float) -> str:
    """Bytes as decimal megabytes or gigabytes, the way the hub and file managers show them."""
    if size >= 999.5e6:
        return f"{size / 1e9:.1f} GB"
    return f"{size / 1e6:.0f} MB" if size >= 10e6 else f"{size / 1e6:.1f} MB"
