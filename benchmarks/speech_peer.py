"""faster-whisper as a whole process that writes SRT: MODEL_FOLDER MODE THREADS INPUT OUTPUT."""

import sys
from pathlib import Path

# CTranslate2 imports these if it finds them, which would charge the peer for our test tools.
sys.modules.update(torch=None, transformers=None)

from faster_whisper import BatchedInferencePipeline, WhisperModel  # noqa: E402


def clock(seconds: float) -> str:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return (
        f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds // 1000:02},{milliseconds % 1000:03}"
    )


def main(folder: str, mode: str, threads: str, source: str, target: str) -> None:
    model = WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=int(threads))
    if mode == "batched-greedy":
        segments, _ = BatchedInferencePipeline(model).transcribe(source, beam_size=1)
    elif mode == "sequential-greedy":
        segments, _ = model.transcribe(source, beam_size=1)
    else:
        segments, _ = model.transcribe(source)
    cues = (
        f"{number}\n{clock(segment.start)} --> {clock(segment.end)}\n{segment.text.strip()}\n\n"
        for number, segment in enumerate(segments, 1)
    )
    Path(target).write_text("".join(cues), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
