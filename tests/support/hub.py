"""A model hub on the loopback interface, which misbehaves on request."""

import hashlib
import json
import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import pytest

from models.hashing import pin_file

REVISION = "0123456789abcdef0123456789abcdef01234567"


class Hub:
    """Serves folders as repositories, for as long as the `with` block lasts.

    `misbehave(file, *faults)` spoils the next requests for that file, one fault each. A fault is
    an HTTP status, or "cut", "ignore-range", "ignore-range-and-cut", "wrong-range", "html",
    "corrupt", "endless", "redirect", "stall" or "hang-up", or another hub to redirect to.
    """

    def __init__(self, tls=None):
        self.repositories = {}
        self.requests = []  # (file name, first byte asked for)
        self.header_names = set()  # of all requests for files
        self.retry_after = None
        self.rate_limit = None
        self.seconds_per_block = 0
        self.block_bytes = 64 * 1024
        self.stalling = threading.Event()
        self.closing = threading.Event()
        self.faults = defaultdict(deque)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.hub = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.address = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def misbehave(self, file, *faults):
        self.faults[file].extend(faults)

    def asked_for(self, file):
        """The first byte of each request for the file."""
        return [start for name, start in self.requests if name == file]

    def publish(self, name, family, folder, catalog, self_test=(), by_url=False):
        """Serve the folder as `test/<name>`, and add it to the catalogue file.

        Returns the environment under which the app finds it. `self_test` holds dictionaries.
        `by_url` makes the entry name this server, and leaves `HF_ENDPOINT` alone.
        """
        self.repositories[f"test/{name}"] = folder
        pins = [pin_file(path) for path in sorted(folder.iterdir())]
        files = [{"name": pin.name, "size": pin.size, "sha256": pin.sha256} for pin in pins]
        earlier = catalog.read_text("utf-8") if catalog.exists() else "version = 1\n"
        source = f'repository = "test/{name}"\nrevision = "{REVISION}"'
        if by_url:
            source = f'url = "{self.address}/test/{name}/resolve/{REVISION}"'
        catalog.write_text(
            f'{earlier}\n[models."{name}"]\nfamily = "{family}"\n{source}\nlicence = "MIT"\n'
            f"files = {_toml_tables(files)}\nself_test = {_toml_tables(self_test)}\n",
            "utf-8",
        )
        environment = {"TOLKA_CATALOG": str(catalog), "no_proxy": "127.0.0.1"}
        return environment if by_url else environment | {"HF_ENDPOINT": self.address}


@pytest.fixture(name="hub")
def empty_hub(monkeypatch):
    """It has no models, so it refuses them all."""
    monkeypatch.setattr("models.download.RETRY_SECONDS", (0, 0))
    monkeypatch.setattr("models.install.require_space", lambda *arguments: None)
    with Hub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield hub


def _toml_tables(tables):
    pairs = (", ".join(f"{k} = {json.dumps(v)}" for k, v in table.items()) for table in tables)
    return "[" + ", ".join(f"{{ {row} }}" for row in pairs) + "]"


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_GET(self):
        parts = unquote(urlsplit(self.path).path).strip("/").split("/")
        with suppress(ConnectionError):
            if parts[0] == "api":
                self._describe("/".join(parts[2:4]), parts[4])
            else:
                self._serve("/".join(parts[:2]), parts[3], parts[4])

    def _describe(self, repository, question):
        folder = self.server.hub.repositories.get(repository)
        self.server.hub.requests.append((question, 0))
        if folder is None:
            self._begin(401, 0)
            return
        if question == "tree":
            answer = [_listing(path) for path in folder.iterdir()]
        else:
            answer = {"sha": REVISION, "cardData": {"license": "mit"}}
        content = json.dumps(answer).encode()
        self._begin(200, len(content))
        self.wfile.write(content)

    def _serve(self, repository, revision, name):
        hub = self.server.hub
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        hub.requests.append((name, start))
        hub.header_names.update(key.lower() for key in self.headers)
        fault = hub.faults[name].popleft() if hub.faults[name] else ""
        folder = hub.repositories.get(repository)
        if folder is None or revision != REVISION or not (folder / name).is_file():
            fault = 404
        if isinstance(fault, int):
            self._begin(fault, 0, {"Retry-After": hub.retry_after, "RateLimit": hub.rate_limit})
        elif isinstance(fault, Hub):
            self._begin(302, 0, {"Location": f"{fault.address}{self.path}?signature=secret"})
        elif fault == "redirect":
            self._begin(302, 0, {"Location": f"{self.path}?signed"})
        elif fault == "html":
            page = b"<html>Please sign in to this network.</html>"
            self._begin(200, len(page), {"Content-Type": "text/html; charset=utf-8"})
            self.wfile.write(page)
        elif fault != "hang-up":
            self._send_file(folder / name, 0 if "ignore-range" in fault else start, fault)

    def _send_file(self, path, start, fault):
        hub, size = self.server.hub, path.stat().st_size
        start += fault == "wrong-range"
        span = {"Content-Range": f"bytes {start}-{size - 1}/{size}" if start else None}
        self._begin(206 if start else 200, None if fault == "endless" else size - start, span)
        left = (size - start) // 2 if "cut" in fault or fault == "stall" else size - start
        with path.open("rb") as file:
            file.seek(start)
            while block := file.read(min(left, hub.block_bytes)):
                self.wfile.write(block[::-1] if fault == "corrupt" else block)
                left -= len(block)
                time.sleep(hub.seconds_per_block)
        while fault == "endless" and not hub.closing.is_set():
            self.wfile.write(bytes(hub.block_bytes))
        if fault == "stall":
            hub.stalling.set()
            hub.closing.wait()

    def _begin(self, status, length, headers=None):
        self.send_response(status)
        for key, value in {"Content-Length": length, **(headers or {})}.items():
            if value is not None:
                self.send_header(key, str(value))
        self.end_headers()


def _listing(path):
    size = path.stat().st_size
    item = {"type": "file", "path": path.name, "size": size}
    if path.suffix == ".safetensors":
        return item | {"oid": "0" * 40, "lfs": {"oid": pin_file(path).sha256}}
    return item | {"oid": hashlib.sha1(b"blob %d\0" % size + path.read_bytes()).hexdigest()}
