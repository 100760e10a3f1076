import json

import pytest
from tokenizers import Tokenizer

from backend.speech.whisper.tokenizer_file import load_tokenizer
from models.errors import ModelError

TEXT = " It's 3,50 € für 東京,\tสวัสดี 🙂  twice"


@pytest.mark.parametrize("merges_as_pairs", [False, True])
def test_it_agrees_with_the_librarys_own_loader(installed_model, tmp_path, merges_as_pairs):
    original = installed_model("whisper-tiny").folder / "tokenizer.json"
    stored = json.loads(original.read_bytes())
    if merges_as_pairs:
        stored["model"]["merges"] = [merge.split(" ") for merge in stored["model"]["merges"]]
    (tmp_path / "tokenizer.json").write_text(json.dumps(stored))
    ours, special = load_tokenizer(tmp_path)
    theirs = Tokenizer.from_file(str(original))
    assert ours.encode(TEXT).ids == theirs.encode(TEXT, add_special_tokens=False).ids
    assert ours.decode(ours.encode(TEXT).ids) == TEXT
    assert special["<|de|>"] == theirs.token_to_id("<|de|>")
    assert max(ours.encode("<|endoftext|><|de|><|0.02|>").ids) < special["<|endoftext|>"]


@pytest.mark.parametrize(
    "content", ["", "{}", "[", '{"added_tokens": [], "model": {"vocab": {}, "merges": ["a b"]}}']
)
def test_a_damaged_file_is_named_as_a_damaged_model(tmp_path, content):
    (tmp_path / "tokenizer.json").write_text(content)
    with pytest.raises(ModelError):
        load_tokenizer(tmp_path)
