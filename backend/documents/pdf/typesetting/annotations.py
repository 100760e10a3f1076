"""Links, form fields, notes and bookmarks, brought into line with the translation."""

from collections.abc import Iterator, Mapping, Sequence

from pypdf import PageObject, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    NumberObject,
    TextStringObject,
)
from pypdfium2 import PdfMatrix

from backend.documents.pdf.geometry import Box
from backend.documents.pdf.typesetting.erasing import serialised
from backend.documents.pdf.typesetting.glyphs import SHOWING, form_matrix, parsed
from backend.documents.pdf.typesetting.objects import (
    added,
    array,
    entry,
    form_xobject,
    named,
    numbers,
    value_of,
)

_MARKS_ON_TEXT = ("/Link", "/Popup", "/Highlight", "/Underline", "/Squiggly", "/StrikeOut")
_FIELD_KEYS = ("/Parent", "/T", "/TU", "/FT", "/Ff", "/V", "/DV", "/Opt", "/AA", "/A", "/MK", "/DA")


def annotations_of(page: PageObject) -> list[DictionaryObject]:
    listed = value_of(page, "/Annots")
    found = (each.get_object() for each in listed) if isinstance(listed, ArrayObject) else ()
    return [each if isinstance(each, DictionaryObject) else DictionaryObject() for each in found]


def set_annotations(
    writer: PdfWriter, page: PageObject, annotations: Sequence[DictionaryObject]
) -> None:
    held = (
        getattr(each, "indirect_reference", None) or added(writer, each)
        for each in annotations
        if each
    )
    page[NameObject("/Annots")] = ArrayObject(held)


def rect_of(annotation: DictionaryObject) -> Box:
    corners = value_of(annotation, "/Rect", (0, 0, 0, 0))
    return Box(*(float(each) for each in corners)).mapped(PdfMatrix())


def obstacles(annotations: Sequence[DictionaryObject]) -> Iterator[Box]:
    """Fields, stamps and the like, which text must not run under."""
    return (rect_of(each) for each in annotations if each.get("/Subtype") not in _MARKS_ON_TEXT)


def detached(annotation: DictionaryObject) -> DictionaryObject:
    """A copy for another page. A field becomes its picture, as a form holds each field once."""
    is_field = annotation.get("/Subtype") == "/Widget"
    if annotation.get("/Subtype") == "/Popup" or (is_field and "/AP" not in annotation):
        return DictionaryObject()
    dropped = ("/P", "/Popup", "/IRT", "/NM", "/StructParent", *(_FIELD_KEYS * is_field))
    copy = named({key: value for key, value in annotation.items() if key not in dropped})
    return named({**copy, "/Subtype": "/Stamp"}) if is_field else copy


def link_at(link: DictionaryObject, box: Box) -> DictionaryObject:
    copy = detached(link)
    copy.pop("/QuadPoints", None)
    return named({**copy, "/Rect": array(*box)})


def note(text: str, box: Box) -> DictionaryObject:
    return named(
        {
            "/Type": "/Annot",
            "/Subtype": "/Text",
            "/Rect": array(*box),
            "/Contents": TextStringObject(text),
            "/C": array(1, 0.8, 0),
        }
    )


def show_answer(
    writer: PdfWriter, target: DictionaryObject, original: DictionaryObject, lines: IndirectObject
) -> None:
    """The new appearance keeps the border and background of the `original` annotation's."""
    rect, old = rect_of(original), entry(entry(original, "/AP"), "/N")
    forms, data = {"/Lines": lines}, b"/Lines Do"
    if "/BBox" in old:
        box = Box(*map(float, value_of(old, "/BBox")))
        wordless = serialised([each for each in parsed(old) if each[1] not in (*SHOWING, b"Do")])
        forms["/Frame"] = form_xobject(writer, wordless, box, entry(old, "/Resources"))
        box = box.mapped(matrix := form_matrix(old))
        if box.area:
            matrix = matrix.translate(-box.left, -box.top).scale(
                rect.width / box.width, rect.height / box.height
            )
            data = b"q %s cm /Frame Do Q %s" % (numbers(*matrix.translate(*rect[:2]).get()), data)
    appearance = form_xobject(writer, data, rect, named({"/XObject": named(forms)}))
    if original.get("/Subtype") == "/Widget" and not target:  # It had no picture to detach.
        target.update(
            named(
                {
                    "/Type": "/Annot",
                    "/Subtype": "/Stamp",
                    "/Rect": array(*rect),
                    "/F": NumberObject(4),
                }
            )
        )
    target[NameObject("/AP")] = named({"/N": appearance})


def store_answer(annotation: DictionaryObject, old: str, new: str) -> None:
    """A choice keeps the value that it submits, and only shows the translation."""
    if annotation.get("/Subtype") == "/FreeText":
        annotation[NameObject("/Contents")] = TextStringObject(new)
        annotation.pop("/RC", None)
    chain = [annotation]
    while (parent := entry(chain[-1], "/Parent")) and len(chain) < 32:
        chain.append(parent)
    labels = dict(zip(old.split("\n"), new.split("\n"), strict=False))
    for field in (each for each in chain if "/Opt" in each):
        options = [each.get_object() for each in value_of(field, "/Opt")]
        pairs = [each if isinstance(each, list) else [each, each] for each in options]
        if any(str(pair[-1]) in (*labels, *labels.values()) for pair in pairs):
            shown = (
                [pair[0], TextStringObject(labels.get(str(pair[-1]), pair[-1]))] for pair in pairs
            )
            field[NameObject("/Opt")] = ArrayObject(map(ArrayObject, shown))
            return
    for field in chain:
        for key in ("/V", "/DV"):
            if key in field and (key == "/V" or str(field[key]) == old):
                field[NameObject(key)] = TextStringObject(new)
        field.pop("/RV", None)
        if value_of(field, "/MaxLen", len(new)) < len(new):
            del field["/MaxLen"]


def unsign(annotation: DictionaryObject) -> bool:
    """Whether it held a signature, which a reader would report as forged. Its picture stays."""
    fields = (annotation, entry(annotation, "/Parent"))
    signed = [field for field in fields if "/ByteRange" in entry(field, "/V")]
    for field in signed:
        del field["/V"]
    return bool(signed)


def retitle(writer: PdfWriter, titles: Mapping[str, str]) -> None:
    waiting, seen = [entry(writer.root_object, "/Outlines")], set()
    while waiting:
        item = waiting.pop()
        if item and id(item) not in seen:
            seen.add(id(item))
            waiting += entry(item, "/First"), entry(item, "/Next")
            if "/Title" in item and (title := titles.get(str(item["/Title"]).strip())):
                item[NameObject("/Title")] = TextStringObject(title)
