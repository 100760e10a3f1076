import numpy as np
import pytest

from backend.speech.arrays import MASKED
from backend.speech.whisper.filters import (
    LAST_WORD,
    FinishOpenedText,
    PoolTimestamps,
    SuppressAtStart,
    TimestampGrammar,
)
from backend.speech.whisper.repetition import is_repetitive, loop_start

# Tokens 0 to 2 are text, 3 is the end, and 4 to 9 are timestamps.
END, FIRST = 3, 4


def allowed(rule, tokens):
    logits = np.zeros(10, np.float32)
    rule(logits, tokens)
    assert np.isfinite(logits).all()
    return np.flatnonzero(logits > MASKED).tolist()


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ((), [4, 5, 6, 7, 8, 9]),
        ((5,), [0, 1, 2, 3]),
        ((5, 0), [0, 1, 2, 3, 6, 7, 8, 9]),
        ((5, 0, 7), [3, 7, 8, 9]),
        ((5, 0, 7, 8), [0, 1, 2, 3]),
        ((5, 0, 7, 8, 1), [0, 1, 2, 3, 9]),
    ],
)
def test_timestamps_come_in_rising_pairs(tokens, expected):
    assert allowed(TimestampGrammar(END, FIRST), tokens) == expected


def test_text_that_was_opened_has_to_be_written():
    rule = FinishOpenedText(END, FIRST)
    assert END not in allowed(rule, (4, 0, 6, 6))
    assert END in allowed(rule, (4, 0, 6))
    assert END in allowed(rule, (4,))


def test_no_text_is_forced_where_the_sound_is_over():
    rule = FinishOpenedText(END, FIRST, sound=LAST_WORD + 3)
    assert END not in allowed(rule, (4, 0, 6, 6))
    assert END in allowed(rule, (4, 0, 7, 7))


def test_suppression_at_the_start_only():
    assert END not in allowed(SuppressAtStart([END]), ())
    assert END in allowed(SuppressAtStart([END]), (1,))


def test_the_best_timestamp_gets_the_odds_of_all():
    logits = np.log(np.array([0.3, 0.05, 0.04, 0.01, 0.1, 0.2, 0.1, 0.1, 0.05, 0.05], np.float32))
    PoolTimestamps(FIRST)(logits, (4, 0))
    assert np.exp(logits) == pytest.approx([0.3, 0.05, 0.04, 0.01, 0, 0.6, 0, 0, 0, 0])


def test_a_loop_is_found_at_its_second_turn():
    assert loop_start((7, 8, *(1, 2, 3, 4) * 8)) == 6


def test_a_repeated_word_is_no_loop():
    assert loop_start((1, 2) * 6) is None
    assert not is_repetitive("No, no, no, no, that is not what I said.")
    assert is_repetitive("I am going to go. " * 12)
