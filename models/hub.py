"""Where models come from, and the ways that the hub or another host can fail."""

import os
from urllib.parse import quote, urlsplit

from models.errors import ModelError


class HubRefusal(ModelError):
    """The hub answered that it will not give this model. Asking again will not help."""


class HostRefusal(HubRefusal):
    """The refusal came from another host, such as a firewall that a redirect ran into."""


class HubUnreachable(ModelError):
    """The hub could not be reached, or kept failing. It may well work later."""


class NoNetwork(HubUnreachable):
    """The hub never answered at all: most likely this machine is offline."""


def hub_address() -> str:
    """The hub's address, without a final slash. `HF_ENDPOINT` names another."""
    address = os.environ.get("HF_ENDPOINT", "").strip().rstrip("/") or "https://huggingface.co"
    return address if address.startswith(("http://", "https://")) else f"https://{address}"


def host_of(address: str) -> str:
    """With its port, if it names one, but without a user name or password."""
    return urlsplit(address).netloc.rpartition("@")[2].lower()


def file_address(repository: str, revision: str, name: str, url: str = "") -> str:
    """A file in the folder at `url` if there is one, whatever `HF_ENDPOINT` says, or on the hub."""
    folder = url or f"{hub_address()}/{quote(repository)}/resolve/{quote(revision, safe='')}"
    return f"{folder}/{quote(name)}"
