"""What makes each language hard for SMALL-100 and for the code around it. It needs no weights.

    python -m benchmarks.languages DATA_FOLDER

The folder holds SMALL-100's tokenizer in small100/, English in text/eng.txt, and the same lines in
other languages in text/languages/CODE.txt. The columns:

    tokens    pieces of the text, as a multiple of the English
    respelt   lines with a sign that the vocabulary lacks and that is given in another form
    unread    lines with a word that is flagged as unknown
    documents runs of 10 lines whose language is detected
    lines     single lines whose language is detected
    ends      sentence ends that are found when two lines are joined
    cut       lines that are divided, though the English is one sentence
"""

import argparse
import unicodedata
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from statistics import mean

from backend.text.detection import detect_language
from backend.text.families import get_family, read_as
from backend.text.segmentation.fragments import UNSPACED_SENTENCES, Fragment
from backend.text.segmentation.sentences import split_sentences
from backend.text.segmentation.unknown_words import has_unread_word
from backend.text.vocabulary import Vocabulary

DOCUMENT_LINES = 10


def read(path: Path) -> list[str]:
    return [line.strip() for line in path.read_text(encoding="utf-8").rstrip("\n").split("\n")]


def starts(text: str, language: str) -> list[int]:
    return [start for start, _ in split_sentences(Fragment(text), language)]


def is_end_found(first: str, second: str, language: str) -> bool:
    first += "" if language in UNSPACED_SENTENCES else " "
    # A dash or a quotation mark may go to either side.
    return any(abs(start - len(first)) <= 2 for start in starts(first + second, language))


def share(outcomes: Iterable[bool]) -> str:
    return f"{mean(outcomes):.0%}"


def measure(lines: list[str], english: list[str], language: str, known: Vocabulary) -> list[str]:
    tokens, usual = (sum(len(known.encode(line)) for line in each) for each in (lines, english))
    composed = [unicodedata.normalize("NFC", line) for line in lines]
    documents = [lines[at : at + DOCUMENT_LINES] for at in range(0, len(lines), DOCUMENT_LINES)]
    beside = list(zip(lines, english, strict=True))
    return [
        f"{tokens / usual:.2f}",
        share(known.respelt(line) != line for line in composed),
        share(has_unread_word(line, known) for line in lines),
        share(detect_language(each) == language for each in documents),
        share(detect_language([line]) == language for line in lines),
        share(
            is_end_found(first, second, language)
            for (first, model), (second, _) in pairwise(beside)
            if model.rstrip('"').endswith((".", "?", "!"))
        ),
        share(len(starts(line, language)) > 1 for line, en in beside if len(starts(en, "en")) == 1),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    vocabulary = get_family("small100").load_vocabulary(data / "small100")
    english = read(data / "text/eng.txt")
    print("| Language | tokens | respelt | unread | documents | lines | ends | cut |")
    print("|---" * 8 + "|")
    for path in sorted((data / "text/languages").glob("*.txt")):
        lines = read(path)
        row = measure(lines, english[: len(lines)], read_as(path.stem), vocabulary)
        print(f"| {path.stem} | {' | '.join(row)} |")


if __name__ == "__main__":
    main()
