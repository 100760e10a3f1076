"""The one family of errors meant for users. Any other exception is a bug."""

from models.messages import Message, as_message, joined


class TolkaError(Exception):
    """A failure the user can act on: what went wrong, and what to do about it.

    `details` holds addresses and variables, which the window shows only on request.
    """

    def __init__(self, cause: str, remedy: str, details: str = "") -> None:
        super().__init__(cause, remedy)
        self.cause: str = as_message(cause)
        self.remedy: str = as_message(remedy)
        self.details: str = as_message(details)

    @property
    def brief(self) -> Message:
        """Without the details."""
        return joined(self.cause, self.remedy)

    @property
    def message(self) -> Message:
        return joined(self.brief, self.details) if self.details else self.brief

    def __str__(self) -> str:
        return str(self.message)


class UsageError(TolkaError):
    """The request itself is wrong, whatever the input: an unknown language, say."""


class InputError(TolkaError):
    """One input cannot be read. Other inputs are unaffected."""


class OutputError(TolkaError):
    """A result cannot be written."""


class ModelError(TolkaError):
    """A model cannot be fetched, converted or loaded."""


class DeviceError(TolkaError):
    """An audio device is missing, refused or has stopped."""
