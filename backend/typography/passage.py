"""What passes between a document format and the translator."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Span:
    """A range of a passage's characters, known to the format that made it by `key`.

    A plain span is formatting, such as emphasis or a link: translation moves it to the matching
    words. A verbatim span is copied as it is, such as code or a placeholder. An empty span is an
    anchor, such as a picture or a footnote mark, and keeps its place among the words.
    """

    start: int
    end: int
    key: int
    verbatim: bool = False


@dataclass(frozen=True, slots=True)
class Passage:
    """Running text that no sentence leaves: a paragraph, a heading, a cell, a run of cues.

    Spans nest or are disjoint. They are listed in opening order, outer before inner, with unique
    keys. A translated passage has each of its source's spans exactly once, nested as before,
    though siblings may have changed places. `place` tells a person where the passage stands.
    """

    text: str
    spans: tuple[Span, ...] = ()
    place: str = ""
