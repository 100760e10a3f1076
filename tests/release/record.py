"""Writes what a release stores and offers, for later code to be tested against.

Run it by path, with that release's code first: `PYTHONPATH=CHECKOUT python record.py FOLDER MODEL`.
`MODEL` is the folder of a whisper-tiny that the release installed. Only its manifest is taken.
"""

import ast
import json
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import app
from app.gui.review.lines import with_text, with_translation
from app.gui.settings.store import SettingsStore
from backend.engine import Engine
from backend.jobs.job import JobOptions
from backend.jobs.queue import QueueEntry, save_queue
from backend.live.events import Caption, CaptionTranslation
from backend.live.journal import Journal
from backend.text.glossary import Glossary, Term
from backend.text.glossary_file import write_glossary
from backend.transcripts.transcript import Segment, Word
from backend.workshop import Workshop
from models.cancellation import CancelToken
from tests.support.scripted_models import ScriptedModels, pretend_installed, put_recording


def write_home(root, model):
    home, files = root / "home", root / "files"
    os.environ["TOLKA_HOME"] = str(home)
    models = ScriptedModels()
    for loader in ("_load_transcriber", "_load_translator"):
        setattr(Workshop, loader, models.load)
    pretend_installed("whisper-small", "whisper")
    pretend_installed("small100", "small100")
    (home / "models" / "whisper-tiny").mkdir()
    shutil.copy(model / "manifest.json", home / "models" / "whisper-tiny")
    glossary = home / "glossary.csv"
    write_glossary(glossary, Glossary((Term("Quimby"), Term("invoice", {"de": "Rechnung"}))))
    settings = SettingsStore(home / "settings.json")
    settings.update(file_targets=("de",), theme="dark", cue_max_seconds=6.5, offline=True)
    settings.flush()

    engine = Engine(offline=True)
    from app.gui.settings.job_options import file_options

    window = file_options(settings.current)

    def run(path, options):
        [job] = engine.plan([path], options)
        with suppress(KeyboardInterrupt):
            return QueueEntry(job, list(engine.run(job, CancelToken()))[-1])
        return QueueEntry(job)

    talk = run(put_recording(files / "talk.ogg", "weather"), window)
    result = with_text(engine.review.load(talk.job), 0, "The gate is open.")
    engine.review.save(with_translation(result, 1, "de", "Treten Sie ein."))
    (files / "letter.md").write_text("# Title\n\nGo to **room** 13.\n")
    letter = run(files / "letter.md", window)
    engine.review.save(engine.review.load(letter.job).with_sentence("de", 1, "Geh zu room 13."))
    models.interrupt_once("speech", 2)
    interrupted = run(put_recording(files / "unfinished.ogg", "train"), window)
    save_queue([talk, letter, interrupted])

    run(put_recording(files / "batch" / "memo.ogg", "coffee"), JobOptions(("fr",), bilingual=True))
    (files / "batch" / "note.txt").write_text("A short note.\n")
    run(files / "batch" / "note.txt", JobOptions(("fr",), glossary=glossary))
    (files / "long.txt").write_text("One.\n\nTwo.\n\nThree.\n")
    models.interrupt_once("text", 2)
    run(files / "long.txt", JobOptions(("fr",), glossary=glossary))

    journal = Journal()
    words = (Word(0.5, 1.0, " Good", 0.9), Word(1.0, 2.0, " morning.", 0.8))
    journal.add(Caption(1, True, Segment(0.5, 2.0, "en", "Good morning.", {}, words)))
    journal.add(CaptionTranslation(1, "de", "Guten Morgen."))
    for locks in (home / "locks", home / "models" / ".locks"):
        shutil.rmtree(locks, ignore_errors=True)


def public_names(checkout):
    """`module`, `module:name` and `module:Class.member`, with the parameters of functions."""
    for path in sorted(p for top in ("app", "backend", "models", "resources")
                       for p in (checkout / top).rglob("*.py")):  # fmt: skip
        module = ".".join(path.relative_to(checkout).with_suffix("").parts)
        module = module.removesuffix(".__init__")
        yield module
        yield from _defined(ast.parse(path.read_bytes()).body, f"{module}:")


def _defined(body, prefix):
    for node in body:
        if isinstance(node, ast.FunctionDef) and (node.name[0] != "_" or node.name == "__init__"):
            given = [a.arg for a in node.args.args if a.arg not in ("self", "cls")]
            given += ["*", *(a.arg for a in node.args.kwonlyargs)] if node.args.kwonlyargs else []
            yield f"{prefix}{node.name}({','.join(given)})"
        elif isinstance(node, ast.ClassDef) and node.name[0] != "_":
            is_dataclass = "dataclass" in " ".join(map(ast.unparse, node.decorator_list))
            fields = [n for n in node.body if is_dataclass and isinstance(n, ast.AnnAssign)]
            listed = f"({','.join(field.target.id for field in fields)})" if fields else ""
            yield f"{prefix}{node.name}{listed}"
            yield from _defined([n for n in node.body if n not in fields], f"{prefix}{node.name}.")
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [n.id for each in targets for n in ast.walk(each) if isinstance(n, ast.Name)]
            names = ast.literal_eval(node.value) if names == ["__all__"] else names
            yield from (f"{prefix}{name}" for name in names if name[0] != "_")


if __name__ == "__main__":
    folder, model = map(Path, sys.argv[1:])
    root = Path(tempfile.gettempdir(), "tolka-release")
    root.mkdir()
    write_home(root, model)
    shutil.move(root, folder)
    (folder / "root.json").write_text(json.dumps(root.as_posix()))
    names = dict.fromkeys(public_names(Path(app.__file__).parents[1]))
    (folder / "names.txt").write_text("\n".join(names) + "\n")
