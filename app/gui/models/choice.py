"""Choosing the models for a job that lacks them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QScrollArea, QWidget

from app.gui import model_names
from app.gui.localisation.names import language_name
from app.gui.models.consent import download_headline
from app.gui.models.offers import STAND_IN, Offer, Offers
from app.gui.progress import size_text
from app.gui.session import Session
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import as_literal, column, label

Accepted = Callable[[dict[str, str], tuple[str, ...]], object]
"""Takes the job options that are to change, and the kinds of model to go without."""


class ModelChoice(QScrollArea):
    """Stands in a banner, whose headline and first button follow what is picked.

    It scrolls only where the window is too low for it.
    """

    def __init__(
        self, session: Session, offers: Sequence[Offers], speech_setting: str = "speech_model"
    ) -> None:
        super().__init__()
        self._settings_for = {"speech_model": speech_setting}
        self._session = session
        self._picked = {group: group.suggested for group in offers}
        self._banner: Banner | None = None
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 2, 0, 4)
        self._grid.setHorizontalSpacing(16)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(2, 1)
        for group in offers:
            self._add_group(group)
        sheet = QWidget()
        sheet.setLayout(self._grid)
        self.setWidget(sheet)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setStyleSheet("QScrollArea, QScrollArea > * > .QWidget { background: transparent; }")

    def sizeHint(self) -> QSize:
        return QSize(0, self._grid.totalHeightForWidth(self.viewport().width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def ask(self, banner: Banner, accepted: Accepted, declined: Callable[[], object]) -> None:
        self._banner = banner
        banner.ask(
            self._headline(),
            self.tr("Tolka works with models that stay on this computer. Choose which to use:"),
            (self._verb(), partial(self._accept, accepted)),
            (self.tr("Not now"), declined),
            body=self,
        )

    def _add_group(self, group: Offers) -> None:
        heading = {
            "speech": self.tr("For turning speech into text"),
            "translation": self.tr("For translating"),
            "summary": self.tr("For summaries"),
            "speakers": self.tr("For telling speakers apart"),
        }.get(group.needed.kind, self.tr("For reading scans and photos"))
        title = label(heading, "strong")
        title.setContentsMargins(0, 6, 0, 0)
        self._grid.addWidget(title, self._grid.rowCount(), 0, 1, 3)
        buttons = QButtonGroup(self)
        for offer in group.each:
            name, size, about = self._describe(offer)
            option = QRadioButton(name)
            option.setObjectName(offer.name or f"no-{group.needed.kind}")
            if offer.name:
                option.setToolTip(as_literal(model_names.with_purpose(offer.name)))
            option.setChecked(offer == group.suggested)
            option.clicked.connect(lambda _=False, offer=offer: self._pick(group, offer))
            buttons.addButton(option)
            tags = []
            if offer.recommended_for:
                advice = self.tr("Recommended for {language}")
                tags = [advice.format(language=language_name(offer.recommended_for))]
            option.setAccessibleDescription("\n".join([heading, size, *tags, about]))
            notes = column(
                *(label(t, "strong", wrap=True) for t in tags), label(about, wrap=True), gap=0
            )
            line = self._grid.rowCount()
            self._grid.addWidget(option, line, 0)
            self._grid.addWidget(label(size), line, 1)
            self._grid.addLayout(notes, line, 2)

    def _describe(self, offer: Offer) -> tuple[str, str, str]:
        if not offer.name:
            return self.tr("Leave out for now"), "", self.tr("“Retry” adds it later")
        name, facts = model_names.quality(offer.name), [model_names.description(offer.name)]
        if offer.is_installed:
            return name or offer.name, self.tr("Already installed"), facts[0]
        name = name or self.tr("Download it")
        facts.append(self.tr("{licence} licence").format(licence=offer.licence))
        return name, size_text(offer.size), "  ·  ".join(filter(None, facts))

    def _pick(self, group: Offers, offer: Offer) -> None:
        self._picked[group] = offer
        if self._banner is not None:
            self._banner.reword(self._headline(), self._verb())

    def _size(self) -> int:
        return sum(offer.size for offer in self._picked.values())

    def _headline(self) -> str:
        size = self._size()
        return download_headline(size) if size else self.tr("This can be done without a download")

    def _verb(self) -> str:
        return self.tr("Download") if self._size() else self.tr("Continue")

    def _accept(self, accepted: Accepted) -> None:
        changes, declined = {}, []
        for group, offer in self._picked.items():
            kind = group.needed.kind
            if not offer.name:
                declined.append(kind)
                continue
            # As a setting, its few languages would stand in the way of all later work.
            stands_in = offer.name == STAND_IN and group.is_open
            if stands_in:
                self._session.agreed_downloads.discard(group.needed.name)
            if stands_in or not offer.is_installed:
                self._session.agreed_downloads.add(offer.name)
            # The default translator is left unnamed, since only then may another stand in for it.
            if kind == "speech" or not (stands_in or offer.name == group.needed.name):
                changes[f"{kind}_model"] = offer.name
        self._session.settings.update(
            **{self._settings_for.get(option, option): name for option, name in changes.items()}
        )
        accepted(changes, tuple(declined))
