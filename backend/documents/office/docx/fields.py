"""What Word's fields show: cross-references, which follow their targets, and form settings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from backend.documents.containers.safe_xml import Element, local_name, namespace
from backend.documents.draft import Slot, string_slot
from backend.documents.inline import has_letters
from backend.documents.office.docx.paragraph import show_text, value
from models.messages import Message, listed

_TEXT = ("t", "noBreakHyphen")
# These switches give a paragraph's number, not its words.
_NUMBER_SWITCH = re.compile(r"\\[nrwf]\b", re.I)
_REFERENCES_NAMED = 5
_LONGEST_DEFAULT = 255


@dataclass
class _Field:
    """`start` is its first mark. `shown` are the text elements of its result."""

    start: Element
    code: str = ""
    has_result: bool = False
    shown: list[Element] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return "".join(self.code.split()[:1]).upper()

    @property
    def bookmark(self) -> str:
        """Word also takes a bookmark's name alone for a reference to it."""
        return "".join(self.code.split()[self.kind == "REF" :][:1]).strip('"').casefold()

    @property
    def is_in_one_line(self) -> bool:
        """If not, its result is translated with the paragraphs that it spans."""
        ends = (self.start, *self.shown[-1:])
        return len({next(end.iterancestors("{*}p"), None) for end in ends}) == 1


class Fields:
    """A field is known by its `start`, which outlasts the writing of its paragraph."""

    def __init__(self, stories: Sequence[Element]) -> None:
        self._stories = stories
        self._fields = self._scan()
        targets = self._bookmarks() if self._fields else {}
        self._references = [
            each
            for each in self._fields
            if (each.kind in ("REF", "STYLEREF") or each.bookmark in targets)
            and has_letters(_text(each.shown))
            and each.is_in_one_line
            and not _NUMBER_SWITCH.search(each.code)
        ]
        self._copies = {
            each.start: each.bookmark
            for each in self._references
            if _text(each.shown).strip() == targets.get(each.bookmark)
        }
        self._translated: dict[Element, str] = {}
        self._showing_default = {
            each.start
            for each in self._fields
            if _text(each.shown) == _setting(each, "default") != ""
        }

    def slots(self) -> Iterator[Slot]:
        """For the references that are no copy of a bookmark's text, such as "above"."""
        for each in self._references:
            if each.start not in self._copies:
                put = partial(self._translated.__setitem__, each.start)
                yield string_slot(_text(each.shown), "cross-reference", put)

    def notices(self) -> list[str]:
        quoted = list(dict.fromkeys(f"“{_text(each.shown).strip()}”" for each in self._references))
        names = quoted[:_REFERENCES_NAMED] + ["…"] * (len(quoted) > _REFERENCES_NAMED)
        kinds = {each.kind for each in self._fields if not each.bookmark.startswith("_toc")}
        if "TOC" in kinds:
            names.insert(0, Message("table of contents"))
        elif "PAGEREF" in kinds:
            names.insert(0, Message("page references"))
        if not names:
            return []
        # Not Ctrl+A and F9: updating a form field erases its answer.
        return [
            Message(
                "These fields may need updating in Word (right-click, Update Field): {fields}.",
                fields=listed(names),
            )
        ]

    def update(self, language: str) -> None:
        """Do as Word would, once the paragraphs are translated."""
        targets = self._bookmarks() if self._copies else {}
        results = self._translated | {
            start: targets.get(name, "") for start, name in self._copies.items()
        }
        for each in self._scan() if self._fields else ():
            if text := results.get(each.start):
                show_text(each.shown, text, language)
            elif each.kind == "FORMTEXT":
                _fit_answer(each, is_default=each.start in self._showing_default)

    def _scan(self) -> list[_Field]:
        return [each for story in self._stories for each in _fields(story)]

    def _bookmarks(self) -> dict[str, str]:
        """The text of each, by name."""
        texts: dict[str, list[Element]] = {}
        for story in self._stories:
            prefix = namespace(story)
            open_by_id: dict[str, list[Element]] = {}
            for element in story.iter(
                *(prefix + n for n in ("bookmarkStart", "bookmarkEnd", *_TEXT))
            ):
                key = element.get(prefix + "id", "")
                if local_name(element) == "bookmarkStart":
                    open_by_id[key] = texts[element.get(prefix + "name", "").casefold()] = []
                elif local_name(element) == "bookmarkEnd":
                    open_by_id.pop(key, None)
                else:
                    for inside in open_by_id.values():
                        inside.append(element)
        return {name: _text(elements).strip() for name, elements in texts.items()}


def _fields(story: Element) -> Iterator[_Field]:
    prefix = namespace(story)
    around: list[_Field] = []
    for element in story.iter(*(prefix + n for n in ("fldSimple", "fldChar", "instrText", *_TEXT))):
        name, mark = local_name(element), element.get(prefix + "fldCharType")
        if name == "fldSimple":
            shown = list(element.iter(*(prefix + each for each in _TEXT)))
            yield _Field(element, element.get(prefix + "instr", ""), True, shown)
        elif mark == "begin":
            around.append(_Field(element))
        elif not around:
            continue
        elif mark == "separate":
            around[-1].has_result = True
        elif mark == "end":
            ended = around.pop()
            if around and around[-1].has_result:
                around[-1].shown += ended.shown
            yield ended
        elif name == "instrText":
            around[-1].code += element.text or ""
        elif name in _TEXT and around[-1].has_result:
            around[-1].shown.append(element)


def _text(elements: Sequence[Element]) -> str:
    return "".join((e.text or "") if local_name(e) == "t" else "\u2011" for e in elements)


def _setting(answer: _Field, name: str) -> str:
    return value(answer.start, "ffData/textInput/" + name)


def _fit_answer(answer: _Field, is_default: bool) -> None:
    """Keep a form field from cutting its translation short, or going back to the original."""
    text, key = _text(answer.shown), namespace(answer.start) + "val"
    limit = _setting(answer, "maxLength")
    if limit.isdecimal() and 0 < int(limit) < len(text):
        answer.start.find("*/*/{*}maxLength").set(key, str(len(text)))
    if is_default and len(text) <= _LONGEST_DEFAULT:
        answer.start.find("*/*/{*}default").set(key, text)
