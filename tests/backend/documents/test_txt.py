import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.documents.txt import read
from tests.support.documents import passages, same, saying, translate

PROSE = (
    "The harbour was quiet when the ferry came in from Oslo, and nobody on the quay looked up. "
    "Anna carried her own bags to the station. The last train to Bergen had already left, so she "
    "sat down on a bench and waited for the morning."
)


@pytest.mark.parametrize("width", [40, 60, 72, 80, 100])
def test_wrapped_paragraphs_are_whole(width):
    wrapped = textwrap.fill(PROSE, width)
    assert passages(read, f"Title\n\n{wrapped}\n\n{wrapped}\n".encode()) == ["Title", PROSE, PROSE]


@pytest.mark.parametrize(
    "lines",
    [
        ["apples", "pears", "brown bread"],
        ["buy some milk from the corner shop", "call the plumber about the sink"],
        [
            f"This is sentence number {n}, and it stands on a line of its very own."
            for n in range(4)
        ],
        [PROSE, PROSE],
    ],
)
def test_other_lines_stay_lines(lines):
    assert passages(read, "\n".join(lines).encode()) == lines


def test_wrapped_items_keep_their_markers_and_indents():
    item = textwrap.fill(PROSE, 72, initial_indent="  1. ", subsequent_indent="     ")
    source = f"{item}\n  2. Short\n"
    assert passages(read, source.encode()) == [PROSE, "Short"]
    output = translate(read, source.encode()).decode().splitlines()
    assert output[0].startswith("  1. THE") and output[-1] == "  2. SHORT"
    assert all(len(line) <= 72 and line.startswith("     ") for line in output[1:-1])


def test_wrapped_chinese_gains_no_spaces():
    text = "今天早上我们坐船来到了这个安静的港口，" * 5 + "然后休息。"
    lines = [text[start : start + 36] for start in range(0, len(text), 36)]
    assert passages(read, "\n".join(lines).encode()) == [text]


@given(st.text("ab .-1>\t\n", max_size=80))
@settings(derandomize=True, deadline=None)
def test_identity_and_layout(text):
    assert translate(read, text.encode(), same).decode() == text
    assert translate(read, text.encode()).decode().upper().split() == text.upper().split()


def test_blank_lines_rules_and_numbers_are_not_translated():
    assert translate(read, b"\r\n---\r\n42\r\n", saying("invented")) == b"\r\n---\r\n42\r\n"


def test_bilingual_puts_each_translation_under_its_original():
    assert translate(read, b"One.\n\n- Two\n", bilingual=True) == b"One.\nONE.\n\n- Two\n- TWO\n"
