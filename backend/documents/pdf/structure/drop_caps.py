"""Large initials, which belong to the first word of their paragraph."""

from dataclasses import replace

from backend.documents.pdf.page import Fragment, Page
from backend.documents.pdf.structure.blocks import Element, blocks_of, lone_block


def take_drop_caps(page: Page) -> list[tuple[Fragment, Fragment]]:
    """Each large initial, with the line that it begins."""
    found = []
    for initial in [each for each in page.fragments if len(each.text) < 3 and each.text.isupper()]:
        beside = [
            each
            for each in page.fragments
            if initial.size > 1.9 * each.size
            and -0.5 * each.size < each.left - initial.right < 1.5 * each.size
            and initial.top < each.baseline < initial.bottom
        ]
        if len(beside) > 1:
            found.append((initial, min(beside, key=lambda each: each.baseline)))
            page.fragments.remove(initial)
            for line in beside:
                line.left = initial.left
    return found


def restore_drop_caps(
    initials: list[tuple[Fragment, Fragment]],
    elements: list[Element],
    floats: list[Element],
    page: Page,
) -> None:
    blocks = [block for element in elements for block in blocks_of(element)]
    for initial, line in initials:
        block = next((b for b in blocks if b.rows[0].words[0] is line.words[0]), None)
        if block is None:
            floats.append(lone_block(initial, page.number))
            continue
        first = block.words[0]
        # "A" and "I" may be words of their own, which the first line's indent then shows.
        is_word = initial.text in ("A", "I") and first.left - initial.right > 0.45 * first.size
        block.words[0] = replace(first, text=initial.text + " " * is_word + first.text)
        block.rows[0].words[:0] = initial.words
