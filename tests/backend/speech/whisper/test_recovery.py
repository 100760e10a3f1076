"""What happens when the model goes wrong, with its first readings spoilt on purpose."""

from dataclasses import replace
from functools import partial

import pytest

from backend.speech.samplers.greedy import GreedySampler
from backend.speech.whisper import fallback
from backend.speech.whisper.transcriber import Transcriber
from tests.support.media import (
    RATE,
    TEXTS,
    join,
    likeness,
    plain_words,
    silence,
    speech,
    write_audio,
)
from tests.support.whisper import text_of, transcribe


@pytest.fixture(scope="module")
def tiny(installed_model):
    return Transcriber(installed_model("whisper-tiny").folder, threads=2)


@pytest.fixture
def two_sentences(tmp_path):
    return write_audio(tmp_path / "two.wav", join(speech("train"), silence(1), speech("coffee")))


@pytest.fixture
def spoil(monkeypatch):
    """`spoil(change)` passes each reading through `change(reading, attempt, model)`."""
    calls, read = [], fallback.decode

    def install(change):
        def spoilt(model, prompts, sampler, on_step=None, **options):
            calls.append((prompts[0], sampler))
            results = read(model, prompts, sampler, **options)
            return {n: change(result, len(calls), model) for n, result in results.items()}

        monkeypatch.setattr(fallback, "decode", spoilt)
        return calls

    return install


def only_text_until(result, model, marker):
    ends = (
        n for n in range(len(result.tokens)) if marker in model.tokenizer.decode(result.tokens[:n])
    )
    kept = next(ends, 1)
    tokens = (*result.tokens[:kept], model.tokenizer.end)
    attention = result.attention[: kept + 1].copy()
    attention[kept] = result.attention[kept:].max(axis=0)
    return replace(result, tokens=tokens, attention=attention)


def test_a_loop_is_read_again_without_context_then_by_another_sampler(tiny, two_sentences, spoil):
    calls = spoil(lambda result, attempt, _: replace(result, repetitive=attempt < 3))
    segments, _ = transcribe(tiny, two_sentences, preset="fast", prompt="Tolka")
    (hinted, first), (bare, second), (_, last) = calls
    assert len(hinted) > len(bare) == 3
    assert isinstance(first, GreedySampler)
    assert (second, last) == (first, fallback.LAST_RESORT)
    assert segments
    assert not any(segment.flags for segment in segments)


def test_what_stays_doubtful_is_flagged(tiny, two_sentences, spoil):
    spoil(lambda result, *_: replace(result, mean_logprob=-2))
    segments, _ = transcribe(tiny, two_sentences, preset="fast")
    assert {segment.flags for segment in segments} == {("low-confidence",)}


def test_speech_that_the_model_passed_over_gets_a_second_look(tiny, two_sentences, spoil):
    calls = spoil(lambda r, attempt, model: only_text_until(r, model, ".") if attempt == 1 else r)
    segments, _ = transcribe(tiny, two_sentences, preset="fast")
    assert len(calls) == 2
    assert plain_words(text_of(segments))[-4:] == plain_words(TEXTS["coffee"])[-4:]


def test_speech_that_gives_no_words_is_flagged(tiny, two_sentences, spoil):
    spoil(lambda result, _, model: only_text_until(result, model, "never said"))
    (segment,), _ = transcribe(tiny, two_sentences, preset="fast")
    assert (segment.text, segment.flags) == ("", ("untranscribed",))
    assert segment.end - segment.start > 4


@pytest.mark.parametrize("limit", [20, 45])
def test_what_does_not_fit_the_token_limit_is_heard_again(tiny, tmp_path, monkeypatch, limit):
    path = write_audio(tmp_path / "in.wav", speech("monologue")[: round(28.7 * RATE)])
    monkeypatch.setattr(fallback, "decode", partial(fallback.decode, token_limit=limit))
    segments, _ = transcribe(tiny, path, preset="fast")
    assert likeness(text_of(segments), TEXTS["monologue"].partition(" When the")[0]) > 0.85
    storm = next(word for s in segments for word in s.words if "roof" in word.word)
    assert storm.start == pytest.approx(22.5, abs=0.6)


def test_a_window_without_capitals_or_punctuation_is_read_again(tiny, tmp_path, spoil):
    def bare(result, attempt, model):
        text = " ".join(plain_words(model.tokenizer.decode(result.tokens)))
        return replace(result, tokens=model.tokenizer.encode(text)) if attempt == 1 else result

    calls = spoil(bare)
    path = write_audio(tmp_path / "in.wav", speech("library"))
    assert text_of(transcribe(tiny, path, preset="fast")[0]) == TEXTS["library"]
    assert len(calls) == 2
