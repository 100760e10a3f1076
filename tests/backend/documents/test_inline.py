from hypothesis import given, settings
from hypothesis import strategies as st

from backend.documents.inline import Break, Paragraph, Piece, join_text, split_lines
from backend.typography.passage import Passage, Span
from tests.support.documents import marked, same, scramble

STYLES = st.sampled_from([(), (), ("b",), ("i",), ("a",), ("a", "b"), ("a", "b", "i")])
PIECES = st.lists(
    st.builds(Piece, st.sampled_from(["The red", " car ", "is mine", ". ", " ", "4"]), STYLES)
    | st.builds(Piece, st.sampled_from(["", "code"]), STYLES, st.integers(1, 99))
    | st.builds(Piece, st.just(""), STYLES, st.just(0), st.sampled_from([Break.LINE, Break.HARD])),
    max_size=12,
)


def atoms(pieces):
    return [(x, p.styles) for p in pieces for x in (p.text if p.kept is None else [p.kept])]


def through(pieces, translator):
    paragraph = Paragraph(pieces, "")
    return paragraph.translated(map(translator, paragraph.passages))


@given(PIECES)
@settings(derandomize=True, max_examples=300, deadline=None)
def test_identity_gives_back_every_letter_in_its_style(pieces):
    assert atoms(through(pieces, same)) == atoms(pieces)


@given(PIECES)
@settings(derandomize=True, max_examples=200, deadline=None)
def test_reordering_loses_nothing(pieces):
    def tally(pieces):
        return sorted((str(x).upper(), styles) for x, styles in atoms(pieces) if x != " ")

    assert tally(through(pieces, scramble)) == tally(pieces)


def test_translator_is_spared_edges_and_styles_that_cover_everything():
    pieces = [Piece(kept="mark"), Piece("  Hello ", ("b",)), Piece("you ", ("b",)), Piece(kept="x")]
    assert Paragraph(pieces, "here").passages == [Passage("Hello you", (), "here")]


def test_line_break_divides_a_list_but_not_a_sentence():
    def read(text):
        return list(map(marked, Paragraph(split_lines(text), "").passages))

    assert read("Shopping\napples\npears") == ["Shopping", "apples", "pears"]
    assert read("Jo Smith\njo@example.com") == ["Jo Smith", "jo@example.com"]
    assert read("Our plan\nfor the future") == ["Our plan ^for the future"]
    assert join_text(through(split_lines("Our plan\nfor you"), same)) == "Our plan\nfor you"


def test_labels_and_figures_are_not_passages():
    assert not Paragraph(split_lines("B.\t42\t(c)\t---"), "").passages


def test_ends_of_a_range_keep_their_order():
    start, end = (Piece(kept=name, sequence="range") for name in ("start", "end"))
    pieces = [Piece("one "), start, Piece("two"), end, Piece(" three")]
    assert [p.kept for p in through(pieces, scramble) if p.kept] == ["start", "end"]


def test_style_that_lost_its_words_is_still_there():
    paragraph = Paragraph([Piece("See "), Piece("this", ("link",))], "")
    pieces = paragraph.translated([Passage("Sieh", (Span(4, 4, 0),))])
    assert pieces == [Piece("Sieh"), Piece("", ("link",))]
