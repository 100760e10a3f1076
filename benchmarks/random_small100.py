"""Install random weights of SMALL-100's exact shape, and report the install's peak memory.

    python -m benchmarks.random_small100 TOKENIZER_FOLDER

The folder holds SMALL-100's vocab.json and sentencepiece.bpe.model. The model is served from a
loopback hub and installed in TOLKA_HOME as `random-small100`. Its output is nonsense, but it
costs what the real model costs for each token.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

from models.store import Store
from tests.support.checkpoints import m2m100_shapes, write_random_weights
from tests.support.hub import Hub

NAME = "random-small100"
PUBLISHED_BYTES = 338_727_246
CONFIG = {
    "model_type": "m2m_100",
    "d_model": 1024,
    "encoder_layers": 12,
    "decoder_layers": 3,
    "encoder_attention_heads": 16,
    "decoder_attention_heads": 16,
    "encoder_ffn_dim": 4096,
    "decoder_ffn_dim": 4096,
    "activation_function": "relu",
    "scale_embedding": True,
    "max_position_embeddings": 1024,
    "vocab_size": 128112,
    "decoder_start_token_id": 2,
}


def write_checkpoint(tokenizer: Path, folder: Path) -> None:
    for name in ("vocab.json", "sentencepiece.bpe.model"):
        shutil.copyfile(tokenizer / name, folder / name)
    (folder / "config.json").write_text(json.dumps(CONFIG))
    write_random_weights(folder, m2m100_shapes(CONFIG), deviation=0.02)


def run_and_measure(command: list[str], environment: dict[str, str]) -> int:
    """The highest resident memory of the command and its children together, in bytes."""
    peak = 0
    with psutil.Popen(command, env=environment) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
                process.wait(0.005)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tokenizer", type=Path)
    tokenizer = parser.parse_args().tokenizer
    with tempfile.TemporaryDirectory() as scratch, Hub() as hub:
        checkpoint = Path(scratch, "checkpoint")
        checkpoint.mkdir()
        write_checkpoint(tokenizer, checkpoint)
        environment = hub.publish(NAME, "small100", checkpoint, Path(scratch, "catalog.toml"))
        command = [sys.executable, "-m", "app", "models", "install", NAME]
        peak = run_and_measure(command, os.environ | environment)
    print(f"peak memory of the install: {peak / 1e9:.2f} GB")
    size = (Store().require(NAME).folder / "model.bin").stat().st_size
    print(f"model.bin: {size:,} bytes; published conversions have {PUBLISHED_BYTES:,}")


if __name__ == "__main__":
    main()
