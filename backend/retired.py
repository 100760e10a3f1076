"""What only programs written against an earlier release use. They reach it by their old imports."""

from backend.library.result import Result
from backend.library.versions import store_version

UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
SHORT_WINDOW = 750
SENTENCE_MARKS = tuple(".?!。？！؟।")
CLAUSE_MARKS = tuple(",;:，、；：،")
CLOSERS = "\"'”’»«“)」』"
TITLES = frozenset({"mr", "mrs", "ms", "dr", "prof", "st", "sr", "sra", "nr", "vs"})


def store_result(result: Result) -> None:
    store_version(result, correction=True)
