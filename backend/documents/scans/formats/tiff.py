"""The structure of a TIFF file. FFmpeg decodes only a file's first picture, and none in JPEG."""

from backend.documents.limits import MAX_PDF_PAGES, SPLIT_REMEDY
from backend.documents.scans.formats import jpeg
from backend.documents.scans.formats.header import CUT_SHORT, DAMAGED, Fax, Header, Jpeg, Unreadable
from backend.documents.scans.formats.tags import (
    Directory,
    Tag,
    first_offset,
    read_directory,
    write_file,
)
from models.errors import InputError
from models.messages import Message

SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_THUMBNAIL_OR_MASK = 0b101
_GROUP_4, _JPEG = 4, 7
_BLACK_IS_ZERO, _RGB, _YCBCR = 1, 2, 6
# None, the three of faxes, LZW, JPEG, Deflate twice, and PackBits.
_COMPRESSIONS = (1, 2, 3, 4, 5, 7, 8, 32946, 32773)
# The tags that decoding needs. Others may point to places in the file.
_LAYOUT = {256, 257, 258, 259, 262, 266, 277, 278, 284, 292, 293, 317, 320, 530}
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def read_headers(content: bytes) -> list[Header]:
    if b"+" in content[:4]:
        raise Unreadable(Message("it is a BigTIFF"))
    directories: dict[int, Directory] = {}
    offset = first_offset(content)
    while offset and offset not in directories:
        if len(directories) == MAX_PDF_PAGES:
            raise InputError(
                Message("The file has more than the limit of {most:,} pages.", most=MAX_PDF_PAGES),
                SPLIT_REMEDY,
            )
        directories[offset] = read_directory(content, offset)
        offset = directories[offset].following
    if not (found := list(directories.values())):
        raise Unreadable(CUT_SHORT)
    pages = [each for each in found if not each.number(Tag.SUBFILE_TYPE) & _THUMBNAIL_OR_MASK]
    return [_header(content, page) for page in pages or found]


def _header(content: bytes, page: Directory) -> Header:
    compression, photometric = page.number(Tag.COMPRESSION, 1), page.number(Tag.PHOTOMETRIC)
    if compression not in _COMPRESSIONS:
        raise Unreadable(Message("it uses a rare kind of compression"))
    if page.cut_off & {*_LAYOUT, Tag.JPEG_TABLES}:
        raise Unreadable(CUT_SHORT)
    if Tag.TILE_OFFSETS in page.fields:
        raise Unreadable(Message("it is stored in tiles"))
    offsets, lengths = page.numbers(Tag.STRIP_OFFSETS), page.numbers(Tag.STRIP_BYTE_COUNTS)
    if len(offsets) == 1 and not lengths:
        lengths = (len(content) - offsets[0],)
    if not offsets or len(offsets) != len(lengths) or sum(lengths) > len(content) * 2:
        raise Unreadable(DAMAGED)
    places = [slice(at, at + length) for at, length in zip(offsets, lengths, strict=True)]
    if max(place.stop for place in places) > len(content):
        raise Unreadable(CUT_SHORT)
    columns, rows = page.number(Tag.WIDTH), page.number(Tag.LENGTH)
    shape = (columns, rows, page.resolution, page.orientation)

    def as_jpeg() -> bytes:
        tables = bytes(page.numbers(Tag.JPEG_TABLES))
        strips = [content[place] for place in places]
        return jpeg.join_strips(tables, strips, rows, is_rgb=photometric == _RGB)

    def as_tiff() -> bytes:
        fields = {tag: field for tag, field in page.fields.items() if tag in _LAYOUT}
        fields.setdefault(Tag.ROWS_PER_STRIP, page.fields[Tag.LENGTH])  # FFmpeg lacks the default.
        return write_file(page.order, fields, [content[place] for place in places])

    def as_fax() -> bytes:
        is_reversed = page.number(Tag.FILL_ORDER) == 2
        return content[places[0]].translate(_BITS_REVERSED if is_reversed else None)

    if compression == _JPEG:
        if photometric not in (_BLACK_IS_ZERO, _RGB, _YCBCR):
            raise Unreadable(Message("it uses a rare kind of JPEG compression"))
        components = 1 if photometric == _BLACK_IS_ZERO else 3
        return Header("mjpeg", as_jpeg, *shape, embeddable=Jpeg(components))
    is_fax = compression == _GROUP_4 and len(places) == 1
    fax = Fax(as_fax, photometric == _BLACK_IS_ZERO) if is_fax else None
    return Header("tiff", as_tiff, *shape, embeddable=fax)
