"""Doing to the window what a user does."""

import threading

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from app.gui.files.queue import State

# Only a broken test waits this long.
PATIENCE = 120_000


class User:
    def __init__(self, qtbot, window):
        self.qtbot = qtbot
        self.window = window
        self.settings = window.session.settings

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settle(self):
        """Wait until no worker runs."""
        self.wait(lambda: not self.window.session.workers.running)

    def button(self, name, within=None):
        buttons = (within or self.window).findChildren(QPushButton)
        (found,) = [b for b in buttons if b.accessibleName() == name and b.isVisible()]
        return found

    def click(self, name, within=None):
        button = self.button(name, within)
        assert button.isEnabled(), f"{name} is disabled"
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    def press(self, keys):
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)
        QTest.keySequence(QApplication.focusWidget() or self.window, keys)

    def dialog(self):
        (found,) = [d for d in self.window.findChildren(QDialog) if d.isVisible()]
        return found

    def drop(self, *paths, on=None):
        """Send the platform's own events to the top-level window, over the widget `on`.

        Gives the action that the window took, or None if it refused the drop.
        """
        content = QMimeData()
        content.setUrls([p if isinstance(p, QUrl) else QUrl.fromLocalFile(str(p)) for p in paths])
        on = on or self.window
        point = QPointF(on.mapTo(self.window, on.rect().center()))
        actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        rest = (actions, content, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
        events = [
            QDragEnterEvent(point, *rest),
            QDragMoveEvent(point, *rest),
            QDropEvent(point, *rest),
        ]
        for event in events:
            event.ignore()
            QApplication.sendEvent(self.window.windowHandle(), event)
            if not event.isAccepted():
                return None
        return event.dropAction()

    def pick(self, picker, typed):
        QTest.mouseClick(picker, Qt.MouseButton.LeftButton)
        self.choose_in_list(typed)

    def choose_in_list(self, typed):
        popup = QApplication.activePopupWidget()
        popup.search.setText(typed)
        QTest.keyClick(popup.search, Qt.Key.Key_Return)

    @property
    def items(self):
        return self.window.files.queue.items

    def states(self):
        return {item.job.input.name: item.state for item in self.items}

    def status(self, row=0):
        return self.window.files.queue.status(self.items[row])

    def wait_for_queue(self):
        """Wait until every file has ended, or waits for an answer."""
        self.settle()
        assert not self.window.files.queue.in_state(State.RUNNING, State.STOPPING)

    def process(self, *paths):
        self.drop(*paths)
        self.wait_for_queue()

    def select(self, row):
        self.window.files.panel.view.select(self.items[row])

    def review(self, row=0):
        self.window.show_page("files")
        self.select(row)
        self.click("Review", self.window.files)
        self.settle()
        return self.window.page("review")

    def quit(self):
        self.window.stop_and_close()
        self.window.session.close()


class Gate:
    """Holds the scripted models at one step, until `open` is called."""

    def __init__(self, scripted, kind, number):
        self.reached = threading.Event()
        self._opened = threading.Event()

        def step(*now):
            if now == (kind, number):
                self.reached.set()
                self._opened.wait(PATIENCE / 1000)

        scripted.before_step = step

    def open(self):
        self._opened.set()


def choose(menu, *names):
    menu.aboutToShow.emit()
    for name in names:
        entry = next(each for each in menu.actions() if each.text().split("\t")[0] == name)
        menu = entry.menu()
    entry.trigger()


def said(banner):
    """What a banner shows, or nothing if it is hidden."""
    return "" if banner.isHidden() else f"{banner.headline.text()} {banner.detail.text()}".strip()


def suggested(user, panel):
    """What a screen reader would say of each suggestion, once all have come."""
    user.wait(panel.list.count)
    user.settle()
    return [panel.list.item(number).text() for number in range(panel.list.count())]


def pick_suggestion(panel, number):
    place = panel.list.visualItemRect(panel.list.item(number)).center()
    QTest.mouseClick(panel.list.viewport(), Qt.MouseButton.LeftButton, pos=place)
