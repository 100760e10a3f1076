"""The question before a download, on a page that has no queue."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from app.gui.models.consent import ask_first
from app.gui.models.offers import Offers, installed_offers
from app.gui.session import Newest, Session
from app.gui.settings.job_options import OptionsRecipe
from app.gui.widgets.banner import Banner
from backend.events import Download
from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.engine import Engine

_Question = tuple[Sequence[Download], list[Offers]]


class DownloadQuestion(Banner):
    """Offers what is installed first. `accepted` is called once the settings hold the answer."""

    def __init__(self, session: Session, accepted: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._accepted = session, accepted
        self._shown: _Question | None = None
        self._finder = Newest(session, self)
        self._finder.succeeded.connect(self._put)
        self._finder.failed.connect(self.show_error)

    def offer(self, downloads: Sequence[Download], recipe: OptionsRecipe) -> None:
        offline = self._session.settings.current.offline
        self._finder.request(partial(_find, downloads, recipe, offline))

    def withdraw(self) -> None:
        self._finder.abandon()
        self.hide()

    def _put(self, question: _Question) -> None:
        if question == self._shown and not self.isHidden():
            return  # Each keystroke asks again, which must not undo what has been picked.
        downloads, offers = self._shown = question
        if offers:
            from app.gui.models.choice import ModelChoice

            choice = ModelChoice(self._session, offers, speech_setting="live_model")
            choice.ask(self, lambda *answer: self._accept(), self.withdraw)
        else:
            ask_first(self._session, self, downloads, self._accept, self.withdraw)

    def _accept(self) -> None:
        self.withdraw()
        self._accepted()


def _find(
    downloads: Sequence[Download],
    recipe: OptionsRecipe,
    offline: bool,
    engine: "Engine",
    cancel: CancelToken,
) -> _Question:
    options = recipe()
    suited = engine.models.suited_to(options)
    return downloads, installed_offers(options, downloads, suited, offline=offline)
