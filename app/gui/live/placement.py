"""Where the overlay opens, so that it hides none of the window's controls."""

from PySide6.QtCore import QRect, QSize

MARGIN = 8


def clear_place(wanted: QRect, least: QSize, screen: QRect, window: QRect, free: QRect) -> QRect:
    """`wanted`, or else below the window, above it, or over `free`, its part without controls."""
    if free.contains(wanted) or not wanted.intersects(window):
        return wanted
    below, above = QRect(screen), QRect(screen)
    below.setTop(window.bottom() + 1)
    above.setBottom(window.top() - 1)
    rooms = [
        room.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN) for room in (below, above, free & screen)
    ]
    tall_enough = (room for room in rooms if room.height() >= wanted.height())
    room = next(tall_enough, max(rooms, key=QRect.height))
    size = wanted.size().boundedTo(room.size()).expandedTo(least)
    left = room.left() + (room.width() - size.width()) // 2
    return QRect(left, room.bottom() + 1 - size.height(), size.width(), size.height())
