"""Time for each page that keeps its layout, beyond translation, and the pixels that change.

    python -m benchmarks.pdf_layout ../shared/data/pdf [--pages 500]

The peer is pypdf extracting the same pages' text. The translation is the original in capitals and
a third longer. `--pages` also times one PDF of that length, made of the folder's pages in turn.
"""

import argparse
import io
import logging
import time
from itertools import cycle, islice
from pathlib import Path

import pypdf
import pypdfium2

from app.typesetting.off_screen import start_typesetter
from backend.documents.pdf.document import PdfDocument
from backend.documents.pdf.typesetting.typesetter import Typesetter
from tests.support.pdfs import changed_outside_text, longer, set_in

ROUNDS = 3


def measure(name: str, content: bytes, typesetter: Typesetter, rounds: int) -> None:
    ours, peer = [], []
    for _ in range(rounds):
        start = time.perf_counter()
        made = set_in(typesetter, content, longer)
        middle = time.perf_counter()
        count = len([page.extract_text() for page in pypdf.PdfReader(io.BytesIO(content)).pages])
        ours.append(middle - start)
        peer.append(time.perf_counter() - middle)
    changed = max(changed_outside_text(content, made.content, at) for at in range(min(count, 30)))
    print(
        f"{name:32} {count:5} {min(ours) / count:8.2f} {min(ours) / min(peer):7.1f}"
        f" {changed:9.4%} {len(made.overflowing):9}"
    )


def joined(contents: list[bytes], count: int) -> bytes:
    sources = list(map(pypdfium2.PdfDocument, contents))
    whole, file = pypdfium2.PdfDocument.new(), io.BytesIO()
    pages = ((source, index) for source in sources for index in range(len(source)))
    for source, index in islice(cycle(list(pages)), count):
        whole.import_pages(source, [index])
    whole.save(file)
    return file.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pages", type=int, nargs="*", default=[])
    arguments = parser.parse_args()
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    typesetter = start_typesetter()
    files = {path.name: path.read_bytes() for path in sorted(arguments.folder.glob("*.pdf"))}
    files = {name: each for name, each in files.items() if PdfDocument.of_file(each).passages}
    print(f"{'':32} pages   s/page × peer   changed overflows")
    for name, content in files.items():
        measure(name, content, typesetter, ROUNDS)
    for count in arguments.pages:
        measure("joined", joined(list(files.values()), count), typesetter, 1)


if __name__ == "__main__":
    main()
