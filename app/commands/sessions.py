"""`app sessions`: the text that live captions have saved."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from app.commands.live.saving import check_destinations
from app.console import Console
from backend.engine import Live
from backend.options import JobOptions
from backend.transcripts.clock import clock
from models.errors import InputError, UsageError

LATEST = "latest"


def main(argv: Sequence[str]) -> int:
    arguments = _parser().parse_args(argv)
    if arguments.command == "export":
        _export(_find(arguments.name), arguments)
    elif arguments.command == "delete":
        Live.saved.delete(_find(arguments.name))
    else:
        for path in Live.saved.paths():
            print(f"{path.stem}\t{_describe(path)}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="app sessions", description="Saved live captions.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("list", help="list them, newest first (the default)")
    export = commands.add_parser("export", help="write one as transcript files")
    delete = commands.add_parser("delete", help="delete one, and any sound kept with it")
    for command in (export, delete):
        command.add_argument("name", metavar="NAME", help=f"a name from the list, or {LATEST}")
    export.add_argument("files", nargs="+", type=Path, metavar="FILE", help="talk.srt, talk.docx")
    export.add_argument("--bilingual", action="store_true", help="keep the original too")
    export.add_argument("--overwrite", action="store_true", help="replace existing files")
    return parser


def _find(name: str) -> Path:
    for path in Live.saved.paths():
        if name in (path.stem, LATEST):
            return path
    raise UsageError(f"There is no saved session called '{name}'.", "`app sessions` lists them.")


def _describe(path: Path) -> str:
    try:
        transcript = Live.saved.read(path).transcript()
    except InputError as error:
        return error.cause
    return f"{clock(transcript.duration)}\t{len(transcript.segments)} captions"


def _export(path: Path, arguments: argparse.Namespace) -> None:
    journal = Live.saved.read(path)
    if journal.lost_lines:
        Console().warn(
            f"Damaged lines are left out: {journal.lost_lines}. What is left of them is in {path}."
        )
    paths = [file.expanduser() for file in arguments.files]
    files = Live.saved.destinations(paths, Live.saved.languages(journal))
    check_destinations(files, arguments.overwrite)
    Live.saved.export_all(journal, paths, JobOptions(bilingual=arguments.bilingual))
    Console().say(f"Wrote {', '.join(map(str, files))}.")
