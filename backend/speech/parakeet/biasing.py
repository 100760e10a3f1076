"""Spelling names as the glossary and the prompt list them.

At each word, a search follows the listed terms through the transducer. A term takes the place of
words only if the model finds it likely enough there, it ends where they do, and it looks like them.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

import numpy as np
import regex

from backend.speech.arrays import Floats, Indices
from backend.speech.parakeet.decoding import Emission
from backend.speech.parakeet.network.decoder import Decoder, DecoderState
from backend.speech.parakeet.words import Spelling

NATS_PER_LETTER = 1.0  # by which a term may be less likely than what was written
HOMOPHONE_NATS = 3.0  # the same for Jimmie against Jimmy, where only habit speaks against it
HEAD_START = 8  # letters, for a term that differs in its first ones
MOST_LETTERS = 20
MOST_STEPS = 40  # of one search
OVERRUN = range(-2, 5)  # positions by which a term may end later than the words
LEAST_LIKENESS = 0.6
LONGEST_ITEM = 3  # words; more are a sentence

_PARTS = regex.compile(r"(\W*)(.*?)((?:['’]s)?\W*)")
_NAME = regex.compile(r"(?<=\S\s+)\p{Lu}[\w'’-]+|[\w-]{8,}")
_SOUND_ALIKE = (
    ("ph|v", "f"),
    ("c(?![ehiy])|ck|q", "k"),
    ("dt", "t"),
    ("z", "s"),
    ("[ae][iy](?=.)", "ei"),
    (r"(?<=[^\Wcs])h", ""),
    (r"(?:ie|ey|ee)\b|y", "i"),
    ("ie", "e"),
    (r"(.)\1", r"\1"),
)


def terms_in(prompt: str) -> Iterator[str]:
    """A list's items, and of sentences the names and the long words."""
    for item in regex.split(r"[,;:\n]|[.!?](?:\s|$)", prompt):
        if len(item.split()) <= LONGEST_ITEM:
            yield item
        yield from _NAME.findall(item)


@dataclass(eq=False)
class _Node:
    """Of the terms' letters, in lower case."""

    depth: int
    children: dict[str, "_Node"] = field(default_factory=dict)
    term: str = ""
    exits: tuple[Indices, list["_Node"]] | None = None


@dataclass(frozen=True, order=True)
class _Path:
    nats: float
    node: _Node = field(compare=False)
    position: int = field(compare=False)
    state: DecoderState = field(compare=False)
    emissions: tuple[Emission, ...] = field(compare=False, default=())
    is_read: bool = field(compare=False, default=True)  # whether the state has the last token


@dataclass(frozen=True, order=True)
class _Match:
    letters: float  # that it accounts for
    count: int = field(compare=False)  # of the words that it replaces
    word: Spelling = field(compare=False)


class Biasing:
    def __init__(self, terms: Iterable[str], pieces: Sequence[str], decoder: Decoder) -> None:
        self._pieces, self._decoder = pieces, decoder
        self._tokens: dict[str, list[int]] = defaultdict(list)
        self._root = _Node(0)
        spellings = [" ".join(term.split()) for term in terms if any(map(str.isalpha, term))]
        self._listed = {term.lower() for term in spellings}
        self._sounds = {_name_sound(term.split()[0]) for term in spellings} - {""}
        for term in spellings:
            self._add(term)
        for token, piece in enumerate(pieces if self._root.children else ()):
            self._tokens[piece.lower()].append(token)
        self._beginnings = {piece[:n] for piece in self._tokens for n in range(1, len(piece) + 1)}

    def respell(self, words: Sequence[Spelling], encoded: Floats) -> list[Spelling]:
        if not self._root.children:
            return list(words)
        respelt: list[Spelling] = []
        while words:
            found = (self._match(words, path) for path in self._search(words[0], encoded))
            best = max(filter(None, found), default=_Match(0, 1, words[0]))
            respelt.append(best.word)
            words = words[best.count :]
        return respelt

    def _add(self, term: str) -> None:
        node = self._root
        for letter in f" {term.lower()}":
            node = node.children.setdefault(letter, _Node(node.depth + 1))
        node.term = node.term or term

    def _exits(self, start: _Node) -> tuple[Indices, list[_Node]]:
        """The tokens that go on with some term, and where each leads."""
        if start.exits is None:
            found, pending = [], [("", start)]
            while pending:
                text, node = pending.pop()
                for letter, child in node.children.items():
                    if (longer := text + letter) in self._beginnings:
                        pending.append((longer, child))
                        found += [(token, child) for token in self._tokens.get(longer, ())]
            start.exits = np.array([t for t, _ in found], np.intp), [n for _, n in found]
        return start.exits

    def _search(self, word: Spelling, encoded: Floats) -> Iterator[_Path]:
        """Whole terms that may begin with this word, the likeliest first."""
        decoder, first = self._decoder, word.spoken[0]
        is_homophone = _name_sound(_parts([word.text])[1]) in self._sounds
        rate = HOMOPHONE_NATS if is_homophone else NATS_PER_LETTER
        paths = [_Path(0.0, self._root, first.start, first.before)]
        for _ in range(MOST_STEPS):
            if not paths:
                return
            path = heapq.heappop(paths)
            if path.node.term and not path.is_read:
                yield path
            if path.position >= len(encoded) or not path.node.children:
                continue
            state = (
                path.state if path.is_read else decoder.step(path.state, path.emissions[-1].token)
            )
            logprobs, duration = decoder.joint(encoded[path.position], state)
            allowed = rate * min(HEAD_START + path.node.depth, MOST_LETTERS) - path.nats
            tokens, nodes = self._exits(path.node)
            stop = path.position + duration
            for index in np.flatnonzero(logprobs[tokens] > -allowed):
                token, logprob = int(tokens[index]), float(logprobs[tokens[index]])
                emissions = (*path.emissions, Emission(token, path.position, stop, logprob, state))
                longer = _Path(path.nats - logprob, nodes[index], stop, state, emissions, False)
                heapq.heappush(paths, longer)
            if (wait := -float(logprobs[decoder.config.blank])) < allowed:
                later = max(stop, path.position + 1)
                heapq.heappush(
                    paths, _Path(path.nats + wait, path.node, later, state, path.emissions)
                )

    def _match(self, words: Sequence[Spelling], path: _Path) -> _Match | None:
        """What the path's term makes of the words that it can stand for."""
        term = path.node.term
        spelt = "".join(self._pieces[emission.token] for emission in path.emissions).strip()
        if term.istitle() and not spelt[0].isupper():
            return None  # a stone, and not Stone
        texts = [word.text for word in words[: len(term.split()) + 2]]
        count = max(range(1, len(texts) + 1), key=lambda n: _likeness(texts[:n], term))
        likeness = _likeness(texts[:count], term)
        if likeness < LEAST_LIKENESS or likeness <= _likeness(texts[1:count], term):
            return None
        opening, heard, ending = _parts(texts[:count])
        spoken = tuple(each for word in words[:count] for each in word.spoken)
        if heard.lower() != term.lower():
            is_inflected = heard.lower().startswith(term.lower())
            overrun = path.position - spoken[-1].stop
            ends_alike = overrun in OVERRUN or (overrun < 0 and "s" in ending)
            if is_inflected or not ends_alike or heard.lower() in self._listed:
                return None
        rate = HOMOPHONE_NATS if _name_sound(heard) == _name_sound(term) != "" else NATS_PER_LETTER
        if path.nats + sum(each.logprob for each in spoken) > rate * len(term):
            return None
        if term.islower() and heard[0].isupper():
            term = term[0].upper() + term[1:]
        return _Match(likeness * len(term), count, Spelling(opening + term + ending, spoken))


def _parts(texts: Sequence[str]) -> tuple[str, ...]:
    """What stands before these words, the words, and their possessive ending and punctuation."""
    match = _PARTS.fullmatch("".join(texts))
    return match.groups() if match else ("", "".join(texts), "")


def _likeness(texts: Sequence[str], term: str) -> float:
    return SequenceMatcher(None, _parts(texts)[1].lower(), term.lower()).ratio()


def _name_sound(name: str) -> str:
    """The same for spellings that no ear could tell apart, and empty for what is no name."""
    sound = name.lower() if name[:1].isupper() else ""
    for pattern, usual in _SOUND_ALIKE:
        sound = regex.sub(pattern, usual, sound)
    return sound
