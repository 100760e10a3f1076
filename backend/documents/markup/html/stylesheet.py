"""What a page's CSS says about an element, as far as its classes and its own `style` tell."""

import re
from collections import defaultdict

from backend.documents.markup.html.tokens import Token

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_CLASS_SELECTOR = re.compile(r"[\w-]*\.([\w-]+)")
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")


class Stylesheet:
    """A rule counts for the class that its selector ends in, whatever must stand around that."""

    def __init__(self, css: str = "") -> None:
        self._by_class: dict[str, dict[str, str]] = defaultdict(dict)
        for rule in _COMMENT.sub("", css).split("}"):
            selectors, _, block = rule.rpartition("{")
            for selector in selectors.rpartition("{")[2].split(","):
                subject = "".join(selector.replace(">", " ").split()[-1:])
                if named := _CLASS_SELECTOR.fullmatch(subject):
                    self._by_class[named[1]].update(_declarations(block))

    def value(self, tag: Token, name: str) -> str:
        """The element's own value of a property, in lower case; empty if none is known."""
        attributes = tag.attributes()
        rules = [self._by_class.get(each, {}) for each in attributes.get("class", "").split()]
        rules.insert(0, _declarations(attributes.get("style", "")))
        return next((rule[name] for rule in rules if name in rule), "")


def class_names(tag: Token) -> list[str]:
    """Each spelt with hyphens in lower case: `dropCap` and `drop_cap2` are `drop-cap`."""
    names = tag.attributes().get("class", "").split()
    return ["-".join(_NAME_PART.findall(name)).lower() for name in names]


def _declarations(block: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in block.lower().split(";"))
    return {name.strip(): value.partition("!")[0].strip() for name, _, value in pairs}
