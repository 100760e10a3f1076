"""Whatever is done to a recording, its options and its files, each correction can be had back."""

import os
import shutil
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

from backend.engine import Engine
from backend.jobs.finding import open_work
from backend.jobs.retention import tidy_storage
from backend.library import edits
from backend.options import CueLimits
from models.atomic import move
from models.errors import OutputError
from tests.support.scripted_models import put_recording
from tests.support.works import Desk

OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "reviewable": st.booleans(),
        "prompt": st.sampled_from(["", "Quimby"]),
        "preset": st.sampled_from(["accurate", "fast"]),
        "limits": st.builds(CueLimits, st.sampled_from([12, 42])),
        "formats": st.sampled_from([("srt",), ("txt", "json")]),
    },
)
KILLS = st.sampled_from([None] * 8 + list(range(8)))


class Killed(BaseException):
    pass


class History(RuleBasedStateMachine):
    def __init__(self, home):
        super().__init__()
        self.root = Path(tempfile.mkdtemp(dir=home))
        self.desk = Desk(Engine(offline=True))
        self.desk.engine.library.clear()
        self.path = put_recording(self.root / "0" / "talk.ogg")
        self.options, self.count = {}, 0
        self.corrections = set()
        self.desk.run(self.path)
        self.editors = [None, self.desk.open(self.path)]
        self.correct(0, True, 0, False, None)

    def new_name(self):
        self.count += 1
        return f"n{self.count}x"

    def attempt(self, work, kill):
        """Whether it ended. From the `kill`th write on nothing reaches the disk."""
        writes = iter(range(1000))

        def dying(*paths):
            if kill is not None and next(writes) >= kill:
                raise Killed
            move(*paths)

        with patch("models.atomic.move", dying), suppress(Killed):
            with suppress(OutputError):
                work()
            return True
        return False

    @rule(options=OPTIONS)
    def change_options(self, options):
        self.options = options

    @rule(
        codes=st.sampled_from([(), ("de",), ("de", "fr")]),
        how=st.sampled_from([None, "redo", "replace_files", "overwrite"]),
        elsewhere=st.booleans(),
        kill=KILLS,
    )
    def run(self, codes, how, elsewhere, kill):
        folder = self.root / "out" if elsewhere else None
        options = self.options | {"overwrite": how == "overwrite", "output_folder": folder}
        job = self.desk.job(self.path, *codes, **options)
        job = replace(job, redo=how == "redo", replace_files=how == "replace_files")
        ended = []
        self.attempt(lambda: ended.append(self.desk.do(job)), kill)
        assert all(outcome.error is None or outcome.needs_overwrite for outcome in ended)

    @rule(
        editor=st.integers(0, 1),
        reopen=st.booleans(),
        row=st.integers(0, 2),
        in_german=st.booleans(),
        kill=KILLS,
    )
    def correct(self, editor, reopen, row, in_german, kill):
        """Without `reopen` the editor has been open all along, and knows of no other change."""
        if reopen or self.editors[editor] is None:
            self.editors[editor] = self.desk.open(self.path)
        if (result := self.editors[editor]) is None:
            return
        mark, line = self.new_name(), result.transcript.segments[row]
        if in_german and "de" in line.translations:
            result = edits.with_translation(result, row, "de", f"{line.translations['de']} {mark}")
        else:
            result = edits.with_text(result, row, f"{line.text} {mark}")
        saved = self.attempt(lambda: self.desk.engine.review.save(result), kill)
        self.editors[editor] = result if saved else None
        if saved:
            self.corrections.add(mark)

    @rule(with_outputs=st.booleans())
    def move(self, with_outputs):
        folder = self.root / self.new_name()
        if with_outputs:
            self.path = self.path.parent.rename(folder) / self.path.name
        else:
            folder.mkdir()
            self.path = self.path.rename(folder / f"{folder.name}.ogg")

    @rule(grown_old=st.booleans())
    def delete_outputs(self, grown_old):
        for path in self.root.rglob("*.*"):
            if path != self.path:
                path.unlink()
        for path in self.root.parent.glob("library/*/*") if grown_old else ():
            os.utime(path, (1, 1))
        tidy_storage()

    @rule(choice=st.integers(0, 5), kill=KILLS)
    def restore(self, choice, kill):
        key = self.desk.entry().key
        versions = self.desk.engine.library.versions(key)
        number = versions[choice % len(versions)].number
        self.attempt(lambda: self.desk.engine.review.restore(key, number), kill)

    @invariant()
    def every_correction_is_in_some_version(self):
        key = self.desk.open(self.path).origin.key
        versions = self.desk.engine.library.versions(key)
        texts = "".join(str(open_work(key, each.number).transcript) for each in versions)
        assert {mark for mark in self.corrections if mark not in texts} == set()

    def teardown(self):
        shutil.rmtree(self.root)


def test_no_history_loses_a_correction(scripted, tolka_home, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    run_state_machine_as_test(
        lambda: History(tolka_home), settings=settings(max_examples=30, stateful_step_count=25)
    )
