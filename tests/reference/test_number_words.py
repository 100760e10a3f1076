"""SMALL-100's whole path, on a tiny model of its architecture that has really learnt something."""

import json
import os
import random
import subprocess
import sys
from functools import cache

import pytest
from sentencepiece import SentencePieceProcessor

from models.convert.m2m100 import vocabulary
from tests.support.checkpoints import write_m2m100_tokenizer
from tests.support.hub import Hub

pytestmark = pytest.mark.reference
torch = pytest.importorskip("torch", reason="needs the reference extra")
transformers = pytest.importorskip("transformers", reason="needs the reference extra")

NUMBERS = {
    "en": ["one", "two", "three", "four", "five"],
    "de": ["eins", "zwei", "drei", "vier", "fünf"],
    "fr": ["un", "deux", "trois", "quatre", "cinq"],
}
SELF_TEST = [
    {"target": "de", "text": "one two three", "expected": "eins zwei drei"},
    {"source": "de", "target": "fr", "text": "vier fünf eins", "expected": "quatre cinq un"},
]


def train(folder, family):
    """SMALL-100 learns the target language from its source; M2M-100, from its first output."""
    words = [word for language in NUMBERS.values() for word in language]
    size = write_m2m100_tokenizer(folder, words, size=120)
    pieces = SentencePieceProcessor(model_proto=(folder / "sentencepiece.bpe.model").read_bytes())
    tokens = vocabulary(json.loads((folder / "vocab.json").read_bytes()), size)

    def encode(language, numbers, *tags):
        text = " ".join(NUMBERS[language][number] for number in numbers)
        sequence = [*(f"__{tag}__" for tag in tags), *pieces.encode(text, out_type=str), "</s>"]
        return [tokens.index(token) for token in sequence]

    def example():
        source, target = draw.choices(list(NUMBERS), k=2)
        numbers = draw.sample(range(5), 3)
        if family == "small100":
            return encode(source, numbers, target), encode(target, numbers)
        return encode(source, numbers, source), encode(target, numbers, target)

    draw = random.Random(0)
    torch.manual_seed(0)
    config = transformers.M2M100Config(
        vocab_size=size, d_model=64, encoder_layers=2, decoder_layers=1, encoder_ffn_dim=128,
        decoder_ffn_dim=128, encoder_attention_heads=4, decoder_attention_heads=4, dropout=0,
        attention_dropout=0, encoder_layerdrop=0, decoder_layerdrop=0, init_std=0.12,
    )  # fmt: skip
    model = transformers.M2M100ForConditionalGeneration(config)
    optimiser = torch.optim.Adam(model.parameters(), lr=2e-3, betas=(0.9, 0.98))
    losses = []
    while len(losses) < 20 or max(losses[-20:]) > 0.02:
        assert len(losses) < 2000, "the model did not learn"
        sources, labels = map(torch.tensor, zip(*(example() for _ in range(32)), strict=True))
        logits = model(input_ids=sources, labels=labels).logits
        # M2M-100's first output is forced, and cannot be told from the source.
        first = int(family == "m2m100")
        loss = torch.nn.functional.cross_entropy(logits[:, first:].mT, labels[:, first:])
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        losses.append(loss.item())
    model.save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    return cache(lambda family: train(tmp_path_factory.mktemp(family), family))


def app(environment, *arguments, text=""):
    return subprocess.run(
        [sys.executable, "-m", "app", *arguments],
        input=text,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


@pytest.mark.parametrize("family", ["small100", "m2m100"])
def test_it_installs_from_a_hub_and_translates_by_the_target_token(trained, family, tmp_path):
    checkpoint = trained(family)
    # As `small100` it is the default model, so the run is the one that a new user makes.
    name = "small100" if family == "small100" else "numbers"
    choice = [] if family == "small100" else ["--translation-model", name]

    def translate(text, source, target):
        options = ["--from", source, "--to", target, *choice]
        result = app(environment, "--headless", "-", *options, text=text)
        assert result.returncode == 0, result.stderr
        return result.stdout

    with Hub() as hub:
        environment = hub.publish(name, family, checkpoint, tmp_path / "catalog.toml", SELF_TEST)
        assert translate("five one four\n\ntwo three one\n", "en", "de") == (
            "fünf eins vier\n\nzwei drei eins\n"
        )
    assert translate("five one four\n", "en", "fr") == "cinq un quatre\n"
    assert translate("trois cinq deux\n", "fr", "en") == "three five two\n"


def test_the_self_test_refuses_small100_when_it_is_asked_like_m2m100(trained, tmp_path, tolka_home):
    catalog = tmp_path / "catalog.toml"
    with Hub() as hub:
        environment = hub.publish("numbers", "m2m100", trained("small100"), catalog, SELF_TEST)
        result = app(environment, "models", "install", "numbers")
    assert result.returncode == 1
    assert "self-test" in result.stderr
    assert not (tolka_home / "models" / "numbers").exists()
