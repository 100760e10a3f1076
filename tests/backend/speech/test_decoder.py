"""The decoder's caches, on a random model in float32 so that rows can be compared closely."""

import numpy as np
import pytest

from backend.speech.decoder import SLOT_GROWTH, Decoder
from backend.speech.runtime import GraphFiles
from models.convert.whisper import convert
from models.convert.whisper_config import WhisperConfig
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
        decoders[1].listen([AUDIO[window]])
        return decoders[1].start({0: tokens}).logits[0]

    return logits


def test_every_left_padded_row_equals_the_row_alone(decoders, alone):
    decoder = decoders[0]
    rows = {0: (5,), 1: (9, 8, 7, 6, 5, 4, 3), 2: (1, 2, 3)}
    decoder.listen(AUDIO)
    prediction = decoder.start(rows)
    for token in 11, 12, 13:
        for window, tokens in rows.items():
            np.testing.assert_allclose(prediction.logits[window], alone(window, tokens), atol=1e-4)
        prediction = decoder.step(prediction.state, np.arange(3), np.full(3, token))
        rows = {window: (*tokens, token) for window, tokens in rows.items()}


def test_rows_that_branch_die_and_outgrow_the_cache_equal_rows_alone(decoders, alone):
    decoder, random = decoders[0], np.random.default_rng(0)
    rows = [(0, (5, 6)), (2, (1, 2, 3, 4))]
    decoder.listen(AUDIO)
    prediction = decoder.start(dict(rows))
    for _ in range(2 * SLOT_GROWTH):
        parents = [0, len(rows) - 1, *random.integers(len(rows), size=random.integers(5))]
        parents, tokens = np.sort(parents), random.integers(90, size=len(parents))
        prediction = decoder.step(prediction.state, parents, tokens)
        rows = [(rows[p][0], (*rows[p][1], t)) for p, t in zip(parents, tokens, strict=True)]
    assert {window for window, _ in rows} == {0, 2}
    for logits, row in zip(prediction.logits, rows, strict=True):
        np.testing.assert_allclose(logits, alone(*row), atol=1e-4)


def test_a_masked_view_hears_only_its_part(decoders):
    masked, cut = decoders
    masked.listen(AUDIO[:1])
    cut.listen([AUDIO[0, :100]])
    views = masked.glance(5, np.array([[np.ones(300, bool), np.arange(300) < 100]]))[0]
    expected = cut.start({0: (5,)}).logits[0]
    np.testing.assert_allclose(views[1], expected, atol=1e-4)
    assert np.abs(views[0] - expected).max() > 1e-2
