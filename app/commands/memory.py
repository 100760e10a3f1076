"""`app memory`: the window's translation memory."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from app.commands.live.saving import check_destinations
from app.console import Console
from backend.engine import Engine


def main(argv: Sequence[str]) -> int:
    arguments, console, memory = _parser().parse_args(argv), Console(), Engine.memory
    if arguments.command == "import":
        for path in arguments.files:
            imported = memory.import_file(path.expanduser())
            for notice in imported.notices:
                console.warn(f"{path.name}: {notice}")
            console.say(f"{path.name}: {imported.added:,} added, {imported.known:,} known already.")
    elif arguments.command == "export":
        path = arguments.file.expanduser()
        check_destinations([path], arguments.overwrite)
        console.say(f"Wrote {path}. Entries: {memory.export(path):,}.")
    elif arguments.command == "clear":
        memory.clear()
        console.say("The translation memory is empty.")
    else:
        print(f"Entries: {memory.search().total:,}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="app memory",
        description="The window's translation memory. Without a command, its size is printed. "
        "Batches never use it: export it, and give the file to --memory.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    adding = commands.add_parser("import", help="add the translations in TMX files")
    adding.add_argument("files", nargs="+", type=Path, metavar="FILE")
    export = commands.add_parser("export", help="write all of it as TMX")
    export.add_argument("file", type=Path, metavar="FILE")
    export.add_argument("--overwrite", action="store_true", help="replace an existing file")
    commands.add_parser("clear", help="delete all of it")
    return parser
