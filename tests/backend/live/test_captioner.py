from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.speech.hearing import Hearing
from backend.typography.sentence_ends import ends_sentence
from tests.support.live import Speaker, caption, final_texts
from tests.support.media import RATE, noise, silence, tone

MONOLOGUE = " ".join(f"word{n}" for n in range(120))


def finals(timed):
    return final_texts(event for _, event in timed)


def test_words_appear_while_they_are_spoken_and_settle_after_the_pause():
    speaker = Speaker(1, "The door is open now.", 2, "Please come in.", 2)
    timed = caption(speaker, speaker.samples)
    assert finals(timed) == ["The door is open now.", "Please come in."]
    for word in speaker.words:
        shown = next(time for time, event in timed if word in event.segment.words)
        assert shown - word.end <= 0.7
    assert all(time - event.segment.end <= 1.0 for time, event in timed if event.final)


def test_the_hearing_that_ended_the_speech_is_not_repeated_for_the_final_text():
    speaker = Speaker(1, "The door is open now.", 5)
    caption(speaker, speaker.samples)
    assert sum(clip.end > speaker.words[-1].end + 0.3 for clip in speaker.clips) <= 1
    assert speaker.remembered == [" The door is open now."]


def test_a_short_pause_in_mid_sentence_does_not_end_it():
    speaker = Speaker(1, "The door", 0.6, "is open.", 2)
    assert finals(caption(speaker, speaker.samples)) == ["The door is open."]


def test_a_sentence_becomes_final_while_the_next_is_still_spoken():
    speaker = Speaker("Here is one. And here comes another that goes on and on.", 2)
    time, first = next((t, e) for t, e in caption(speaker, speaker.samples) if e.final)
    assert first.segment.text == "Here is one."
    assert time < speaker.words[-1].start


def test_a_long_phrase_becomes_final_at_a_breath():
    phrase = " ".join(f"word{n}" for n in range(10)) + ","
    speaker = Speaker(phrase, 0.3, "and so it goes on and on.", 2)
    time, first = next((t, e) for t, e in caption(speaker, speaker.samples) if e.final)
    assert first.segment.text == phrase
    assert time - first.segment.end < 1.5


def test_a_drawn_breath_divides_speech_as_a_pause_does():
    phrase = " ".join(f"word{n}" for n in range(10)) + ","
    speaker = Speaker(phrase, 0.3, "and so it goes on and on and on.", 2)
    # Whisper gives a breath to the words around it, so their times show no gap.
    speaker.words[9] = replace(speaker.words[9], end=speaker.words[10].start)
    speaker.samples[round(3.9 * RATE) :][: round(0.4 * RATE)] = noise(0.4, 0.015)
    time, first = next((t, e) for t, e in caption(speaker, speaker.samples) if e.final)
    assert first.segment.text == phrase
    assert time < 3.9 + 1.2


def test_a_distant_voice_is_heard_after_a_near_one():
    speaker = Speaker(1, "The door is open.", 1, "Please come in.", 2)
    speaker.samples[round(speaker.words[3].end * 16_000) :] *= 0.02
    assert finals(caption(speaker, speaker.samples)) == ["The door is open.", "Please come in."]


def test_a_monologue_without_pause_or_punctuation_keeps_to_short_windows():
    speaker = Speaker(MONOLOGUE)
    timed = caption(speaker, speaker.samples)
    assert " ".join(finals(timed)) == MONOLOGUE
    assert max(clip.end - clip.start for clip in speaker.clips) < 9
    assert max(time - event.segment.start for time, event in timed) < 10


def test_utterances_end_over_steady_noise():
    speaker = Speaker(3, "The door is open.", 3, "Please come in.", 3)
    timed = caption(speaker, speaker.samples + noise(len(speaker.samples) / 16_000, 0.08))
    assert finals(timed) == ["The door is open.", "Please come in."]
    assert all(time - event.segment.end <= 1.2 for time, event in timed if event.final)


@pytest.mark.parametrize("sound", [silence(20), noise(20), noise(20, 0.2), tone(20, 100)])
def test_silence_hiss_and_hum_never_wake_the_model(sound):
    speaker = Speaker(1)
    assert caption(speaker, sound) == []
    assert speaker.clips == []


def test_the_rumble_of_a_fan_seldom_wakes_the_model():
    rumble = np.convolve(noise(20, 0.02), np.exp(-np.arange(400) / 60), "same")
    speaker = Speaker(1)
    caption(speaker, rumble.astype(np.float32))
    assert len(speaker.clips) <= 2


def test_a_slow_machine_skips_provisional_text_and_loses_nothing():
    speaker = Speaker(MONOLOGUE)
    timed = caption(speaker, speaker.samples, pass_seconds=4)
    assert " ".join(finals(timed)) == MONOLOGUE
    # Once it has found itself slow, every pass is one that makes text final.
    assert len(speaker.clips) <= len(finals(timed)) + 2


def test_provisional_words_that_prove_to_be_no_speech_are_withdrawn():
    speaker = Speaker(1, "cough cough cough cough", 2)
    hear = speaker.hear
    speaker.hear = lambda clip, careful: hear(clip, careful) if clip.end < 2.2 else Hearing()
    events = [event for _, event in caption(speaker, speaker.samples)]
    assert events[0].segment.text.startswith("cough")
    assert (events[-1].id, events[-1].final, events[-1].segment.text) == (1, False, "")


def test_speech_that_the_model_stopped_short_of_is_heard_again():
    speaker = Speaker(1, "one two three four five six seven eight nine ten", 2)
    hear = speaker.hear
    speaker.hear = lambda clip, careful: Hearing(hear(clip, careful).words[:5], "en")
    assert " ".join(finals(caption(speaker, speaker.samples))) == speaker.text


@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.integers(1, 30), st.sampled_from(["", ",", "."]), st.floats(0, 2.5))),
    st.sampled_from([0.2, 1.0, 3.0, 20.0]),
)
def test_every_word_becomes_final_once_and_never_changes(phrases, pass_seconds):
    script = [0.5]
    for number, (length, mark, pause) in enumerate(phrases[:5]):
        script += [" ".join(f"w{number}x{n}" for n in range(length)) + mark, round(pause, 1)]
    speaker = Speaker(*script)
    events = [event for _, event in caption(speaker, speaker.samples, pass_seconds)]
    assert " ".join(final_texts(events)) == speaker.text
    finals_before = np.cumsum([False, *(event.final for event in events)])[:-1]
    assert [event.id for event in events] == list(finals_before + 1)


@pytest.mark.parametrize("text", ["It is so.", 'he said."', "ですか？", "in 1990.", "ठीक है।"])
def test_sentence_ends(text):
    assert ends_sentence(text)


@pytest.mark.parametrize(
    "text", ["Dear Mr.", "John F.", "the U.S.", "am 3.", "and so...", "so,", ""]
)
def test_what_is_no_sentence_end(text):
    assert not ends_sentence(text)
