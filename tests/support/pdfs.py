"""Making small PDFs, and measuring any with PDFium alone."""

import io
import re
import unicodedata
from collections import Counter

import docx
import numpy as np
import pypdfium2

from backend.documents.pdf.document import PdfDocument
from backend.documents.protocol import WriteOptions
from backend.events import finish
from tests.support.documents import rewriting

FONTS = {
    "Plain": "Courier",
    "Bold": "Courier-Bold",
    "Sans": "Helvetica",
    "SansBold": "Helvetica-Bold",
    "Serif": "Times-Roman",
    "Math": "Symbol",
}
RESOURCES = "/Font<<{}>>".format(
    "".join(f"/{name}<</Type/Font/Subtype/Type1/BaseFont/{font}>>" for name, font in FONTS.items())
)


def show(x, y, text, size=10, font="Plain"):
    return f"BT /{font} {size} Tf {x} {800 - y} Td ({text}) Tj ET"


def stream(data, entries=""):
    return f"<<{entries}/Length {len(data)}>>stream\n{data}\nendstream"


def pdf(*pages, trailer="", catalog="", page="", resources="", objects=()):
    """Each page lists operators, or (x, y from the top, text) with perhaps a size and a font.

    `objects` are numbered from 100, and the pages 3, 5 and so on.
    """
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    own = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>",
    ]
    for items in pages:
        own += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<<{RESOURCES}{resources}>>"
            f"/Contents {len(own) + 2} 0 R{page}>>",
            stream("\n".join(item if isinstance(item, str) else show(*item) for item in items)),
        ]
    numbered = (*enumerate(own, 1), *enumerate(objects, 100))
    body = "".join(f"{n} 0 obj\n{item}\nendobj\n" for n, item in numbered)
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF".encode("latin-1")


def column(lines, x=50, y=100, font="Plain"):
    return [(x, y + 12 * index, line, 10, font) for index, line in enumerate(lines) if line]


def set_in(typesetter, content, change=str.upper, language="de", bilingual=False):
    """`change` gives the translation of each stretch of text."""
    document = PdfDocument.of_file(content)
    translations = list(map(rewriting(change), document.passages))
    return finish(document.typeset(translations, WriteOptions(language, bilingual), typesetter))


def longer(text):
    """A third longer, like German, and in capitals."""
    return re.sub(r"[^\W\d]{4,}", lambda found: found[0] + "i" * (len(found[0]) // 3), text).upper()


def texts(content):
    with pypdfium2.PdfDocument(content) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def word_text(content):
    """All of a Word file's, with its pictures' descriptions."""
    document = docx.Document(io.BytesIO(content))
    section = document.sections[0]
    roots = document.element, section.header._element, section.footer._element
    parts = (root.xpath("//w:t/text() | //wp:docPr/@descr") for root in roots)
    return " ".join(text for part in parts for text in part)


def signs(text):
    """How often each letter and digit occurs. Hyphenation and reflow change all else."""
    return Counter(filter(str.isalnum, unicodedata.normalize("NFKD", text.upper())))


def letter_boxes(content, index=0):
    """Each letter with its left, top, right and bottom, on an unrotated page."""
    with pypdfium2.PdfDocument(content) as document:
        page = document[index]
        text, height = page.get_textpage(), page.get_height()
        found = (
            (text.get_text_range(at, 1), text.get_charbox(at)) for at in range(text.count_chars())
        )
        return [(c, (b[0], height - b[3], b[2], height - b[1])) for c, b in found if c.strip()]


def box_of(content, text, index=0):
    letters = letter_boxes(content, index)
    start = "".join(letter for letter, _ in letters).index(text := text.replace(" ", ""))
    boxes = np.array([box for _, box in letters[start : start + len(text)]])
    return (*boxes[:, :2].min(0), *boxes[:, 2:].max(0))


def pixels(content, index=0, scale=1.5):
    with pypdfium2.PdfDocument(content) as document:
        return document[index].render(scale, draw_annots=False).to_numpy().astype(int)


def changed_outside_text(before, after, index=0, scale=1.5):
    """The share of the page's pixels that differ and are in no line of text, old or new."""
    changed = (abs(pixels(before, index, scale) - pixels(after, index, scale)) > 2).any(axis=2)
    for content in (before, after):
        with pypdfium2.PdfDocument(content) as document:
            page = document[index]
            text = page.get_textpage()
            shown = pypdfium2.PdfPosConv(page, (0, 0, *changed.shape[::-1], 0))
            for at in range(text.count_chars()):
                left, bottom, right, top = text.get_charbox(at, loose=True)
                xs, ys = zip(
                    shown.to_bitmap(left, top), shown.to_bitmap(right, bottom), strict=True
                )
                changed[max(min(ys) - 2, 0) : max(ys) + 3, max(min(xs) - 2, 0) : max(xs) + 3] = (
                    False
                )
    return changed.mean()
