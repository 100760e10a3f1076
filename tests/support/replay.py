"""A stand-in for SMALL-100 that answers with a person's translation, and what may differ from it.

The stand-in is handed the pieces of a request and looks for their text in its originals.

- A whole line gets the person's line. A marker takes the place of what it stands for.
- A sentence of a line gets the person's sentence, if both lines have equally many.
- Otherwise no answer is known: the person divided the line differently or respelt an address, or
  the pipeline cut a long sentence. The line is `unaligned`, and only its way in is judged.
- Like the real model, it cannot write a piece that `vocab.json` lacks.

The changes that are allowed are those in docs/internals/text.md.
"""

import unicodedata
from dataclasses import dataclass, field
from types import SimpleNamespace

import regex

from backend.typography.chinese import to_script

MARKER = regex.compile(r"(?<![\p{Latin}\d])X\d\d?(?!\d)")
SENTENCE_GAP = r"(?<=[.?!।۔።։][\"”»]?) (?=[^\p{Ll}])|(?<=。)(?=\w)"
# What stays outside a sentence, and so is copied: a list's mark, a dash before speech, a tag.
LEAD_IN = r"(?:[-–—•] ?|\d{1,3}\. )"
STOPS = r"(?:[.。।۔።։:។။]|፡፡)"
CARRIED = regex.compile(r"\S*\w\.com|@\w+|\d{7,}|</?\w+>")

HAN = regex.compile(r"\p{Han}")
WIDE = str.maketrans("，？！：；（）", ",?!:;()")
NO_PIECE = regex.compile("[…․µ％ｗ－｡´]")
INVISIBLE = regex.compile("[\u200b\u200e\u200f]")
NO_JOINERS = (regex.compile("[\u200c\u200d]+"), " ")
# By language: spellings that the tokenizer levels, and that rules restore only mostly or not at
# all. Both texts are levelled so. The tests count separately how many are restored.
LEVELLED = {
    "fa": [NO_JOINERS, (r"(?<=\p{Arabic}) (?=(?:ها|های|هایی|تر|ترین)\b)", "")],
    "si": [NO_JOINERS],
    "kn": [NO_JOINERS],
    "ml": [NO_JOINERS],
    "ta": [NO_JOINERS],
    "de": [("º", "o")],
    "lo": [("ຫນ", "ໜ"), ("ຫມ", "ໝ"), ("\u0ecd\u0eb2", "\u0eb3")],
    "pt": [(r"(?<=\d)o\b", "º")],
    "zh": [(r" ?([，？！：；（）,?!:;()]) ?", lambda mark: mark[1].translate(WIDE))],
}
LEVELLED["zh-Hant"] = [*LEVELLED["zh"], (r"\p{Han}+", lambda run: to_script(run[0], "zh-Hans"))]


def tidy(text):
    """No model reads or writes invisible marks, or any space but the plain one."""
    return " ".join(INVISIBLE.sub("", text).split())


def as_read(text):
    """`text` as the tokenizer normalises it."""
    return tidy(NO_JOINERS[0].sub(" ", unicodedata.normalize("NFKC", text.replace("´", "'"))))


def as_writable(text):
    """A person's text without the signs that no model writes and no rule restores."""
    return NO_PIECE.sub(lambda sign: as_read(sign[0]), tidy(text.replace("\u200b", " ")))


def levelled(text, language):
    for pattern, wording in LEVELLED.get(language, ()):
        text = regex.sub(pattern, wording, text)
    return tidy(unicodedata.normalize("NFC", text))


@dataclass
class Line:
    source: str
    human: str
    read: str
    reached: set = field(default_factory=set)
    carried: set = field(default_factory=set)
    unwritten: set = field(default_factory=set)
    answered: bool = False
    unaligned: bool = False
    has_gap: bool = False

    def unread(self):
        """What of the original never reached the model, but for spaces and lead-ins."""
        rest = "".join("\0" if at in self.reached else sign for at, sign in enumerate(self.read))
        return regex.sub(rf"(?:^|(?<=\0 ?)){LEAD_IN}|</?\w+>|[\0 ]", "", rest)


class Replay:
    """Stands in for CTranslate2's model. `strays` are requests that are in no original."""

    device = "cpu"

    def __init__(self, vocabulary, listed):
        self.vocabulary, self.listed = vocabulary, listed
        self.lines, self.strays, self.targets = [], [], set()

    def learn(self, sources, humans):
        self.strays, self.targets = [], set()
        self.lines = [
            Line(source, human, as_read(HAN.sub(self._respelt, source)))
            for source, human in zip(sources, humans, strict=True)
        ]

    def translate_batch(self, sources, use_vmap, **options):
        return [SimpleNamespace(hypotheses=self._outputs(each, use_vmap)) for each in sources]

    def _respelt(self, sign):
        return sign[0] if sign[0] in self.listed else self.vocabulary.respelt(sign[0])

    def _outputs(self, source, is_first_attempt):
        target, *pieces, _ = source
        self.targets.add(target)
        text = "".join(pieces).replace("▁", " ").strip()
        found = [(line, *place) for line in self.lines for place in _places(text, line.read)]
        if not found and is_first_attempt:
            self.strays.append(text)
        answers = []
        for line, start, end, carried in found:
            line.has_gap |= not all(piece in self.listed for piece in pieces)
            if is_first_attempt:
                line.reached.update(range(start, end))
                line.carried.update(carried)
            markers = dict(zip(MARKER.findall(text), carried, strict=True))
            answers.append(self._answer(line, line.read[start:end], markers))
        written = self.vocabulary.encode(next(filter(None, answers), ""))
        for line, *_ in found:
            line.unaligned |= len(set(filter(None, answers))) > 1
            line.unwritten.update(piece for piece in written if piece not in self.listed)
        return [[piece for piece in written if piece in self.listed]] if written else []

    def _answer(self, line, asked, markers):
        human = as_writable(line.human)
        if regex.fullmatch(rf"{LEAD_IN}?", line.read.replace(asked, "", 1)):
            answer, line.answered = human, True
        else:
            sources, humans = (regex.split(SENTENCE_GAP, each) for each in (line.read, human))
            if asked not in sources or len(sources) != len(humans):
                # Halves of a sentence are asked for when the checks doubt a person's translation.
                line.unaligned |= not line.answered
                return None
            answer = humans[sources.index(asked)]
        for marker, original in markers.items():
            place = regex.search(rf"(?<!\p{{Latin}}){regex.escape(original)}", answer)
            if place is None:
                # So are numbers hidden, which the person may have spelt out.
                line.unaligned |= original in line.carried
                return None
            answer = answer[: place.start()] + marker + answer[place.end() :]
        return answer


def _places(text, original):
    """Each range of `original` that `text` shows, and what its markers stand for."""
    words = [each.strip() for each in MARKER.split(text)]
    if all(each in original for each in words):
        if len(words) == 1:
            for at in {original.find(text), original.rfind(text)}:
                yield at, at + len(text), ()
            return
        pattern = r" ?(\S+?) ?".join(map(regex.escape, words))
        # A stop after a marker is not the dot in its address.
        pattern += r"(?!\p{Latin})" * (words[-1] == ".")
        for match in regex.finditer(pattern + ("" if words[-1] else r"(?!\S)"), original):
            yield *match.span(), match.groups()


def is_the_humans(line, result, language):
    """Whether `result` is the person's translation, but for the documented changes."""
    human = as_writable(line.human)
    if result == human:
        return True
    human = unicodedata.normalize("NFC", human)
    for piece in line.unwritten:
        human, result = human.replace(piece, ""), result.replace(piece, "")
    lead_in = regex.match(LEAD_IN, tidy(line.source))
    allowed = {human, lead_in[0] + human} if lead_in else {human}
    # A heading gains no opening dash and no full stop, and half a sentence keeps its comma.
    if regex.match(r"\w", line.read):
        allowed |= {regex.sub(r"^[-–—] ?", "", each) for each in allowed}
    if regex.search(r"[\w--\p{Thai}]$", line.read, regex.V1):
        allowed |= {regex.sub(f" ?{STOPS}$", "", each) for each in allowed}
    if line.read.endswith((",", "،", "፣")):
        allowed |= {regex.sub(f"{STOPS}$", ",", each) for each in allowed}
    return levelled(result, language) in {levelled(each, language) for each in allowed}
