from hypothesis import given
from hypothesis import strategies as st

from backend.typography.passage import Passage, Span
from backend.typography.spread import Utterance, group, join, spread


def runs(*texts, pause=0.0):
    step = 2 + pause
    pieces = [Utterance(Passage(text), n * step, n * step + 2) for n, text in enumerate(texts)]
    return [len(run) for run in group(pieces)]


def shares(translation, *texts):
    return [share.text for share in spread(Passage(translation), [Passage(t) for t in texts])]


def test_a_sentence_holds_its_cues_together():
    assert runs("I went to", "see Mr.", "Stone.", "He was out.") == [3, 1]


def test_a_long_pause_ends_a_sentence_unless_a_small_letter_follows():
    assert runs("Chapter one", "The storm", pause=4) == [1, 1]
    assert runs("And the winner is", "my sister.", pause=4) == [2]


def test_lyrics_are_translated_line_by_line():
    lyrics = ["Rain on the roof", "Wind in the trees", "Nobody home"] * 2
    assert runs(*lyrics) == [1] * 6


def test_captions_in_capitals_still_form_sentences():
    assert runs(*["WE WENT TO", "THE SHOP AND", "CAME BACK."] * 3) == [3, 3, 3]


def test_cues_without_punctuation_are_cut_at_their_longest_pause():
    starts = [2 * n + (n >= 5) for n in range(40)]
    found = group([Utterance(Passage("and so we went on and on"), s, s + 2) for s in starts])
    assert found[0] == range(5)
    assert max(map(len, found)) <= 7


def test_a_translation_is_cut_at_phrases_near_the_cues_borders():
    assert shares(
        "Als das Boot endlich fertig war, kam das halbe Dorf, um zuzusehen.",
        *("When the boat was ready,", "half of the village came", "to watch."),
    ) == ["Als das Boot endlich fertig war,", "kam das halbe Dorf,", "um zuzusehen."]


def test_sentences_that_change_length_stay_in_their_cues():
    assert shares(
        "Das ist nun wirklich ganz und gar nicht mein Problem. Geh jetzt heim.",
        *("Not my problem. You had", "better be going home now."),
    ) == ["Das ist nun wirklich ganz und gar nicht mein Problem.", "Geh jetzt heim."]


def test_emphasis_follows_its_words_but_an_anchor_stays_in_its_cue():
    parts = [Passage("I have seen", (Span(2, 2, 0), Span(7, 11, 1))), Passage("the red car.")]
    translation = Passage("Ich habe das rote Auto gesehen.", (Span(23, 30, 1), Span(30, 30, 0)))
    first, second = spread(translation, parts)
    assert first.spans == (Span(len(first.text), len(first.text), 0),)
    assert [(second.text[s.start : s.end], s.key) for s in second.spans] == [("gesehen", 1)]


def test_dots_that_carry_a_sentence_on_stay_at_the_cues_edges():
    parts = [Passage("I want to answer the..."), Passage("…phone.", (Span(0, 7, 0),))]
    assert join(parts) == Passage("I want to answer the phone.", (Span(21, 27, 0),))
    assert spread(join(parts), parts) == parts
    assert spread(Passage("Ich will jetzt gleich ans Telefon.", (Span(26, 34, 0),)), parts) == [
        Passage("Ich will jetzt gleich ans..."),
        Passage("…Telefon.", (Span(0, 9, 0),)),
    ]
    assert join([Passage("I am..."), Passage("not sure.")]).text == "I am... not sure."


def test_a_blank_translation_leaves_the_original():
    assert shares(" ", "Thank", "you.") == ["Thank", "you."]


WORDS = st.lists(st.sampled_from(["a", "word", "end.", "Next,", "日本語。"]), min_size=1).map(
    " ".join
)


@given(st.lists(WORDS, min_size=1, max_size=6), WORDS)
def test_spreading_loses_nothing_and_leaves_only_the_last_cues_empty(texts, translation):
    parts = [Passage(text) for text in texts]
    assert spread(join(parts), parts) == parts
    result = shares(translation, *texts)
    assert "".join("".join(result).split()) == "".join(translation.split())
    assert all(result[: len(translation.split())])
