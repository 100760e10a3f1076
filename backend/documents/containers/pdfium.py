"""Opening a PDF with PDFium."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2
from pypdfium2 import raw

from backend.documents.containers.archive import damaged, password_protected
from backend.documents.limits import MAX_PDF_PAGES, SPLIT_REMEDY
from models.errors import InputError
from models.messages import Message

# PDFium may be used by one thread at a time, even for different files.
_PDFIUM = threading.RLock()


@contextmanager
def opened(content: bytes) -> Iterator[pypdfium2.PdfDocument]:
    """No other thread can use PDFium meanwhile, so a generator must not yield inside it."""
    with _PDFIUM:
        try:
            with closing(pypdfium2.PdfDocument(content)) as document:
                if len(document) > MAX_PDF_PAGES:
                    raise InputError(
                        Message(
                            "The PDF has more than the limit of {max_pdf_pages:,} pages.",
                            max_pdf_pages=MAX_PDF_PAGES,
                        ),
                        SPLIT_REMEDY,
                    )
                yield document
        except pypdfium2.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise password_protected() from None
            raise damaged("PDF", Message("it is cut short or of another type")) from None
