"""Summaries of English text by BART, a section at a time."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from backend.events import Notice, Progress
from backend.options import Compute
from backend.text.runtime import Decoding, Request, Runtime, unloadable
from backend.text.segmentation.fragments import Fragment
from backend.text.segmentation.sentences import split_sentences
from backend.typography.scripts import WORD
from models.cancellation import CancelToken

LABEL = "Machine-written summary. It may contain mistakes: check it against the original."

# About four minutes of speech. On more, the model attends mostly to the beginning.
_SECTION_TOKENS = 750
# Given less, the model makes up news, so such text is its own summary.
_FEWEST_TOKENS = 60
_LONGEST_SUMMARY_TOKENS = 142
_LEAST_SHARE_FROM_SOURCE = 0.7


@dataclass(frozen=True)
class Excerpt:
    """Some text, with its times in seconds if it comes from a recording."""

    text: str
    start: float | None = None
    end: float | None = None


@dataclass(frozen=True)
class SectionReady:
    """The summary of one section. They arrive in order."""

    section: Excerpt


class Summariser:
    def __init__(self, folder: Path, threads: int, compute: Compute = "auto") -> None:
        from backend.byte_pairs import load_byte_pairs

        try:
            self._tokenizer, self._special = load_byte_pairs(folder / "tokenizer.json")
        except (OSError, ValueError) as error:
            raise unloadable(folder, error) from error
        self._runtime = Runtime(folder, threads, compute)
        self._positions = self._runtime.positions

    def summarise(
        self, excerpts: Sequence[Excerpt], cancel: CancelToken
    ) -> Iterator[Progress | Notice | SectionReady]:
        sections = self._sections(excerpts)
        done, total = 0, sum(len(section.text) for section in sections)
        yield Progress("summarise", done, total)
        for section in sections:
            cancel.check()
            summary = section.text
            if len(self._tokens(section.text)) >= _FEWEST_TOKENS:
                summary = _grounded(self.draft(section.text, cancel), section.text)
            yield from map(Notice, self._runtime.take_notices())
            yield SectionReady(replace(section, text=summary))
            done += len(section.text)
            yield Progress("summarise", done, total)

    def draft(self, text: str, cancel: CancelToken) -> str:
        """The model's own summary of one section, unchecked."""
        tokens = self._tokens(text)[: self._positions - 2]
        longest = min(_LONGEST_SUMMARY_TOKENS, self._positions - 2)
        decoding = Decoding(
            beams=4,
            no_repeat_ngram_size=3,
            length_penalty=2.0,
            min_tokens=min(len(tokens) // 8, longest * 2 // 5),
            max_tokens=longest,
        )
        request = Request(["<s>", *tokens, "</s>"], prefix=["<s>"])
        [[(_, hypotheses)]] = self._runtime.generate([request], decoding, cancel)
        words = (token for token in hypotheses[0].tokens if token not in self._special)
        ids = map(self._tokenizer.token_to_id, words)
        summary = " ".join(self._tokenizer.decode([i for i in ids if i is not None]).split())
        sentences = _sentences(summary)
        # One that ran into the limit ends in mid-sentence.
        return summary if hypotheses[0].finished else " ".join(sentences[:-1] or sentences)

    def close(self) -> None:
        self._runtime.close()

    def _tokens(self, text: str) -> list[str]:
        writable = text.encode(errors="replace").decode()
        return self._tokenizer.encode(writable, add_special_tokens=False).tokens

    def _sections(self, excerpts: Sequence[Excerpt]) -> list[Excerpt]:
        """Runs of whole sentences, about equally long, so that the last is no stub."""
        sentences = [
            replace(each, text=text) for each in excerpts for text in _sentences(each.text)
        ]
        sizes = [len(self._tokens(" " + sentence.text)) for sentence in sentences]
        limit = min(_SECTION_TOKENS, self._positions * 3 // 4)
        total = sum(sizes)
        count = math.ceil(total / limit)
        runs: list[list[Excerpt]] = []
        passed = filled = 0
        for sentence, size in zip(sentences, sizes, strict=True):
            is_due = (passed + size / 2) * count > len(runs) * total
            if not runs or is_due or filled + size > self._positions - 2:
                runs.append([])
                filled = 0
            runs[-1].append(sentence)
            passed, filled = passed + size, filled + size
        return [
            Excerpt(" ".join(each.text for each in run), run[0].start, run[-1].end) for run in runs
        ]


def render_summary(sections: Sequence[Excerpt], title: str = "") -> str:
    """The text of a summary file: the title, the label, then each section under its times."""
    blocks = [f"{title}\n{LABEL}" if title else LABEL]
    for section in sections:
        if section.start is None or section.end is None:
            blocks.append(section.text)
        else:
            blocks.append(f"[{_clock(section.start)} – {_clock(section.end)}]\n{section.text}")
    return "\n\n".join(blocks) + "\n"


def _clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def _sentences(text: str) -> list[str]:
    ranges = split_sentences(Fragment(text.encode(errors="replace").decode()), "en")
    return [" ".join(text[start:end].split()) for start, end in ranges]


def _grounded(summary: str, source: str) -> str:
    """Without the sentences that the model made up: it learnt from news, and adds some.

    Its true sentences are taken almost word for word. If none is left, the opening must do.
    """
    known = set(WORD.findall(source.casefold()))

    def is_from_source(sentence: str) -> bool:
        words = [w for w in WORD.findall(sentence.casefold()) if len(w) > 3 or w.isdigit()]
        new = [word for word in words if word not in known]
        is_mostly_known = len(new) <= (1 - _LEAST_SHARE_FROM_SOURCE) * len(words)
        return is_mostly_known and not any(word.isdigit() for word in new)

    return " ".join(list(filter(is_from_source, _sentences(summary))) or _sentences(source)[:2])
