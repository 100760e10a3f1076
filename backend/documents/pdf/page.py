"""A page as it has been read. Words are measured upright, as `geometry` describes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from backend.documents.pdf.geometry import Box

BULLETS = "•◦▪■□●○‣➢►✓"
MARKER = re.compile(
    rf"[{BULLETS}·*–-]|\(?(?:\d{{1,3}}(?:\.\d+)*|[a-z]|[ivx]{{2,4}})[.)]|\[\d{{1,3}}\]"
)
FILLER = re.compile(r"[._…]{4,}")  # Leaders, and blanks to write on.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_WIDE_GAP = 1.5  # In font sizes. Justified text stays below it.
_NARROWEST_COLUMN = 9  # In font sizes. Narrower ones are the columns of a table.

Colour = tuple[int, int, int]
Place = tuple[int, float, float]
FontKind = Literal["serif", "sans", "mono", "math"]
Reason = Literal["header", "footer", "page number", "line number", "watermark", "blank", "hidden"]


@dataclass(frozen=True, slots=True)
class Font:
    family: str = ""
    kind: FontKind = "sans"


@dataclass(slots=True)
class Word:
    """Letters in one font with no space among them. `spaced` says that one comes before.

    `link` is an index into the page's annotations. `pictured` is where a picture shows the word,
    if that and not a font is what one sees.
    """

    text: str
    left: float
    right: float
    baseline: float  # Grows down the page.
    size: float
    bold: bool
    italic: bool
    spaced: bool
    raised: bool = False
    lowered: bool = False
    font: Font = Font()
    colour: Colour = (0, 0, 0)
    angle: float = 0.0
    link: int | None = None
    underlined: bool = False
    struck: bool = False
    pictured: Box | None = None
    doubtful: bool = False
    answer: "Answer | None" = None
    page: int = 0

    @property
    def place(self) -> "Place":
        """The same for a copy of it, and for no other word."""
        return self.page, self.left, self.baseline

    @property
    def box(self) -> Box:
        top, bottom = self.baseline - 0.75 * self.size, self.baseline + 0.2 * self.size
        return Box(self.left, top, self.right, bottom)


class Fragment:
    """Words on one line with no wide gap among them. `leader` is the dots that follow them."""

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.leader: list[Word] = []
        self.text = text_of(words)
        self.left = min(word.left for word in words)
        self.right = max(word.right for word in words)
        usual = sorted((w for w in words for _ in w.text), key=lambda w: w.size)
        middle = usual[len(usual) // 2]
        self.size, self.baseline, self.angle = middle.size, middle.baseline, middle.angle
        self.top, self.bottom = self.baseline - 0.7 * self.size, self.baseline + 0.1 * self.size
        for word in words:
            word.raised = word.baseline < self.baseline - 0.2 * self.size
            is_small = word.size < 0.9 * self.size
            word.lowered = is_small and word.baseline > self.baseline + 0.1 * self.size

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.right, self.bottom)

    @property
    def is_answer(self) -> bool:
        return self.words[0].answer is not None

    @property
    def is_wide(self) -> bool:
        return self.right - self.left > _NARROWEST_COLUMN * self.size


@dataclass
class Graphics:
    """What is drawn, upright at the page's angle. `rules` include the edges of `areas`."""

    rules: list[Box] = field(default_factory=list)
    areas: list[Box] = field(default_factory=list)  # Filled rectangles.
    drawings: list[Box] = field(default_factory=list)  # Whatever has curves or slants.
    pictures: list[Box] = field(default_factory=list)
    underlines: list[Box] = field(default_factory=list)  # Also what strikes words out.


@dataclass(frozen=True)
class Answer:
    """A form field or a typed annotation, all of whose text is one `Word`."""

    annotation: int
    box: Box  # Upright.
    is_tick: bool = False
    is_multiline: bool = False


@dataclass(frozen=True)
class Aside:
    """Words that are no part of the running text."""

    reason: Reason
    fragment: Fragment
    pattern: str = ""  # Alike for the lines that repeat from page to page.
    number: Word | None = None  # The page's, in such a line.


@dataclass(frozen=True)
class Page:
    """`angle` is that of most of its text. `addresses` are those of its links to the web."""

    number: int
    fragments: list[Fragment]
    has_pictures: bool
    width: float = 0.0
    height: float = 0.0
    angle: float = 0.0
    graphics: Graphics = field(default_factory=Graphics)
    answers: list[Word] = field(default_factory=list)
    addresses: dict[int, str] = field(default_factory=dict)
    asides: list[Aside] = field(default_factory=list)
    needs_recognition: bool = False

    def words(self) -> list[Word]:
        """All that its content holds, which answers are no part of."""
        fragments = (*self.fragments, *(aside.fragment for aside in self.asides))
        return [word for fragment in fragments for word in fragment.words]

    def bounds(self, angle: float) -> Box:
        return Box(0, 0, self.width, self.height).turned(-angle)


def text_of(words: Iterable[Word]) -> str:
    return "".join(" " * word.spaced + word.text for word in words).strip()


def reads_right_to_left(text: str) -> bool:
    return 2 * len(_RIGHT_TO_LEFT.findall(text)) > sum(map(str.isalpha, text))


def usual_angle(words: Iterable[Word]) -> float:
    letters: Counter[float] = Counter()
    for word in words:
        letters[word.angle] += len(word.text)
    return max(letters, key=letters.__getitem__, default=0.0)


def fragments_of(words: Iterable[Word]) -> Iterator[Fragment]:
    """`words` come in the order in which they are read within a line."""
    line: list[Word] = []
    for word in words:
        if line:
            last, main = line[-1], max(line[-8:], key=_weight)
            size = max(word.size, main.size)
            gap = max(word.left - last.right, last.left - word.right)
            widest = 4 if len(line) == 1 and MARKER.fullmatch(last.text) else _WIDE_GAP
            step = abs(word.baseline - main.baseline)
            is_drop_cap = size > 1.9 * min(word.size, main.size) and step > 0.3 * size
            if word.text in BULLETS:
                widest = 0.6
            # A root's sign and a large operator stand off the line.
            highest = 1.0 if "math" in (word.font.kind, main.font.kind) and gap < size else 0.6
            if (
                step > highest * size
                or gap > widest * size
                or word.angle != last.angle
                or is_drop_cap
            ):
                yield Fragment(line)
                line = []
            word.spaced = not line or (word.spaced and gap > 0.05 * size) or gap > 0.25 * size
        line.append(word)
    if line:
        yield Fragment(line)


def _weight(word: Word) -> tuple[bool, int]:
    """Greatest for a word that stands on its line's own baseline."""
    return word.font.kind != "math", round(word.size)
