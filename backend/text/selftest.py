"""Whether a converted text model gives sense. It must catch gibberish, yet allow other wording."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from backend.text.families import get_family, read_as
from backend.text.runtime import Decoding, Runtime
from backend.text.summary import Summariser
from backend.typography.scripts import WORD
from models.cancellation import CancelToken
from models.catalog import SelfTestRow
from models.errors import ModelError
from models.messages import Message

# Over all rows. A paraphrase scores about 0.5, and another sentence in the same language 0.1.
_LEAST_LIKENESS = 0.3
_THREADS = 2
_LONGEST_QUOTE = 200  # characters
_REPORT = (
    "The town library will close for six weeks this summer while its roof is repaired. "
    "The council said on Monday that a storm in March had damaged the building, and that rain "
    "had since ruined several hundred books. Readers can borrow books from a van that will stand "
    "in the market square every weekday. The library is expected to open again in September."
)
_PLAIN_SENTENCE = "The house is old and the garden is small."


def self_test(folder: Path, family: str, rows: Sequence[SelfTestRow]) -> None:
    """Raise `ModelError` unless the model works. Without `rows`, it need only run."""
    try:
        fault = _summary_fault(folder) if family == "bart" else _worst_row(folder, family, rows)
    except (RuntimeError, ValueError, IndexError) as error:
        detail = Message("it stopped with an error ({error})", error=str(error))
        raise _failure(detail) from error
    if fault:
        raise _failure(fault)


def likeness(text: str, expected: str) -> float:
    """The share of letter triples that two texts have in common, from 0 to 1."""
    first, second = (_triples(each) for each in (text, expected))
    return 2 * (first & second).total() / (first.total() + second.total())


def _triples(text: str) -> Counter[str]:
    padded = f" {' '.join(WORD.findall(text.casefold()))} ".ljust(3)
    return Counter(padded[at : at + 3] for at in range(len(padded) - 2))


def _worst_row(folder: Path, family_name: str, rows: Sequence[SelfTestRow]) -> str | None:
    """None if the rows pass. The bare model is asked: the translator's fallbacks hide faults."""
    family = get_family(family_name)
    vocabulary = family.load_vocabulary(folder)
    requests = [
        family.request(vocabulary, row.text, read_as(row.source), read_as(row.target))
        for row in rows
    ] or [family.request(vocabulary, _PLAIN_SENTENCE, "en", "de")]
    with closing(Runtime(folder, _THREADS, "cpu")) as runtime:
        batches = runtime.generate(requests, Decoding(beams=5), CancelToken())
        outputs = {index: found[0].tokens for batch in batches for index, found in batch}
    answers = [vocabulary.decode(outputs[index]) for index in range(len(rows))]
    scores = [likeness(answer, row.expected) for answer, row in zip(answers, rows, strict=True)]
    if sum(scores) >= _LEAST_LIKENESS * len(rows):
        return None
    worst = scores.index(min(scores))
    row, answer = rows[worst], answers[worst][:_LONGEST_QUOTE]
    return Message(
        "for {text!r} it gave {answer!r}, where {expected!r} was expected",
        text=row.text,
        answer=answer,
        expected=row.expected,
    )


def _summary_fault(folder: Path) -> str | None:
    with closing(Summariser(folder, _THREADS, "cpu")) as summariser:
        words = set(WORD.findall(summariser.draft(_REPORT, CancelToken()).casefold()))
    from_report = words.intersection(WORD.findall(_REPORT.casefold()))
    is_sound = len(from_report) >= max(5, len(words) / 2)
    return None if is_sound else Message("its summary has little to do with the text")


def _failure(detail: str) -> ModelError:
    return ModelError(
        Message("The model failed its self-test: {detail}.", detail=detail),
        "Run `app doctor` to check the libraries, then install the model again.",
    )
