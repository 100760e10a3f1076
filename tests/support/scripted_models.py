"""Stand-ins for the models, so that what jobs do with files can be tested in milliseconds."""

import json
import shutil
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import Path

import pytest

from app.cli import main
from backend.events import Notice, Progress, SegmentReady
from backend.inference.loaded_models import LoadedModels
from backend.text.summary import Excerpt, SectionReady
from backend.text.translation import Alternative, PassageReady, Sentence, Translation
from backend.transcripts.transcript import Segment, Word
from models.manifest import MANIFEST_FILE, Manifest
from models.pins import library_versions
from models.store import Store
from tests.support.media import fixture_path
from tests.support.transcripts import spoken

SECONDS_PER_LINE = 10
LINES = (("en", "The door is open."), ("en", "Please come in."), ("en", "We start at nine."))
INTERVIEW = (
    ("en", "Who signed it? well Smyth did."),
    ("en", "Smyth knew the Smythe family, and"),
    ("en", "nobody asked Smyth."),
)


def pretend_installed(name, family):
    versions = library_versions(family)
    manifest = Manifest(name, family, "MIT", "", "", (), (), 1, versions, versions, ())
    (Store().root / name).mkdir(parents=True)
    (Store().root / name / MANIFEST_FILE).write_bytes(manifest.to_json())


def put_recording(path, fixture="weather"):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(fixture_path(fixture), path)
    return path


def names_in(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


class ScriptedModels:
    """Hears `lines` in every recording, and translates by adding the target's code to the text.

    The voice changes after each word that ends in a question mark, and with each line.
    `before_step(kind, number)` is called before each line or passage, and may raise.
    """

    def __init__(self):
        self.lines = LINES
        self.heard = []
        self.translated = []
        self.diarized = []
        self.words = lambda text, at: (Word(at, at + 2, text, 0.9),)
        self.speech_options = []
        self.loads = 0
        self.before_step = lambda kind, number: None

    def interrupt_once(self, kind, number, error=KeyboardInterrupt):
        def step(*now):
            if now == (kind, number):
                self.before_step = lambda kind, number: None
                raise error

        self.before_step = step

    def load(self, model):
        self.loads += 1
        return self

    def check(self, options):
        pass

    def close(self):
        pass

    def transcribe(self, path, options, cancel, start=0.0, end=None):
        self.speech_options.append(options)
        total = float(SECONDS_PER_LINE * len(self.lines))
        yield Progress("transcribe", start, total)
        for number, (language, text) in enumerate(self.lines):
            at = float(SECONDS_PER_LINE * number)
            if start <= at < (end or total):
                self.before_step("speech", number)
                cancel.check()
                self.heard.append(text)
                if "damaged" in text:
                    yield Notice("Part of the recording is damaged.")
                flags = ("low-confidence",) if "mumble" in text else ()
                words = self.words(text, at)
                yield SegmentReady(Segment(at, at + 2, language, text, {}, words, flags))
                yield Progress("transcribe", at + SECONDS_PER_LINE, total)
        yield Progress("transcribe", end or total, end or total)

    def diarize(self, path, track, words, count, cancel):
        self.before_step("speakers", 0)
        cancel.check()
        self.diarized.append(count)
        yield Progress("diarize", 0, words[-1].end)
        changes = (a.word.endswith("?") or b.start - a.end > 1 for a, b in pairwise(words))
        return tuple(number % (count or 2) for number in accumulate(changes, initial=0))

    def translate(self, passages, options, cancel, start=0):
        for index, passage in list(enumerate(passages))[start:]:
            self.before_step("text", index)
            cancel.check()
            self.translated.append((options.source, options.target, passage.text))
            text = f"{passage.text} {options.target.upper()}"
            flags = ("numbers",) if "13" in text else ()
            sentences = (Sentence(passage.text, 0, len(text), flags),)
            made = Translation(replace(passage, text=text), options.source or "en", sentences)
            yield PassageReady(index, made)
            yield Progress("translate", index + 1, len(passages))

    def alternatives(self, passage, options, beginning, cancel):
        return [Alternative(f"{beginning or passage.text} {n}") for n in ("ONE", "TWO")]

    def summarise(self, excerpts, cancel):
        if excerpts:
            first, last = excerpts[0], excerpts[-1]
            yield SectionReady(Excerpt(f"In short: {first.text}", first.start, last.end))


@dataclass
class Ran:
    status: int
    out: str
    err: str
    files: list

    @property
    def statuses(self):
        return {Path(row["input"]).name: row["status"] for row in self.files}


@pytest.fixture
def scripted(monkeypatch):
    """The default models count as installed, and every model is the script."""
    models = ScriptedModels()
    pretend_installed("whisper-small", "whisper")
    pretend_installed("small100", "small100")
    pretend_installed("bart-large-cnn", "bart")
    for loader in ("transcriber", "translator", "summariser", "diarizer"):
        monkeypatch.setattr(LoadedModels, f"_load_{loader}", models.load)
    return models


@pytest.fixture
def interview(scripted):
    """Three lines with a time for each word. In the first, two voices run into one sentence."""
    pretend_installed("campplus", "campplus")
    scripted.lines = INTERVIEW
    scripted.words = lambda text, at: tuple(
        replace(word, probability=0.2 if "Smyth" in word.word else 0.9)
        for word in spoken(text, at).words
    )
    return scripted


@pytest.fixture
def headless(scripted, tmp_path, tmp_path_factory, monkeypatch, capsys):
    """Runs `app --headless` in this process, in `tmp_path`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("app.cli.start_logging", lambda: None)
    report = tmp_path_factory.mktemp("report") / "report.json"

    def run(*arguments, offline=True):
        report.unlink(missing_ok=True)
        fixed = ["--headless", "--report", str(report), *["--offline"] * offline]
        try:
            status = main([*fixed, *map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        files = json.loads(report.read_bytes())["files"] if report.exists() else []
        return Ran(status, *capsys.readouterr(), files)

    return run
