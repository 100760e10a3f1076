"""SMALL-100's whole path, on a tiny model of its architecture that has really learnt something."""

import json
import os
import random
import subprocess
import sys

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
        source, target = draw.sample(list(NUMBERS), 2)
        numbers = draw.sample(range(5), 3)
        if family == "small100":
            return encode(source, numbers, target), encode(target, numbers)
        return encode(source, numbers, source), encode(target, numbers, target)

    draw = random.Random(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    config = transformers.M2M100Config(
        vocab_size=size, d_model=64, encoder_layers=2, decoder_layers=1, encoder_ffn_dim=128,
        decoder_ffn_dim=128, encoder_attention_heads=4, decoder_attention_heads=4, dropout=0,
        attention_dropout=0, encoder_layerdrop=0, decoder_layerdrop=0, init_std=0.08,
    )  # fmt: skip
    model = transformers.M2M100ForConditionalGeneration(config)
    steps = 600
    optimiser = torch.optim.Adam(model.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps)
    for _ in range(steps):
        sources, labels = zip(*(example() for _ in range(32)), strict=True)
        loss = model(input_ids=torch.tensor(sources), labels=torch.tensor(labels)).loss
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    assert loss.item() < 0.02 + (family == "m2m100") * 0.2, "the model did not learn"
    model.save_pretrained(folder)
    return folder


@pytest.fixture(scope="module", params=["small100", "m2m100"])
def trained(request, tmp_path_factory):
    return request.param, train(tmp_path_factory.mktemp("numbers"), request.param)


def app(environment, *arguments, text=""):
    return subprocess.run(
        [sys.executable, "-m", "app", *arguments],
        input=text,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def test_it_installs_from_a_hub_and_translates_by_the_target_token(trained, tmp_path):
    family, checkpoint = trained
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


def test_the_self_test_refuses_it_when_given_as_the_other_family(trained, tmp_path, tolka_home):
    family, checkpoint = trained
    other = "m2m100" if family == "small100" else "small100"
    with Hub() as hub:
        environment = hub.publish(
            "numbers", other, checkpoint, tmp_path / "catalog.toml", SELF_TEST
        )
        result = app(environment, "models", "install", "numbers")
    assert result.returncode == 1
    assert "self-test" in result.stderr
    assert not (tolka_home / "models" / "numbers").exists()
