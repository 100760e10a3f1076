"""Where a change of speaker is put, given scripted evidence."""

import pytest

from backend.speakers.assignment import assign_speakers
from backend.speakers.network import Evidence
from backend.speakers.phrases import break_strengths, split_phrases
from backend.transcripts.transcript import Word
from models.cancellation import CancelToken

WORD = 0.3  # seconds
# Capitals sound clearly like a voice, small letters faintly, and "-" like nothing.
LEANINGS = {"A": (0.7, 0.1), "B": (0.1, 0.7), "a": (0.4, 0.25), "b": (0.25, 0.4), "-": (0, 0)}
OPENING = [("One two three four five.", "AAAAA"), ("One two three four five.", "BBBBB")] * 4


def speakers(*sentences, count=None):
    """Each sentence is its text and how its words sound. A "|" is a pause."""
    words, sounds, time = [], "", 0.0
    for text, sound in [*OPENING, *sentences]:
        sounds += sound
        for word in text.split():
            if word != "|":
                words.append(Word(time, time + WORD, f" {word}", 1.0))
            time += WORD
    strengths = break_strengths(words)
    phrases = list(split_phrases(words, strengths))
    evidence = Evidence.none(len(words))
    evidence.seconds[:] = [WORD * (sound != "-") for sound in sounds]
    evidence.shares[:, :2] = [LEANINGS[sound] for sound in sounds]
    for number, phrase in enumerate(phrases):
        evidence.shares[phrase.words, 2 + number] = 0.5  # what is the phrase's own
    evidence.shares[:] *= evidence.seconds[:, None]
    found = assign_speakers(evidence, phrases, strengths, count, CancelToken())
    return "".join("ABCD"[speaker] for speaker in found)[40:]


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        ([("It was quite late.", "AAAb"), ("So what came next?", "BBBB")], "AAAABBBB"),
        ([("It was quite late.", "AAAA"), ("So what came next?", "aBBB")], "AAAABBBB"),
        ([("It was quite late.", "AAA-"), ("So what came next?", "--BB")], "AAAABBBB"),
        ([("It was quite late | so what came next", "AAAbBBBB")], "AAAABBBB"),
        ([("It was very late indeed.", "AABAA")], "AAAAA"),
    ],
)
def test_a_doubtful_word_stays_with_its_sentence(sentences, expected):
    assert speakers(*sentences) == expected


def test_a_clear_change_is_found_in_mid_sentence():
    assert speakers(("It was late and so what came next", "AAAABBBB")) == "AAAABBBB"


@pytest.mark.parametrize(("sound", "expected"), [("B", "AAABAAA"), ("-", "AAAAAAA")])
def test_an_interjection_needs_its_own_sound(sound, expected):
    assert speakers(("It was late. Right. We went home.", f"AAA{sound}AAA")) == expected


def test_a_given_count_is_met_even_by_words_that_lean_elsewhere():
    assert "C" in speakers(("It was quite late.", "abab"), count=3)
