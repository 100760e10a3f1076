"""Whatever a model answers, a translated passage keeps the contract in `passage.py`."""

import random
import re

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from backend.text import parts
from backend.text.glossary.terms import Glossary, Term
from backend.text.spans.correction import correct_sentence
from backend.text.translation import PassageReady, TranslationOptions
from backend.typography.passage import Passage
from models.cancellation import CancelToken
from models.errors import InputError
from tests.support.translating import marked, translate_all

KEPT = ["https://example.org/a_b", "%(name)s", "🚀", "Ñandú", "AB-12345", "m²"]
WORDS = ["the", "red", "car", "Stone", "big invoice", "is", "mine", "Well", "42", "你好", *KEPT]
JOINTS = [" ", " ", " ", "", ". ", ", ", "! ", "。", "\n", "\n\n", "  ", "\t", '" ', " - "]
GLOSSARY = Glossary((Term("Stone"), Term("big invoice", {"": "Beleg"})))

plain = st.builds(str.__add__, st.sampled_from(WORDS), st.sampled_from(JOINTS))
leaves = st.one_of(
    plain,
    plain,
    st.sampled_from([*JOINTS, "⟦⟧", "⟪⟫", "⟪x = 1⟫", "⟪\n⟫", "⟪ ⟫", "⟪a. ⟦B⟧ c⟫", "⟪ d ⟫"]),
    st.sampled_from(["r⟦e⟧d ", "https://exa⟦mple.org/a is⟧ ", "⟦the big⟧ in⟦⟧voice "]),
)
trees = st.recursive(
    leaves, lambda inner: st.lists(inner, max_size=5).map(lambda p: f"⟦{''.join(p)}⟧"), max_leaves=8
)
passages = st.lists(trees, max_size=8).map("".join)
many = settings(max_examples=100, suppress_health_check=list(HealthCheck))


def unruly(seed):
    """A model that reorders, respells, drops, repeats or says nothing."""

    def script(text):
        chance = random.Random(f"{seed}{text}")
        words = [w if re.search(r"\d", w) else w[::-1] + "e" for w in text.split()]
        chance.shuffle(words)
        fault = chance.choice(["none"] * 4 + ["drop", "double", "empty", "loop", "one word"])
        return {
            "none": " ".join(words),
            "drop": " ".join(words[1:]),
            "double": " ".join(words + words[:1]),
            "empty": "",
            "loop": "la " * 500,
            "one word": "O",
        }[fault]

    return script


def assert_contract(source, result):
    assert sorted(span.key for span in result.spans) == sorted(span.key for span in source.spans)
    moved = {span.key: span for span in result.spans}
    order = {span.key: number for number, span in enumerate(result.spans)}
    assert [span.start for span in result.spans] == sorted(span.start for span in result.spans)
    for number, outer in enumerate(source.spans):
        new = moved[outer.key]
        assert 0 <= new.start <= new.end <= len(result.text)
        assert new.verbatim == outer.verbatim
        if outer.verbatim or outer.start == outer.end:
            assert result.text[new.start : new.end] == source.text[outer.start : outer.end]
        is_open = True
        for later in source.spans[number + 1 :]:
            other = moved[later.key]
            is_open = is_open and later.end <= outer.end
            if is_open:
                assert new.start <= other.start <= other.end <= new.end
                assert order[outer.key] < order[later.key]
            else:
                assert other.end <= new.start or new.end <= other.start


@many
@given(text=passages, seed=st.integers(0, 99), target=st.sampled_from(["de", "zh-Hant"]))
def test_spans_and_protected_text_survive_any_model(scripted, text, seed, target):
    translator, _ = scripted(unruly(seed))
    source = marked(text)
    [result] = translate_all(translator, [text], target, source="en", glossary=GLOSSARY)
    assert_contract(source, result.passage)
    for kept in [*KEPT, "\n", "\t"]:
        if re.search(rf"(?<![\w-]){re.escape(kept)}(?![\w-])", source.text):
            assert kept in result.passage.text
    assert result.passage.text.count("\n") == source.text.count("\n")
    ends = [offset for each in result.sentences for offset in (each.start, each.end)]
    assert ends == sorted(ends)


@many
@given(text=passages, new=st.lists(st.sampled_from([*WORDS, "x = 1", " d ", "a. B c", "\n"])))
def test_spans_survive_any_correction(scripted, text, new):
    translator, _ = scripted(str.swapcase)
    [result] = translate_all(translator, [f"Well {text}"], source="en")
    index = len(new) % len(result.sentences)
    try:
        corrected = correct_sentence(result, index, " ".join(new))
    except InputError:
        assert any(span.verbatim for span in result.passage.spans)
        return
    assert_contract(result.passage, corrected.passage)
    sentence = corrected.sentences[index]
    assert corrected.passage.text[sentence.start : sentence.end] == " ".join(new)


@many
@given(text=st.text(st.characters(), max_size=60))
def test_any_text_at_all_can_be_translated(scripted, text):
    translator, _ = scripted(lambda seen: seen)
    options = TranslationOptions("de", "en")
    events = translator.translate([Passage(text)], options, CancelToken())
    [ready] = [event for event in events if isinstance(event, PassageReady)]
    assert "⁇" not in ready.translation.passage.text or "⁇" in text
    assert ready.translation.passage.text.count("\n") == text.count("\n")


@many
@given(passages, st.integers(0, 9), st.sampled_from(["de", "zh"]), st.integers(2, 20))
@example("https://exa⟦mple.org/a is⟧ ⟦r⟦e⟧d r⟦e⟧d https://exa⟦mple.org/a is⟧ ⟧", 0, "de", 11)
def test_a_passage_joined_from_parts_keeps_the_contract(
    scripted, monkeypatch, text, seed, target, size
):
    monkeypatch.setattr(parts, "PART_CHARACTERS", size)
    translator, _ = scripted(unruly(seed))
    source = marked(text)
    split = parts.split_passage(source)
    options = TranslationOptions(target, "en", glossary=GLOSSARY)
    events = translator.translate(split, options, CancelToken())
    made = [event.translation for event in events if isinstance(event, PassageReady)]
    assert_contract(source, parts.join_parts(split, made, target).passage)
