"""The checks as a detector: false alarms on human translations, and planted faults caught.

    python -m benchmarks.checks.detector DATA_FOLDER [--locales /usr/share/locale] [--by-language]

The folder holds text/eng.txt, text/document_ids.tsv, text/languages and small100. Every language
is checked to and from English. A fault is caught only by a flag that the sound sentence lacks.
With `--locales`, the sentences are messages of the gettext catalogues there instead.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from backend.text.checks import find_doubts
from backend.text.checks.copies import Tokenizer
from backend.text.families import get_family
from backend.typography.scripts import weight
from benchmarks.checks.faults import FAULTS
from benchmarks.checks.pairs import Pair, Pairing, messages, news, script_of

Texts = Iterable[tuple[str, list[tuple[str, str]]]]
"""Each language, with lines in English and their translations."""

ALARMS = "false alarms"
DROPS = ("cut off", "ending", "clause")
MESSAGES_A_LANGUAGE = 200
SIZES = ("under 20%", "20-30%", "30-40%", "40-50%", "50-60%")


@dataclass
class Tally:
    """How many sentences were tried and how many flagged, by row and column."""

    tried: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    flagged: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, rows: Iterable[str], column: str, is_flagged: bool) -> None:
        for row in rows:
            self.tried[row][column] += 1
            self.flagged[row][column] += is_flagged

    def share(self, row: str, column: str) -> float:
        return self.flagged[row][column] / self.tried[row][column]

    def table(self, rows: Iterable[str], columns: list[str]) -> str:
        lines = [["", *columns], ["---"] * (len(columns) + 1)]
        lines += ([row, *(self._cell(row, column) for column in columns)] for row in rows)
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def _cell(self, row: str, column: str) -> str:
        tried = self.tried[row][column]
        return f"{self.share(row, column):.1%} of {tried}" if tried else ""


def measure(data: Path, texts: Texts, seed: int = 0, by_language: bool = False) -> Tally:
    """A row for each script and direction, one for all, and one for each size of a dropped part."""
    tally, pairing = Tally(), Pairing(data)
    for language, lines in texts:
        group = language if by_language else script_of([other for _, other in lines])
        for pair in pairing.both_ways(lines, language):
            _try(pair, group, tally, seed, pairing.vocabulary.encode)
    return tally


def _try(pair: Pair, group: str, tally: Tally, seed: int, tokenize: Tokenizer) -> None:
    def flags_of(pair: Pair) -> set[str]:
        return set(find_doubts(pair.source, pair.output, pair.target, pair.language, tokenize))

    rows = [group, "into English" if pair.target == "en" else "from English", "all"]
    sound = flags_of(pair)
    tally.add(rows, ALARMS, bool(sound))
    for kind, plant in FAULTS.items():
        if faulty := plant(pair, Random(f"{seed} {kind} {pair}")):
            size = [_size(pair, faulty)] if kind in DROPS else []
            tally.add(rows + size, kind, bool(flags_of(faulty) - sound))


def sampled_messages(locales: Path, seed: int) -> Texts:
    for language in sorted(get_family("small100").targets - {"en"}):
        if len(lines := messages(locales, language)) >= MESSAGES_A_LANGUAGE:
            yield language, Random(seed).sample(lines, MESSAGES_A_LANGUAGE)


def _size(sound: Pair, faulty: Pair) -> str:
    tenths = int(10 * (1 - weight(faulty.output) / weight(sound.output)))
    return SIZES[min(max(tenths - 1, 0), len(SIZES) - 1)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=["held-out", "fitted"], default="held-out")
    parser.add_argument("--locales", type=Path)
    parser.add_argument("--by-language", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    texts = (
        sampled_messages(args.locales, args.seed) if args.locales else news(args.data, args.half)
    )
    tally = measure(args.data, texts, args.seed, args.by_language)
    totals = ["from English", "into English", "all"]
    groups = sorted(tally.tried.keys() - {*totals, *SIZES})
    print(tally.table(groups + totals, [ALARMS, *FAULTS]), end="\n\n")
    print(tally.table(SIZES, list(DROPS)))


if __name__ == "__main__":
    main()
