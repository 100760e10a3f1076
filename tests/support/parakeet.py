"""A random Parakeet checkpoint of toy size."""

import json

import numpy as np
import tokenizers
from safetensors.numpy import save_file

WIDTH, INNER, HEADS, CHANNELS, BINS, LAYERS, DECODER, VOCABULARY = 32, 48, 4, 8, 128, 5, 24, 27
TOY_CONFIG = {
    "model_type": "parakeet_tdt",
    "blank_token_id": VOCABULARY - 1,
    "decoder_hidden_size": DECODER,
    "durations": [0, 1, 2, 3, 4],
    "max_symbols_per_step": 3,
    "num_decoder_layers": 2,
    "pad_token_id": 2,
    "vocab_size": VOCABULARY,
    "encoder_config": {
        "model_type": "parakeet_encoder",
        "attention_bias": False,
        "conv_kernel_size": 9,
        "convolution_bias": False,
        "hidden_act": "silu",
        "hidden_size": WIDTH,
        "intermediate_size": INNER,
        "num_attention_heads": HEADS,
        "num_key_value_heads": HEADS,
        "num_hidden_layers": LAYERS,
        "num_mel_bins": BINS,
        "scale_input": False,
        "subsampling_conv_channels": CHANNELS,
        "subsampling_conv_kernel_size": 3,
        "subsampling_conv_stride": 2,
        "subsampling_factor": 8,
    },
}


def toy_tensors():
    biased = {f"encoder.subsampling.layers.{n}": (CHANNELS, 1, 3, 3) for n in (0, 2, 5)}
    biased |= {f"encoder.subsampling.layers.{n}": (CHANNELS, CHANNELS, 1, 1) for n in (3, 6)}
    biased["encoder.subsampling.linear"] = (WIDTH, CHANNELS * BINS // 8)
    biased["encoder_projector"] = (DECODER, WIDTH)
    biased["decoder.decoder_projector"] = (DECODER, DECODER)
    biased["joint.head"] = (VOCABULARY + 5, DECODER)
    shapes = {"decoder.embedding.weight": (VOCABULARY, DECODER)}
    for part in "ih_l0", "hh_l0", "ih_l1", "hh_l1":
        shapes[f"decoder.lstm.weight_{part}"] = (4 * DECODER, DECODER)
        shapes[f"decoder.lstm.bias_{part}"] = (4 * DECODER,)
    for block in (f"encoder.layers.{index}" for index in range(LAYERS)):
        for norm in "feed_forward1", "self_att", "conv", "feed_forward2", "out":
            biased[f"{block}.norm_{norm}"] = (WIDTH,)
        biased[f"{block}.conv.norm"] = (WIDTH,)
        own = {f"self_attn.{p}_proj.weight": (WIDTH, WIDTH) for p in (*"qkvo", "relative_k")}
        own |= {f"self_attn.bias_{p}": (HEADS, WIDTH // HEADS) for p in "uv"}
        own |= {f"feed_forward{n}.linear1.weight": (INNER, WIDTH) for n in (1, 2)}
        own |= {f"feed_forward{n}.linear2.weight": (WIDTH, INNER) for n in (1, 2)}
        own |= {f"conv.norm.running_{p}": (WIDTH,) for p in ("mean", "var")}
        own["conv.pointwise_conv1.weight"] = (2 * WIDTH, WIDTH, 1)
        own["conv.pointwise_conv2.weight"] = (WIDTH, WIDTH, 1)
        own["conv.depthwise_conv.weight"] = (WIDTH, 1, 9)
        shapes |= {f"{block}.{name}": shape for name, shape in own.items()}
    shapes |= {f"{name}.weight": shape for name, shape in biased.items()}
    shapes |= {f"{name}.bias": shape[:1] for name, shape in biased.items()}
    random, tensors = np.random.default_rng(0), {}
    for name, shape in shapes.items():
        is_scale = "norm" in name and name.endswith(("weight", "var"))
        tensors[name] = random.normal(is_scale, 0.2, shape).astype(np.float32)
    return tensors


def write_toy_checkpoint(folder, tensors=None, **encoder_settings):
    folder.mkdir(parents=True, exist_ok=True)
    save_file(tensors or toy_tensors(), folder / "model.safetensors", {"format": "pt"})
    config = TOY_CONFIG | {"encoder_config": TOY_CONFIG["encoder_config"] | encoder_settings}
    (folder / "config.json").write_text(json.dumps(config))
    pieces = {f"▁{chr(ord('a') + token)}": token for token in range(VOCABULARY - 1)}
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordLevel(pieces, "▁a"))
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder
