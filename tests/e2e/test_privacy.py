import io
import json
import shutil
from pathlib import Path

import docx
import pytest

from backend.logs import log_file
from tests.backend.documents import test_epub, test_odt, test_pptx, test_xlsx
from tests.support import pdfs
from tests.support.command import NO_SOCKETS, SMALL_MODELS, environment, run_app
from tests.support.media import fixture_path
from tests.support.scripted_models import pretend_installed

# Models whose faults, and whose library's warnings, quote what they were given.
FAULTY_MODELS = """
import logging
from backend.inference.loaded_models import LoadedModels
from tests.support.scripted_models import ScriptedModels

class Faulty(ScriptedModels):
    def translate(self, passages, *_, **__):
        text = passages[0].text
        logging.getLogger("some.library").warning("cannot split %s", text)
        logging.getLogger("some.library").error(f"cannot split {text}")
        try:
            {}[text]
        except KeyError as error:
            error.add_note(text)
            raise ArithmeticError(text) from error

models = Faulty()
models.lines = [("en", "Quimby was at the door.")]
LoadedModels._load_transcriber = LoadedModels._load_translator = models.load
"""


def documents_saying(text):
    word, saved = docx.Document(), io.BytesIO()
    word.add_paragraph(text)
    word.save(saved)
    plain = {
        "a.txt": text,
        "b.md": f"# {text}",
        "c.html": f'<p>{text}<img src="https://example.org/a.png"></p>',
        "d.srt": f"1\n00:00:01,000 --> 00:00:04,000\n{text}\n",
        "e.vtt": f"WEBVTT\n\n00:01.000 --> 00:04.000\n{text}\n",
        "f.ass": f"[Events]\nFormat: Start, End, Text\nDialogue: 0:00:01.00,0:00:04.00,{text}\n",
        "g.pot": f'msgid "{text}"\nmsgstr ""\n',
    }
    return {name: content.encode() for name, content in plain.items()} | {
        "h.docx": saved.getvalue(),
        "i.epub": test_epub.book(f"<p>{text}</p>"),
        "j.odt": test_odt.document(text),
        "k.pdf": pdfs.pdf(pdfs.column([text])),
        "l.pptx": test_pptx.deck(test_pptx.run(text)),
        "m.xlsx": test_xlsx.workbook([[text]]),
    }


@pytest.mark.slow
def test_every_kind_of_job_is_private(use_models, tolka_home, tmp_path):
    """No socket is opened, and no text or audio is left in the home or the temporary folder."""
    use_models("whisper-tiny", "t5-small", "bart-large-cnn")
    inputs, temporary = tmp_path / "in", tmp_path / "temporary"
    inputs.mkdir()
    temporary.mkdir()
    shutil.copy(fixture_path("monologue"), inputs / "talk.ogg")
    for name, content in documents_saying("The witness Quimby lives near the river.").items():
        (inputs / name).write_bytes(content)
    (tmp_path / "terms.csv").write_text("Quimby\n")
    ran = run_app(
        *(
            "--headless",
            inputs,
            "--from",
            "en",
            "--to",
            "de",
            "--summary",
            "--format",
            "srt,vtt,txt,json,docx",
        ),
        *("--glossary", tmp_path / "terms.csv", "--report", tmp_path / "report.json"),
        *SMALL_MODELS,
        prelude=NO_SOCKETS,
        env=environment(**dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(temporary))),
    )
    assert ran.returncode == 0, ran.stderr
    assert len(json.loads((tmp_path / "report.json").read_bytes())["files"]) == 14
    assert [path for path in temporary.rglob("*") if path.is_file()] == []
    kept = set(filter(Path.is_file, tolka_home.rglob("*"))) - set(tolka_home.glob("models/**/*"))
    assert [path for path in kept if b"Quimby" in path.read_bytes()] == []
    assert "Quimby" not in ran.stderr
    assert "boat" in (inputs / "talk.summary.txt").read_text("utf-8")
    assert "boot" in (inputs / "talk.summary.de.txt").read_text("utf-8").lower()


def test_faults_that_quote_the_text_are_logged_without_it(tmp_path):
    pretend_installed("whisper-small", "whisper")
    pretend_installed("small100", "small100")
    shutil.copy(fixture_path("weather"), tmp_path / "talk.ogg")
    (tmp_path / "note.txt").write_text("The witness Quimby lives near the river.")
    ran = run_app("--headless", tmp_path, "--to", "de", "--offline", prelude=FAULTY_MODELS)
    assert ran.stderr.count("a fault of its own (ArithmeticError)") == 2
    log = log_file().read_text("utf-8")
    for named in (
        "ArithmeticError at",
        "KeyError at",
        "WARNING some.library",
        "ERROR some.library",
    ):
        assert log.count(named) == 2
    assert "Quimby" not in log
    assert "Quimby" not in ran.stderr


def test_the_socket_guard_notices_a_socket():
    assert (
        run_app("--version", prelude=f"{NO_SOCKETS}import socket; socket.socket()").returncode == 77
    )
