"""Counting voices, on embeddings that stray from their voice as real ones do."""

import numpy as np
import pytest

from backend.speakers import clustering
from backend.speakers.clustering import find_voices
from models.cancellation import Cancelled, CancelToken


def unit(rows):
    return rows / np.linalg.norm(rows, axis=-1, keepdims=True)


def phrases(*counts, alike=0.2, coherence=0.55):
    """`alike` is the cosine of two voices, `coherence` that of two phrases of one voice."""
    random = np.random.default_rng(0)
    common, *own = np.eye(192)[: len(counts) + 1]
    voices = alike**0.5 * common + (1 - alike) ** 0.5 * np.array(own)
    truth = random.permutation(np.repeat(range(len(counts)), counts))
    noise = unit(random.normal(size=(len(truth), 192)))
    embeddings = unit(coherence**0.5 * voices[truth] + (1 - coherence) ** 0.5 * noise)
    return embeddings.astype("f4"), truth


def found(embeddings, truth, count=None, seconds=1.5):
    """For each voice that is found, the true voices in it."""
    voices = find_voices(embeddings, np.full(len(truth), seconds, "f4"), count, CancelToken())
    return sorted(sorted(set(truth[voice].tolist())) for voice in voices)


@pytest.mark.parametrize("coherence", [0.35, 0.55, 0.9])
@pytest.mark.parametrize("counts", [(200,), (8, 8), (360, 40), (300, 4), (20,) * 6, (10,) * 15])
def test_every_voice_is_found_however_noisy_or_unequal(counts, coherence):
    assert found(*phrases(*counts, coherence=coherence)) == [[n] for n in range(len(counts))]


def test_similar_voices_stay_apart():
    assert found(*phrases(40, 40, 40, 40, alike=0.5)) == [[0], [1], [2], [3]]


def test_a_lone_phrase_is_a_voice_in_a_short_recording_but_not_in_a_long_one():
    assert found(*phrases(10, 1)) == [[0], [1]]
    assert found(*phrases(600, 1)) == [[0, 1]]


def test_repeats_of_one_sound_make_no_voices():
    embeddings, truth = phrases(12, 12)
    assert found(np.tile(embeddings, (15, 1)), np.tile(truth, 15)) == [[0], [1]]


def test_a_given_count_parts_voices_that_seem_one():
    assert found(*phrases(60, 60, alike=0.72, coherence=0.7)) == [[0, 1]]
    assert found(*phrases(60, 60, alike=0.72, coherence=0.7), count=2) == [[0], [1]]


def test_a_given_count_joins_the_slightest_voice_rather_than_the_main_ones():
    assert found(*phrases(50, 50, 3), count=2) in ([[0], [1, 2]], [[0, 2], [1]])


def test_too_high_a_count_does_not_halve_a_voice():
    voices = find_voices(phrases(100)[0], np.full(100, 1.5, "f4"), 3, CancelToken())
    assert len(voices) == 3 and max(map(len, voices)) > 90


@pytest.mark.parametrize("seconds", [0.2, 1.5])
@pytest.mark.parametrize("count", [1, 2, 5, 9])
def test_a_count_is_met_as_far_as_there_are_phrases(count, seconds):
    assert len(found(*phrases(3, 2), count, seconds)) == min(count, 5)


def test_silence_has_no_voices():
    assert found(np.zeros((4, 192), "f4"), np.zeros(4), 2, seconds=0) == []


def test_a_long_recording_is_sampled_from_end_to_end(monkeypatch):
    monkeypatch.setattr(clustering, "MOST_PHRASES", 50)
    embeddings, truth = phrases(400, 100)
    order = truth.argsort()
    assert found(embeddings[order], truth[order]) == [[0], [1]]


def test_it_can_be_cancelled():
    cancel = CancelToken()
    cancel.cancel()
    with pytest.raises(Cancelled):
        find_voices(phrases(5)[0], np.ones(5, "f4"), None, cancel)
