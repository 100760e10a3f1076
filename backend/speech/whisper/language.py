"""What one decoder step tells about a window: whether it is speech, and in which language."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from backend.audio.activity import Clip
from backend.audio.clock import frames
from backend.speech.arrays import Floats, log_softmax
from backend.speech.whisper.model import Whisper

PART = frames(5)
SURE = 0.5
RULED_OUT = 0.02
LEAST_SPEECH = frames(1.5)  # shorter utterances are easily taken for another language

Odds = dict[str, float]


@dataclass(frozen=True)
class LanguageDetection:
    no_speech: float
    languages: Odds
    speech: int  # frames
    parts: Sequence[tuple[Clip, Odds]]
    unbroken: int = 0  # frames, of a sound that has no pauses

    @property
    def certainty(self) -> float:
        """The probability of the likeliest language."""
        return max(self.languages.values())

    @property
    def is_telling(self) -> bool:
        """An English-only model is certain of its language whatever it hears."""
        return len(self.languages) > 1

    def language(self, current: str | None) -> str:
        """The window's language. Only strong evidence displaces the current one."""
        best = _likeliest(self.languages)
        if current is None or (self.speech >= LEAST_SPEECH and _displaces(self.languages, current)):
            return best
        return current

    def change(self, clip: Clip) -> int | None:
        """The frame of the clip at which the language seems to change, if it does."""
        sure = [
            (part.first - clip.first + len(part) // 2, odds)
            for part, odds in self.parts
            if part.audible().sum() >= LEAST_SPEECH and max(odds.values()) > SURE
        ]
        for (earlier, before), (later, after) in itertools.pairwise(sure):
            if _displaces(after, _likeliest(before)) or _displaces(before, _likeliest(after)):
                return clip.quietest(earlier, later)
        return None


def detect_language(
    model: Whisper, clips: Sequence[Clip], positions: int, in_parts: bool
) -> list[LanguageDetection]:
    """For each window that the decoder holds. Masks let each part be heard by itself."""
    tokenizer = model.tokenizer
    parts = [_parts(clip) if in_parts else [] for clip in clips]
    audible = np.ones((len(clips), 1 + max(map(len, parts)), positions), bool)
    for window, clip in enumerate(clips):
        for view, part in enumerate(parts[window], 1):
            start = part.first - clip.first
            audible[window, view, :start] = audible[window, view, start + len(part) :] = False
    logits = model.decoder.first_logits(tokenizer.start, audible)

    def odds(row: Floats) -> Odds:
        probabilities = np.exp(log_softmax(row[list(tokenizer.languages.values())]))
        return dict(zip(tokenizer.languages, probabilities.tolist(), strict=True))

    return [
        LanguageDetection(
            no_speech=float(np.exp(log_softmax(views[0])[tokenizer.no_speech])),
            languages=odds(views[0]),
            speech=int(clip.audible().sum()),
            parts=[(part, odds(view)) for part, view in zip(own, views[1:], strict=False)],
            unbroken=0 if clip.has_pauses() else len(clip),
        )
        for clip, own, views in zip(clips, parts, logits, strict=True)
    ]


def _parts(clip: Clip) -> list[Clip]:
    count = round(len(clip) / PART)
    if count < 2:
        return []
    size = len(clip) // count
    cuts = [clip.quietest(n * size - size // 3, n * size + size // 3) for n in range(1, count)]
    return [clip.cut(start, stop) for start, stop in itertools.pairwise([0, *cuts, len(clip)])]


def _likeliest(odds: Odds) -> str:
    return max(odds, key=lambda language: odds[language])


def _displaces(odds: Odds, current: str) -> bool:
    return max(odds.values()) > SURE and odds[current] < RULED_OUT
