"""Our text converters against transformers, and against CTranslate2's own converter."""

import json
import re
import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file
from tokenizers import ByteLevelBPETokenizer

from models.cancellation import CancelToken
from models.catalog import load_catalog
from models.convert import bart, m2m100, t5
from models.errors import ModelError
from models.hashing import pin_file
from models.install import fetch_checkpoint
from tests.support.checkpoints import SENTENCES, TINY_M2M100, train_pieces, write_m2m100_tokenizer

pytestmark = pytest.mark.reference
torch = pytest.importorskip("torch", reason="needs the reference extra")
transformers = pytest.importorskip("transformers", reason="needs the reference extra")
ctranslate2 = pytest.importorskip("ctranslate2")

BART_POSITIONS = 24
SHAPE = {key: value for key, value in TINY_M2M100.items() if key != "model_type"}


def save_randomised(model_class, config, folder):
    """Biases and norms are random too: at their initial values a mix-up would not show."""
    torch.manual_seed(0)
    model = model_class(config)
    with torch.no_grad():
        for name, parameter in model.named_parameters():
            parameter.normal_(float(bool(re.search(r"norm.*weight", name))), 0.2)
    model.save_pretrained(folder)
    return folder


def assert_same_log_probabilities(checkpoint, converted, lengths=(3, 17), tolerance=1e-3):
    tokens = read_vocabulary(converted)
    reference = transformers.AutoModelForSeq2SeqLM.from_pretrained(checkpoint).eval()
    translator = ctranslate2.Translator(str(converted), compute_type="float32", intra_threads=1)
    random, end = np.random.default_rng(0), tokens.index("</s>")
    for length in lengths:
        source, target = random.integers(4, len(tokens), (2, length - 1)).tolist()
        with torch.no_grad():
            labels = torch.tensor([[*target, end]])
            logits = reference(input_ids=torch.tensor([[*source, end]]), labels=labels).logits
        expected = logits.log_softmax(-1).gather(-1, labels[..., None]).flatten()
        [scored] = translator.score_batch(
            [[tokens[i] for i in (*source, end)]], [[tokens[i] for i in target]]
        )
        np.testing.assert_allclose(scored.log_probs, expected, atol=tolerance)


def convert_officially(checkpoint, target):
    """What `ct2-transformers-converter --quantization int8` does."""
    converter = ctranslate2.converters.TransformersConverter(str(checkpoint))
    converter.convert(str(target), quantization="int8")


def read_vocabulary(converted):
    return json.loads((converted / "shared_vocabulary.json").read_bytes())


@pytest.fixture(scope="module")
def tiny_m2m100(tmp_path_factory):
    folder = tmp_path_factory.mktemp("m2m100")
    config = transformers.M2M100Config(vocab_size=write_m2m100_tokenizer(folder), **SHAPE)
    return save_randomised(transformers.M2M100ForConditionalGeneration, config, folder)


@pytest.fixture(scope="module")
def t5_small(tmp_path_factory):
    folder = tmp_path_factory.mktemp("t5-small")
    list(fetch_checkpoint(load_catalog()["t5-small"], folder, CancelToken()))
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def tiny_bart(tmp_path):
    """Like bart-large-cnn, it has no row for <mask> and no final_logits_bias."""
    folder = tmp_path / "bart"
    tokenizer = ByteLevelBPETokenizer()
    specials = ["<s>", "<pad>", "</s>", "<unk>"]
    tokenizer.train_from_iterator(SENTENCES, special_tokens=specials, show_progress=False)
    shape = SHAPE | {"max_position_embeddings": BART_POSITIONS}
    config = transformers.BartConfig(vocab_size=tokenizer.get_vocab_size(), **shape)
    save_randomised(transformers.BartForConditionalGeneration, config, folder)
    tokenizer.add_special_tokens(["<mask>"])
    tokenizer.save(str(folder / "tokenizer.json"))
    change_tensors(folder, lambda tensors: tensors.pop("final_logits_bias", None))
    return folder


def change_tensors(folder, change):
    tensors = load_file(folder / "model.safetensors")
    change(tensors)
    save_file(tensors, folder / "model.safetensors", metadata={"format": "pt"})


def test_m2m100_with_unequal_layer_counts_matches_transformers(tiny_m2m100, tmp_path):
    m2m100.convert(tiny_m2m100, tmp_path, quantization=None)
    assert_same_log_probabilities(tiny_m2m100, tmp_path, lengths=(3, 17, 256))


def test_m2m100_in_int8_matches_the_official_converter(tiny_m2m100, tmp_path):
    ours, official = tmp_path / "ours", tmp_path / "official"
    m2m100.convert(tiny_m2m100, ours)
    # The official converter finds the languages only if a file lists them as added tokens.
    languages = transformers.M2M100Tokenizer.from_pretrained(tiny_m2m100).lang_token_to_id
    (tiny_m2m100 / "added_tokens.json").write_text(json.dumps(languages))
    convert_officially(tiny_m2m100, official)
    tokens = read_vocabulary(ours)
    assert tokens == read_vocabulary(official)
    # Not byte for byte: the official table of sines is computed in float32, and ours in float64.
    scores = [
        ctranslate2.Translator(str(folder), compute_type="float32")
        .score_batch([tokens[10:40]], [tokens[30:70]])[0]
        .log_probs
        for folder in (ours, official)
    ]
    np.testing.assert_allclose(*scores, atol=1e-4)


def test_t5_small_matches_transformers(t5_small, tmp_path):
    t5.convert(t5_small, tmp_path, quantization=None)
    assert_same_log_probabilities(t5_small, tmp_path, lengths=(5, 150), tolerance=5e-3)


def test_t5_small_in_int8_is_the_official_converters_byte_for_byte(t5_small, tmp_path):
    ours, official = tmp_path / "ours", tmp_path / "official"
    t5.convert(t5_small, ours)
    convert_officially(t5_small, official)
    assert pin_file(ours / "model.bin") == pin_file(official / "model.bin")
    # The last 28 rows belong to no token. The official converter gives them duplicate names.
    assert read_vocabulary(ours)[:-28] == read_vocabulary(official)[:-28]


@pytest.mark.parametrize("own_projection", [False, True])
def test_a_gated_t5_matches_transformers(tmp_path, own_projection):
    config = transformers.T5Config(
        vocab_size=200, d_model=32, d_kv=12, d_ff=48, num_heads=2, num_layers=2,
        num_decoder_layers=3, feed_forward_proj="gated-gelu", tie_word_embeddings=False,
        decoder_start_token_id=0,
    )  # fmt: skip
    folder = save_randomised(transformers.T5ForConditionalGeneration, config, tmp_path / "t5")
    pieces = train_pieces(*SENTENCES, pad_id=0, eos_id=1, unk_id=2, bos_id=-1)
    (folder / "spiece.model").write_bytes(pieces)
    if own_projection:
        projection = np.random.default_rng(1).normal(0, 0.2, (200, 32)).astype(np.float32)
        change_tensors(folder, lambda tensors: tensors.update({"lm_head.weight": projection}))
    t5.convert(folder, tmp_path / "converted", quantization=None)
    assert_same_log_probabilities(folder, tmp_path / "converted")


@pytest.mark.parametrize("with_bias", [False, True])
def test_bart_matches_transformers_up_to_its_last_position(tiny_bart, tmp_path, with_bias):
    if with_bias:
        size = json.loads((tiny_bart / "config.json").read_bytes())["vocab_size"]
        bias = np.linspace(-1, 1, size, dtype=np.float32)[None]
        change_tensors(tiny_bart, lambda tensors: tensors.update(final_logits_bias=bias))
    bart.convert(tiny_bart, tmp_path / "converted", quantization=None)
    assert_same_log_probabilities(tiny_bart, tmp_path / "converted", lengths=(3, BART_POSITIONS))


def test_bart_without_any_one_tensor_fails_by_name(tiny_bart, tmp_path):
    tensors = load_file(tiny_bart / "model.safetensors")
    assert len(tensors) > 60
    for name in tensors:
        others = {other: tensor for other, tensor in tensors.items() if other != name}
        save_file(others, tiny_bart / "model.safetensors")
        with pytest.raises(ModelError, match=f" {re.escape(name)} is missing$"):
            bart.convert(tiny_bart, tmp_path / "converted")
