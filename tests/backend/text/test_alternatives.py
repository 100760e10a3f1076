"""Other translations of a sentence, and finishing one that a person began."""

import pytest

from backend.text.fallback import Task
from backend.text.segmentation.fragments import Fragment, Protected
from models.cancellation import CancelToken


def alternatives(translator, text, beginning="", kept=(), kind="copy"):
    protected = (
        Protected(text.index(each), text.index(each) + len(each), each, kind) for each in kept
    )
    task = Task(Fragment(text, tuple(protected)), "en", "de", "fast")
    return translator._sentences.alternatives(task, beginning, CancelToken())


def test_alternatives_are_distinct_and_whole_and_the_doubtful_come_last(scripted):
    answers = ["Zahle 54 an X1", "Zahle 45", "Zahle 45 an X1.", "Zahle 45 an X1", "Gib X1 45"]
    translator, model = scripted(lambda text: answers)
    found = alternatives(translator, "Pay 45 to {0}", kept=["{0}"])
    assert [(each.text, each.flags) for each in found] == [
        ("Zahle 45 an {0}", ()),
        ("Gib {0} 45", ()),
        ("Zahle 54 an {0}", ("numbers",)),
    ]
    assert [call["beam_size"] for call in model.calls] == [8]


def test_other_markers_are_tried_if_every_alternative_lost_one(scripted):
    translator, _ = scripted(lambda text: "Nimm 731" if "731" in text else "Nimm")
    assert [each.text for each in alternatives(translator, "Take {0}", kept=["{0}"])] == [
        "Nimm {0}"
    ]


@pytest.mark.parametrize(("family", "own"), [("small100", []), ("m2m100", ["__de__"])])
def test_typed_code_is_forced_as_its_marker_after_the_familys_prefix(scripted, family, own):
    translator, model = scripted(lambda text: ["geht X1", "geht X1 X2"], family=family)
    [found] = alternatives(translator, "Send {0} to {1}", "An  {1} ", ["{0}", "{1}"])
    assert model.calls[0]["target_prefix"] == [[*own, "▁", "A", "n", "▁", "X", "2"]]
    assert found.text == "An  {1} geht {0}"
    assert [(each.source_start, each.start) for each in found.kept] == [(12, 4), (5, 13)]


def test_a_line_break_keeps_out_of_what_was_typed(scripted):
    translator, _ = scripted(lambda text: "zur Mühle")
    [found] = alternatives(translator, "We\nwalk to the mill", "Wir gehen ", ["\n"], "break")
    assert found.text == "Wir gehen zur\nMühle"


def test_a_real_model_offers_several_wordings(t5):
    texts = [each.text for each in alternatives(t5, "We will send you the documents tomorrow.")]
    assert len(set(texts)) == len(texts) >= 4
    assert all("orgen" in text for text in texts)


@pytest.mark.parametrize(
    ("text", "beginning", "expected"),
    [
        ("We will send you the documents tomorrow.", "Morgen ", "Morgen werden wir"),
        ("We will send you the documents tomorrow.", "Morgen", "Morgen werden wir"),
        ("We will send you the documents tomorrow.", "Die Unterl", "Die Unterlagen "),
        ("We will send you the documents tomorrow.", "Wir werden Ihnen die Dok", " Dokumente "),
        ("Mr Dvorak will come tomorrow.", "Herr Dvořák 🙂 ", "morgen"),
        ("THE HOUSE IS VERY OLD.", "DIESES HA", "DIESES HAUS IST SEHR ALT."),
        ("The house is old.", "Das Haus ist alt.", "Das Haus ist alt."),
    ],
)
def test_a_real_model_finishes_what_was_typed(t5, text, beginning, expected):
    found = alternatives(t5, text, beginning)
    assert expected in found[0].text
    assert all(each.text.startswith(beginning) for each in found)
