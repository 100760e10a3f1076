"""`app models`: list, install, remove, verify, pack, import and export."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from pathlib import Path

from app.console import Console
from backend.inference.choice import ModelChooser
from backend.inference.selftest import self_test, verify
from models.cancellation import CancelToken
from models.catalog import load_catalog
from models.convert import child
from models.errors import ModelError, OutputError, UsageError
from models.export.command import export_whisper, require_tensorflow
from models.families import FAMILIES
from models.importing import ImportOptions, import_models
from models.pack import write_pack
from models.progress import InstallProgress, readable_size
from models.store import Store


def main(argv: Sequence[str]) -> int:
    if argv and argv[0] == child.FROZEN_COMMAND:
        return child.main(list(argv[1:]))
    arguments = _build_parser().parse_args(argv or ["list"])
    with Console(arguments.quiet) as console:
        return arguments.run(arguments, Store(), console)


def _build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="app models", description="Manage speech and text models.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[..., int], summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        added.add_argument("--quiet", action="store_true", help="print only results and errors")
        return added

    def names(command: ArgumentParser, count: str) -> None:
        default = "default: every installed model" if count == "*" else "see `app models list`"
        command.add_argument("names", nargs=count, metavar="NAME", type=str.lower, help=default)

    command("list", _list, "show the catalogue and what is installed")
    names(command("install", _install, "download, convert and test models, or repair them"), "+")
    names(command("remove", _remove, "delete models and their unfinished downloads"), "+")
    names(command("verify", _verify, "check models' hashes and run their self-tests"), "*")

    pack = command("pack", _pack, "write installed models to one file, for another machine")
    names(pack, "*")
    pack.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    pack.add_argument("--overwrite", action="store_true", help="replace an existing file")

    imports = command("import", _import, "install a pack, or a checkpoint in safetensors")
    imports.add_argument("source", help="a pack, a folder, or owner/name[@revision] on the hub")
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


def _list(arguments: Namespace, store: Store, console: Console) -> int:
    catalog, present = load_catalog(), store.names()
    installed = {model.name: model for model in store.installed()}
    rows = [("NAME", "KIND", "STATUS", "SIZE", "LICENCE", "")]
    for name in dict.fromkeys([*catalog, *present]):
        entry = catalog.get(name)
        about = entry.description if entry else "Imported"
        if model := installed.get(name):
            status = "damaged" if model.damaged_files(thorough=False) else "installed"
            size = readable_size(model.size)
            rows.append((name, model.kind, status, size, model.manifest.licence, about))
        elif entry and name not in present:
            status = "hub refused" if store.refusal(name) else "available"
            size = f"{readable_size(entry.download_size)} download"
            rows.append((name, entry.kind, status, size, entry.licence, about))
        else:
            rows.append((name, "", "unreadable", "", "", f"See `app models verify {name}`"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    return 0


def _install(arguments: Namespace, store: Store, console: Console) -> int:
    chooser = ModelChooser(store, offline=False)
    if unknown := [name for name in arguments.names if name not in chooser.catalog]:
        raise UsageError(
            f"The catalogue has no model called {unknown[0]!r}.",
            f"Choose one of: {', '.join(chooser.catalog)}. For others, use `app models import`.",
        )

    def install(name: str) -> None:
        for event in chooser.install(name, CancelToken()):
            if not arguments.quiet:
                console.show(event)
        console.end_progress()
        console.say(f"{name} is installed.")

    return _for_each(arguments.names, install, console)


def _remove(arguments: Namespace, store: Store, console: Console) -> int:
    def remove(name: str) -> None:
        store.remove(name)
        console.say(f"{name} is removed.")

    return _for_each(arguments.names, remove, console)


def _verify(arguments: Namespace, store: Store, console: Console) -> int:
    def check(name: str) -> None:
        if verify(store.require(name)):
            console.say(f"{name}: its graphs were missing or out of date, and have been rebuilt.")
        print(f"{name}: hashes match, self-test passed", flush=True)

    names = arguments.names or store.names()
    if not names:
        console.say("No model is installed.")
    return _for_each(names, check, console)


def _pack(arguments: Namespace, store: Store, console: Console) -> int:
    models = [store.require(name) for name in dict.fromkeys(arguments.names or store.names())]
    if not models:
        raise ModelError("No model is installed.", "Run `app models install NAME` first.")
    _spare_existing_output(arguments)
    write_pack(models, arguments.output)
    size = readable_size(arguments.output.stat().st_size)
    console.say(f"{arguments.output} ({size}) holds {', '.join(model.name for model in models)}.")
    return 0


def _import(arguments: Namespace, store: Store, console: Console) -> int:
    options = ImportOptions(arguments.name, arguments.family, arguments.overwrite)
    events = import_models(store, arguments.source, options, self_test, CancelToken())
    for name in _render(events, console):
        console.say(f"{name} is installed.")
    return 0


def _export(arguments: Namespace, store: Store, console: Console) -> int:
    require_tensorflow()
    _spare_existing_output(arguments)
    model = store.require(arguments.name)
    console.say(f"Exporting {model.name}. This can take a few minutes.")
    export_whisper(model, arguments.output)
    size = readable_size(arguments.output.stat().st_size)
    console.say(f"{arguments.output} ({size}) goes with {model.folder / 'tokenizer.json'}.")
    return 0


def _spare_existing_output(arguments: Namespace) -> None:
    if arguments.output.exists() and not arguments.overwrite:
        raise OutputError(f"{arguments.output} exists.", "Add --overwrite, or name another file.")


def _render(events: Generator[InstallProgress, None, list[str]], console: Console) -> list[str]:
    with closing(events):
        while True:
            try:
                console.show(next(events))
            except StopIteration as end:
                console.end_progress()
                return end.value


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
