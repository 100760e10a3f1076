"""Files that ship with the app."""

from pathlib import Path

FOLDER = Path(__file__).parent

NOTICES = FOLDER / "NOTICES.txt"  # only in a frozen build, whose libraries' licences it holds

SAMPLE = FOLDER / "sample.mp3"
SAMPLE_TEXT = (
    "Good morning, and welcome to our small town. "
    "The museum opens at nine and closes at five. "
    "You can buy tickets at the station. "
    "We hope that you enjoy your visit."
)
