import hashlib
import json

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file
from sentencepiece import SentencePieceProcessor

from models.catalog import load_catalog
from models.convert import m2m100
from models.errors import ModelError
from models.hashing import pin_file


@pytest.fixture(scope="module")
def real_vocabulary(shared_data):
    return m2m100.vocabulary(json.loads((shared_data / "small100/vocab.json").read_bytes()), 128112)


def test_the_catalogue_pins_the_real_tokenizer_files(shared_data):
    for name in ("vocab.json", "sentencepiece.bpe.model"):
        assert pin_file(shared_data / "small100" / name) in load_catalog()["small100"].files


def test_the_vocabulary_is_that_of_published_conversions(real_vocabulary):
    content = json.dumps(real_vocabulary, indent=2).encode()
    assert len(content) == 2_796_509
    assert hashlib.sha256(content).hexdigest() == (
        "7eb5d0ff184c6095c7c10f9911c0aea492250abd12854f9c3d787c64b1c6397e"
    )


def test_a_sentence_gets_the_ids_that_the_models_own_tokenizer_gives(real_vocabulary, shared_data):
    model = (shared_data / "small100/sentencepiece.bpe.model").read_bytes()
    pieces = SentencePieceProcessor(model_proto=model).encode("I perhaps went there", out_type=str)
    ids = {token: index for index, token in enumerate(real_vocabulary)}
    found = [ids.get(token, ids["<unk>"]) for token in ["__en__", *pieces, "</s>"]]
    assert found == [128022, 203, 3, 117292, 71586, 2]


def test_a_gap_in_the_vocabulary_is_refused():
    with pytest.raises(ModelError, match="without gaps"):
        m2m100.vocabulary({"<s>": 0, "<pad>": 1, "<unk>": 3}, 200)


def test_one_error_lists_every_fault_and_nothing_is_written(checkpoint, tmp_path):
    tensors = load_file(checkpoint / "model.safetensors")
    del tensors["model.encoder.layers.1.fc2.bias"]
    tensors["model.decoder.layer_norm.bias"] = np.zeros(7, np.float32)
    tensors["model.decoder.layers.0.fc1.weight"] = np.zeros((64, 32), np.int8)
    tensors["model.adapter.weight"] = np.zeros(3, np.float32)
    save_file(tensors, checkpoint / "model.safetensors")
    with pytest.raises(ModelError) as caught:
        m2m100.convert(checkpoint, tmp_path / "converted")
    assert set(caught.value.details.split("; ")) == {
        "model.encoder.layers.1.fc2.bias is missing",
        "model.decoder.layer_norm.bias has shape (7,), not (32,)",
        "model.decoder.layers.0.fc1.weight is already quantised to int8",
        "model.adapter.weight is not used",
    }
    assert not (tmp_path / "converted").exists()


@pytest.mark.parametrize(
    "names",
    [
        ["lm_head.weight"],
        ["model.decoder.embed_tokens.weight"],
        ["model.shared.weight", "model.encoder.embed_tokens.weight", "lm_head.weight"],
    ],
)
def test_the_tied_embedding_is_found_under_any_usual_name(checkpoint, tmp_path, names):
    m2m100.convert(checkpoint, tmp_path / "usual")
    tensors = load_file(checkpoint / "model.safetensors")
    embedding = tensors.pop("model.shared.weight")
    save_file(tensors | dict.fromkeys(names, embedding), checkpoint / "model.safetensors")
    m2m100.convert(checkpoint, tmp_path / "renamed")
    assert pin_file(tmp_path / "renamed/model.bin") == pin_file(tmp_path / "usual/model.bin")


def test_a_header_that_is_not_aligned_is_read(checkpoint, tmp_path):
    m2m100.convert(checkpoint, tmp_path / "aligned")
    content = (checkpoint / "model.safetensors").read_bytes()
    end = 8 + int.from_bytes(content[:8], "little")
    header = content[8:end] + b" "
    shifted = len(header).to_bytes(8, "little") + header + content[end:]
    (checkpoint / "model.safetensors").write_bytes(shifted)
    m2m100.convert(checkpoint, tmp_path / "shifted")
    assert pin_file(tmp_path / "shifted/model.bin") == pin_file(tmp_path / "aligned/model.bin")
