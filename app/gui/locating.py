"""Asking where a work's recording or document has gone."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from app.gui.session import Session
from app.gui.widgets.banner import Banner

translate = QCoreApplication.translate


def ask_where(
    parent: QWidget, session: Session, key: str, was: Path, banner: Banner, then: Callable[[], None]
) -> None:
    """`then` is called once the work has its file again. Review has closed it meanwhile."""

    def relocate(name: str) -> None:
        task = session.start(lambda engine, cancel: engine.review.relocate(key, Path(name), cancel))
        task.succeeded.connect(lambda: session.let_go_of([key], then))
        task.failed.connect(
            lambda error: banner.show_error(error, (translate("Locating", "Locate…"), again))
        )

    def again() -> None:
        ask_where(parent, session, key, was, banner, then)

    question = translate("Locating", "Where is {name} now?").format(name=was.name)
    dialog = QFileDialog(parent, question)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: session.after_saving(lambda: relocate(name)))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
