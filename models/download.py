"""The one module that uses the network: resumable, verified downloads."""

import json
import os
import queue
import re
import ssl
import threading
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from email.message import Message as Headers
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import HTTPRedirectHandler, HTTPSHandler, Request, build_opener

import truststore

from models.cancellation import CancelToken
from models.catalog import PinnedFile, is_file_name
from models.errors import ModelError
from models.hashing import matches, size_on_disk
from models.hub import (
    HostRefusal,
    HubRefusal,
    HubUnreachable,
    NoNetwork,
    file_address,
    host_of,
    hub_address,
)
from models.messages import Message, joined

RETRY_SECONDS: tuple[float, ...] = (0.5, 1, 2, 4, 8, 16)
# With no answer at all the machine is most likely offline, and waiting only delays the message.
_RETRIES_WITHOUT_ANSWER = 2
# The hub counts requests in windows of five minutes.
_LONGEST_PAUSE_SECONDS = 600
_SHORTEST_SHOWN_PAUSE_SECONDS = 5
_CHUNK_BYTES = 256 * 1024
_LONGEST_LISTING_BYTES = 16 * 1024 * 1024
# The hub answers 401 for a repository that is private or does not exist.
_REFUSALS = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
_OR_IMPORT = Message("Or bring the model over from another computer, with `app models import`.")


@dataclass(frozen=True)
class Repository:
    """What a repository on the hub holds at one commit, without its subfolders."""

    revision: str
    licence: str
    files: tuple[PinnedFile, ...]


@dataclass(frozen=True)
class Pause:
    """The server has asked for a wait of `seconds`, of which `done` have passed."""

    done: int
    seconds: int


@dataclass(frozen=True)
class _Answer:
    status: int
    headers: Headers


class _Remote(HTTPRedirectHandler):
    """What is asked for. `reached` is where the latest request has got to, after redirects."""

    def __init__(self, address: str, on_hub: bool = True) -> None:
        self.address = self.reached = address
        self.on_hub = on_hub

    def redirect_request(self, *arguments: Any, **keywords: Any) -> Request | None:
        if request := super().redirect_request(*arguments, **keywords):
            self.reached = request.full_url.partition("?")[0]  # The query is a signature.
        return request

    @property
    def host(self) -> str:
        return host_of(self.reached)

    def details(self, reason: str) -> str:
        said = Message("{address}: {reason}.", address=self.reached, reason=reason)
        if self.reached != self.address:
            said = joined(said, Message("It was reached from {address}.", address=self.address))
        if self.on_hub:
            return joined(said, "HF_ENDPOINT names another server, and HTTPS_PROXY a proxy.")
        return joined(said, "The file can also be downloaded in a browser, and then imported.")


class _PassingFault(Exception):
    """A failed attempt that is worth repeating."""

    def __init__(self, reason: str, answered: bool = True, retry_after: int = 0) -> None:
        super().__init__(reason)
        self.reason = reason
        self.answered = answered
        self.retry_after = retry_after


class _BackOff:
    def __init__(self, remote: _Remote, cancel: CancelToken) -> None:
        self._remote = remote
        self._cancel = cancel
        self._failures = 0
        self._ever_answered = False

    def reset(self) -> None:
        self._failures = 0

    def wait(self, fault: _PassingFault) -> Iterator[Pause]:
        """Wait before the next attempt, or raise `HubUnreachable` if there have been enough."""
        self._ever_answered |= fault.answered
        allowed = len(RETRY_SECONDS) if self._ever_answered else _RETRIES_WITHOUT_ANSWER
        if self._failures >= allowed:
            raise self._give_up(fault) from fault
        if fault.retry_after >= _SHORTEST_SHOWN_PAUSE_SECONDS:
            for done in range(fault.retry_after):
                yield Pause(done, fault.retry_after)
                self._cancel.sleep(1)
        else:
            self._cancel.sleep(max(RETRY_SECONDS[self._failures], fault.retry_after))
        self._failures += 1

    def _give_up(self, fault: _PassingFault) -> HubUnreachable:
        host, details = self._remote.host, self._remote.details(fault.reason)
        if not self._ever_answered:
            return NoNetwork(
                Message("{host} could not be reached for the download.", host=host),
                joined(
                    "Check the internet connection and any firewall, and try again.", _OR_IMPORT
                ),
                details,
            )
        remedy = Message(
            "If this network has a sign-in page, sign in. Otherwise try again later: the download "
            "continues where it stopped."
        )
        return HubUnreachable(
            Message("The download from {host} keeps failing.", host=host),
            joined(remedy, _OR_IMPORT),
            details,
        )


def download(
    repository: str,
    revision: str,
    pinned: PinnedFile,
    target: Path,
    cancel: CancelToken,
    url: str = "",
) -> Iterator[int]:
    """Complete `target` from what it already holds, and verify it. Yields its size as it grows.

    The file comes from the folder at `url` if there is one, and from the hub otherwise.
    """
    steps = download_with_pauses(repository, revision, pinned, target, cancel, url)
    return (step for step in steps if not isinstance(step, Pause))


def download_with_pauses(
    repository: str,
    revision: str,
    pinned: PinnedFile,
    target: Path,
    cancel: CancelToken,
    url: str = "",
) -> Iterator[int | Pause]:
    """Like `download`, but it also yields each second that the server has it wait."""
    remote = _Remote(file_address(repository, revision, pinned.name, url), not url)
    # What an earlier run left may be the damaged part, so a mismatch earns one fresh start.
    for _ in range(2):
        yield from _complete(remote, pinned.size, target, cancel)
        if matches(target, pinned):
            return
        target.unlink(missing_ok=True)
    raise ModelError(
        Message("The download from {host} arrived damaged twice.", host=remote.host),
        joined(
            "A virus scanner or this network may be altering it. Try another network.", _OR_IMPORT
        ),
        remote.details(Message("it has the wrong hash, and was discarded")),
    )


def describe_repository(repository: str, revision: str, cancel: CancelToken) -> Repository:
    """Resolve a branch, tag or commit to a commit, with the sizes and hashes of its files."""
    *_, found = describe_with_pauses(repository, revision, cancel)
    assert isinstance(found, Repository)
    return found


def describe_with_pauses(
    repository: str, revision: str, cancel: CancelToken
) -> Iterator[Pause | Repository]:
    """Ends with what `describe_repository` returns."""
    api = f"{hub_address()}/api/models/{quote(repository)}"
    try:
        about = json.loads(
            (yield from _fetch(f"{api}/revision/{quote(revision, safe='')}", cancel))
        )
        listing = json.loads((yield from _fetch(f"{api}/tree/{quote(about['sha'])}", cancel)))
        files = tuple(
            PinnedFile(item["path"], item["size"], sha256=item["lfs"]["oid"])
            if item.get("lfs")
            else PinnedFile(item["path"], item["size"], git_sha1=item["oid"])
            for item in listing
            if item["type"] == "file" and is_file_name(item["path"])
        )
        licence = (about.get("cardData") or {}).get("license") or "unknown"
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise ModelError(
            Message(
                "{host} did not say which files {repository} has.",
                host=host_of(api),
                repository=repository,
            ),
            "Download the model in a browser, and import its folder.",
            _Remote(api).details(Message("the answer has another form than Hugging Face's")),
        ) from error
    yield Repository(about["sha"], str(licence), files)


def _fetch(address: str, cancel: CancelToken) -> Generator[Pause, None, bytes]:
    remote = _Remote(address)
    back_off = _BackOff(remote, cancel)
    while True:
        content = bytearray()
        try:
            with closing(_request(remote, 0, cancel)) as parts:
                for part in parts:
                    if isinstance(part, _Answer):
                        _check_answer(part, remote)
                    elif len(content) < _LONGEST_LISTING_BYTES:
                        content += part
                    else:
                        break
        except _PassingFault as fault:
            yield from back_off.wait(fault)
        else:
            return bytes(content)


def _complete(
    remote: _Remote, size: int, target: Path, cancel: CancelToken
) -> Iterator[int | Pause]:
    back_off = _BackOff(remote, cancel)
    target.touch()
    furthest = size_on_disk(target)
    while size_on_disk(target) < size:
        try:
            yield from _append(remote, size, target, cancel)
        except _PassingFault as fault:
            # Only new ground counts, or a server that restarts and cuts would be tried for ever.
            if size_on_disk(target) > furthest:
                furthest = size_on_disk(target)
                back_off.reset()
            yield from back_off.wait(fault)


def _append(remote: _Remote, size: int, target: Path, cancel: CancelToken) -> Iterator[int]:
    """One attempt at the rest of the file."""
    with (
        target.open("r+b") as file,
        closing(_request(remote, file.seek(0, os.SEEK_END), cancel)) as parts,
    ):
        for part in parts:
            if isinstance(part, bytes):
                file.write(part)
                if file.tell() > size:
                    return
                yield file.tell()
                continue
            if part.status == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                file.truncate(0)
            _check_answer(part, remote)
            file.truncate(file.seek(_first_byte(part, size, file.tell())))
        if file.tell() < size:
            raise _PassingFault(Message("the connection closed early"))


def _check_answer(answer: _Answer, remote: _Remote) -> None:
    status = Message("the answer was HTTP {status}", status=answer.status)
    if answer.status in _REFUSALS:
        raise _refusal(remote, status)
    if answer.status not in (HTTPStatus.OK, HTTPStatus.PARTIAL_CONTENT):
        raise _PassingFault(status, retry_after=_asked_wait(answer.headers))
    if answer.headers.get_content_type() == "text/html":
        raise _PassingFault(
            Message("a web page came instead, perhaps a proxy's or a network's sign-in")
        )


def _refusal(remote: _Remote, status: str) -> HubRefusal:
    cause = Message("{host} refused the download.", host=remote.host)
    if remote.on_hub and remote.host == host_of(remote.address):
        remedy = Message("Choose another model, or try again another day.")
        return HubRefusal(cause, joined(remedy, _OR_IMPORT), remote.details(status))
    remedy = Message(
        "A firewall may be blocking it. Try another network, or ask whoever runs this one to "
        "allow {host}.",
        host=remote.host,
    )
    return HostRefusal(cause, joined(remedy, _OR_IMPORT), remote.details(status))


def _asked_wait(headers: Headers) -> int:
    """In seconds. `RateLimit` lists quotas as `"name";r=REMAINING;t=SECONDS_UNTIL_RESET`."""
    asked = [headers.get("Retry-After", "").strip()]
    for quota in ",".join(headers.get_all("RateLimit", [])).split(","):
        values = dict(re.findall(r";\s*([rt])=(\d+)", quota))
        if values.get("r") == "0":
            asked.append(values.get("t", ""))
    longest = max((float(seconds) for seconds in asked if seconds.isdecimal()), default=0)
    return int(min(longest, _LONGEST_PAUSE_SECONDS))


def _first_byte(answer: _Answer, size: int, held: int) -> int:
    """Where in the file the answer starts: a server is free to ignore Range."""
    if answer.status == HTTPStatus.PARTIAL_CONTENT:
        span = answer.headers.get("Content-Range", "").removeprefix("bytes ")
        start = span.partition("-")[0]
        if not start.isdecimal() or int(start) > held:
            raise _PassingFault(Message("the wrong part of the file came"))
        return int(start)
    length = answer.headers.get("Content-Length", str(size))
    if length != str(size):
        raise _PassingFault(
            Message("it has {length} bytes there, not {size}", length=length, size=size)
        )
    return 0


def _request(
    remote: _Remote, start: int, cancel: CancelToken
) -> Generator[_Answer | bytes, None, None]:
    """The answer, then its body. A thread does the waiting, so that a stall can be cancelled."""
    headers = {"User-Agent": "tolka"} | ({"Range": f"bytes={start}-"} if start else {})
    request = Request(remote.address, headers=headers)
    remote.reached = remote.address
    parts: queue.Queue[_Answer | bytes | Exception] = queue.Queue(maxsize=16)
    abandoned = threading.Event()

    def pump() -> None:
        with closing(_receive(request, remote)) as received:
            for part in received:
                parts.put(part)
                if abandoned.is_set():
                    return

    threading.Thread(target=pump, name="download", daemon=True).start()
    answered = False
    try:
        while True:
            cancel.check()
            try:
                part = parts.get(timeout=0.1)
            except queue.Empty:
                continue
            if isinstance(part, Exception):
                raise _explain(part, remote, answered) from part
            if not part:
                return
            answered = True
            yield part
    finally:
        abandoned.set()
        with suppress(queue.Empty):
            parts.get_nowait()  # Room for the one part that the thread may be waiting to put.


def _receive(
    request: Request, remote: _Remote
) -> Generator[_Answer | bytes | Exception, None, None]:
    """Ends with empty bytes, or with what went wrong."""
    try:
        # The opener takes proxies from the environment and the system's settings.
        secure = HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        opener = build_opener(secure, remote)
        try:
            response = opener.open(request, timeout=_timeout_seconds())
        except HTTPError as error:
            response = error
        with response:
            yield _Answer(response.status, response.headers)
            while chunk := response.read(_CHUNK_BYTES):
                yield chunk
        yield b""
    except Exception as error:
        yield error


def _timeout_seconds() -> int:
    chosen = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    return max(int(chosen), 1) if chosen.isdecimal() else 30


def _explain(error: Exception, remote: _Remote, answered: bool) -> Exception:
    reason = getattr(error, "reason", None) or error
    if isinstance(reason, ssl.SSLCertVerificationError):
        return HubUnreachable(
            Message("The certificate of {host} is not trusted.", host=remote.host),
            "Check this computer's date. On a company's network, ask whoever runs it to add its "
            "certificate to this computer.",
            remote.details(str(reason)),
        )
    if isinstance(error, OSError | HTTPException | ValueError):
        return _PassingFault(str(reason), answered or isinstance(reason, ConnectionResetError))
    return RuntimeError("The download thread failed.")
