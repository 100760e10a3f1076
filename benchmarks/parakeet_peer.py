"""transformers' Parakeet in float32, as a whole process that writes SRT: THREADS INPUT OUTPUT.

It has no way of its own with a long recording, so it is given Tolka's windows.
"""

import sys
from pathlib import Path

import torch
from transformers import AutoProcessor, ParakeetForTDT

from backend.audio.decode import SAMPLE_RATE, Recording
from backend.speech.parakeet.transcriber import WINDOW
from backend.speech.windows import cut_windows

REPOSITORY = "nvidia/parakeet-tdt-0.6b-v3"


def main(threads: str, source: str, target: str) -> None:
    torch.set_num_threads(int(threads))
    processor = AutoProcessor.from_pretrained(REPOSITORY)
    model = ParakeetForTDT.from_pretrained(REPOSITORY)
    cues = []
    for number, clip in enumerate(cut_windows(Recording(Path(source)).blocks(), 0, WINDOW), 1):
        inputs = processor(clip.levelled(), sampling_rate=SAMPLE_RATE, return_tensors="pt")
        tokens = model.generate(**inputs, max_new_tokens=len(clip)).sequences
        (text,) = processor.batch_decode(tokens, skip_special_tokens=True)
        cues.append(f"{number}\n{clip.start} --> {clip.end}\n{text.strip()}\n\n")
    Path(target).write_text("".join(cues), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
