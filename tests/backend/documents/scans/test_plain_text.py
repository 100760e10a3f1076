from backend.documents.scans.plain_text import plain_text
from backend.documents.scans.scan import Scan, ScannedLine, ScannedWord


def line(text, left, baseline):
    """In letters 5 points wide. A star makes a word doubtful."""
    words = []
    for word in text.split():
        plain = word.rstrip("*")
        right = left + 5 * len(plain)
        words.append(ScannedWord(plain, left, baseline - 8, right, baseline, True, plain != word))
        left = right + 5
    return ScannedLine(tuple(words), baseline, 10)


def read(*lines):
    return plain_text([Scan(1, 595, 842, lines=lines)])


def test_wrapped_lines_are_joined_and_short_ones_are_not():
    found = read(
        line("The committee met and has deci-", 0, 10),
        line("ded on the new library's* hours", 0, 22),
        line("for the coming winter.", 0, 34),
        line("Yours,", 0, 46),
        line("Anna", 0, 58),
    )
    assert found.text.splitlines() == [
        "The committee met and has decided on the new library's hours for the coming winter.",
        "Yours,",
        "Anna",
    ]
    assert [found.text[start:end] for start, end in found.doubts] == ["library's"]


def test_a_table_that_was_read_by_columns_comes_in_rows():
    cells = [("Paper", 0, 10), ("Toner", 0, 24), ("4.50", 200, 10), ("7.00", 200, 24.5)]
    assert read(*(line(*cell) for cell in cells)).text == "Paper\t4.50\nToner\t7.00"


def test_columns_of_running_text_stay_apart():
    rows = [("the left column begins here", 0), ("the right column begins here", 200)]
    lines = (line(text, left, baseline) for text, left in rows for baseline in (10, 22))
    assert read(*lines).text.splitlines() == [f"{text} {text}" for text, _ in rows]
