"""The decoder's caches, on a random model in float32 so that rows can be compared closely."""

import numpy as np
import pytest

from backend.litert.interpreter import GraphFiles
from backend.speech.whisper.network.decoder import PROMPT_CHUNK, SLOT_GROWTH, Decoder
from models.whisper.config import WhisperConfig
from models.whisper.convert import convert
from tests.support.whisper import TOY_CONFIG, write_toy_checkpoint

AUDIO = np.random.default_rng(1).normal(size=(3, 300, TOY_CONFIG["d_model"])).astype(np.float32)


@pytest.fixture(scope="module")
def decoders(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    convert(write_toy_checkpoint(folder / "checkpoint"), folder, quantise=False)
    return [Decoder(GraphFiles(folder), WhisperConfig.load(folder), threads=1) for _ in range(2)]


@pytest.fixture
def alone(decoders):
    def logits(window, tokens):
        decoders[1].set_audio_features([AUDIO[window]])
        return decoders[1].start({0: tokens}).logits[0]

    return logits


def test_every_left_padded_row_equals_the_row_alone(decoders, alone):
    decoder = decoders[0]
    rows = {0: (5,), 1: (9, 8, 7, 6, 5, 4, 3), 2: (1, 2, 3)}
    decoder.set_audio_features(AUDIO)
    prediction = decoder.start(rows)
    for token in 11, 12, 13:
        for window, tokens in rows.items():
            np.testing.assert_allclose(prediction.logits[window], alone(window, tokens), atol=1e-4)
        prediction = decoder.step(prediction.state, np.arange(3), np.full(3, token))
        rows = {window: (*tokens, token) for window, tokens in rows.items()}


def test_rows_that_branch_die_and_outgrow_the_cache_equal_rows_alone(decoders, alone):
    decoder, random = decoders[0], np.random.default_rng(0)
    rows = [(0, (5, 6)), (2, (1, 2, 3, 4))]
    decoder.set_audio_features(AUDIO)
    prediction = decoder.start(dict(rows))
    for _ in range(2 * SLOT_GROWTH):
        parents = [0, len(rows) - 1, *random.integers(len(rows), size=random.integers(5))]
        parents, tokens = np.sort(parents), random.integers(90, size=len(parents))
        prediction = decoder.step(prediction.state, parents, tokens)
        rows = [(rows[p][0], (*rows[p][1], t)) for p, t in zip(parents, tokens, strict=True)]
    assert {window for window, _ in rows} == {0, 2}
    for logits, row in zip(prediction.logits, rows, strict=True):
        np.testing.assert_allclose(logits, alone(*row), atol=1e-4)


def test_a_long_prompt_equals_its_tokens_fed_one_by_one(decoders, alone):
    decoder, tokens = decoders[0], tuple(range(3, 6 + 2 * PROMPT_CHUNK))
    decoder.set_audio_features(AUDIO[:2])
    together = decoder.start({0: tokens[:2], 1: tokens})
    np.testing.assert_allclose(together.logits[0], alone(0, tokens[:2]), atol=1e-4)
    assert [len(hidden) for hidden in together.hidden] == [2, len(tokens)]
    prediction = decoder.start({1: tokens[:1]})
    for token in tokens[1:]:
        prediction = decoder.step(prediction.state, np.array([0]), np.array([token]))
    np.testing.assert_allclose(together.logits[1], prediction.logits[0], atol=1e-4)


def test_a_window_goes_on_unchanged_when_another_finishes(decoders, alone):
    decoder = decoders[0]
    decoder.set_audio_features(AUDIO)
    first = decoder.start({0: (1, 2, 3), 1: (4,), 2: (5, 6)})
    second = decoder.step(first.state, np.array([1, 2]), np.array([7, 8]))
    third = decoder.step(second.state, np.array([1]), np.array([9]))
    np.testing.assert_allclose(third.logits[0], alone(2, (5, 6, 8, 9)), atol=1e-4)


def test_a_masked_view_hears_only_its_part(decoders):
    masked, cut = decoders
    masked.set_audio_features(AUDIO[:1])
    cut.set_audio_features([AUDIO[0, :100]])
    views = masked.first_logits(5, np.array([[np.ones(300, bool), np.arange(300) < 100]]))[0]
    expected = cut.start({0: (5,)}).logits[0]
    np.testing.assert_allclose(views[1], expected, atol=1e-4)
    assert np.abs(views[0] - expected).max() > 1e-2
