"""Which model hub is used, and the ways it can fail that callers tell apart."""

import os

from models.errors import ModelError


class HubRefusal(ModelError):
    """The hub answered that it will not give this model. Asking again will not help."""


class HubUnreachable(ModelError):
    """The hub could not be reached, or kept failing. It may well work later."""


class NoNetwork(HubUnreachable):
    """The hub never answered at all: most likely this machine is offline."""


def hub_address() -> str:
    """The hub's address, without a final slash. `HF_ENDPOINT` names another."""
    address = os.environ.get("HF_ENDPOINT", "").strip().rstrip("/") or "https://huggingface.co"
    return address if address.startswith(("http://", "https://")) else f"https://{address}"
