"""Shorthands for tests of the model manager."""

from models.cancellation import CancelToken
from models.errors import ModelError
from models.install import install


def passes(model):
    """A self-test that accepts anything."""


def fails(model):
    raise ModelError("The output is gibberish.", "Use another model.")


def run_install(store, entry, self_test=passes):
    return list(install(store, entry, self_test, CancelToken()))


def leftovers(store):
    """The files in the store that belong to no installed model, by name."""
    return sorted(path.name for path in store.root.glob(".work/**/*") if path.is_file())


def flip_a_byte(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)
