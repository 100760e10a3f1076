"""A block rule for the boxes and tabs of MkDocs, Obsidian, Docusaurus and their like."""

import re

from markdown_it.rules_block import StateBlock

_INDENT = 4
# The content is indented under these.
_INDENTING = re.compile(
    r"""(?:!!!|\?\?\?\+?|===[!+]{0,2})[\w -]*"(?P<quoted>.*)"
      | (?:!!!|\?\?\?\+?)[ ]+[\w-]+(?:[ ]+inline(?:[ ]+end)?)?(?:[ ]+(?P<bare>.*))?""",
    re.VERBOSE,
)
# These are a line of their own, with the content below or above.
_FENCE = re.compile(
    r"""\[![\w-]+(?:\|[^\]]*)?\][+-]?(?:[ ]+(?P<callout>.*))?
      | :{3,}[ ]*(?:note|tip|info|warning|danger|caution|important|details)
        (?:\[(?P<bracketed>.*)\](?:\{.*\})?|[ ]+(?P<bare>[^{].*))
      | /{3,}(?:[ ]*[\w-]+(?:[ ]*\|(?P<piped>.*))?)?""",
    re.VERBOSE,
)


def admonition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Give the title as an inline token, and parse the content as any other blocks."""
    if state.is_code_block(line):
        return False
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()
    indenting = _INDENTING.fullmatch(text)
    marker = indenting or _FENCE.fullmatch(text)
    if marker is None or silent:
        return marker is not None
    state.push("admonition_open", "div", 1)
    if marker.lastgroup:
        title = state.push("inline", "", 0)
        title.content, title.map = marker[marker.lastgroup].strip(), [line, line + 1]
        title.children = []
    state.line = line + 1
    if indenting:
        _parse_content(state, state.sCount[line] + _INDENT, end)
    state.push("admonition_close", "div", -1)
    return True


def _parse_content(state: StateBlock, indent: int, end: int) -> None:
    start = state.line
    stop = next(
        (n for n in range(start, end) if not state.isEmpty(n) and state.sCount[n] < indent), end
    )
    outside = state.blkIndent, state.lineMax
    state.blkIndent, state.lineMax = indent, stop
    state.md.block.tokenize(state, start, stop)
    state.blkIndent, state.lineMax = outside
    state.line = stop
