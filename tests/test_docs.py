"""The manual's relative links lead to files, and their anchors to GitHub's names of headings."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@cache
def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def links_of(page):
    for block in tokens_of(page):
        for token in block.children or [block]:
            if token.type in ("link_open", "image"):
                yield token.attrGet("href") or token.attrGet("src") or ""
            elif token.type in ("html_inline", "html_block"):
                yield from re.findall(r'\b(?:href|src)="([^"]*)"', token.content)


def anchors_of(page):
    tokens, seen = tokens_of(page), Counter()
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            parts = tokens[index + 1].children
            title = "".join(part.content for part in parts if part.type in ("text", "code_inline"))
            anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1


def resolves(page, link):
    parts = urlsplit(link)
    if parts.scheme or parts.netloc:
        return True
    target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
    if not target.exists():
        return False
    if parts.fragment and target.suffix == ".md":
        return unquote(parts.fragment) in anchors_of(target)
    return True


def broken_links(page):
    return [link for link in links_of(page) if not resolves(page, link)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_resolves(page):
    assert broken_links(page) == []


def test_planted_broken_links_are_found_and_sound_ones_pass(tmp_path):
    (tmp_path / "other.md").write_text("# Whisper's `graphs`\n## Use\n## Use\n```\n# Code\n```\n")
    page = tmp_path / "page.md"
    page.write_text(
        "# Top\n"
        "[a](#top) [b](other.md#whispers-graphs) [c](other.md#use-1) [d](https://example.org/x)\n"
        "`[e](quoted.md)` [f](#use) [g](other.md#code) ![h](gone.png)\n\n"
        "| Page |\n|---|\n| [i](gone.md) |\n\n"
        '<img src="lost.png">\n'
    )
    assert broken_links(page) == ["#use", "other.md#code", "gone.png", "gone.md", "lost.png"]
