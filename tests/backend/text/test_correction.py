import pytest

from backend.text.spans.correction import correct_sentence
from backend.text.translation import Sentence, Translation
from models.errors import InputError
from tests.support.translating import marked, shown


def translation_of(middle):
    passage = marked(f"⟦Eins⟧. {middle} ⟦Drei⟧.", place="page 2")
    end = len(passage.text) - 6
    sentences = (
        Sentence("One.", 0, 5),
        Sentence("Two.", 6, end, ("numbers",)),
        Sentence("Three.", end + 1, end + 6, ("length",)),
    )
    return Translation(passage, "en", sentences)


@pytest.mark.parametrize(
    ("old", "expected"),
    [
        ("Das ⟦rote⟧ Auto ist mein.", "Das ⟦rote⟧ Auto gehört mir."),
        ("Das ⟦rote⟧ Auto ist mein.", "Das ⟦dunkelrote⟧ Auto ist mein."),
        ("Das ⟦rote⟧ Auto ist mein.", "Mein ist das ⟦rote⟧ Auto."),
        ("Lies ⟦das Buch⟧ von ⟪{0}⟫.⟦⟧", "Lies von ⟪{0}⟫ ⟦das neue Buch⟧.⟦⟧"),
        ("⟦Alles falsch.⟧", "⟦Ganz anders gesagt!⟧"),
    ],
)
def test_spans_stay_on_their_words_and_the_flag_is_cleared(old, expected):
    result = correct_sentence(translation_of(old), 1, marked(expected).text)
    assert shown(result.passage) == f"⟦Eins⟧. {expected} ⟦Drei⟧."
    assert result.passage.place == "page 2"
    assert [result.passage.text[each.start : each.end] for each in result.flagged] == ["Drei."]


def test_a_correction_may_not_lose_a_placeholder():
    with pytest.raises(InputError, match=r"lacks '\{0\}'"):
        correct_sentence(translation_of("Hallo ⟪{0}⟫."), 1, "Hallo du.")
