"""The one module that uses the network: resumable, verified downloads."""

import json
import os
import queue
import ssl
import threading
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from email.message import Message as Headers
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit
from urllib.request import HTTPSHandler, Request, build_opener

import truststore

from models.cancellation import CancelToken
from models.catalog import PinnedFile, is_file_name
from models.errors import ModelError
from models.hashing import matches, size_on_disk
from models.hub import HubRefusal, HubUnreachable, NoNetwork, file_address, hub_address
from models.messages import Message

RETRY_SECONDS: tuple[float, ...] = (0.5, 1, 2, 4, 8, 16)
# With no answer at all the machine is most likely offline, and waiting only delays the message.
_RETRIES_WITHOUT_ANSWER = 2
_LONGEST_RETRY_AFTER_SECONDS = 120
_CHUNK_BYTES = 256 * 1024
_LONGEST_LISTING_BYTES = 16 * 1024 * 1024
# The hub answers 401 for a repository that is private or does not exist.
_REFUSALS = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)


@dataclass(frozen=True)
class Repository:
    """What a repository on the hub holds at one commit, without its subfolders."""

    revision: str
    licence: str
    files: tuple[PinnedFile, ...]


@dataclass(frozen=True)
class _Answer:
    status: int
    headers: Headers


@dataclass(frozen=True)
class _Remote:
    """What is asked for: its address, and what messages call it."""

    address: str
    subject: str
    on_hub: bool = True

    @property
    def host(self) -> str:
        return hub_address() if self.on_hub else urlsplit(self.address).netloc

    def remedy(self, for_hub: str) -> str:
        if self.on_hub:
            return for_hub
        return Message(
            "Check the connection and any proxy, and try again. Or download {address} another "
            "way, and give its folder to `app models import FOLDER`.",
            address=self.address,
        )


class _PassingFault(Exception):
    """A failed attempt that is worth repeating."""

    def __init__(self, reason: str, answered: bool = True, retry_after: float = 0) -> None:
        super().__init__(reason)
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

    def wait(self, fault: _PassingFault) -> None:
        """Wait before the next attempt, or raise `HubUnreachable` if there have been enough."""
        self._ever_answered |= fault.answered
        allowed = len(RETRY_SECONDS) if self._ever_answered else _RETRIES_WITHOUT_ANSWER
        if self._failures >= allowed:
            raise (HubUnreachable if self._ever_answered else NoNetwork)(
                Message(
                    "{subject} could not be fetched from {hub}: {fault}.",
                    subject=self._remote.subject,
                    hub=self._remote.host,
                    fault=fault,
                ),
                self._remote.remedy(
                    "Check the connection and any proxy, then try again: the download will resume. "
                    "With no network, use `app models import` on a pack made elsewhere."
                ),
            ) from fault
        self._cancel.sleep(max(RETRY_SECONDS[self._failures], fault.retry_after))
        self._failures += 1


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
    subject = pinned.name if url else f"{pinned.name} of {repository}"
    remote = _Remote(file_address(repository, revision, pinned.name, url), subject, not url)
    # What an earlier run left may be the damaged part, so a mismatch earns one fresh start.
    for _ in range(2):
        yield from _complete(remote, pinned.size, target, cancel)
        if matches(target, pinned):
            return
        target.unlink(missing_ok=True)
    raise ModelError(
        Message(
            "{subject} came from {hub} twice with the wrong hash, and was discarded.",
            subject=subject,
            hub=remote.host,
        ),
        remote.remedy("Check HF_ENDPOINT, and whether a proxy or virus scanner alters downloads."),
    )


def describe_repository(repository: str, revision: str, cancel: CancelToken) -> Repository:
    """Resolve a branch, tag or commit to a commit, with the sizes and hashes of its files."""
    api = f"api/models/{quote(repository)}"
    try:
        about = json.loads(_fetch(f"{api}/revision/{quote(revision, safe='')}", repository, cancel))
        listing = json.loads(_fetch(f"{api}/tree/{quote(about['sha'])}", repository, cancel))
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
                "{hub} did not describe {repository} the way a model hub does.",
                hub=hub_address(),
                repository=repository,
            ),
            "Check HF_ENDPOINT, or download the checkpoint yourself and import its folder.",
        ) from error
    return Repository(about["sha"], str(licence), files)


def _fetch(path: str, subject: str, cancel: CancelToken) -> bytes:
    remote = _Remote(f"{hub_address()}/{path}", subject)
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
            back_off.wait(fault)
        else:
            return bytes(content)


def _complete(remote: _Remote, size: int, target: Path, cancel: CancelToken) -> Iterator[int]:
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
            back_off.wait(fault)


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
            raise _PassingFault("the connection closed early")


def _check_answer(answer: _Answer, remote: _Remote) -> None:
    if answer.status in _REFUSALS:
        raise HubRefusal(
            Message(
                "{host} refused {address} (HTTP {status}).",
                host=Message("The hub") if remote.on_hub else remote.host,
                address=remote.address,
                status=answer.status,
            ),
            remote.remedy(
                "Check the name, or set HF_ENDPOINT to a hub that has the model. Or get its folder "
                "or a pack another way, and give that to `app models import`."
            ),
        )
    if answer.status not in (HTTPStatus.OK, HTTPStatus.PARTIAL_CONTENT):
        asked = answer.headers.get("Retry-After", "")
        wait = min(int(asked), _LONGEST_RETRY_AFTER_SECONDS) if asked.isdecimal() else 0
        raise _PassingFault(f"the answer was HTTP {answer.status}", retry_after=wait)
    if answer.headers.get_content_type() == "text/html":
        raise _PassingFault("a web page came instead, perhaps a proxy's or a network's sign-in")


def _first_byte(answer: _Answer, size: int, held: int) -> int:
    """Where in the file the answer starts: a server is free to ignore Range."""
    if answer.status == HTTPStatus.PARTIAL_CONTENT:
        span = answer.headers.get("Content-Range", "").removeprefix("bytes ")
        start = span.partition("-")[0]
        if not start.isdecimal() or int(start) > held:
            raise _PassingFault("the wrong part of the file came")
        return int(start)
    length = answer.headers.get("Content-Length", str(size))
    if length != str(size):
        raise _PassingFault(f"it has {length} bytes there, not {size}")
    return 0


def _request(
    remote: _Remote, start: int, cancel: CancelToken
) -> Generator[_Answer | bytes, None, None]:
    """The answer, then its body. A thread does the waiting, so that a stall can be cancelled."""
    headers = {"User-Agent": "tolka"} | ({"Range": f"bytes={start}-"} if start else {})
    request = Request(remote.address, headers=headers)
    parts: queue.Queue[_Answer | bytes | Exception] = queue.Queue(maxsize=16)
    abandoned = threading.Event()

    def pump() -> None:
        with closing(_receive(request)) as received:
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


def _receive(request: Request) -> Generator[_Answer | bytes | Exception, None, None]:
    """Ends with empty bytes, or with what went wrong."""
    try:
        # The opener takes proxies from the environment and the system's settings.
        opener = build_opener(HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)))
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
            Message(
                "The certificate of {hub} is not trusted ({reason}).",
                hub=remote.host,
                reason=reason,
            ),
            "If your network inspects HTTPS, add its certificate to the system's store.",
        )
    if isinstance(error, OSError | HTTPException | ValueError):
        return _PassingFault(str(reason), answered or isinstance(reason, ConnectionResetError))
    return RuntimeError("The download thread failed.")
