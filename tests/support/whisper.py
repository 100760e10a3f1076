"""A random Whisper checkpoint of toy size, and a short way to transcribe."""

import json

import numpy as np
from safetensors.numpy import save_file

from backend.events import Notice, SegmentReady
from backend.speech.options import SpeechOptions
from models.cancellation import CancelToken

TOY_CONFIG = {
    "model_type": "whisper",
    "num_mel_bins": 128,
    "d_model": 40,
    "encoder_layers": 3,
    "encoder_attention_heads": 5,
    "encoder_ffn_dim": 48,
    "decoder_layers": 2,
    "decoder_attention_heads": 5,
    "decoder_ffn_dim": 56,
    "max_source_positions": 300,
    "max_target_positions": 128,
    "vocab_size": 90,
    "pad_token_id": 0,
}


def toy_tensors():
    config, width = TOY_CONFIG, TOY_CONFIG["d_model"]
    layers = {
        "encoder.conv1": (width, config["num_mel_bins"], 3),
        "encoder.conv2": (width, width, 3),
    }
    for stack, attentions in ("encoder", ["self_attn"]), ("decoder", ["self_attn", "encoder_attn"]):
        layers[f"{stack}.layer_norm"] = (width,)
        for index in range(config[f"{stack}_layers"]):
            layer, inner = f"{stack}.layers.{index}", config[f"{stack}_ffn_dim"]
            layers |= {f"{layer}.fc1": (inner, width), f"{layer}.fc2": (width, inner)}
            layers |= {f"{layer}.{name}_layer_norm": (width,) for name in [*attentions, "final"]}
            for name in attentions:
                layers |= {
                    f"{layer}.{name}.{p}_proj": (width, width) for p in ("q", "k", "v", "out")
                }
    shapes = {f"{name}.weight": shape for name, shape in layers.items()}
    shapes |= {f"{name}.bias": shape[:1] for name, shape in layers.items() if "k_proj" not in name}
    shapes["encoder.embed_positions.weight"] = (config["max_source_positions"], width)
    shapes["decoder.embed_positions.weight"] = (config["max_target_positions"], width)
    shapes["decoder.embed_tokens.weight"] = (config["vocab_size"], width)
    random = np.random.default_rng(0)
    return {
        f"model.{name}": random.normal("norm.weight" in name, 0.2, shape).astype(np.float32)
        for name, shape in shapes.items()
    }


def write_toy_checkpoint(folder, tensors=None):
    folder.mkdir(parents=True, exist_ok=True)
    save_file(tensors or toy_tensors(), folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(TOY_CONFIG))
    (folder / "tokenizer.json").write_text("{}")
    return folder


def transcribe(transcriber, path, start=0.0, end=None, **options):
    """The segments and the notices."""
    events = list(transcriber.transcribe(path, SpeechOptions(**options), CancelToken(), start, end))
    segments = [event.segment for event in events if isinstance(event, SegmentReady)]
    return segments, [event.message for event in events if isinstance(event, Notice)]


def text_of(segments):
    return " ".join(segment.text for segment in segments)
