"""Which language a page is read in, and where its data comes from."""

import shutil

import numpy as np
import pytest

from app.cli import main
from backend import languages
from backend.engine import Engine
from backend.events import DownloadNotAgreed, finish
from backend.ocr.languages import data_names, language_of
from backend.ocr.tesseract import installation
from backend.options import JobOptions
from models import tessdata
from models.cancellation import CancelToken
from models.catalog import load_catalog
from models.errors import ModelError
from models.hashing import matches
from models.store import Store
from tests.support.installing import flip_a_byte
from tests.support.language_data import real_file
from tests.support.printed_pages import ENGLISH, GERMAN, RUSSIAN, Paper, encoded, note, text_of

slow = pytest.mark.slow


def test_each_file_of_the_catalogue_is_some_languages_and_each_languages_file_is_there():
    used = {name for code in languages.all_codes() for name in data_names(code)}
    assert used == tessdata.built_in_names() - {"osd"}
    assert set(map(tessdata.model_name, used)) < set(load_catalog())
    assert [data_names(code) for code in ("de", "sr", "zh-Hant", "zu")] == [
        ("deu",),
        ("srp", "srp_latn"),
        ("chi_tra",),
        (),
    ]
    assert [language_of(name) for name in ("nor", "chi_tra", "fil")] == ["no", "zh", "tl"]


def pinned_file(name):
    file = real_file(name)
    if not matches(file, load_catalog()[tessdata.model_name(name)].files[0]):
        pytest.skip("the system's language data is not tessdata_fast")
    return file


def test_a_language_that_tesseract_lacks_is_refused(recognise):
    with pytest.raises(ModelError, match="cannot read Zulu"):
        recognise(note(ENGLISH), language="zu")


def test_offline_and_without_data_the_error_names_what_to_install(recognise, system_has):
    real_file("eng")
    system_has()
    with pytest.raises(ModelError, match="app models install tesseract-deu"):
        recognise(note(GERMAN), language="de")


def test_without_tesseract_the_error_says_what_to_do(recognise, monkeypatch):
    monkeypatch.setattr(installation, "find_spec", lambda name: None)
    monkeypatch.setattr(shutil, "which", lambda name, path: None)
    with pytest.raises(ModelError, match=r"Tesseract program"):
        recognise(note(ENGLISH))


def test_macos_14_uses_the_program_although_the_library_is_there(monkeypatch):
    monkeypatch.setattr("platform.mac_ver", lambda: ("14.7", ("", "", ""), "arm64"))
    monkeypatch.setattr(shutil, "which", lambda name, path: "/opt/homebrew/bin/tesseract")
    assert installation.find_program() == "/opt/homebrew/bin/tesseract"


@slow
def test_damaged_system_data_is_named(recognise, system_has):
    folder = system_has("eng")
    (folder / "eng.traineddata").write_bytes(b"not language data")
    with pytest.raises(ModelError, match=f"data eng in .*{folder.name}"):
        recognise(note(ENGLISH), language="en")


@slow
def test_each_page_has_its_language_and_a_bare_cover_takes_the_files(recognise, system_has):
    system_has("eng", "osd", "deu", "rus")
    pages = [note("Übersicht"), note(GERMAN), note(GERMAN), np.rot90(note(RUSSIAN)), note(ENGLISH)]
    scans = recognise(*pages)
    assert [scan.language for scan in scans[1:]] == ["de", "de", "ru", "en"]
    texts = ["Übersicht", GERMAN, GERMAN, RUSSIAN, ENGLISH]
    assert [" ".join(text_of(scan).split()) for scan in scans] == texts
    assert recognise.notices == []


@slow
def test_a_page_in_two_scripts_is_read_in_both(recognise, system_has):
    system_has("eng", "osd", "rus")
    paper = Paper((360, 330)).fill([ENGLISH] * 3 + [RUSSIAN], 10, margin=20)
    assert text_of(recognise(paper.pixels)[0]).split() == " ".join(paper.printed).split()


@slow
def test_data_of_the_same_script_stands_in_and_that_is_said(recognise, system_has):
    system_has("eng")
    (scan,) = recognise(note(GERMAN))
    assert (scan.language, "Gemeinde" in text_of(scan)) == ("de", True)
    (notice,) = recognise.notices
    assert "German text was read with the data for English" in notice
    assert "tesseract-deu" in notice


@slow
def test_data_of_another_script_does_not_stand_in(recognise, system_has):
    system_has("eng", "osd")
    with pytest.raises(ModelError, match="tesseract-rus"):
        recognise(note(RUSSIAN))


@slow
def test_a_first_german_picture_asks_twice_and_then_works_offline(qapp, hub_has):
    hub_has("eng", "osd", "deu")
    agreed, asked = set(), []
    engine, picture = Engine(agreed=agreed), encoded(note(GERMAN))

    def read():
        return finish(engine.read_picture(picture, JobOptions(), CancelToken())).text

    for _ in range(2):
        with pytest.raises(DownloadNotAgreed) as stop:
            read()
        asked.append([download.name for download in stop.value.downloads])
        agreed.update(asked[-1])
    assert asked == [["tesseract-eng", "tesseract-osd"], ["tesseract-deu"]]
    assert read() == GERMAN
    engine.offline = True
    assert read() == GERMAN


@slow
def test_a_refused_download_leaves_the_data_at_hand(engine, recognise, hub_has, system_has):
    system_has("eng")
    engine.offline = False
    assert "Gemeinde" in text_of(recognise(note(GERMAN))[0])
    assert "data for English" in recognise.notices[-1]


@slow
def test_data_is_imported_packed_verified_and_removed(recognise, system_has, tmp_path):
    system_has()
    for name in ("eng", "rus"):
        shutil.copy(pinned_file(name), tmp_path)
    assert main(["models", "import", str(tmp_path)]) == 0
    assert main(["models", "pack", "-o", str(tmp_path / "usb.zip")]) == 0
    assert main(["models", "remove", "tesseract-eng", "tesseract-rus"]) == 0
    assert main(["models", "import", str(tmp_path / "usb.zip")]) == 0
    assert main(["models", "verify"]) == 0
    # The two files lie in different folders of the store.
    text = "Наша компания покупает программы Microsoft Windows каждый год."
    assert text_of(recognise(note(text), language="ru")[0]).split() == text.split()

    flip_a_byte(Store().get("tesseract-rus").folder / "rus.traineddata")
    with pytest.raises(ModelError, match="tesseract-rus is damaged"):
        recognise(note(text), language="ru")


def test_data_that_is_not_pinned_is_not_imported(tmp_path, capsys):
    (tmp_path / "deu.traineddata").write_bytes(b"another version")
    assert main(["models", "import", str(tmp_path)]) == 1
    assert "TESSDATA_PREFIX" in capsys.readouterr().err


def test_the_list_sums_the_languages_up(system_has, capsys):
    folder = system_has()
    (folder / "deu.traineddata").touch()
    main(["models", "list"])
    printed = capsys.readouterr().out
    assert (len(printed.splitlines()) < 20, "This system has 1 of them" in printed) == (True, True)
    main(["models", "list", "--all"])
    rows = {line.split()[0]: line for line in capsys.readouterr().out.splitlines()}
    assert ("on system" in rows["tesseract-deu"], "available" in rows["tesseract-fra"]) == (
        True,
        True,
    )
    assert Engine().models.installation.system_languages() == {"deu": folder}
