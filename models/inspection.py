"""What a stranger's checkpoint is, which of its files count, and what to do about missing ones."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from models.checkpoint import REMEDY, read_json
from models.errors import ModelError, UsageError
from models.families import FAMILIES
from models.messages import Message

_SHARD = re.compile(r"model-\d+-of-(\d+)\.safetensors")
_WHISPER_TOKENIZER_PARTS = ("vocab.json", "merges.txt", "added_tokens.json")


def choose_family(config: dict[str, Any], named: str | None) -> str:
    """The family of the checkpoint with this config.json, which must agree with any `named`."""
    model_type = config.get("model_type")
    fitting = [name for name, family in FAMILIES.items() if family.model_type == model_type]
    if not model_type or not fitting:
        raise ModelError(
            Message(
                "The model's model_type is {model_type!r}, which Tolka cannot run.",
                model_type=model_type,
            )
            if model_type
            else "The model's config.json has no model_type.",
            "Import a Whisper, Parakeet, M2M-100, SMALL-100, T5 or BART model, "
            "as transformers saves it.",
        )
    if named and named not in fitting:
        raise UsageError(
            Message(
                "The model is not {named}: its model_type is {model_type}.",
                named=named,
                model_type=model_type,
            ),
            Message("Use --family {families}.", families=" / ".join(fitting)),
        )
    if not named and len(fitting) > 1:
        raise UsageError(
            "Its files do not say whether it is a SMALL-100 or an M2M-100 model, "
            "and the wrong choice gives gibberish.",
            "Add --family small100 or --family m2m100, after the model it was trained from.",
        )
    return named or fitting[0]


def files_to_convert(family: str, present: Collection[str]) -> list[str]:
    """Those of a checkpoint's files that conversion reads, the weights last."""
    needed = list(FAMILIES[family].files)
    if family == "whisper":
        if "tokenizer.json" not in present and set(_WHISPER_TOKENIZER_PARTS) <= set(present):
            needed = list(_WHISPER_TOKENIZER_PARTS)
        if "generation_config.json" in present:
            needed.append("generation_config.json")
    weights = _weight_files(present)
    if missing := [name for name in needed if name not in present]:
        raise ModelError(
            Message("The model lacks these files: {missing}.", missing=", ".join(missing)),
            "Put the model in a folder, add the tokenizer files of the model "
            "it was fine-tuned from, and import that folder.",
        )
    return ["config.json", *needed, *weights]


def _weight_files(present: Collection[str]) -> list[str]:
    """One set of weights: a repository may hold further copies in other precisions."""
    if "model.safetensors" in present:
        return ["model.safetensors"]
    if shards := {name: int(match[1]) for name in present if (match := _SHARD.fullmatch(name))}:
        if set(shards.values()) != {len(shards)}:
            raise ModelError(
                Message(
                    "The model has {present} of its {total} weight files.",
                    present=len(shards),
                    total=max(shards.values()),
                ),
                "Download the rest, and remove any left from another model.",
            )
        return sorted(shards)
    raise ModelError(
        "The model has no model.safetensors. Tolka does not open pytorch_model.bin "
        "or other pickled weights, because they can run code.",
        "If you trust it, load it with transformers, call save_pretrained, and import that folder.",
    )


def add_whisper_tokenizer(family: str, folder: Path) -> None:
    """Write tokenizer.json from the older files, which are all that many fine-tunes have."""
    if family != "whisper" or (folder / "tokenizer.json").exists():
        return
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers

    added = read_json(folder / "added_tokens.json")
    vocabulary = read_json(folder / "vocab.json") | added
    try:
        lines = (folder / "merges.txt").read_text("utf-8").splitlines()
        pairs = (line.split(" ") for line in lines if line and not line.startswith("#version"))
        tokenizer = Tokenizer(models.BPE(vocabulary, [(left, right) for left, right in pairs]))
    except Exception as error:  # tokenizers raises the base class
        raise ModelError(
            Message("vocab.json and merges.txt do not agree ({error}).", error=str(error)), REMEDY
        ) from error
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(sorted({"<|endoftext|>", *added}, key=vocabulary.__getitem__))
    (folder / "tokenizer.json").write_text(tokenizer.to_str(), "utf-8")
