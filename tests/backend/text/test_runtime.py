"""The GPU is used where it works, and the CPU wherever it does not."""

from contextlib import closing
from types import SimpleNamespace

import ctranslate2
import pytest

from backend.text.runtime import Decoding, Request, Runtime
from models.cancellation import CancelToken


def use_gpu_that_fails(monkeypatch, when):
    def load(path, device, **options):
        if device == "cuda" and when == "loading":
            raise RuntimeError("CUDA driver version is insufficient")

        def translate_batch(sources, **options):
            if device == "cuda" and when == "running":
                raise RuntimeError("Library libcublas.so.12 is not found")
            return [SimpleNamespace(hypotheses=[[device]]) for _ in sources]

        return SimpleNamespace(device=device, translate_batch=translate_batch)

    monkeypatch.setattr(ctranslate2, "Translator", load)
    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)


@pytest.mark.parametrize(
    ("compute", "failure", "device", "notices"),
    [
        ("auto", "never", "cuda", 0),
        ("cpu", "never", "cpu", 0),
        ("auto", "loading", "cpu", 0),
        ("auto", "running", "cpu", 0),
        ("cuda", "loading", "cpu", 1),
        ("cuda", "running", "cpu", 1),
    ],
)
def test_the_device(letter_folder, monkeypatch, compute, failure, device, notices):
    use_gpu_that_fails(monkeypatch, failure)
    requests = [Request(["a"] * length, []) for length in range(1, 200)]
    with closing(Runtime(letter_folder, 2, compute)) as runtime:
        batches = list(runtime.generate(requests, Decoding(beams=5), CancelToken()))
        assert len(runtime.take_notices()) == notices
    outputs = {index: found[0].tokens for batch in batches for index, found in batch}
    assert outputs == {index: [device] for index in range(199)}
    for batch in batches:
        indexes = [index for index, _ in batch]
        assert max(indexes) - min(indexes) == len(indexes) - 1
