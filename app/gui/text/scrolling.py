"""Keeping the two panes at the same place in their texts."""

from functools import partial

from PySide6.QtCore import QObject

from app.gui.text.pane import Pane
from app.gui.text.revision import Revision


class ScrollLink(QObject):
    """Partners meet at one height, which moves down with the scrolling until the ends meet."""

    def __init__(self, original: Pane, translation: Pane, revision: Revision) -> None:
        super().__init__(original)
        self._original, self._translation, self._revision = original, translation, revision
        for pane in (original, translation):
            pane.verticalScrollBar().valueChanged.connect(partial(self.follow, pane))

    def follow(self, leader: Pane, *_: int) -> None:
        bar, in_original = leader.verticalScrollBar(), leader is self._original
        if bar.maximum() and not leader.moves_alone:
            share = bar.value() / bar.maximum()
            offset = self._revision.partner(leader.offset_at(share), in_original=in_original)
            (self._translation if in_original else self._original).scroll_to(offset, share)
