"""Small checkpoints with random weights, made without torch."""

import io
import json
from functools import cache

import numpy as np
import sentencepiece
from safetensors.numpy import save_file

TINY_M2M100 = {
    "model_type": "m2m_100",
    "d_model": 32,
    "encoder_layers": 2,
    "decoder_layers": 1,
    "encoder_attention_heads": 4,
    "decoder_attention_heads": 4,
    "encoder_ffn_dim": 48,
    "decoder_ffn_dim": 64,
    "max_position_embeddings": 256,
}
SENTENCES = ["the quick brown fox jumps over the lazy dog", "Pack my box with five dozen jugs."]


@cache
def train_pieces(*sentences, size=60, **options):
    """A SentencePiece model, as bytes."""
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(sentences),
        model_writer=model,
        vocab_size=size,
        model_type="bpe",
        hard_vocab_limit=False,
        minloglevel=2,
        **options,
    )
    return model.getvalue()


def write_m2m100_tokenizer(folder, sentences=SENTENCES, size=60):
    """Returns the model's vocabulary size. As in M2M-100, its ids are not SentencePiece's."""
    model = train_pieces(*sentences, size=size)
    pieces = sentencepiece.SentencePieceProcessor(model_proto=model)
    ordinary = sorted(pieces.id_to_piece(index) for index in range(3, pieces.get_piece_size()))
    tokens = ["<s>", "<pad>", "</s>", "<unk>", *ordinary]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sentencepiece.bpe.model").write_bytes(model)
    (folder / "vocab.json").write_text(json.dumps({t: i for i, t in enumerate(tokens)}))
    return len(tokens) + 100 + 8


def m2m100_shapes(config):
    width = config["d_model"]
    layers = {}
    for side, attentions in ("encoder", ["self_attn"]), ("decoder", ["self_attn", "encoder_attn"]):
        inner = config[f"{side}_ffn_dim"]
        layers[f"model.{side}.layer_norm"] = (width,)
        for index in range(config[f"{side}_layers"]):
            layer = f"model.{side}.layers.{index}"
            for attention in attentions:
                layers[f"{layer}.{attention}_layer_norm"] = (width,)
                for part in ("q", "k", "v", "out"):
                    layers[f"{layer}.{attention}.{part}_proj"] = (width, width)
            layers[f"{layer}.fc1"] = (inner, width)
            layers[f"{layer}.fc2"] = (width, inner)
            layers[f"{layer}.final_layer_norm"] = (width,)
    return (
        {"model.shared.weight": (config["vocab_size"], width)}
        | {f"{name}.weight": shape for name, shape in layers.items()}
        | {f"{name}.bias": shape[:1] for name, shape in layers.items()}
    )


def write_random_weights(folder, shapes, deviation=0.2, seed=0):
    random = np.random.default_rng(seed)
    tensors = {}
    for name, shape in shapes.items():
        tensors[name] = random.standard_normal(shape, np.float32)
        tensors[name] *= deviation
        tensors[name] += name.endswith("layer_norm.weight")
    save_file(tensors, folder / "model.safetensors")


def write_m2m100(folder, seed=0, **changes):
    config = TINY_M2M100 | {"vocab_size": write_m2m100_tokenizer(folder)} | changes
    (folder / "config.json").write_text(json.dumps(config))
    write_random_weights(folder, m2m100_shapes(config), seed=seed)
    return folder
