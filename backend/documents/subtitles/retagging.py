"""Other words within a cue's tags."""

from dataclasses import replace

from backend.documents.subtitles.parsing import (
    Syntax,
    Tagged,
    paired_tags,
    plain_text,
    tagged_lines,
)
from backend.documents.subtitles.writing import directed, with_tags
from backend.typography.rewording import Rewording


def marked_up(text: str, like: str, syntax: Syntax, right_to_left: bool = False) -> str:
    """`text` with the tags of `like`, each by the words that it stood by."""
    if plain_text(like, syntax) == text:
        return like
    old = tagged_lines(like, syntax)
    rewording, moved = Rewording(old.text, text), [0]
    for tag in old.tags:
        follows = old.text[: tag.offset][-1:].strip() and not syntax.opening.fullmatch(tag.raw)
        moved.append(max(moved[-1], rewording.moved(tag.offset, leading=not follows)))
    tags = [replace(tag, offset=at) for tag, at in zip(old.tags, moved[1:], strict=True)]
    pairs = paired_tags(tags, syntax).items()
    emptied = {n for pair in pairs for n in pair if tags[pair[0]].offset == tags[pair[1]].offset}
    kept = tuple(tag for n, tag in enumerate(tags) if n not in emptied)
    markup = with_tags(Tagged(text, kept), syntax).replace("\n", syntax.newline)
    return directed(markup, syntax) if right_to_left else markup
