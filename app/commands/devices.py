"""`app devices`: the inputs that live captions can listen to."""

import argparse
from collections.abc import Sequence

from backend.engine import Live


def main(argv: Sequence[str]) -> int:
    description = "List the sound inputs. Give a name, or part of one, to --live --device."
    argparse.ArgumentParser(prog="app devices", description=description).parse_args(argv)
    for device in Live.inputs():
        notes = ["default"] * device.is_default + ["system audio"] * device.is_system_audio
        print(f"{device.name}\t({', '.join(notes)})" if notes else device.name)
    return 0
