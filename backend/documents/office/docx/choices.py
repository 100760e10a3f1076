"""Drop-down lists in Word forms, old and new, and the prompts of controls that are not typed in."""

from collections.abc import Iterator
from functools import partial

from backend.documents.containers.safe_xml import Element, namespace, xml_text
from backend.documents.draft import Slot
from backend.documents.inline import Paragraph, Piece, join_text
from backend.documents.office.docx.paragraph import is_fixed_control, show_text
from backend.documents.protocol import WriteOptions

_LONGEST_ENTRY = 255


def choice_slots(story: Element, place: str) -> Iterator[Slot]:
    """An entry's stored value stays, as other software may read it."""
    prefix = namespace(story)
    for holder in story.iter(prefix + "ddList"):
        yield from _list_slots(holder.findall("{*}listEntry"), prefix + "val", [], place)
    for control in story.iter(prefix + "sdt"):
        entries = control.findall("{*}sdtPr/*/{*}listItem")
        shown = control.findall("{*}sdtContent//{*}t") if is_fixed_control(control) else []
        for entry in entries:
            entry.set(
                prefix + "displayText",
                entry.get(prefix + "displayText") or entry.get(prefix + "value", ""),
            )
        yield from _list_slots(entries, prefix + "displayText", shown, place)
        is_prompt = control.find("{*}sdtPr/{*}showingPlcHdr") is not None
        is_listed = _text(shown) in (entry.get(prefix + "displayText") for entry in entries)
        if (is_prompt or entries) and not is_listed:
            yield Slot(Paragraph([Piece(_text(shown))], place), partial(_put_prompt, shown))


def _list_slots(
    entries: list[Element], key: str, shown: list[Element], place: str
) -> Iterator[Slot]:
    in_use = {entry.get(key) for entry in entries}
    chosen = _text(shown)

    def put(entry: Element, pieces: list[Piece], options: WriteOptions) -> None:
        original = entry.get(key)
        text = _wording(original, pieces, options)
        if text in in_use:  # No two entries may read the same.
            text = original if text == original else f"{text} ({original})"
        if len(text) <= _LONGEST_ENTRY:
            in_use.add(text)
            entry.set(key, text)
            if original == chosen:
                show_text(shown, text, options.language)

    for entry in entries:
        yield Slot(Paragraph([Piece(entry.get(key, ""))], place), partial(put, entry))


def _put_prompt(shown: list[Element], pieces: list[Piece], options: WriteOptions) -> None:
    show_text(shown, _wording(_text(shown), pieces, options), options.language)


def _wording(original: str, pieces: list[Piece], options: WriteOptions) -> str:
    text = xml_text(join_text(pieces))
    return f"{original} / {text}" if options.bilingual and text != original else text


def _text(shown: list[Element]) -> str:
    return "".join(element.text or "" for element in shown)
