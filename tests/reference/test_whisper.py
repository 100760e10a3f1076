"""Our features, graphs and samplers beside transformers' Whisper, in float32."""

from pathlib import Path

import numpy as np
import pytest

from backend.litert.interpreter import GraphFiles
from backend.speech.samplers.contrastive import ContrastiveSampler
from backend.speech.samplers.greedy import GreedySampler
from backend.speech.whisper.decoding import decode
from backend.speech.whisper.model import Whisper, WhisperFiles
from backend.speech.whisper.network.decoder import Decoder
from backend.speech.whisper.network.encoder import Encoder
from backend.speech.whisper.network.features import log_mel
from models.cancellation import CancelToken
from models.whisper.config import WhisperConfig
from models.whisper.convert import convert
from tests.support.media import RATE, speech
from tests.support.whisper import write_toy_checkpoint

torch = pytest.importorskip("torch", reason="needs the reference extra")
transformers = pytest.importorskip("transformers", reason="needs the reference extra")
pytestmark = pytest.mark.reference

SAMPLES = speech("monologue")[: 20 * RATE]


def their_features(samples, bins=80):
    extractor = transformers.WhisperFeatureExtractor(feature_size=bins)
    return extractor(samples, sampling_rate=RATE, return_tensors="pt").input_features


@pytest.fixture(scope="module")
def checkpoint():
    names = ["config.json", "generation_config.json", "tokenizer.json", "model.safetensors"]
    paths = [transformers.utils.cached_file("openai/whisper-tiny", name) for name in names]
    return Path(paths[0]).parent


@pytest.fixture(scope="module")
def theirs(checkpoint):
    model = transformers.WhisperForConditionalGeneration
    return model.from_pretrained(checkpoint, attn_implementation="eager").requires_grad_(False)


@pytest.fixture(scope="module")
def ours(checkpoint, tmp_path_factory):
    folder = tmp_path_factory.mktemp("float32")
    convert(checkpoint, folder, quantise=False)
    model = Whisper(WhisperFiles(folder), threads=2)
    model.decoder.set_audio_features([model.encoder.encode(SAMPLES, 1500)])
    return model


@pytest.mark.parametrize("bins", [80, 128])
def test_mel_features(bins):
    expected = their_features(SAMPLES, bins)[0].T
    np.testing.assert_allclose(log_mel(SAMPLES, 1500, bins), expected, atol=2e-4)


def test_logits_and_alignment_at_every_step(ours, theirs):
    prompt = ours.tokenizer.prompt("en", "transcribe", ours.tokenizer.encode("Earlier words."))
    result = decode(ours, {0: prompt}, GreedySampler(), CancelToken())[0]
    fed = torch.tensor([[*prompt, *result.tokens[:-1]]])
    expected = theirs(their_features(SAMPLES), decoder_input_ids=fed, output_attentions=True)
    assert len(result.tokens) > 50

    prediction = ours.decoder.start({0: prompt})
    for token, logits in zip(result.tokens, expected.logits[0, len(prompt) - 1 :], strict=True):
        np.testing.assert_allclose(prediction.logits[0], logits, atol=5e-3)
        prediction = ours.decoder.step(prediction.state, np.array([0]), np.array([token]))
    heads = [expected.cross_attentions[layer][0, n] for layer, n in ours.config.alignment_heads]
    alignment = torch.stack(heads).mean(dim=0)[len(prompt) - 1 :]
    np.testing.assert_allclose(result.attention, alignment, atol=1e-3)


@pytest.mark.parametrize(("k", "alpha"), [(4, 0.6), (3, 0.3), (5, 0.85)])
def test_contrastive_search_token_for_token(ours, theirs, k, alpha):
    from benchmarks.plain_contrastive import contrastive_search

    end = ours.tokenizer.end
    prompt = ours.tokenizer.prompt("en", "transcribe", timestamps=False)
    forbidden = [*ours.config.suppress_tokens, *range(end + 1, ours.config.vocabulary_size)]
    expected = contrastive_search(
        theirs, their_features(SAMPLES), prompt, forbidden, end, 60, k, alpha
    )
    result = decode(ours, {0: prompt}, ContrastiveSampler(k, alpha), CancelToken(), 60)[0]
    assert list(result.tokens) == expected
    if alpha > 0.8:  # or this would pass without the penalty
        assert (
            result.tokens != decode(ours, {0: prompt}, GreedySampler(), CancelToken(), 60)[0].tokens
        )


def test_a_model_shaped_like_turbo(tmp_path):
    """128 mel bins, and fewer decoder layers than encoder layers."""
    source = write_toy_checkpoint(tmp_path / "checkpoint")
    convert(source, tmp_path, quantise=False)
    graphs, config = GraphFiles(tmp_path), WhisperConfig.load(tmp_path)
    samples, tokens = SAMPLES[: 6 * RATE], (3, 1, 4, 1, 5)
    decoder = Decoder(graphs, config, threads=1)
    decoder.set_audio_features([Encoder(graphs, config, threads=1).encode(samples, 300)])

    model = transformers.WhisperForConditionalGeneration.from_pretrained(source)
    features = torch.from_numpy(log_mel(samples, 300, 128).T[None])
    expected = model(features, decoder_input_ids=torch.tensor([tokens])).logits[0, -1].detach()
    np.testing.assert_allclose(decoder.start({0: tokens}).logits[0], expected, atol=1e-3)
