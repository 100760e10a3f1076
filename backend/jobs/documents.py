"""A job's document, opened when it is first needed."""

from backend.documents.formats import open_document
from backend.documents.protocol import Document, ReadOptions
from backend.job import Job


class SourceDocument:
    """Read once for each target, as what is left to translate in a PO file depends on it."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._opened: tuple[str | None, Document] | None = None

    def read(self, target: str | None) -> Document:
        if self._opened is None or self._opened[0] != target:
            chosen = self._job.options
            options = ReadOptions(chosen.encoding, chosen.source, (target,) if target else ())
            self._opened = target, open_document(self._job.input, options)
        return self._opened[1]
