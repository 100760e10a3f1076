"""Fake translators for testing document formats, and small files made in memory."""

import io
import re
import zipfile
from dataclasses import replace

from lxml import etree

from backend.documents.protocol import ReadOptions, WriteOptions
from backend.typography.passage import Passage, Span


def same(passage):
    return passage


def _tree(passage):
    """Nested lists of strings and (span, children)."""
    spans = list(passage.spans)

    def children(start, end):
        nodes = []
        while spans and spans[0].end <= end and (spans[0].start < end or end == len(passage.text)):
            span = spans.pop(0)
            nodes.append(passage.text[start : span.start])
            leaf = span.verbatim or span.start == span.end
            text = passage.text[span.start : span.end]
            nodes.append((span, [text] if leaf else children(span.start, span.end)))
            start = span.end
        return [*nodes, passage.text[start:end]]

    return children(0, len(passage.text))


def rewriting(change, reverse=False):
    """A translator that changes each stretch of text, and may reverse the order of siblings."""

    def translate(passage):
        text, spans = "", []

        def write(nodes, verbatim):
            nonlocal text
            styled = [node for node in nodes if isinstance(node, tuple)]
            for node in nodes:
                if isinstance(node, str):
                    text += node if verbatim or not node else change(node)
                    continue
                span, inner = styled.pop(-1 if reverse else 0)
                start, index = len(text), len(spans)
                spans.append(span)
                write(inner, span.verbatim)
                spans[index] = Span(start, len(text), span.key, span.verbatim)

        write(_tree(passage), False)
        return Passage(text, tuple(spans), passage.place)

    return translate


shout = rewriting(str.upper)
scramble = rewriting(str.upper, reverse=True)


def saying(text):
    """A translator with one answer, for passages without spans."""
    return lambda passage: replace(passage, text=text)


def translate(read, content, translator=shout, language="de", bilingual=False):
    document = read(content, ReadOptions())
    translations = [translator(passage) for passage in document.passages]
    return document.write(translations, WriteOptions(language, bilingual))


def marked(passage):
    """The passage with [formatting], {verbatim text} and ^ for each anchor."""

    def show(node):
        if isinstance(node, str):
            return node
        span, inner = node
        text = "".join(map(show, inner))
        return f"{{{text}}}" if span.verbatim else f"[{text}]" if span.end > span.start else "^"

    return "".join(map(show, _tree(passage)))


def passages(read, content):
    return [marked(passage) for passage in read(content, ReadOptions()).passages]


def zipped(members):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return output.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def part(content, name):
    return etree.fromstring(unzipped(content)[name])


def outline(element):
    """An element's XML, short of namespace declarations and xml:space."""
    xml = etree.tostring(element, encoding="unicode", with_tail=False)
    return re.sub(r' (xmlns(:\w+)?|xml:space)="[^"]*"', "", xml)


def relationships(**targets):
    """A .rels part. Each keyword is a kind, perhaps numbered, and serves as the id too."""
    links = "".join(
        f'<Relationship Id="{name}" Target="{target}" Type="http://schemas.openxmlformats.org'
        f'/officeDocument/2006/relationships/{name.rstrip("0123456789")}"/>'
        for name, target in targets.items()
    )
    namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{links}</Relationships>'
