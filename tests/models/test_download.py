import random
import shutil
import ssl
import subprocess
import sys
import threading

import pytest

from models.cancellation import Cancelled, CancelToken
from models.download import Pause, download, download_with_pauses
from models.errors import ModelError
from models.hashing import pin_file
from models.hub import HubRefusal, HubUnreachable, NoNetwork
from tests.support.hub import REVISION, Hub

CONTENT = random.Random(0).randbytes(1_200_000)
HALF = len(CONTENT) // 2


class RecordedWaits(CancelToken):
    def __init__(self):
        super().__init__()
        self.waits = []

    def sleep(self, seconds):
        self.waits.append(seconds)


@pytest.fixture
def target(tmp_path):
    return tmp_path / "received"


@pytest.fixture
def fetch(hub, tmp_path, target):
    served = tmp_path / "served"
    served.mkdir()
    (served / "weights").write_bytes(CONTENT)
    hub.repositories["test/model"] = served
    pinned = pin_file(served / "weights")
    return lambda cancel=None: list(
        download("test/model", REVISION, pinned, target, cancel or CancelToken())
    )


@pytest.mark.parametrize(
    ("faults", "starts"),
    [
        ([], [0]),
        (["cut"], [0, HALF]),
        (["cut", "ignore-range"], [0, HALF]),
        (["cut", "html"], [0, HALF, HALF]),
        (["cut", "wrong-range"], [0, HALF, HALF]),
        (["cut", "redirect"], [0, HALF, HALF]),
        (["cut", 416], [0, HALF, 0]),
        (["cut", "corrupt"], [0, HALF, 0]),
        (["endless"], [0, 0]),
        (["hang-up", 429, 500, 503], [0] * 5),
    ],
)
def test_a_misbehaving_server_still_gives_the_right_bytes(hub, fetch, target, faults, starts):
    hub.misbehave("weights", *faults)
    assert fetch()[-1] == len(CONTENT)
    assert target.read_bytes() == CONTENT
    assert hub.asked_for("weights") == starts


@pytest.mark.parametrize(
    ("held", "starts"),
    [(CONTENT[:1000], [1000]), (CONTENT, []), (bytes(1000), [1000, 0]), (CONTENT + b"x", [0])],
    ids=["part", "whole", "damaged", "too long"],
)
def test_what_an_earlier_run_left_is_used_if_it_is_right(hub, fetch, target, held, starts):
    target.write_bytes(held)
    fetch()
    assert target.read_bytes() == CONTENT
    assert hub.asked_for("weights") == starts


def test_a_flaky_connection_is_retried_for_as_long_as_it_gains_ground(hub, fetch, target):
    hub.misbehave("weights", *["cut"] * 15)
    fetch()
    assert target.read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("fault", "message"),
    [("html", "sign-in"), (503, "HTTP 503"), ("ignore-range-and-cut", "closed early")],
)
def test_a_lasting_fault_is_named_and_keeps_what_came(hub, fetch, target, fault, message):
    hub.misbehave("weights", "cut", *[fault] * 50)
    with pytest.raises(HubUnreachable, match=message) as caught:
        fetch()
    assert not isinstance(caught.value, NoNetwork)
    assert target.read_bytes() == CONTENT[:HALF]


def test_waits_grow_and_honour_retry_after(hub, fetch, monkeypatch):
    monkeypatch.setattr("models.download.RETRY_SECONDS", (1, 2, 4, 8))
    hub.retry_after = 3
    hub.misbehave("weights", "hang-up", 429, 429, "html")
    token = RecordedWaits()
    fetch(token)
    assert token.waits == [1, 3, 4, 8]


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ('"resolvers";r=0;t=241', 241),
        ('"api";r=480;t=290, "resolvers"; t=55; r=0', 55),
        ('"resolvers";r=0;t=' + "9" * 5000, 600),
        ('"resolvers";r=2999;t=241', 0.001),
        ('"resolvers";r=0;t=-3', 0.001),
        ("nonsense", 0.001),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_used_up_rate_limit_is_waited_out(hub, fetch, target, header, seconds):
    hub.rate_limit = header
    hub.misbehave("weights", 429)
    token = RecordedWaits()
    fetch(token)
    assert (sum(token.waits), target.read_bytes()) == (seconds, CONTENT)


def test_the_wait_for_a_rate_limit_is_shown_and_can_be_cancelled(hub, fetch, target, tmp_path):
    hub.rate_limit = '"resolvers";r=0;t=241'
    hub.misbehave("weights", 429)
    pinned, token = pin_file(tmp_path / "served" / "weights"), CancelToken()
    steps = download_with_pauses("test/model", REVISION, pinned, target, token)
    assert next(steps) == Pause(0, 241)
    token.cancel()
    with pytest.raises(Cancelled):
        next(steps)


@pytest.mark.parametrize("error", [HubRefusal, NoNetwork])
def test_a_failure_after_a_redirect_names_the_host_that_was_reached(hub, fetch, error):
    with Hub() as firewall:
        hub.misbehave("weights", *[firewall] * 3)
        if error is NoNetwork:
            firewall.__exit__()
        with pytest.raises(error) as caught:
            fetch()
    said = caught.value.brief
    assert firewall.address.removeprefix("http://") in caught.value.cause and "firewall" in said
    assert "http" not in said and "HF_ENDPOINT" not in said
    assert all(part in str(caught.value) for part in (hub.address, firewall.address, "HF_ENDPOINT"))
    assert "secret" not in str(caught.value)


def test_a_file_that_keeps_the_wrong_hash_is_discarded(hub, fetch, target):
    hub.misbehave("weights", "corrupt", "corrupt")
    with pytest.raises(ModelError, match="wrong hash"):
        fetch()
    assert not target.exists()


@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_refusal_is_told_apart_and_not_retried(hub, fetch, status):
    hub.misbehave("weights", status)
    with pytest.raises(HubRefusal, match=str(status)):
        fetch()
    assert hub.asked_for("weights") == [0]


def test_a_hub_that_is_not_there_is_given_up_on_early(hub, fetch):
    hub.__exit__()
    token = RecordedWaits()
    with pytest.raises(NoNetwork, match="app models import"):
        fetch(token)
    assert len(token.waits) == 2


def test_a_stalled_download_can_be_cancelled(hub, fetch, monkeypatch):
    monkeypatch.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "3600")
    hub.misbehave("weights", "stall")
    token = CancelToken()
    threading.Thread(target=lambda: (hub.stalling.wait(), token.cancel()), daemon=True).start()
    with pytest.raises(Cancelled):
        fetch(token)


def test_a_stalled_download_times_out_and_resumes(hub, fetch, target, monkeypatch):
    monkeypatch.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "1")
    hub.misbehave("weights", "stall")
    fetch()
    assert target.read_bytes() == CONTENT
    assert hub.asked_for("weights")[-1] > 0


def test_a_proxy_is_used(hub, fetch, target, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", hub.address)
    with Hub() as empty_hub:
        monkeypatch.setenv("HF_ENDPOINT", empty_hub.address)
        fetch()
    assert target.read_bytes() == CONTENT
    assert empty_hub.requests == []


@pytest.mark.skipif(
    not shutil.which("openssl") or not ssl.get_default_verify_paths().capath,
    reason="needs the openssl command, and a system whose certificates OpenSSL keeps",
)
def test_only_a_certificate_that_the_system_trusts_is_accepted(
    hub, fetch, target, tmp_path, monkeypatch
):
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    subject = "-subj /CN=hub -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(f"{request} {subject}".split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    with Hub(tls) as secure_hub:
        secure_hub.repositories = hub.repositories
        monkeypatch.setenv("HF_ENDPOINT", secure_hub.address)
        with pytest.raises(HubUnreachable, match="not trusted"):
            fetch()
        assert not target.exists() or target.read_bytes() == b""
        # Elsewhere the only way to trust a certificate is to change the system's store.
        if sys.platform == "linux":
            monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
            fetch()
            assert target.read_bytes() == CONTENT
