"""`app models`: list, install, remove, verify, pack, import and export."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from app.console import Console
from backend.events import finish
from models.cancellation import CancelToken
from models.convert import child
from models.errors import ModelError, OutputError, UsageError
from models.families import FAMILIES
from models.progress import readable_size

if TYPE_CHECKING:
    from backend.inference.manager import Listed, ModelManager


def main(argv: Sequence[str]) -> int:
    if argv and argv[0] == child.FROZEN_COMMAND:
        return child.main(list(argv[1:]))
    arguments = _build_parser().parse_args(argv or ["list"])
    from backend.engine import Engine  # here, because the converter's process has no use for it

    with closing(Engine()) as engine, Console(arguments.quiet) as console:
        return arguments.run(arguments, engine.models, console)


def _build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="app models", description="Manage the models.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[..., int], summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        added.add_argument("--quiet", action="store_true", help="print only results and errors")
        return added

    def names(command: ArgumentParser, count: str) -> None:
        default = "default: every installed model" if count == "*" else "see `app models list`"
        command.add_argument("names", nargs=count, metavar="NAME", type=str.lower, help=default)

    listing = command("list", _list, "show the catalogue and what is installed")
    listing.add_argument("--all", action="store_true", help="also each language's data for scans")
    names(command("install", _install, "download, convert and test models, or repair them"), "+")
    names(command("remove", _remove, "delete models and their unfinished downloads"), "+")
    names(command("verify", _verify, "check models' hashes and run their self-tests"), "*")

    pack = command("pack", _pack, "write installed models to one file, for another machine")
    names(pack, "*")
    pack.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    pack.add_argument("--overwrite", action="store_true", help="replace an existing file")

    imports = command("import", _import, "install a pack or a checkpoint")
    imports.add_argument(
        "source",
        help="a pack, a folder, a speaker or language file, or owner/name[@revision] on the hub",
    )
    imports.add_argument("--name", type=str.lower, help="default: the folder's or repository's")
    imports.add_argument(
        "--family",
        type=lambda family: family.lower().replace("-", ""),
        choices=FAMILIES,
        help="needed to tell small100 from m2m100",
    )
    imports.add_argument("--overwrite", action="store_true", help="replace an installed model")

    export = command("export", _export, "write a Whisper model as one TFLite file, for phones")
    export.add_argument("name", metavar="NAME", type=str.lower, help="see `app models list`")
    export.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    export.add_argument("--overwrite", action="store_true", help="replace an existing file")
    return parser


def _list(arguments: Namespace, manager: "ModelManager", console: Console) -> int:
    models = manager.listing(every_language=True)
    shown = [m for m in models if arguments.all or m.present or m.kind != "recognition"]
    rows = [("NAME", "KIND", "STATUS", "SIZE", "LICENCE", ""), *map(_row, shown)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    if others := [model for model in models if model not in shown]:
        own = sum(model.on_system for model in others)
        print(
            f"\n`app models list --all` adds {len(others)} files of language data for scans, such "
            "as tesseract-deu." + (f" This system has {own} of them already." if own else "")
        )
    return 0


def _row(model: "Listed") -> tuple[str, str, str, str, str, str]:
    name, size = model.name, readable_size(model.size)
    about = model.description if model.in_catalog else "Imported"
    if model.installed_licence is not None:
        status = "installed" if model.usable else "damaged"
        return name, model.kind, status, size, model.installed_licence, about
    if model.on_system and not model.present:
        return name, model.kind, "on system", "", model.licence, about
    if not model.present:
        status = "hub refused" if model.refused else "available"
        return name, model.kind, status, f"{size} download", model.licence, about
    return name, "", "unreadable", "", "", f"See `app models verify {name}`"


def _install(arguments: Namespace, manager: "ModelManager", console: Console) -> int:
    catalog = [model.name for model in manager.listing(every_language=True) if model.in_catalog]
    if unknown := [name for name in arguments.names if name not in catalog]:
        choices = ", ".join(manager.names_like(unknown[0]))
        raise UsageError(
            f"The catalogue has no model called {unknown[0]!r}.",
            f"Choose one of: {choices}. For others, use `app models import`.",
        )

    def install(name: str) -> None:
        for event in manager.install(name, CancelToken()):
            if not arguments.quiet:
                console.show(event)
        console.end_progress()
        console.say(f"{name} is installed.")

    return _for_each(arguments.names, install, console)


def _remove(arguments: Namespace, manager: "ModelManager", console: Console) -> int:
    def remove(name: str) -> None:
        manager.remove(name)
        console.say(f"{name} is removed.")

    return _for_each(arguments.names, remove, console)


def _verify(arguments: Namespace, manager: "ModelManager", console: Console) -> int:
    def check(name: str) -> None:
        if manager.verify(name):
            console.say(f"{name}: its graphs were missing or out of date, and have been rebuilt.")
        print(f"{name}: hashes match, self-test passed", flush=True)

    names = arguments.names or manager.installation.names()
    if not names:
        console.say("No model is installed.")
    return _for_each(names, check, console)


def _pack(arguments: Namespace, manager: "ModelManager", console: Console) -> int:
    names = dict.fromkeys(arguments.names or manager.installation.names())
    models = [manager.installation.model(name) for name in names]
    if not models:
        raise ModelError("No model is installed.", "Run `app models install NAME` first.")
    _spare_existing_output(arguments)
    manager.pack(arguments.output, models)
    size = readable_size(arguments.output.stat().st_size)
    console.say(f"{arguments.output} ({size}) holds {', '.join(model.name for model in models)}.")
    return 0


def _import(arguments: Namespace, manager: "ModelManager", console: Console) -> int:
    steps = manager.import_from(
        arguments.source, CancelToken(), arguments.name, arguments.family, arguments.overwrite
    )
    with closing(steps):
        names = finish(steps, console.show)
    console.end_progress()
    for name in names:
        console.say(f"{name} is installed.")
    return 0


def _export(arguments: Namespace, manager: "ModelManager", console: Console) -> int:
    manager.check_export()
    _spare_existing_output(arguments)
    model = manager.installation.model(arguments.name)
    console.say(f"Exporting {model.name}. This can take a few minutes.")
    tokenizer = manager.export(model, arguments.output)
    size = readable_size(arguments.output.stat().st_size)
    console.say(f"{arguments.output} ({size}) goes with {tokenizer}.")
    return 0


def _spare_existing_output(arguments: Namespace) -> None:
    if arguments.output.exists() and not arguments.overwrite:
        raise OutputError(f"{arguments.output} exists.", "Add --overwrite, or name another file.")


def _for_each(names: Sequence[str], action: Callable[[str], None], console: Console) -> int:
    """One model's failure does not stop the others. Returns the exit status."""
    status = 0
    for name in dict.fromkeys(names):
        try:
            action(name)
        except ModelError as error:
            console.end_progress()
            console.warn(f"Error: {error}")
            status = 1
    return status
