"""What Review's marks on doubtful words catch, and how many words they mark.

    python -m benchmarks.doubtful_words DATA [--models whisper-small] [--sets en-other]

Needs the `bench` and `reference` extras. The row with a star is the limit that Review uses.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path

import jiwer
from transformers.models.whisper.english_normalizer import EnglishTextNormalizer

from backend.transcripts.json_format import read_json
from backend.transcripts.transcript import Word
from backend.transcripts.words import DOUBTFUL
from benchmarks.speech_data import join_clips

normalise = EnglishTextNormalizer({})


def heard_words(recording: Path, model: str) -> list[Word]:
    options = f"--speech-model {model} --format json --overwrite --offline --quiet"
    command = [sys.executable, "-m", "app", "--headless", str(recording), *options.split()]
    subprocess.run(command, check=True)
    transcript = read_json(recording.with_suffix(".json").read_bytes())
    return [word for segment in transcript.segments for word in segment.words]


def normalised(words: Sequence[Word]) -> tuple[list[str], list[float]]:
    """The tokens that errors are counted in, each with the probability of the word behind it."""
    whole = normalise(" ".join(word.word for word in words)).split()
    singly = [(token, word.probability) for word in words for token in normalise(word.word).split()]
    matcher = SequenceMatcher(None, [token for token, _ in singly], whole, autojunk=False)
    probabilities: list[float] = []
    for kind, first, stop, start, end in matcher.get_opcodes():
        own = [probability for _, probability in singly[first:stop]]
        # Several words may become one token, as "twenty one" becomes 21.
        probabilities += own if kind == "equal" else [min(own, default=1.0)] * (end - start)
    return whole, probabilities


def errors_in(reference: str, words: Sequence[Word]) -> list[float]:
    """The probability at each error. A word that was left out has no mark, and counts as 1."""
    tokens, probabilities = normalised(words)
    (alignment,) = jiwer.process_words(normalise(reference), " ".join(tokens)).alignments
    errors: list[float] = []
    for chunk in alignment:
        if chunk.type == "delete":
            errors += [1.0] * (chunk.ref_end_idx - chunk.ref_start_idx)
        elif chunk.type != "equal":
            errors += probabilities[chunk.hyp_start_idx : chunk.hyp_end_idx]
    return errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--models", nargs="+", default=["whisper-small"])
    parser.add_argument("--sets", nargs="+", default=["en-other"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.sets:
            joined = join_clips(arguments.data / name, Path(scratch) / f"{name}.wav")
            for model in arguments.models:
                words = heard_words(joined.path, model)
                errors = errors_in(joined.reference, words)
                print(f"{name}, {model}: {len(errors)} errors in {len(words)} words")
                for limit in sorted({0.4, 0.5, 0.6, 0.7, 0.8, 0.9, DOUBTFUL}):
                    caught = sum(probability < limit for probability in errors) / len(errors)
                    marked = sum(word.probability < limit for word in words) / len(words)
                    star = "*" if limit == DOUBTFUL else " "
                    print(f" {star} below {limit}: catches {caught:.0%}, marks {marked:.1%}")


if __name__ == "__main__":
    main()
