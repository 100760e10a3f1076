from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from backend.audio.clock import SAMPLE_RATE
from backend.speakers.excerpts import excerpts
from backend.speakers.phrases import LONGEST_PHRASE, Phrase, break_strengths, split_phrases
from backend.transcripts.transcript import Word
from models.cancellation import CancelToken

STEPS = st.sampled_from([-0.5, 0, 0.02, 0.3, 0.9, 3, 40])
TEXTS = st.sampled_from([" so", " so,", " so.", "好。", ""])


@given(st.lists(st.tuples(STEPS, STEPS, TEXTS), max_size=30))
def test_every_word_is_in_one_phrase_whatever_its_times(steps):
    words, time = [], 0.0
    for advance, length, text in steps:
        time += advance
        words.append(Word(time, time + length, text, 1.0))
    phrases = list(split_phrases(words, break_strengths(words)))
    assert [word for phrase in phrases for word in words[phrase.words]] == words
    for phrase in phrases:
        assert all(0 <= a <= b for a, b in pairwise(phrase.edges))
        assert phrase.edges[-1] - phrase.edges[0] < LONGEST_PHRASE + 1e-6 or len(phrase.edges) == 2
    assert all(a.edges[0] <= b.edges[0] for a, b in pairwise(phrases))


def test_phrases_end_at_sentences_and_rather_at_commas():
    text = ["Yes.", "Mr.", "Li", "came", "home,", "and", "then", "he", "went", "to", "bed.", "Why?"]
    words = [Word(0.3 * n, 0.3 * (n + 1), f" {word}", 1.0) for n, word in enumerate(text)]
    phrases = split_phrases(words, break_strengths(words))
    assert [" ".join(text[phrase.words]) for phrase in phrases] == [
        "Yes.",
        "Mr. Li came home,",
        "and then he went to bed.",
        "Why?",
    ]


def test_excerpts_have_their_own_samples_and_little_else_is_held():
    clock = np.arange(100 * SAMPLE_RATE, dtype="f4")
    spans = [(0, 0), (0.5, 2.5), (2.25, 2.75), (80, 81), (99.5, 101), (200, 201)]
    phrases = [Phrase(0, span) for span in spans]
    heard = list(excerpts(np.split(clock, 100), phrases, CancelToken()))
    for (start, end), (_, samples) in zip(spans, heard, strict=True):
        assert np.array_equal(samples, clock[int(start * SAMPLE_RATE) : int(end * SAMPLE_RATE)])
        assert len(samples.base) <= 4 * SAMPLE_RATE
