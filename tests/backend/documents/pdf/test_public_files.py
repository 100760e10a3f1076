"""Every word and number of each public PDF is translated, kept, or left out for a stated reason."""

from collections import Counter
from itertools import combinations

import pytest

from backend.documents.pdf.document import PdfDocument
from backend.documents.protocol import WriteOptions
from tests.conftest import SHARED_DATA
from tests.support.documents import shout
from tests.support.pdfs import changed_outside_text, longer, set_in, signs, texts, word_text

# What the user is told, for each reason to leave words out of a Word file.
STATED = {
    "page number": "page numbers are left out",
    "line number": "line numbers are left out",
    "watermark": "watermark",
    "hidden": "invisible",
}

pytestmark = pytest.mark.parametrize(
    "path", sorted(SHARED_DATA.glob("*/*.pdf")), ids=lambda path: path.name
)


def test_each_word_is_in_one_block_or_set_aside(path):
    document = PdfDocument.of_file(content := path.read_bytes())
    words = [word for page in document.pages for word in page.words()]
    assert signs(" ".join(word.text for word in words)) == signs(" ".join(texts(content)))
    rows = (row for block in document.blocks if not block.aside for row in block.rows)
    placed = [word for row in rows for word in (*row.words, *row.leader) if not word.answer]
    aside = [w for page in document.pages for each in page.asides for w in each.fragment.words]
    assert Counter(map(id, placed + aside)) == Counter(map(id, words))


def test_the_word_file_has_all_that_it_does_not_say_it_leaves_out(path):
    document = PdfDocument.of_file(content := path.read_bytes())
    written = word_text(document.write(list(map(shout, document.passages)), WriteOptions("de")))
    asides = [each for page in document.pages for each in page.asides]
    answers = " ".join(word.text for page in document.pages for word in page.answers)
    said = " ".join([*document.notices, *document.omissions])
    assert all(STATED.get(each.reason, "") in said for each in asides)
    left_out = signs(" ".join(each.fragment.text for each in asides))
    assert not signs(" ".join([*texts(content), answers])) - left_out - signs(written)


@pytest.mark.slow
def test_the_pdf_has_every_word_once_and_none_untranslated_but_formulas_and_code(typesetter, path):
    document = PdfDocument.of_file(content := path.read_bytes())
    made = set_in(typesetter, content, lambda text: text.upper() + " ")
    after = " ".join(texts(made.content))
    assert not made.covered
    if not made.overflowing and not any(map(typesetter.missing, after)):
        assert signs(after) == signs(" ".join(texts(content)))
    translated = (w for passage in document.passages for w in passage.text.split() if w.islower())
    kept = " ".join(b.text for b in document.blocks if b.role in ("code", "formula"))
    kept += " ".join(
        p.text[s.start : s.end] for p in document.passages for s in p.spans if s.verbatim
    )
    assert not {word for word in translated if word not in kept} & set(after.split())


@pytest.mark.slow
def test_longer_text_changes_nothing_else_and_overlaps_nothing(typesetter, path):
    made = set_in(typesetter, content := path.read_bytes(), longer)
    for index in range(len(texts(content))):
        assert changed_outside_text(content, made.content, index) < 0.001
    lines = [(block, page, box) for block, own in made.boxes.items() for page, box in own]
    for (one, page, box), (other, its_page, its_box) in combinations(lines, 2):
        if one is not other and page == its_page and box.grown(-1).meets(its_box.grown(-1)):
            assert one.box(0).grown(0.2 * one.size).meets(other.box(0)), "they were apart before"
