"""What is said to users: a template and its values, so that each front end can word it."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Self


class Message(str):
    """As a string it is the English text, as the command line and the report give it.

    A value that is itself a `Message` is part of the wording. Any other is left as it is.
    """

    template: str
    values: Mapping[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        message = super().__new__(cls, template.format(**values) if values else template)
        message.template, message.values = template, values
        return message


def as_message(text: str) -> Message:
    """A text with no values in it is its own template."""
    return text if isinstance(text, Message) else Message(text)


def joined(first: str, second: str) -> Message:
    """One sentence after the other."""
    return Message("{first} {second}", first=as_message(first), second=as_message(second))


def listed(items: Iterable[str]) -> str:
    """With commas between them. An item that is a `Message` stays part of the wording."""
    first, *others = [*items] or [""]
    return reduce(lambda a, b: Message("{first}, {second}", first=a, second=b), others, first)
