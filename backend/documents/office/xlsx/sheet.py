"""A sheet, whose rows pass through memory a batch at a time."""

from collections.abc import Iterator
from uuid import uuid4

from lxml import etree

from backend.documents.containers.archive import Archive
from backend.documents.containers.safe_xml import Element, parse_in_batches, serialize_xml

_ROWS = "sheetData"


class Sheet:
    """`frame` is all but the rows. It is there once they have been gone through."""

    frame: Element

    def __init__(self, archive: Archive, name: str) -> None:
        self._archive = archive
        self._name = name
        self._edited: list[bytes] = []

    def view_rows(self) -> Iterator[Element]:
        """Elements that each hold some rows."""
        blocks = self._archive.stream(self._name)
        self.frame = yield from parse_in_batches(blocks, self._name, _ROWS)

    def edit_rows(self) -> Iterator[Element]:
        """Like `view_rows`. A batch is saved as it stands when the next is asked for."""
        self._edited = []
        for rows in self.view_rows():
            yield rows
            xml = etree.tostring(rows, encoding="UTF-8")
            self._edited.append(xml[xml.index(b">") + 1 : xml.rindex(b"<")])

    def save(self) -> bytes:
        """The frame with the edited rows, which are then let go."""
        if not self._edited:
            return serialize_xml(self.frame)
        mark = next(self.frame.iter("{*}" + _ROWS)).text = uuid4().hex
        before, _, after = serialize_xml(self.frame).partition(mark.encode())
        rows, self._edited = self._edited, []
        return b"".join([before, *rows, after])
