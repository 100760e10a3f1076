import json

import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from models.cancellation import CancelToken
from models.convert import m2m100
from models.errors import ModelError, TolkaError, UsageError
from models.hashing import pin_file
from models.hub import HubRefusal
from models.importing import ImportOptions, hub_name, import_models
from models.inspection import add_whisper_tokenizer, files_to_convert
from tests.support.hub import REVISION
from tests.support.installing import leftovers, passes


def run_import(store, source, family="m2m100", **options):
    options = ImportOptions(family=family, **options)
    list(import_models(store, str(source), options, passes, CancelToken()))


def test_a_mistyped_path_is_not_sent_to_the_hub(hub, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private").mkdir()
    for path in ("private/modle", "usb/models.zip", "./a/b", "a/b/c", "whisper", "C:\\a\\b"):
        assert hub_name(path) is None
    assert hub_name("openai/whisper-medium.en@v2") == "openai/whisper-medium.en@v2"
    assert hub_name(f"{hub.address}/openai/whisper-medium/tree/v2") == "openai/whisper-medium@v2"


def test_a_folder_is_imported_under_its_own_name_and_left_as_it_was(store, checkpoint):
    before = [pin_file(path) for path in sorted(checkpoint.iterdir())]
    run_import(store, checkpoint)
    assert store.get("my-fine-tune").family == "m2m100"
    assert [pin_file(path) for path in sorted(checkpoint.iterdir())] == before
    assert leftovers(store) == []
    with pytest.raises(ModelError, match="--overwrite"):
        run_import(store, checkpoint, "small100")
    run_import(store, checkpoint, "small100", overwrite=True)
    assert store.get("my-fine-tune").family == "small100"


@pytest.mark.parametrize("precision", [np.float16, ml_dtypes.bfloat16])
def test_half_precision_shards_on_the_hub_give_the_same_model(
    hub, store, checkpoint, tmp_path, precision
):
    weights = checkpoint / "model.safetensors"
    tensors = {name: tensor.astype(precision) for name, tensor in load_file(weights).items()}
    save_file({name: tensor.astype(np.float32) for name, tensor in tensors.items()}, weights)
    m2m100.convert(checkpoint, tmp_path / "expected")
    weights.rename(checkpoint / "model.fp32.safetensors")
    for shard in (1, 2):
        part = dict(list(tensors.items())[shard - 1 :: 2])
        save_file(part, checkpoint / f"model-0000{shard}-of-00002.safetensors")
    hub.repositories["someone/M2M_Welsh"] = checkpoint

    run_import(store, "someone/M2M_Welsh")

    model = store.get("m2m_welsh")
    assert pin_file(tmp_path / "expected" / "model.bin") in model.manifest.files
    assert (model.manifest.revision, model.manifest.licence) == (REVISION, "mit")
    assert hub.asked_for("model.fp32.safetensors") == leftovers(store) == []


def test_the_two_m2m100_families_are_never_guessed_and_no_weights_are_fetched(
    hub, store, checkpoint
):
    hub.repositories["someone/small100-tuned"] = checkpoint
    for source in (checkpoint, "someone/small100-tuned"):
        with pytest.raises(UsageError, match="--family small100 or --family m2m100"):
            run_import(store, source, family=None)
    assert hub.asked_for("model.safetensors") == []


def test_a_small_file_from_the_hub_is_checked_against_its_git_hash(hub, store, checkpoint):
    hub.repositories["someone/tuned"] = checkpoint
    hub.misbehave("vocab.json", "corrupt", "corrupt")
    with pytest.raises(ModelError, match="wrong hash"):
        run_import(store, "someone/tuned")


def test_an_unknown_repository_is_refused(hub, store):
    with pytest.raises(HubRefusal, match="someone/nothing"):
        run_import(store, "someone/nothing")


def test_a_catalogue_checkpoint_fetched_by_other_means_is_recognised(store, publish, checkpoint):
    entry = publish(checkpoint, self_test=[{"target": "de", "text": "one", "expected": "eins"}])
    run_import(store, checkpoint, "small100")
    assert store.get("tiny").manifest.self_test == entry.self_test


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"name": "small100"}, "different model that Tolka offers"),
        ({"name": "../up"}, "cannot be a model's name"),
        ({"family": "whisper"}, "is not whisper"),
    ],
)
def test_wrong_options_are_refused(store, checkpoint, options, message):
    with pytest.raises(UsageError, match=message):
        run_import(store, checkpoint, **options)


@pytest.mark.parametrize(
    ("old", "new", "content", "message"),
    [
        ("model.safetensors", "pytorch_model.bin", None, "pickled"),
        ("model.safetensors", "model-00001-of-00003.safetensors", None, "1 of its 3"),
        ("model.safetensors", None, "version https://git-lfs.example/spec", "git lfs pull"),
        ("config.json", "adapter_config.json", None, "LoRA"),
        ("config.json", "other.json", None, "no config.json"),
        ("config.json", None, '{"model_type": "marian"}', "'marian'"),
        ("config.json", None, "{", "config.json cannot be read"),
        ("vocab.json", "other.json", None, "files: vocab.json"),
    ],
)
def test_an_unusable_folder_is_explained(store, checkpoint, old, new, content, message):
    if new:
        (checkpoint / old).rename(checkpoint / new)
    else:
        (checkpoint / old).write_text(content)
    with pytest.raises(TolkaError, match=message):
        run_import(store, checkpoint)
    assert store.names() == []


def test_a_whisper_fine_tune_needs_a_tokenizer_in_either_form_but_no_generation_config():
    older = ["config.json", "vocab.json", "merges.txt", "added_tokens.json", "model.safetensors"]
    assert files_to_convert("whisper", [*older, "training_args.bin"]) == older
    with pytest.raises(ModelError, match=r"files: tokenizer\.json.*fine-tuned from"):
        files_to_convert("whisper", ["config.json", "model.safetensors"])


def test_whispers_tokenizer_is_rebuilt_from_the_older_files(installed_model, tmp_path):
    real = Tokenizer.from_str(
        (installed_model("whisper-tiny").folder / "tokenizer.json").read_text("utf-8")
    )
    real.model.save(str(tmp_path))
    added = {token.content: index for index, token in real.get_added_tokens_decoder().items()}
    (tmp_path / "added_tokens.json").write_text(json.dumps(added))

    add_whisper_tokenizer("whisper", tmp_path)

    rebuilt = Tokenizer.from_str((tmp_path / "tokenizer.json").read_text("utf-8"))
    assert rebuilt.get_vocab() == real.get_vocab()
    text = " Grüße aus 東京, it's #42!"
    ids = real.encode(text, add_special_tokens=False).ids
    assert rebuilt.encode(text).ids == ids
    assert rebuilt.decode([real.token_to_id("<|de|>"), *ids]) == text
