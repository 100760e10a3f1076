"""`app sessions`: the text that live captions have saved."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from app.commands.live.saving import check_destinations
from app.console import Console
from backend.engine import Engine, Live
from backend.options import JobOptions
from backend.transcripts.clock import clock
from models.errors import InputError, UsageError
from models.messages import Message

LATEST = "latest"


def main(argv: Sequence[str]) -> int:
    arguments = _parser().parse_args(argv)
    if arguments.command == "export":
        _export(_find(arguments.name), arguments)
    elif arguments.command == "delete":
        Live.saved.delete(_find(arguments.name))
    elif arguments.command == "rename":
        Engine.library.rename(_find(arguments.name).name, arguments.title)
    else:
        for path in Live.saved.paths():
            columns = (path.stem, _describe(path), Engine.library.name(path.name))
            print("\t".join(filter(None, columns)))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="app sessions", description="Saved live captions.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("list", help="list them, newest first (the default)")
    export = commands.add_parser("export", help="write one as transcript files")
    delete = commands.add_parser("delete", help="delete one, and any sound kept with it")
    rename = commands.add_parser("rename", help="give one a name of your own")
    for command in (export, delete, rename):
        command.add_argument("name", metavar="NAME", help=f"a name from the list, or {LATEST}")
    rename.add_argument("title", metavar="NEW", help="its new name; an empty one removes it")
    export.add_argument("files", nargs="+", type=Path, metavar="FILE", help="talk.srt, talk.docx")
    export.add_argument("--bilingual", action="store_true", help="keep the original too")
    export.add_argument("--overwrite", action="store_true", help="replace existing files")
    return parser


def _find(name: str) -> Path:
    for path in Live.saved.paths():
        if name in (path.stem, LATEST):
            return path
    named = [p for p in Live.saved.paths() if name and Engine.library.name(p.name) == name]
    if len(named) == 1:
        return named[0]
    raise UsageError(
        Message("More than one saved session is called '{name}'.", name=name)
        if named
        else Message("There is no saved session called '{name}'.", name=name),
        "`app sessions` lists them.",
    )


def _describe(path: Path) -> str:
    try:
        transcript = Live.saved.read(path).transcript()
    except InputError as error:
        return error.cause
    return f"{clock(transcript.duration)}\t{len(transcript.segments)} captions"


def _export(path: Path, arguments: argparse.Namespace) -> None:
    journal = Engine.library.as_corrected(Live.saved.read(path))
    if journal.lost_lines:
        Console().warn(
            Message(
                "Damaged lines are left out: {count}. What is left of them is in {path}.",
                count=journal.lost_lines,
                path=path,
            )
        )
    paths = [file.expanduser() for file in arguments.files]
    files = Live.saved.destinations(paths, Live.saved.languages(journal))
    check_destinations(files, arguments.overwrite)
    Live.saved.export_all(journal, paths, JobOptions(bilingual=arguments.bilingual))
    Console().say(Message("Wrote {files}.", files=", ".join(map(str, files))))
