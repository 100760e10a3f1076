import pytest

from backend.audio.activity import ActivityDetector
from backend.speech.gaps import interleave, unexplained
from backend.speech.whisper.hallucinations import flag_guessed_end, without_hallucinations
from backend.transcripts.transcript import Segment, Word
from tests.support.media import RATE, join, silence, speech, tone

CLIP = ActivityDetector().feed(silence(20))


def said(text, start, end, probability=0.9):
    parts = text.split()
    step = (end - start) / len(parts)
    words = tuple(
        Word(start + n * step, start + (n + 1) * step, f" {part}", probability)
        for n, part in enumerate(parts)
    )
    return Segment(start, end, "en", text, words=words)


SURE = said("we left at noon", 0, 2)


@pytest.mark.parametrize(("speaks", "flags"), [(False, [()]), (True, [(), ("low-confidence",)])])
def test_a_brief_unsure_segment_is_dropped_or_flagged_by_its_own_sound(speaks, flags):
    asked = []

    def holds_speech(clip):
        asked.append((clip.start, clip.end))
        return speaks

    kept = without_hallucinations([SURE, said("thank you", 5, 7, 0.2)], CLIP, holds_speech)
    assert [segment.flags for segment in kept] == flags
    assert asked == [(5, 7)]


def test_words_that_take_no_time_are_dropped():
    squeezed = said("so let us get started", 5, 5.1)
    assert without_hallucinations([SURE, squeezed], CLIP, lambda clip: True) == [SURE]


@pytest.mark.parametrize("speaks", [False, True])
def test_unsure_words_heaped_on_a_few_sounds_are_judged_by_their_own_sound(speaks):
    words = tuple(Word(5, 5.3 if n == 0 else 5, " la", 0.2) for n in range(11))
    heaped = Segment(5, 9, "en", "la " * 11 + "end", words=(*words, Word(8.7, 9, " end", 0.2)))
    assert len(without_hallucinations([SURE, heaped], CLIP, lambda clip: speaks)) == 1 + speaks


def test_many_unsure_words_that_each_have_their_sound_are_kept():
    unsure = said("one two three four five six seven eight nine", 5, 9, 0.2)
    _, kept = without_hallucinations([SURE, unsure], CLIP, lambda clip: False)
    assert (kept.text, kept.flags) == (unsure.text, ("low-confidence",))


def test_hard_speech_is_flagged_and_never_dropped():
    (kept,) = without_hallucinations([said("hard to hear", 0, 2, 0.2)], CLIP, lambda clip: False)
    assert (kept.text, kept.flags) == ("hard to hear", ("low-confidence",))


@pytest.mark.parametrize(
    ("end", "probability", "flags"), [(2, 0.5, ("low-confidence",)), (2, 0.9, ()), (2.3, 0.5, ())]
)
def test_an_unsure_word_that_the_sound_ends_in_is_flagged(end, probability, flags):
    assert flag_guessed_end(said("it closes at nine", 0, 2, probability), end).flags == flags


def test_wordless_speech_is_a_gap_and_a_held_note_is_not():
    first = [said("first", 0, len(speech("train")) / RATE)]
    for rest, gaps in (speech("weather"), 1), (tone(5), 0):
        clip = ActivityDetector().feed(join(speech("train"), rest))
        assert len(unexplained(clip, first)) == gaps


def test_recovered_speech_goes_between_the_words_around_it():
    merged = interleave([said("one four", 0, 8)], [said("two three", 2, 4)])
    assert [segment.text for segment in merged] == ["one", "two three", "four"]
