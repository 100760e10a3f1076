"""T5 writes `<unk>` for capitals such as Ö."""

import pytest

from backend.text.missing_letters import LetterFinder, flags_of
from backend.text.runtime import Hypothesis
from models.cancellation import CancelToken


def filled(t5, text, target, output):
    family, vocabulary = t5._family, t5._vocabulary
    request = family.request(vocabulary, text, "en", target)
    found = LetterFinder(t5._runtime, vocabulary).filled(
        request, [Hypothesis(output.split(), True)], family.missing_letters[target], CancelToken()
    )
    return [(vocabulary.decode(each.tokens), flags_of(each)) for each in found]


@pytest.mark.parametrize(
    ("text", "target", "output", "expected"),
    [
        ("Austria is small.", "de", "▁ <unk> sterreich ▁ist ▁klein .", "Österreich ist klein."),
        ("The doctors left.", "de", "▁Die ▁ <unk> rzte ▁ging en .", "Die Ärzte gingen."),
        ("At noon", "fr", "▁ <unk> ▁ midi", "À midi"),
        ("Seven people", "ro", "▁ <unk> apte ▁persoane", "Șapte persoane"),
    ],
)
def test_the_letter_is_found(t5, text, target, output, expected):
    assert filled(t5, text, target, output) == [(expected, ())]


def test_a_close_call_is_flagged_and_a_gap_that_is_no_letter_is_refused(t5):
    [(_, flags)] = filled(t5, "Ecology and economy", "de", "▁ <unk> k ologie ▁und ▁Wirtschaft")
    assert flags == ("unknown-word",)
    assert filled(t5, "Five or so", "de", "▁ <unk> ▁5") == []
