import io
import struct
import zlib

import numpy as np
import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from backend.documents.scans.pages import as_pdf, picture_pages
from backend.documents.scans.pixels import resized
from backend.ocr.pdf_pages import pdf_pages
from models.errors import InputError
from tests.support.printed_pages import encoded, photograph

# Its corners all differ, so that any turn or mirroring shows.
PICTURE = np.kron(np.array([[0, 80, 255], [160, 255, 255]], np.uint8), np.ones((32, 32), np.uint8))
COLOUR = np.dstack([PICTURE] * 3)
SHOWN = {
    1: PICTURE,
    2: np.fliplr(PICTURE),
    3: np.rot90(PICTURE, 2),
    4: np.flipud(PICTURE),
    5: PICTURE.T,
    6: np.rot90(PICTURE, -1),
    7: np.rot90(PICTURE, 2).T,
    8: np.rot90(PICTURE),
}


def tiff(*pages, order="<"):
    """Each page is its strips and its tags, whose values are lists of numbers."""
    content, link = (
        bytearray((b"II" if order == "<" else b"MM") + struct.pack(f"{order}HI", 42, 0)),
        4,
    )
    for strips, tags in pages:
        offsets = [len(content) + sum(map(len, strips[:n])) for n in range(len(strips))]
        content += b"".join(strips)
        entries = []
        for tag, values in sorted({**tags, 273: offsets, 279: [*map(len, strips)]}.items()):
            place = values[0] if len(values) == 1 else len(content)
            content += struct.pack(f"{order}{len(values)}I", *values)
            entries.append(struct.pack(f"{order}HHII", tag, 4, len(values), place))
        struct.pack_into(f"{order}I", content, link, len(content))
        content += struct.pack(f"{order}H", len(entries)) + b"".join(entries) + bytes(4)
        link = len(content) - 4
    return bytes(content)


def page(pixels, tags=()):
    rows, columns = pixels.shape[:2]
    return [pixels.tobytes()], {256: [columns], 257: [rows], 258: [8], 262: [1], **dict(tags)}


def fax(tags):
    """Group 4: 16 white pixels and 16 black ones, in each of 16 rows."""
    bits = "001" + "101010" + "0000010111" + "11" * 15 + "000000000001" * 2
    data = int(bits.ljust(80, "0"), 2).to_bytes(10, "big")
    return [data], {256: [32], 257: [16], 258: [1], 259: [4], 262: [0], **tags}


def with_exif(jpeg, tags):
    exif = b"Exif\0\0" + tiff(([b""], tags))
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def png(columns, rows, depth, kind, data, *extra):
    header = struct.pack(">IIBBBBB", columns, rows, depth, kind, 0, 0, 0)
    parts = [(b"IHDR", header), *extra, (b"IDAT", zlib.compress(data)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
        for name, body in parts
    )


def as_png(pixels, kind, *extra):
    data = b"".join(b"\0" + row.tobytes() for row in pixels)
    return png(pixels.shape[1], len(pixels), 8, kind, data, *extra)


def jpeg_strips():
    strips = [
        encoded(COLOUR[top : top + 16], "mjpeg", huffman="default", qmin="2", qmax="2")
        for top in range(0, 64, 16)
    ]
    return tiff((strips, {256: [96], 257: [64], 259: [7], 262: [6]}))


NOTHING = np.zeros_like(PICTURE)
FILES = {
    "jpeg": lambda: encoded(COLOUR, "mjpeg"),
    "png": lambda: encoded(COLOUR),
    "png of 16 bits": lambda: encoded(PICTURE, layout="gray16be"),
    "transparent png": lambda: as_png(np.dstack([NOTHING, 255 - PICTURE]), 4),
    "png with a transparent palette": lambda: as_png(
        PICTURE, 3, (b"PLTE", bytes(768)), (b"tRNS", bytes(range(255, -1, -1)))
    ),
    "png with a palette": lambda: as_png(
        255 - PICTURE, 3, (b"PLTE", bytes(n for n in range(255, -1, -1) for _ in "rgb"))
    ),
    "webp": lambda: encoded(COLOUR, "libwebp", "yuv420p", quality="95"),
    "lossless webp": lambda: encoded(COLOUR, "libwebp", lossless="1"),
    "lzw tiff": lambda: encoded(COLOUR, "tiff", compression_algo="lzw"),
    "big-endian tiff": lambda: tiff(page(PICTURE), order=">"),
    "cmyk tiff": lambda: tiff(
        page(np.dstack([NOTHING] * 3 + [255 - PICTURE]), {258: [8] * 4, 262: [5], 277: [4]})
    ),
    "tiff of jpeg strips": jpeg_strips,
}


def assert_shows(content, expected, number=1):
    """Both as it is recognised and in the PDF that is made of it."""
    image = picture_pages(content).render(number)
    in_pdf = pdf_pages(as_pdf(content), [number]).render(number)
    assert (in_pdf.width, in_pdf.height) == pytest.approx((image.width, image.height), abs=0.01)
    assert image.pixels.shape == expected.shape
    for pixels in image.pixels, resized(in_pdf.pixels, *expected.shape[::-1], "AREA"):
        assert np.abs(pixels.astype(int) - expected).mean() < 4


@pytest.mark.parametrize("name", FILES)
def test_each_kind_of_file_is_decoded(name):
    assert_shows(FILES[name](), PICTURE)


@pytest.mark.parametrize("orientation", SHOWN)
def test_the_orientation_is_honoured(orientation):
    assert_shows(with_exif(FILES["jpeg"](), {274: [orientation]}), SHOWN[orientation])


def test_a_tiff_has_its_pages_but_not_its_thumbnail():
    content = tiff(page(PICTURE), page(PICTURE[:8, :8], {254: [1]}), page(PICTURE, {274: [6]}))
    assert picture_pages(content).numbers == (1, 2)
    assert_shows(content, SHOWN[6], 2)


def test_a_faxs_pixels_are_made_square():
    expected = np.tile(np.repeat(np.array([255, 0], np.uint8), 16), (32, 1))
    content = tiff(fax({282: [200], 283: [100]}))
    assert_shows(content, expected)
    assert b"/CCITTFaxDecode" in as_pdf(content)


@pytest.mark.parametrize(
    ("dpi", "size"), [(200, (360, 504)), (72, (598.3, 837.6)), (20_000, (598.3, 837.6))]
)
def test_only_a_believable_resolution_gives_the_size(dpi, size):
    image = picture_pages(
        tiff(page(np.zeros((1400, 1000), np.uint8), {282: [dpi], 283: [dpi]}))
    ).render(1)
    assert (image.width, image.height) == pytest.approx(size, abs=0.1)


def test_a_pdf_holds_a_jpeg_as_it_is_and_other_pictures_without_loss():
    jpeg = FILES["jpeg"]()
    assert jpeg in as_pdf(jpeg)
    pixels = np.dstack([photograph(40, 60, seed) for seed in range(3)])
    (sheet,) = pypdf.PdfReader(io.BytesIO(as_pdf(encoded(pixels)))).pages
    assert sheet["/Resources"]["/XObject"]["/Picture"].get_data() == pixels.tobytes()


def test_too_many_pixels_are_refused_from_the_header():
    with pytest.raises(InputError, match="20,000 × 20,000 pixels, over the limit of 120 million"):
        picture_pages(png(20_000, 20_000, 8, 0, b"no pixels"))


@pytest.mark.parametrize("name", ["jpeg", "png", "webp", "lzw tiff"])
def test_a_file_that_is_cut_short_is_refused_at_once(name):
    content = FILES[name]()
    for length in (20, len(content) // 2, len(content) - 9):
        with pytest.raises(InputError, match="cut short"):
            picture_pages(content[:length])


@pytest.mark.parametrize(
    ("content", "said"),
    [(b"", "empty"), (b"Dear Sir", "not a JPEG"), (b"\0\0\0\x18ftypheic", "HEIC")],
)
def test_what_is_no_picture_is_named(content, said):
    with pytest.raises(InputError, match=said):
        picture_pages(content)


@given(st.sampled_from(list(FILES)), st.integers(0), st.integers(0, 255))
def test_a_changed_byte_gives_a_page_or_an_input_error(name, place, byte):
    content = bytearray(FILES[name]())
    content[place % len(content)] = byte
    try:
        outcome = picture_pages(bytes(content)).render(1).pixels.size
    except InputError as error:
        outcome = error.remedy
    assert outcome


def changed_pdf(change):
    writer = pypdf.PdfWriter(
        io.BytesIO(
            as_pdf(
                tiff(page(np.kron(PICTURE, np.ones((10, 10), np.uint8)), {282: [240], 283: [240]}))
            )
        )
    )
    change(writer.pages[0])
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def test_a_pdf_page_is_rendered_as_it_is_shown_at_its_scans_resolution():
    def crop_and_turn(sheet):
        sheet.cropbox = pypdf.generic.RectangleObject([0, 0, 192, 192])
        sheet.rotate(90)

    image = pdf_pages(changed_pdf(crop_and_turn), [1]).render(1)
    assert (image.width, image.height, image.pixels.shape) == (192, 192, (640, 640))
    assert image.pixels[160::320, 160::320].tolist() == [[160, 0], [255, 80]]


def test_a_huge_page_is_bounded_and_a_missing_one_refused():
    content = changed_pdf(lambda sheet: sheet.scale_by(50))
    assert pdf_pages(content, [1]).render(1).pixels.size < 10_000_000
    with pytest.raises(InputError, match="no page 2"):
        pdf_pages(content, [2])
