"""SMALL-100's real vocabulary, with a model that answers with what it was given."""

import json

import pytest
import sentencepiece

from backend.languages import base_code, native_name
from backend.text.families import get_family
from models.convert.shortlist import FILE_NAME, write_shortlist
from tests.support.translating import translate


@pytest.fixture(scope="module")
def vocabulary(small100_folder):
    return get_family("small100").load_vocabulary(small100_folder)


@pytest.fixture(scope="module")
def listed(small100_folder):
    return json.loads((small100_folder / "vocab.json").read_bytes())


def test_the_target_leads_the_source_and_missing_pieces_are_split(vocabulary, listed):
    request = get_family("small100").request(vocabulary, "I perhaps went there", "de", "en")
    language, first, *perhaps, went, there, end = request.source
    assert (language, end, request.prefix) == ("__en__", "</s>", [])
    assert [listed[piece] for piece in (first, went, there)] == [203, 117292, 71586]
    assert "".join(perhaps) == "▁perhaps"
    assert set(perhaps) <= set(listed)


def test_every_missing_piece_is_either_split_or_protected(vocabulary, listed, small100_folder):
    model = (small100_folder / "sentencepiece.bpe.model").read_bytes()
    processor = sentencepiece.SentencePieceProcessor(model_proto=model)
    missing = set(processor.id_to_piece(list(range(len(processor))))) - set(listed)
    assert len(missing) == 390
    for text in filter(None, (piece.replace("▁", " ").strip() for piece in missing)):
        is_split = set(vocabulary.encode(text)) <= set(listed)
        assert is_split != bool(list(vocabulary.unwritable(text))), text


def test_signs_that_have_weights_are_read_and_written_though_sentencepiece_lacks_them(vocabulary):
    assert list(vocabulary.unwritable("飓风 鳄鱼 슛")) == []
    assert vocabulary.decode(vocabulary.encode("飓风 鳄鱼 슛")) == "飓风 鳄鱼 슛"


def test_special_tokens_are_never_printed(vocabulary):
    tokens = ["__fr__", "▁la", "<unk>", "madeupword3", "<s>", "▁vie", "</s>", "<pad>"]
    assert vocabulary.decode(tokens) == "la vie"


def test_thai_comes_back_as_people_spell_it(vocabulary):
    assert vocabulary.decode(vocabulary.encode("น้ำ ทำงาน")) == "น้ำ ทำงาน"


def test_what_the_tokenizer_would_lose_comes_through(scripted, small100_folder, listed):
    translator, model = scripted(lambda text: text.replace("enjoyed", "mochte"), small100_folder)
    text = "I enjoyed 🍕 and 👩‍👩‍👧 on 10⁶ m², ½ of Tolka™, <unk> or 𓀀 too 🚀"
    assert translate(translator, text, source="en")[0] == text.replace("enjoyed", "mochte")
    assert {piece for source in model.sources for piece in source[1:]} <= set(listed)


def test_the_shortlist_lets_every_language_write_its_own_name_and_real_text(
    vocabulary, listed, shared_data, tmp_path
):
    write_shortlist(tmp_path, list(listed))
    lines = (tmp_path / FILE_NAME).read_bytes().decode().split("\n")[:-1]
    allowed = {key: set(tokens.split(" ")) for key, tokens in (line.split("\t") for line in lines)}
    samples = [(code, native_name(code)) for code in get_family("small100").targets]
    for path in (shared_data / "text/languages").glob("*.txt"):
        if path.stem != "yue":
            samples.append((base_code(path.stem), path.read_text(encoding="utf-8")))
    for code, text in samples:
        needed = {piece for piece in vocabulary.encode(text) if piece in listed}
        # One Bengali letter has strayed into the Sindhi text.
        needed -= {"ও"} if code == "sd" else set()
        assert needed - allowed[""] <= allowed.get(f"__{code}__", set()), code
    assert len(allowed[""]) < 0.6 * len(listed)
