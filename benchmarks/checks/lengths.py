"""Derive resources/lengths.tsv: how long each language is beside English, and its clause marks.

    python -m benchmarks.checks.lengths DATA_FOLDER /usr/share/locale > resources/lengths.tsv

News (the fitted half of NTREX) and programs' messages count alike, so that no one translator's
habits decide. A language with too little of both has no row.
"""

import argparse
from pathlib import Path
from statistics import fmean, median, stdev

from backend.languages import base_code
from backend.text.checks.length import CLAUSE_END, Usual, shortfall
from backend.text.families import get_family
from backend.typography.scripts import weight
from benchmarks.checks.pairs import messages, news

SHORTEST = 40
FEWEST = 100
WILDEST = 3


def usual(lines: list[tuple[str, str]]) -> Usual | None:
    lines = [line for line in lines if len(line[0]) >= SHORTEST and line[0] != line[1]]
    if len(lines) < FEWEST:
        return None
    length = median(weight(other) / weight(english) for english, other in lines)
    added = sum(len(CLAUSE_END.findall(b)) - len(CLAUSE_END.findall(a)) for a, b in lines)
    shortfalls = (shortfall(weight(a), weight(b) / length) for a, b in lines)
    spread = stdev(max(-WILDEST, min(each, WILDEST)) for each in shortfalls)
    return Usual(length, added / sum(len(english) for english, _ in lines), spread)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("locales", type=Path)
    args = parser.parse_args()
    articles: dict[str, list[tuple[str, str]]] = {}
    for language, lines in news(args.data, "fitted"):
        articles.setdefault(base_code(language), []).extend(lines)
    # A pair has the wider of its two spreads, so English's is the least there can be.
    print("code\tlength\tmarks\tspread\nen\t1.00\t0.000\t0.80")
    for language in sorted(get_family("small100").targets - {"en"}):
        texts = (articles.get(language, []), messages(args.locales, language))
        if figures := [each for each in map(usual, texts) if each]:
            length, marks, spread = (fmean(column) for column in zip(*figures, strict=True))
            print(f"{language}\t{length:.2f}\t{marks:z.3f}\t{spread:.2f}")


if __name__ == "__main__":
    main()
