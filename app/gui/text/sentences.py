"""The sentences of the two panes: marking partners, and rewording and remembering one."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from app.gui import theme
from app.gui.session import Session
from app.gui.settings.job_options import text_options
from app.gui.suggestions.panel import SuggestionPanel
from app.gui.suggestions.rows import Suggestion
from app.gui.text.pane import Pane
from app.gui.text.revision import Revision
from app.gui.widgets.controls import action, action_button
from app.gui.wording import describe_author, describe_flags
from backend.authorship import BY_MEMORY
from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.engine import Engine, TextTranslation
    from backend.text.memory.similarity import Match
    from backend.text.translation import Alternative

PAUSE_MILLISECONDS = 250


class Sentences(QObject):
    """`current` is the one that was clicked. `said` gives what the status line is to say."""

    said = Signal(str)
    remembered = Signal()
    failed = Signal(object)

    def __init__(self, page: QWidget, session: Session, original: Pane, translation: Pane) -> None:
        super().__init__(page)
        self._session, self._original, self._translation = session, original, translation
        self.revision = Revision()
        self.current: int | None = None
        self._language = self._beginning = ""
        self._is_writing = False
        self.suggest = action(page, self.tr("Other wordings"), self._open_or_step, "Alt+Down")
        self.remember = action(page, self.tr("Remember this sentence"), self._remember, "Ctrl+K")
        self._remember_button = action_button(self.remember, "quiet", "memory")
        self.panel = SuggestionPanel(session, self._remember_button)
        self.pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self.pause.timeout.connect(self._ask)
        self.panel.chosen.connect(self._use)
        page.addAction(self.panel.take)
        for pane in (original, translation):
            pane.clicked.connect(partial(self._point_at, pane))
            pane.escaped.connect(partial(self._select, None))
        original.textChanged.connect(partial(self._select, None))
        translation.textChanged.connect(self._follow_edit)
        translation.cursorPositionChanged.connect(self._follow_caret)

    def show(self, original: str, language: str, result: "TextTranslation") -> None:
        """With the reader's edits, for as long as their sentences are in the original."""
        current = self.current if original == self.revision.original else None
        self._language = language
        self.revision.take(original, language, result)
        self._write(self.revision.text)
        self._select(current if len(result.sentences) > (current or 0) else None)

    def clear(self) -> None:
        """The edits wait for as long as there is an original."""
        if self._original.text().strip():
            self.revision.set_aside()
        else:
            self.revision.forget()
        self._write("")
        self._select(None)

    def status(self) -> str:
        """About the current sentence, or else about all."""
        revision = self.revision
        numbers = range(len(revision.sentences)) if self.current is None else [self.current]
        author = "" if self.current is None else describe_author(revision.author(self.current))
        return describe_flags(flag for n in numbers for flag in revision.flags(n)) or author

    def _write(self, text: str) -> None:
        """Undoing is for the reader's edits, and never brings back an outdated translation."""
        if text != self._translation.text():
            self._is_writing = True
            self._translation.replace_text(text)
            self._translation.document().clearUndoRedoStacks()
            self._is_writing = False

    def _point_at(self, pane: Pane) -> None:
        in_original = pane is self._original
        if self._original.text() == self.revision.original:
            number = self.revision.sentence_at(pane.caret, self.current, in_original=in_original)
            if number != self.current or self._beginning or not self.panel.is_asked:
                self._select(number)
                self._ask()
            if number is not None:
                source, target = (
                    self.revision.source_extent(number),
                    self.revision.extent(number),
                )
                other = self._translation if in_original else self._original
                other.reveal(target[0] if in_original else source[0])

    def _follow_caret(self) -> None:
        """Not during an edit, which moves the caret before it is announced."""
        pane = self._translation
        if pane.hasFocus() and not self._is_writing and pane.text() == self.revision.text:
            number = self.revision.sentence_at(pane.caret, self.current, in_original=False)
            if number != self.current and self._original.text() == self.revision.original:
                self._select(number)
                self.pause.start()

    def _follow_edit(self) -> None:
        text, caret = self._translation.text(), self._translation.caret
        if self._is_writing or text == self.revision.text:
            return
        self.revision.follow(text, caret, self.current)
        number = self.revision.sentence_at(caret, self.current, in_original=False)
        self._select(number if self._original.text() == self.revision.original else None)
        if self.current is not None:
            self._beginning = self.revision.target(self.current, caret)
            self.pause.start()

    def _select(self, number: int | None) -> None:
        if number is None:
            self.panel.dismiss()
        elif number != self.current:
            self.panel.forget()
        self.current, self._beginning = number, ""
        self.pause.stop()
        uses_memory = self._session.settings.current.use_memory
        self.remember.setEnabled(number is not None and uses_memory)
        self._remember_button.setVisible(uses_memory)
        self._mark()
        if self._original.text() == self.revision.original:
            self.said.emit(self.status())

    def _mark(self) -> None:
        revision, colours = self.revision, theme.colours()
        sources, targets = [], {}
        for number in range(len(revision.sentences)):
            if number == self.current:
                sources.append((revision.source_extent(number), colours.accent_soft))
                targets[revision.extent(number)] = colours.accent_soft
            elif (flags := revision.flags(number)) or revision.author(number) == BY_MEMORY:
                colour = colours.warning_soft if flags else colours.success_soft
                targets.setdefault(revision.extent(number), colour)
        self._original.highlight(sources)
        self._translation.highlight(list(targets.items()))

    def _open_or_step(self) -> None:
        if self.panel.isHidden():
            self._point_at(self._original if self._original.hasFocus() else self._translation)
        else:
            self.panel.step()

    def _ask(self) -> None:
        self.pause.stop()
        if (number := self.current) is None:
            return
        settings, language = self._session.settings.current, self._language
        source, present = self.revision.source(number), self.revision.target(number)
        spoken, beginning = self.revision.sentences[number].language, self._beginning

        def alternatives(engine: "Engine", cancel: CancelToken) -> list["Alternative"]:
            options = text_options(settings, spoken, language)
            return engine.alternatives(source, options, cancel, beginning, unlike=present)

        def similar(engine: "Engine", cancel: CancelToken) -> list["Match"]:
            return engine.memory.similar(source, language, unlike=present)

        asks_memory = settings.use_memory and not beginning
        self.panel.ask(language, similar if asks_memory else None, alternatives)

    def _use(self, suggestion: Suggestion) -> None:
        if (number := self.current) is not None:
            extent = self.revision.extent(number)
            wording = self.revision.reword(number, suggestion.text, suggestion.doubts)
            self._is_writing = True
            self._translation.replace_range(extent, wording)
            self._is_writing = False
            self._translation.setFocus()
            self._select(number)
            self._ask()

    def _remember(self) -> None:
        if (number := self.current) is None:
            return
        source = self.revision.sentences[number].language, self.revision.source(number)
        target = self._language, self.revision.target(number)
        task = self._session.start(
            lambda engine, _: engine.memory.remember(*source, *target), essential=True
        )
        task.succeeded.connect(self._tell_remembered)
        task.failed.connect(self.failed)

    def _tell_remembered(self, was_kept: bool) -> None:
        nothing = self.tr("There is no translation here to remember.")
        self.panel.note.setText(
            self.tr("It is in the translation memory.") if was_kept else nothing
        )
        self.remembered.emit()
