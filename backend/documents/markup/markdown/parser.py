"""markdown-it, set up to remember how code, links and pictures were written."""

import re
from collections.abc import Callable
from functools import cache

import regex
from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from backend.documents.markup.markdown.admonitions import admonition

MAX_BLOCK_NESTING = 100

_Rule = Callable[[StateInline, bool], bool]

# Syntax of common dialects that holds no text to translate. Marks stand for no word.
_MARK = re.compile(
    r"\[\^[^\]\s]+\]"  # Footnote
    r"|\[![A-Za-z]+\](?!\()"  # Alert
    r"|\A\[[ xX]\](?= )"  # Task
    r"|\{[#.:][^{}\n]*\}"  # Attributes
    r"|(?m:^:{3,}.*)"  # Container
    r"|\[TOC\]"
)
_LITERAL = re.compile(
    r"\{\{[^{}]*\}\}|\{%[^{}]*%\}"  # Template
    r"|\[\[[^\[\]\n]+\]\]"  # Wiki link
    r"|\[@[^\[\]\n]+\](?!\()"  # Citation
    r"|(?<!\w):[a-z0-9_+-]+:(?!\w)"  # Emoji
)
_HASHTAG = regex.compile(r"(?<![^\s(*_~])#(?=[\w/-]*[^\W\d_])[\w/-]*[^\W_]")


@cache
def parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"maxNesting": MAX_BLOCK_NESTING})
    markdown.enable(["table", "strikethrough"])
    markdown.use(footnote_plugin, inline=False, move_to_end=False)
    markdown.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    markdown.disable("footnote_ref")
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    markdown.block.ruler.before("reference", "admonition", admonition, {"alt": interrupts})
    rules = markdown.inline.ruler
    rules.before("backticks", "dialect", _dialect)
    rules.at("backticks", _remembering(rules_inline.backtick, "code_inline"))
    rules.at("autolink", _remembering(rules_inline.autolink, "link_open"))
    rules.at("link", _remembering(rules_inline.link, "link_open"))
    rules.at("image", _remembering(rules_inline.image, "image"))
    return markdown


def _dialect(state: StateInline, silent: bool) -> bool:
    if silent and state.src[state.pos] == "[":
        return False  # The link rule would take it for a link inside a link.
    for kind, pattern in (("mark", _MARK), ("literal", _LITERAL), ("hashtag", _HASHTAG)):
        if match := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                state.push(kind, "", 0).content = match[0]
            state.pos = match.end()
            return True
    return False


def _remembering(rule: _Rule, kind: str) -> _Rule:
    """Give the rule's token its `source`, and for a link or picture its `closing`."""

    def remember(state: StateInline, silent: bool) -> bool:
        start, known = state.pos, len(state.tokens)
        if not rule(state, silent):
            return False
        token = next((token for token in state.tokens[known:] if token.type == kind), None)
        if token is not None:
            token.meta["source"] = state.src[start : state.pos]
            if state.src[start] in "![":
                bracket = state.src.index("[", start)
                end = state.md.helpers.parseLinkLabel(state, bracket)
                label, closing = state.src[bracket + 1 : end], state.src[end : state.pos]
                # A shortcut's label is its address, which has to be spelled out once it changes.
                token.meta["closing"] = f"][{label}]" if closing in ("]", "][]") else closing
        return True

    return remember
