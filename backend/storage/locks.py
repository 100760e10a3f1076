"""Locks between threads and processes. The system drops one when its holder dies."""

LOCK_POLL_SECONDS = 0.1


class Busy(Exception):
    """Another process or thread is working on these outputs."""
