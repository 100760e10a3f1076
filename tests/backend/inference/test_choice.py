"""Which translation model is used, against a hub on the loopback interface."""

import pytest

from backend.events import Download, Notice
from backend.inference.choice import ModelChooser, Need
from backend.inference.needs import speech_need
from backend.options import JobOptions
from models.cancellation import CancelToken
from models.catalog import load_catalog
from models.errors import ModelError, UsageError
from models.hub import HubRefusal, HubUnreachable, NoNetwork
from models.store import Store
from tests.support.hub import empty_hub  # noqa: F401
from tests.support.scripted_models import pretend_installed

GERMAN = Need("translation", targets=("de",))


def provide(need, offline=False):
    """The model's name and what was said, as in a new run of the app."""
    steps = ModelChooser(Store(), offline).provide(need, CancelToken())
    said = []
    while True:
        try:
            event = next(steps)
        except StopIteration as stop:
            return stop.value.name, " ".join(said)
        if isinstance(event, Notice):
            said.append(event.message)


@pytest.fixture
def answer_with(hub, tmp_path, monkeypatch):
    """Makes the hub give this status to every request for small100."""

    def answer(status):
        entry = load_catalog()["small100"]
        monkeypatch.setattr("tests.support.hub.REVISION", entry.revision)
        hub.repositories[entry.repository] = tmp_path
        for file in entry.files:
            (tmp_path / file.name).touch()
            hub.misbehave(file.name, *[status] * 10)

    return answer


def test_defaults_are_listed_with_size_and_licence_without_connecting(hub):
    downloads = ModelChooser(Store(), False).downloads([Need("speech"), GERMAN, GERMAN])
    entries = [load_catalog()[name] for name in ("whisper-small", "small100")]
    assert downloads == tuple(Download(e.name, e.download_size, e.licence) for e in entries)
    assert hub.requests == []


@pytest.mark.parametrize("status", [403, 404])
def test_after_a_refusal_t5_stands_in_and_says_so_on_every_run(hub, answer_with, status):
    pretend_installed("t5-small", "t5")
    answer_with(status)
    name, said = provide(GERMAN)
    assert name == "t5-small" and "Downloading small100 (1." in said
    hub.requests.clear()
    name, said = provide(GERMAN)
    assert (name, "`app models install small100`" in said, hub.requests) == ("t5-small", True, [])


def test_the_stand_in_is_fetched_if_it_is_missing(hub):
    with pytest.raises(HubRefusal, match="t5-small"):
        provide(GERMAN)


def test_a_passing_fault_is_no_refusal(answer_with):
    pretend_installed("t5-small", "t5")
    answer_with(503)
    with pytest.raises(HubUnreachable):
        provide(GERMAN)
    assert Store().refusal("small100") is None


def test_with_no_network_an_installed_t5_stands_in(hub, monkeypatch):
    def unreachable(*arguments):
        raise NoNetwork("No network.", "Connect.")

    monkeypatch.setattr("models.install.download_with_pauses", unreachable)
    with pytest.raises(NoNetwork):
        provide(GERMAN)
    pretend_installed("t5-small", "t5")
    assert provide(GERMAN)[0] == "t5-small"
    with pytest.raises(NoNetwork):
        provide(Need("translation", targets=("ja",)))


def test_offline_never_connects(hub):
    with pytest.raises(ModelError, match="app models install small100"):
        provide(GERMAN, offline=True)
    pretend_installed("t5-small", "t5")
    name, said = provide(GERMAN, offline=True)
    assert (name, "offline" in said, hub.requests) == ("t5-small", True, [])


def test_a_named_model_is_never_replaced(hub):
    pretend_installed("t5-small", "t5")
    provide(GERMAN)
    with pytest.raises(HubRefusal):
        provide(Need("translation", "small100", targets=("de",)))
    assert provide(Need("translation", "t5-small", targets=("de",))) == ("t5-small", "")


def test_an_installed_default_wins_over_a_remembered_refusal(hub):
    pretend_installed("t5-small", "t5")
    provide(GERMAN)
    pretend_installed("small100", "small100")
    assert provide(GERMAN) == ("small100", "")


def test_an_unsupported_language_names_those_that_work(hub):
    with pytest.raises(UsageError, match=r"refused small100.*Japanese.*French.*German.*Romanian"):
        provide(Need("translation", targets=("de", "ja")))
    assert {name for name, _ in hub.requests}.isdisjoint({"spiece.model"})


@pytest.mark.parametrize("name", ["nonsense", "t5-small"])
def test_a_wrong_name_lists_the_models_of_that_kind(hub, name):
    pretend_installed("my-whisper", "whisper")
    with pytest.raises(UsageError, match=r"whisper-tiny.*my-whisper"):
        provide(Need("speech", name))


@pytest.mark.parametrize(("task", "error"), [("translate", UsageError), ("transcribe", HubRefusal)])
def test_turbo_is_refused_for_translating_before_the_hub_is_asked(hub, task, error):
    with pytest.raises(error):
        provide(speech_need(JobOptions(speech_model="whisper-large-v3-turbo", task=task)))


@pytest.mark.parametrize(
    "options", [{"task": "translate"}, {"sampler": "beam"}, {"source": "ja"}], ids=str
)
def test_what_parakeet_cannot_do_is_refused_before_any_download(hub, options):
    with pytest.raises(UsageError, match="whisper-small"):
        provide(speech_need(JobOptions(speech_model="parakeet-v3", **options)))
    assert hub.requests == []
