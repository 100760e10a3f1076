"""Samplers on scripted logits over the alphabet. The full stop ends a sequence."""

import string

import numpy as np
import pytest

from backend.speech.samplers.base import Prediction, Rules
from backend.speech.samplers.beam import BeamSampler
from backend.speech.samplers.contrastive import ContrastiveSampler
from backend.speech.samplers.greedy import GreedySampler
from backend.speech.whisper.filters import SuppressTokens

LETTERS = string.ascii_lowercase + "."
EVERY = [GreedySampler(), BeamSampler(), ContrastiveSampler()]


def run(sampler, script, prompts=("",), filters=()):
    """`script` maps the text so far to its next letters' odds. Gives texts, and rows per step."""
    histories, widths = {}, []

    def predict(texts):
        logits = np.full((len(texts), len(LETTERS)), -30, np.float32)
        for row, text in enumerate(texts):
            for letter, odds in script.get(text, {".": 1}).items():
                logits[row, LETTERS.index(letter)] = np.log(odds)
        hidden = [np.eye(len(LETTERS))[[LETTERS.index((text or "z")[-1])]] for text in texts]
        state = object()  # nothing to index, copy or compare
        histories[state] = texts
        return Prediction(logits, hidden, state)

    def step(state, parents, tokens):
        widths.append(len(tokens))
        texts = histories[state]
        return predict([texts[p] + LETTERS[t] for p, t in zip(parents, tokens, strict=True)])

    rules = Rules(filters, lambda tokens: LETTERS[tokens[-1]] == "." or len(tokens) == 8)
    hypotheses, _ = sampler.decode(step, predict(list(prompts)), rules)
    return ["".join(LETTERS[token] for token in h.tokens) for h in hypotheses], widths


def certain(*words):
    return {word[:at]: {word[at]: 1} for word in words for at in range(1, len(word))}


@pytest.mark.parametrize("sampler", EVERY)
def test_sequences_of_different_lengths_share_the_steps(sampler):
    texts, _ = run(sampler, certain("cat.", "horse.", "ox."), prompts="cho")
    assert texts == ["at.", "orse.", "x."]


@pytest.mark.parametrize("sampler", EVERY)
def test_filters_apply(sampler):
    forbid_a = SuppressTokens([LETTERS.index("a")])
    assert run(sampler, {"": {"a": 0.9, "b": 0.1}}, filters=[forbid_a])[0] == ["b."]


@pytest.mark.parametrize("sampler", EVERY)
def test_the_rules_can_end_a_sequence(sampler):
    assert run(sampler, certain("abcdefghijk."), prompts="a")[0] == ["bcdefghi"]


def test_beams_see_past_a_tempting_first_token():
    script = {"": {"a": 0.6, "b": 0.4}, "a": {"x": 0.4, "y": 0.3, "w": 0.3}, "b": {"e": 1}}
    assert run(GreedySampler(), script)[0] == ["ax."]
    assert run(BeamSampler(), script)[0] == ["be."]


def test_beams_are_spent_only_where_the_model_is_unsure():
    script = certain("abc", "abcdefgh.", "abcxefgh.") | {"abc": {"d": 0.6, "x": 0.4}}
    texts, widths = run(BeamSampler(memory=2), script, prompts="a")
    assert texts == ["bcdefgh."]
    assert widths == [1, 1, 2, 2, 1, 1, 1]


def test_beams_do_not_favour_stopping_early():
    script = {"": {".": 0.55, "a": 0.45}} | certain("abcd.")
    assert run(BeamSampler(), script)[0] == ["abcd."]


def test_contrastive_search_leaves_a_loop_that_traps_greedy():
    script = {"a" * length: {"a": 0.7, "b": 0.3} for length in range(1, 10)}
    assert run(GreedySampler(), script, prompts="a")[0] == ["a" * 8]
    assert run(ContrastiveSampler(), script, prompts="a")[0] == ["b."]
    assert run(ContrastiveSampler(alpha=0), script, prompts="a")[0] == ["a" * 8]
