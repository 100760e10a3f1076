"""The smallest document of each format, all with one sentence. Only the standard library."""

import io
import zipfile

SENTENCE = "The weather is very cold today."
_OPEN_XML = "http://schemas.openxmlformats.org"
_OFFICE = f"{_OPEN_XML}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument"
_ODF = "urn:oasis:names:tc:opendocument:xmlns"
_PAGE = (
    f'<html xmlns="http://www.w3.org/1999/xhtml"><head></head><body><p>{SENTENCE}</p></body></html>'
)


def documents() -> dict[str, bytes]:
    """By file name. The text file is not UTF-8, so that the encoding has to be detected."""
    texts = {
        "markdown.md": f"# {SENTENCE}\n",
        "page.html": _PAGE,
        "messages.po": f'msgid "{SENTENCE}"\nmsgstr ""\n',
        "subrip.srt": f"1\n00:00:01,000 --> 00:00:04,000\n{SENTENCE}\n",
        "web.vtt": f"WEBVTT\n\n00:01.000 --> 00:04.000\n{SENTENCE}\n",
        "styled.ass": "[Script Info]\nScriptType: v4.00+\n\n[Events]\n"
        "Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
        f"Dialogue: 0,0:00:01.00,0:00:04.00,Default,,0,0,0,,{SENTENCE}\n",
    }
    return {
        **{name: text.encode() for name, text in texts.items()},
        "plain.txt": f"{SENTENCE} We’re staying in the café.\n".encode("cp1252"),
        "word.docx": _docx(),
        "slides.pptx": _pptx(),
        "sheet.xlsx": _xlsx(),
        "writer.odt": _odt(),
        "book.epub": _epub(),
        "paper.pdf": _pdf(),
    }


def _zip(members: dict[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return content.getvalue()


def _links(**targets: str) -> str:
    links = "".join(
        f'<Relationship Id="{kind}" Type="{_OFFICE}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    namespace = f"{_OPEN_XML}/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{links}</Relationships>'


def _office(main: str, kind: str, members: dict[str, str]) -> bytes:
    types = (
        f'<Types xmlns="{_OPEN_XML}/package/2006/content-types">'
        f'<Override PartName="/{main}" ContentType="{_TYPE}.{kind}.main+xml"/></Types>'
    )
    package = {"[Content_Types].xml": types, "_rels/.rels": _links(officeDocument=main)}
    return _zip(package | members)


def _docx() -> bytes:
    document = (
        f'<w:document xmlns:w="{_OPEN_XML}/wordprocessingml/2006/main">'
        f"<w:body><w:p><w:r><w:t>{SENTENCE}</w:t></w:r></w:p></w:body></w:document>"
    )
    main = "word/document.xml"
    return _office(main, "wordprocessingml.document", {main: document})


def _pptx() -> bytes:
    names = (
        f'xmlns:p="{_OPEN_XML}/presentationml/2006/main" '
        f'xmlns:a="{_OPEN_XML}/drawingml/2006/main" xmlns:r="{_OFFICE}"'
    )
    shape = f"<p:sp><p:txBody><a:p><a:r><a:t>{SENTENCE}</a:t></a:r></a:p></p:txBody></p:sp>"
    slides = '<p:sldIdLst><p:sldId id="256" r:id="slide"/></p:sldIdLst>'
    members = {
        "ppt/presentation.xml": f"<p:presentation {names}>{slides}</p:presentation>",
        "ppt/_rels/presentation.xml.rels": _links(slide="slide.xml"),
        "ppt/slide.xml": f"<p:sld {names}><p:cSld><p:spTree>{shape}</p:spTree></p:cSld></p:sld>",
    }
    return _office("ppt/presentation.xml", "presentationml.presentation", members)


def _xlsx() -> bytes:
    names = f'xmlns="{_OPEN_XML}/spreadsheetml/2006/main" xmlns:r="{_OFFICE}"'
    sheets = '<sheets><sheet name="One" sheetId="1" r:id="worksheet"/></sheets>'
    row = f'<row r="1"><c r="A1" t="inlineStr"><is><t>{SENTENCE}</t></is></c></row>'
    members = {
        "xl/workbook.xml": f"<workbook {names}>{sheets}</workbook>",
        "xl/_rels/workbook.xml.rels": _links(worksheet="sheet.xml"),
        "xl/sheet.xml": f"<worksheet {names}><sheetData>{row}</sheetData></worksheet>",
    }
    return _office("xl/workbook.xml", "spreadsheetml.sheet", members)


def _odt() -> bytes:
    content = (
        f'<o:document-content xmlns:o="{_ODF}:office:1.0" xmlns:t="{_ODF}:text:1.0">'
        f"<o:body><o:text><t:p>{SENTENCE}</t:p></o:text></o:body></o:document-content>"
    )
    return _zip({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def _epub() -> bytes:
    return _zip(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": f'<container xmlns="{_ODF}:container"><rootfiles>'
            '<rootfile full-path="book.opf" media-type="application/oebps-package+xml"/>'
            "</rootfiles></container>",
            "book.opf": '<package xmlns="http://www.idpf.org/2007/opf" version="3.0"><metadata/>'
            '<manifest><item id="page" href="page.xhtml" media-type="application/xhtml+xml"/>'
            '</manifest><spine><itemref idref="page"/></spine></package>',
            "page.xhtml": _PAGE,
        }
    )


def _pdf() -> bytes:
    """Without an index of its objects, which PDFium rebuilds."""
    text = f"BT /F 12 Tf 72 400 Td ({SENTENCE}) Tj ET"
    objects = (
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R"
        "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
        f"<</Length {len(text)}>>\nstream\n{text}\nendstream",
    )
    body = "".join(f"{n} 0 obj\n{content}\nendobj\n" for n, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n".encode()
