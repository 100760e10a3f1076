"""People's translations in 87 languages, replayed through the whole pipeline."""

import json
import random
from collections import Counter
from contextlib import closing
from itertools import cycle
from unittest.mock import patch

import docx
import pytest
import regex

from backend.engine import Engine
from backend.inference.loaded_models import LoadedModels
from backend.languages import base_code
from backend.text.families import get_family, read_as
from backend.text.translator import Translator
from backend.typography.scripts import has_letters
from tests.support.replay import CARRIED, Replay, is_the_humans
from tests.support.scripted_models import pretend_installed
from tests.support.translating import translate_all
from tests.support.works import Desk

LINES, DOCUMENT = 300, 10
# The detector knows none of these. It takes them for a relative, or refuses Tswana as Sotho.
UNDETECTED = {"ss", "tn", "wo"}
# Signs that the comparison of lines levels, and the least share of them that must be right.
RESTORED = {
    "fa": ("\u200c", 0.7),
    "si": ("\u200d", 0.85),
    "zh": ("[，？！：；（）]", 0.85),
    "zh-Hant": (r"\p{Han}", 0.97),
}


@pytest.fixture(scope="module")
def texts(shared_data):
    folder = shared_data / "text"
    paths = {path.stem: path for path in (folder / "languages").glob("*.txt")}
    return {
        language: path.read_text(encoding="utf-8").split("\n")[:LINES]
        for language, path in sorted((paths | {"en": folder / "eng.txt"}).items())
    }


@pytest.fixture(scope="module")
def replay(small100_folder, texts):
    """`replay(source, target, rows)` gives a document's faults, and the lines it compared."""
    listed = json.loads((small100_folder / "vocab.json").read_bytes())
    model = Replay(get_family("small100").load_vocabulary(small100_folder), listed)
    with patch("ctranslate2.Translator", return_value=model):
        translator = Translator(small100_folder, "small100", 1, "cpu")

    turns = cycle([False, True])

    def run(source, target, rows):
        # One Spanish line is only a comma.
        rows = [
            row for row in rows if all(has_letters(texts[each][row]) for each in (source, target))
        ]
        originals, humans = ([texts[each][row] for row in rows] for each in (source, target))
        model.learn(originals, humans)
        translator._sentences._recent.clear()
        into = target if target == "zh-Hant" else base_code(target)
        # English is the original 86 times over, so its documents take turns at being detected.
        once = source == "en"
        name = None if once and next(turns) else source.removesuffix("-Latn")
        named = translate_all(translator, originals, into, source=name)
        faults = [f"in no original: {each}" for each in model.strays]
        if model.targets != {f"__{read_as(target)}__"}:
            faults.append(f"asked for {model.targets}")
        for line, result in zip(model.lines, named, strict=True):
            faults += faults_of(line, result, target, listed)
        if not once and source not in UNDETECTED:
            detected = translate_all(translator, originals, into)
            faults += (
                f"detected as {other.language}: {other.passage.text}"
                for one, other in zip(named, detected, strict=True)
                if one.passage != other.passage
            )
        compared = [
            (line.human, result.passage.text)
            for line, result in zip(model.lines, named, strict=True)
            if not line.unaligned
        ]
        return [f"{source} to {target}, {fault}" for fault in faults], compared

    run.translator, run.model = translator, model
    with closing(translator):
        yield run


def faults_of(line, result, target, listed):
    flags = {flag for sentence in result.sentences for flag in sentence.flags}
    if line.unread():
        yield f"never reached the model: {line.unread()} of {line.source}"
    if line.has_gap and "unknown-word" not in flags:
        yield f"an unknown sign is not flagged: {line.source}"
    for carried in line.carried:
        is_odd_word = not listed.keys() >= set(carried) and regex.search(
            rf"\b{regex.escape(carried)}\b", line.read
        )
        is_fair = is_odd_word and (carried[0].isupper() or "unknown-word" in flags)
        if not CARRIED.fullmatch(carried) and not is_fair:
            yield f"kept from the model: {carried} of {line.source}"
    if not line.unaligned and not is_the_humans(line, result.passage.text, target):
        yield f"changed:\n{line.human}\n{result.passage.text}"


def share_restored(pattern, compared):
    """How far the people's texts and the results agree in these signs, each with its neighbour."""
    both = either = 0
    for texts in compared:
        human, result = (
            Counter(regex.findall(f".{pattern}", each, overlapped=True)) for each in texts
        )
        both, either = both + (human & result).total(), either + (human | result).total()
    return both / either


def directions(texts):
    """No model writes Cantonese."""
    others = [language for language in texts if language != "en"]
    return [(each, "en") for each in others] + [("en", each) for each in others if each != "yue"]


def test_a_sample_of_every_language_comes_through(replay, texts):
    draw = random.Random(17)
    runs = [replay(*pair, draw.sample(range(LINES), 5)) for pair in directions(texts)]
    assert [fault for faults, _ in runs for fault in faults] == []
    assert len(runs) == 2 * 87 - 1
    assert sum(len(compared) for _, compared in runs) > 0.9 * 5 * len(runs)


@pytest.mark.slow
def test_every_line_of_every_language_comes_through(replay, texts):
    faults, shares, restored = [], {}, {}
    for pair in directions(texts):
        runs = [replay(*pair, range(at, at + DOCUMENT)) for at in range(0, LINES, DOCUMENT)]
        faults += (fault for found, _ in runs for fault in found)
        compared = [each for _, lines in runs for each in lines]
        shares[pair] = len(compared) / LINES
        if pair[1] in RESTORED:
            restored[pair[1]] = share_restored(RESTORED[pair[1]][0], compared)
    assert faults == []
    assert {pair: share for pair, share in shares.items() if share < 0.75} == {}
    assert sum(shares.values()) > 0.95 * len(shares)
    assert {each: share for each, share in restored.items() if share < RESTORED[each][1]} == {}


@pytest.mark.slow
def test_files_in_every_language_come_through(replay, texts, tmp_path, monkeypatch):
    """Readers and writers add nothing to what the translator does."""
    pretend_installed("small100", "small100")
    monkeypatch.setattr(LoadedModels, "_load_translator", lambda *_: replay.translator)
    desk, differing = Desk(Engine(offline=True)), []
    for source, target in directions(texts):
        originals, humans = (texts[each][40:45] for each in (source, target))
        into, name = target.removesuffix("-Latn"), source.removesuffix("-Latn")
        replay.model.learn(originals, humans)
        replay.translator._sentences._recent.clear()
        made = translate_all(replay.translator, originals, into, source=name)
        plain, word = (tmp_path / f"{source}-{target}{suffix}" for suffix in ("-a.txt", "-b.docx"))
        plain.write_text("\n\n".join(originals), "utf-8")
        document = docx.Document()
        for line in originals:
            document.add_paragraph(line)
        document.save(word)
        [text], [file] = (
            desk.run(path, into, source=name, reviewable=False).outputs for path in (plain, word)
        )
        written = text.read_text("utf-8").split("\n\n")
        paragraphs = [each.text for each in docx.Document(file).paragraphs]
        for found in (written, paragraphs):
            pairs = zip(made, found, strict=True)
            differing += [(a.passage.text, b) for a, b in pairs if a.passage.text != b]
    assert differing == []
