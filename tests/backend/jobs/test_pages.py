"""PDFs, scans and photos as jobs. Recognition is scripted here, and tested in `backend/ocr`."""

import io

import docx
import numpy as np
import pytest

from app.typesetting.typesetter import QtTypesetter
from backend.documents.scans.scan import Scan, ScannedLine, ScannedWord
from backend.engine import Engine
from backend.events import Progress
from backend.inference.stages import Stages
from backend.jobs.documents import SourceDocument
from backend.library import edits
from backend.library.lines import lines_of
from backend.options import JobOptions
from models.cancellation import CancelToken
from models.errors import ModelError
from tests.support.pdfs import pdf, pixels, texts
from tests.support.printed_pages import encoded
from tests.support.scripted_models import names_in

PICTURE = "q 600 0 0 800 0 0 cm BI /W 2/H 2/CS/G/BPC 8 ID \xf0\xe0\xe0\xf0 EI Q"


def line(baseline, *words):
    """Each word is its text and its left edge. One with a question mark is doubtful."""
    own = (
        ScannedWord(
            text.strip("?"), x, baseline - 8, x + 5 * len(text), baseline + 2, doubtful="?" in text
        )
        for text, x in words
    )
    return ScannedLine(tuple(own), baseline, 10.0)


class Recogniser:
    def __init__(self):
        self.read, self.error = [], None
        self.lines = (
            line(100, ("Pay", 50), ("thls?", 70), ("bill.", 100)),
            line(140, ("Total", 50), ("45O?", 300)),
        )

    def recognise(self, images, input_hash):
        if self.error:
            raise self.error
        self.read += images.numbers
        yield Progress("recognise", 0, len(images.numbers))
        pages = map(images.render, images.numbers)
        return tuple(Scan(page.number, page.width, page.height, lines=self.lines) for page in pages)


@pytest.fixture
def ocr(monkeypatch, qapp):
    monkeypatch.setattr(Stages, "recognise", (made := Recogniser()).recognise)
    return made


@pytest.fixture
def photo(tmp_path):
    """Grey paper with a black bar where the first line stands."""
    sheet = np.full((842, 595), 200, np.uint8)
    sheet[93:100, 52:120] = 0
    (tmp_path / "photo.png").write_bytes(encoded(sheet))
    return tmp_path / "photo.png"


def paragraphs(path):
    return [each.text for each in docx.Document(io.BytesIO(path.read_bytes())).paragraphs]


def flags(ran):
    return {(flag["kind"], flag["place"]) for flag in ran.files[0]["flags"]}


def run(engine, path, **options):
    (job,) = engine.plan([path], JobOptions(reviewable=True, **options))
    *_, outcome = engine.run(job, CancelToken())
    assert outcome.error is None
    return engine.review.load(job)


def test_a_pdf_gives_a_word_file_or_with_its_layout_a_pdf(headless, qapp, tmp_path):
    (tmp_path / "paper.pdf").write_bytes(pdf([(50, 100, "Good day.")]))
    headless("paper.pdf", "--to", "de")
    headless("paper.pdf", "--to", "de", "--keep-layout")
    headless("paper.pdf", "--to", "fr", "--from", "en", "--keep-layout", "--bilingual")
    assert paragraphs(tmp_path / "paper.de.docx") == ["Good day. DE"]
    assert texts((tmp_path / "paper.de.pdf").read_bytes()) == ["Good day. DE"]
    assert texts((tmp_path / "paper.en-fr.pdf").read_bytes()) == ["Good day.", "Good day. FR"]
    assert headless(".", "--to", "de", "--keep-layout").statuses == {"paper.pdf": "skipped"}
    assert "needs a language" in headless("paper.pdf").err


def test_text_without_room_is_flagged_with_its_page(headless, qapp, tmp_path):
    tight = ["48 697 12 9 re S", (50, 101, "Hint", 4, "Sans")]
    (tmp_path / "paper.pdf").write_bytes(pdf([(50, 100, "Good day.")], tight))
    ran = headless("paper.pdf", "--to", "de", "--keep-layout")
    assert flags(ran) == {("overflow", "page 2")}
    assert "does not fit" in ran.err


def test_a_missing_font_is_named_before_anything_is_translated(
    headless, scripted, qapp, tmp_path, monkeypatch
):
    monkeypatch.setattr(QtTypesetter, "missing", lambda self, letters: letters)
    (tmp_path / "paper.pdf").write_bytes(pdf([(50, 100, "Good day.")]))
    ran = headless("paper.pdf", "--to", "th", "--keep-layout")
    assert "Noto Sans Thai" in ran.err
    assert "fonts-noto-core" in ran.err
    assert (ran.status, scripted.translated) == (1, [])


def test_a_scan_without_a_target_gives_its_text_with_doubts_flagged(headless, ocr, photo):
    ran = headless("photo.png")
    assert paragraphs(photo.with_suffix(".docx")) == ["Pay thls bill.", "Total\t45O"]
    assert flags(ran) == {("doubtful-word", "page 1"), ("doubtful-number", "page 1")}
    runs = (
        run for each in docx.Document(photo.with_suffix(".docx")).paragraphs for run in each.runs
    )
    assert [run.text for run in runs if run.font.highlight_color] == ["thls", "45O"]


def test_a_page_is_recognised_once_whatever_follows(headless, ocr, photo):
    headless("photo.png", "--to", "de,fr")
    headless("photo.png", "--to", "es", "--keep-layout")
    headless("photo.png")
    assert ocr.read == [1]
    assert names_in(photo.parent) == [
        f"photo.{end}" for end in ("de.docx", "docx", "es.pdf", "fr.docx", "png")
    ]


def test_the_translation_covers_the_scanned_words_in_the_papers_colour(
    headless, scripted, ocr, photo
):
    ocr.lines = ocr.lines[:1]
    headless("photo.png", "--to", "de", "--keep-layout")
    content = photo.with_suffix(".de.pdf").read_bytes()
    assert texts(content) == ["Pay thls bill. DE"]
    where_it_stood = pixels(content, scale=1)[93:100, 52:120]
    assert np.median(where_it_stood) > 150
    assert where_it_stood.max() <= 205


def test_only_the_scanned_pages_of_a_mixed_pdf_are_recognised(headless, ocr, tmp_path):
    (tmp_path / "mixed.pdf").write_bytes(pdf([(50, 100, "Good day.")], [PICTURE]))
    headless("mixed.pdf", "--to", "de")
    assert ocr.read == [2]
    assert paragraphs(tmp_path / "mixed.de.docx")[:2] == ["Good day. DE", "Pay thls bill. DE"]


def test_without_recognition_a_mixed_pdf_is_translated_and_its_scans_flagged(headless, ocr, photo):
    ocr.error = ModelError("There is no language data.", "Install it.")
    (photo.parent / "mixed.pdf").write_bytes(pdf([(50, 100, "Good day.")], [PICTURE]))
    ran = headless("mixed.pdf", "--to", "de")
    assert (ran.status, flags(ran)) == (0, {("unrecognised", "page 2")})
    assert "no language data" in ran.err
    assert headless("photo.png", "--to", "de").statuses == {"photo.png": "failed"}


def test_a_picture_without_text_says_so(headless, scripted, ocr, photo):
    ocr.lines = ()
    assert "No text was found" in headless("photo.png", "--to", "de").err
    assert scripted.translated == []
    assert not any(paragraphs(photo.with_suffix(".de.docx")))


def test_a_folders_pictures_are_taken_only_when_asked_for(headless, ocr, photo):
    (photo.parent / "note.txt").write_text("Hello.")
    assert headless(".", "--to", "de").statuses == {"note.txt": "done"}
    assert headless(".", "--pictures").statuses == {"photo.png": "done"}


def test_recognised_text_is_translated_as_it_was_corrected(scripted, ocr, photo):
    engine = Engine(offline=True, typesetter=QtTypesetter())
    result = run(engine, photo)
    first, _, amount = lines_of(result, None)
    assert [first.text[start:end] for start, end in first.doubts] == ["thls"]
    assert amount.flags == ("doubtful-number",)
    engine.review.save(edits.with_text(edits.with_text(result, 0, "Pay this bill."), 2, "450"))
    assert paragraphs(photo.with_suffix(".docx")) == ["Pay this bill.", "Total\t450"]
    result = run(engine, photo, targets=("de",), keep_layout=True)
    assert [(each.translation, each.flags) for each in lines_of(result, "de")][::2] == [
        ("Pay this bill. DE", ()),
        ("450 DE", ()),
    ]
    assert ocr.read == [1]


def test_a_result_still_renders_with_the_released_reader(scripted, tmp_path):
    (tmp_path / "paper.pdf").write_bytes(pdf([(50, 100, "Good day."), (280, 760, "Page 1 of 1")]))
    result = run(Engine(offline=True), tmp_path / "paper.pdf", targets=("de",))
    assert [each.source for each in result.sentences("de")] == ["Good day.", "Page 1 of 1"]
    content = result.render(result.outputs[0], SourceDocument(result.job))
    assert [each.text for each in docx.Document(io.BytesIO(content)).paragraphs] == ["Good day. DE"]
