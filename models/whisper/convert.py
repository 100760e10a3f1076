"""Whisper checkpoints become int8 weights, under upstream's names, and TFLite graphs."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors.numpy import save_file

from models.checkpoint import Checkpoint, missing_setting
from models.tflite.weights import TOKENIZER_FILE, WEIGHTS_FILE, quantise_rows
from models.whisper.config import WhisperConfig
from models.whisper.graph_files import graphs_are_sound, rebuild_graphs

__all__ = ["VERSION", "convert", "graphs_are_sound", "rebuild_graphs"]

VERSION = 1
SMALLEST_MULTILINGUAL_VOCABULARY = 51865

Shapes = Iterator[tuple[str, tuple[int, ...]]]


def convert(source: Path, target: Path, *, quantise: bool = True) -> None:
    """Convert the checkpoint in `source`. Unquantised weights serve comparisons with upstream."""
    checkpoint = Checkpoint(source)
    tokenizer = checkpoint.require_file(TOKENIZER_FILE)
    try:
        config = _read_config(checkpoint)
        shapes = list(_tensor_shapes(config, checkpoint.config))
    except KeyError as error:
        raise missing_setting(error) from error

    weights: dict[str, NDArray[Any]] = {}
    for name, shape in shapes:
        tensor = checkpoint.take(f"model.{name}", *shape)
        if quantise and tensor.ndim == 2 and "embed_positions" not in name:
            weights[name], weights[f"{name}.scales"] = quantise_rows(tensor)
        else:
            weights[name] = tensor
    if checkpoint.config.get("tie_word_embeddings", True):
        checkpoint.ignore("proj_out.weight")
    checkpoint.finish()

    target.mkdir(parents=True, exist_ok=True)
    save_file(weights, target / WEIGHTS_FILE)
    weights.clear()
    shutil.copyfile(tokenizer, target / TOKENIZER_FILE)
    config.save(target)
    rebuild_graphs(target)


def _read_config(checkpoint: Checkpoint) -> WhisperConfig:
    config = checkpoint.config
    generation = config
    if (checkpoint.folder / "generation_config.json").exists():
        generation = config | checkpoint.read_json("generation_config.json")
    layers, heads = config["decoder_layers"], config["decoder_attention_heads"]
    multilingual = config["vocab_size"] >= SMALLEST_MULTILINGUAL_VOCABULARY
    # Distilled models often keep their teacher's list, which names layers they do not have.
    aligned = generation.get("alignment_heads") or []
    if not aligned or any(layer >= layers or head >= heads for layer, head in aligned):
        aligned = [[layer, head] for layer in range(layers // 2, layers) for head in range(heads)]
    return WhisperConfig(
        mel_bins=config["num_mel_bins"],
        width=config["d_model"],
        encoder_layers=config["encoder_layers"],
        encoder_heads=config["encoder_attention_heads"],
        decoder_layers=layers,
        decoder_heads=heads,
        audio_positions=config["max_source_positions"],
        text_positions=config["max_target_positions"],
        vocabulary_size=config["vocab_size"],
        multilingual=multilingual,
        # Turbo and its kin had their decoders cut down and retrained on transcription alone.
        translates=multilingual and layers >= config["encoder_layers"],
        suppress_tokens=generation.get("suppress_tokens") or [],
        alignment_heads=aligned,
    )


def _tensor_shapes(config: WhisperConfig, upstream: dict[str, Any]) -> Shapes:
    width = config.width
    yield from _affine("encoder.conv1", width, config.mel_bins, 3)
    yield from _affine("encoder.conv2", width, width, 3)
    yield "encoder.embed_positions.weight", (config.audio_positions, width)
    yield "decoder.embed_positions.weight", (config.text_positions, width)
    yield "decoder.embed_tokens.weight", (config.vocabulary_size, width)
    for stack, attentions in ("encoder", ["self_attn"]), ("decoder", ["self_attn", "encoder_attn"]):
        yield from _affine(f"{stack}.layer_norm", width)
        for index in range(upstream[f"{stack}_layers"]):
            layer = f"{stack}.layers.{index}"
            for attention in attentions:
                yield from _affine(f"{layer}.{attention}_layer_norm", width)
                yield f"{layer}.{attention}.k_proj.weight", (width, width)
                for projection in "q_proj", "v_proj", "out_proj":
                    yield from _affine(f"{layer}.{attention}.{projection}", width, width)
            yield from _affine(f"{layer}.final_layer_norm", width)
            yield from _affine(f"{layer}.fc1", upstream[f"{stack}_ffn_dim"], width)
            yield from _affine(f"{layer}.fc2", width, upstream[f"{stack}_ffn_dim"])


def _affine(name: str, *shape: int) -> Shapes:
    yield f"{name}.weight", shape
    yield f"{name}.bias", shape[:1]
