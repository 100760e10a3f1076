"""Which way up a page is and which data reads it, judged from a reading of a few lines."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from backend.documents.scans.pixels import Grey
from backend.ocr import languages
from backend.ocr.detection import languages_in
from backend.ocr.doubts import GOOD, LEGIBLE
from backend.ocr.image.boxes import each_box, heights, widths
from backend.ocr.image.sheet import Sheet
from backend.ocr.languages import ENGLISH, LATIN, ORIENTATION, script_of
from backend.ocr.tesseract.hocr import Word, mean_confidence, words_in
from backend.ocr.tesseract.request import Mode
from backend.ocr.tesseract.runner import Data, Tesseract
from models.errors import ModelError

_SHORT_SAMPLE, _LONG_SAMPLE = 80, 260  # letter sizes
_MOST_ROWS = 14
_VOTE, _EXPECTED = 5, 8  # in points of confidence
_MOSTLY = 0.85
_LEAST_TEXT_FOR_SCRIPT = 25  # letter sizes


class DataSource(Protocol):
    """Language data by Tesseract's names. Its methods are called on several threads."""

    def at_hand(self) -> Sequence[str]:
        """What needs no download, the likeliest to be wanted first."""

    def get(self, *names: str) -> Data:
        """Those that can be had, downloaded if need be."""

    def failure(self, name: str) -> ModelError:
        """Why `get` left it out."""


@dataclass(frozen=True)
class Sample:
    """The `words` that the data called `name` finds in some of the sheet's lines."""

    sheet: Sheet
    name: str
    words: Sequence[Word]

    @property
    def confidence(self) -> float:
        """Of its letters and digits. A few of them are often read well by chance."""
        words = [word for word in self.words if any(map(str.isalnum, word.text))]
        count = sum(len(word.text) for word in words)
        return mean_confidence(words) * count / (count + 1)


class Identifier:
    """Serves one page."""

    def __init__(
        self, sheet: Sheet, tesseract: Tesseract, source: DataSource, is_given: bool
    ) -> None:
        """Where the language `is_given`, a shorter sample will do."""
        self._tesseract = tesseract
        self._source = source
        self._length = _SHORT_SAMPLE if is_given else _LONG_SAMPLE
        self._is_given = is_given
        self._sheets = {0: sheet, 1: sheet.turned(1)}
        is_sideways = self._sheets[1].text_length() > 1.3 * sheet.text_length()
        self._turns = (1, 3, 0, 2) if is_sideways else (0, 2, 1, 3)
        self._samples: dict[tuple[int, str], Sample] = {}

    def among(self, names: Sequence[str]) -> Sample:
        """For a page that is known to be read by one of these."""
        if not (
            usable := [
                name for name in self._source.get(*languages.with_latin(*names)) if name in names
            ]
        ):
            raise self._source.failure(names[0])
        self._try(usable, self._turns)
        return self._best

    def detect(self, guess: str | None) -> Sample:
        """Tesseract's own detection takes as long as a third of a page, so `guess` comes first."""
        at_hand = self._source.at_hand()
        if guess:  # which has only to be confirmed
            self._length = _LONG_SAMPLE // 2
        if not any(script_of(name) == LATIN for name in at_hand):
            at_hand = [*at_hand, *self._source.get(ENGLISH, ORIENTATION).keys() - {ORIENTATION}]
        if not at_hand:
            raise self._source.failure(ENGLISH)
        latin = self._for_script(LATIN, at_hand)
        first = (
            self._for_script(script_of(guess), [guess, *at_hand]) if guess else latin or at_hand[:1]
        )
        if self._try(first, self._turns[:2]) or self._try(latin, self._turns[:2]):
            return self._best
        sheet = self._sheet(self._turns[0])
        has_text = sheet.looks_printed and sheet.text_length() >= _LEAST_TEXT_FOR_SCRIPT
        obstacle = None
        try:
            if has_text and self._try_detected_script(sheet, at_hand):
                return self._best
        except _Lacking as lacking:
            obstacle = self._source.failure(lacking.args[0])
        # The detection knows only the commoner scripts, and errs on little text.
        is_unread = sheet.looks_printed and self._best.confidence < LEGIBLE + 10
        if is_unread and self._try_each_script(at_hand, self._turns[0]):
            return self._best
        self._try([self._best.name], self._turns)
        if obstacle and self._best.confidence < LEGIBLE:
            raise obstacle
        return self._best

    def other_script(self, scripts: Collection[str]) -> str | None:
        """The data at hand that reads an upright sheet well, if it is in none of `scripts`."""
        at_hand = [name for name in self._source.at_hand() if script_of(name) not in scripts]
        return self._best.name if self._try_each_script(at_hand, 0) else None

    def _try_each_script(self, names: Sequence[str], turn: int) -> bool:
        scripts = dict.fromkeys(map(script_of, names))
        return any(self._try(self._for_script(script, names), [turn]) for script in scripts)

    def _try_detected_script(self, sheet: Sheet, at_hand: Sequence[str]) -> bool:
        if not (data := self._source.get(ORIENTATION)):
            raise _Lacking(ORIENTATION)
        found = self._tesseract.orientation(sheet.pixels, sheet.dpi, data)
        if found is None or found.script == LATIN:  # which has been tried
            found = self._tesseract.orientation(_montage(sheet, 4 * _LONG_SAMPLE), sheet.dpi, data)
        if found is None:
            return False
        wanted = languages.first_names(found.script)
        names = self._for_script(script_of(wanted[0]), at_hand)
        if len(names) < len(wanted):
            names = list(self._source.get(*wanted)) or names
        if not names:
            raise _Lacking(wanted[0])
        turn = (self._turns[0] + found.quarters) % 4
        return self._try(names, (turn, *self._turns[:2]))

    @staticmethod
    def _for_script(script: str, at_hand: Sequence[str]) -> list[str]:
        names = [name for name in dict.fromkeys(at_hand) if script_of(name) == script]
        return names[: len(languages.first_names(script))]

    def _try(self, names: Sequence[str], turns: Sequence[int]) -> bool:
        """Whether one of them reads the page well at one of these turns."""
        for turn in turns:
            for name in names:
                if (turn, name) not in self._samples:
                    self._samples[turn, name] = self._sample(self._sheet(turn), name)
            if any(self._samples[turn, name].confidence >= GOOD for name in names):
                return True
        return False

    def _sample(self, sheet: Sheet, name: str) -> Sample:
        latin = (
            [name] if script_of(name) == LATIN else self._for_script(LATIN, self._source.at_hand())
        )
        if name not in (data := self._source.get(name, *latin)):
            raise self._source.failure(name)
        montage = _montage(sheet, self._length)
        words = words_in(self._tesseract.read(montage, sheet.dpi, data, Mode.BLOCK))
        is_latin = languages.latin_share("".join(word.text for word in words)) > _MOSTLY
        return Sample(sheet, latin[0] if is_latin and latin and not self._is_given else name, words)

    @property
    def _best(self) -> Sample:
        def merit(key: tuple[int, str]) -> float:
            turn, sample = key[0], self._samples[key]
            # Of illegible samples, the confidence says less than the shape of the rows.
            least = LEGIBLE - 10 + sample.confidence / 100 if turn in self._turns[:2] else 0
            agreed = _VOTE * votes[languages.language_of(sample.name)]
            return max(sample.confidence, least) + _EXPECTED * (turn == self._turns[0]) + agreed

        # Arabic's data reads Persian with confidence, but its siblings' readings show the language.
        legible = [sample for sample in self._samples.values() if sample.confidence >= LEGIBLE]
        votes = Counter(
            language
            for sample in (legible if len(legible) > 1 else ())
            for language in languages_in(sample.words, sample.name, ())[:1]
        )

        return self._samples[max(self._samples, key=merit)]

    def _sheet(self, turn: int) -> Sheet:
        if turn not in self._sheets:
            self._sheets[turn] = self._sheets[0].turned(turn)
        return self._sheets[turn]


class _Lacking(Exception):
    """Its argument names the data that cannot be had."""


def _montage(sheet: Sheet, length: float) -> Grey:
    """Rows from all over the page, one under another, `length` letter sizes long together."""
    boxes = sheet.rows.boxes[sheet.rows.regular] if sheet.rows.regular.any() else sheet.rows.boxes
    if not len(boxes):
        return np.full((8, 8), 255, np.uint8)
    extents = widths(boxes) / np.maximum(heights(boxes) / 1.7, sheet.size)
    longest = np.argsort(-extents, kind="stable")[: max(_MOST_ROWS, len(boxes) // 3)]
    longest = longest[: max(1, (extents[longest] >= extents[longest[0]] / 8).sum())]
    count = int(
        np.clip(
            np.ceil(length / extents[longest].mean()), 2, _MOST_ROWS * length / _LONG_SAMPLE + 2
        )
    )
    chosen = np.sort(longest)[
        np.unique(((np.arange(count) + 0.5) * len(longest) / count).astype(int))
    ]
    gap = round(sheet.size)
    crops = [sheet.crop(box, gap // 4)[0] for box in each_box(boxes[chosen])]
    columns = max(crop.shape[1] for crop in crops) + gap
    edges = [((gap // 2, gap // 2), (gap, columns - crop.shape[1])) for crop in crops]
    return np.vstack(
        [np.pad(c, edge, constant_values=255) for c, edge in zip(crops, edges, strict=True)]
    )
