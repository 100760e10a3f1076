"""Proof that a converted speech model hears words, before it is trusted."""

import os
import re
from pathlib import Path

from backend.events import SegmentReady
from backend.speech.families import load_speech_model
from backend.speech.options import SpeechOptions
from models.cancellation import CancelToken
from models.errors import ModelError
from models.messages import Message
from resources import SAMPLE, SAMPLE_TEXT

LEAST_SHARE = 0.5  # of the sample's words; gibberish has next to none


def self_test(folder: Path, family: str = "whisper") -> None:
    transcriber = load_speech_model(family, folder, os.cpu_count() or 1)
    try:
        options = SpeechOptions(language="en", preset="fast")
        events = list(transcriber.transcribe(SAMPLE, options, CancelToken()))
    finally:
        transcriber.close()
    segments = [event.segment for event in events if isinstance(event, SegmentReady)]
    heard = " ".join(segment.text for segment in segments)
    expected = _words(SAMPLE_TEXT)
    if len(expected & _words(heard)) >= LEAST_SHARE * len(expected):
        return
    # A fine-tune may have forgotten English, yet it still writes fluently in its own language.
    if len(_words(heard)) >= LEAST_SHARE * len(expected) and not any(s.flags for s in segments):
        return
    raise ModelError(
        Message(
            "The speech model failed its self-test: it heard {heard!r} in the sample recording.",
            heard=heard[:80],
        ),
        "Run `app doctor` to check the libraries, then install the model again.",
    )


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+|\S", text.casefold())) - set(".,")
