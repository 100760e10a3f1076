"""The share of cues that are too fast to read, with each remedy in turn.

    python -m benchmarks.reading_speed DATA [--set en] [--to de] [--translation-model t5-small]

Needs the `bench` and `reference` extras.
"""

import argparse
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from backend.options import DEFAULT_LIMITS, SPEED_RANGE, CueLimits
from backend.transcripts.json_format import read_json
from backend.transcripts.screens import screens
from backend.transcripts.transcript import Transcript
from backend.typography.reading import reading_length
from benchmarks.speech_data import join_clips

# At this speed no cue is too fast, so none is lengthened or relieved.
UNHURRIED = CueLimits(speed=SPEED_RANGE[1])


def transcript_of(recording: Path, *options: str) -> Transcript:
    command = [sys.executable, "-m", "app", "--headless", str(recording), "--format", "json"]
    subprocess.run(
        [*command, "--offline", "--quiet", *options], check=True, stderr=subprocess.DEVNULL
    )
    return read_json(recording.with_suffix(".json").read_bytes())


def report(name: str, transcript: Transcript, language: str | None, limits: CueLimits) -> None:
    shown = [screen for screen in screens(transcript, language, False, limits) if screen.lines]
    speeds = [reading_length(s.text) / round(s.end - s.start, 3) for s in shown]
    limit = DEFAULT_LIMITS.speed_in(shown[0].lines[0].language)
    fast = sum(round(speed, 6) > limit for speed in speeds)
    print(
        f"{name:<34} {fast:>3} of {len(speeds)} ({fast / len(speeds):.1%}), "
        f"the fastest at {max(speeds):.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--set", default="en")
    parser.add_argument("--to", default="de")
    parser.add_argument("--translation-model", default="t5-small")
    arguments = parser.parse_args()
    options = "--to", arguments.to, "--translation-model", arguments.translation_model
    with tempfile.TemporaryDirectory() as scratch:
        recording = join_clips(arguments.data / arguments.set, Path(scratch) / "talk.wav").path
        plain = transcript_of(recording, *options, "--cue-speed", str(UNHURRIED.speed))
        shared = transcript_of(recording, *options, "--overwrite")
    assert [replace(s, translations={}, flags=()) for s in plain.segments] == [
        replace(s, translations={}, flags=()) for s in shared.segments
    ]
    report("original, on the speech's times", plain, None, UNHURRIED)
    report("original, with the free time", plain, None, DEFAULT_LIMITS)
    report("translation, on the speech's times", plain, arguments.to, UNHURRIED)
    report("translation, with the free time", plain, arguments.to, DEFAULT_LIMITS)
    report("translation, with text shared too", shared, arguments.to, DEFAULT_LIMITS)


if __name__ == "__main__":
    main()
