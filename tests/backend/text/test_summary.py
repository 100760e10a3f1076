from contextlib import closing
from types import SimpleNamespace

import ctranslate2
import pytest
from tokenizers import ByteLevelBPETokenizer

from backend.text.selftest import self_test
from backend.text.summary import LABEL, Excerpt, SectionReady, Summariser, render_summary
from models.cancellation import CancelToken

INVENTED = "Tell us your story."


@pytest.fixture
def summarise(tmp_path, monkeypatch):
    """With a model of 128 positions that gives a section's first sentence, and invents another."""
    tokenizer = ByteLevelBPETokenizer()
    text = " ".join([*map(sentence, range(100)), INVENTED])
    tokenizer.train_from_iterator([text], min_frequency=1, show_progress=False)
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    (tmp_path / "checkpoint_config.json").write_text('{"max_position_embeddings": 128}')
    (tmp_path / "model.bin").write_bytes(b"none")
    sources, invented = [], tokenizer.encode(f" {INVENTED}").tokens

    def translate_batch(batch, target_prefix, **options):
        assert target_prefix == [["<s>"]]
        sources.extend(batch)
        return [SimpleNamespace(hypotheses=[batch[0][:8] + invented])]

    model = SimpleNamespace(device="cpu", translate_batch=translate_batch)
    monkeypatch.setattr(ctranslate2, "Translator", lambda *args, **options: model)
    with closing(Summariser(tmp_path, 1, "cpu")) as summariser:

        def run(excerpts):
            events = summariser.summarise(excerpts, CancelToken())
            return [event.section for event in events if isinstance(event, SectionReady)], sources

        yield run


def sentence(number):
    return f"The council repaired bridge number {number}."


def test_long_text_is_summarised_in_even_sections_with_times_and_nothing_invented(summarise):
    sections, sources = summarise([Excerpt(sentence(n), 10 * n, 10 * n + 9) for n in range(36)])
    assert sections == [Excerpt(sentence(n), 10 * n, 10 * n + 119) for n in (0, 12, 24)]
    assert [len(source) for source in sources] == [86] * 3


def test_one_long_paragraph_is_divided_too(summarise):
    sections, _ = summarise([Excerpt(" ".join(map(sentence, range(24))))])
    assert sections == [Excerpt(sentence(0)), Excerpt(sentence(12))]


def test_short_or_blank_text_never_reaches_the_model(summarise):
    assert summarise([Excerpt(sentence(1)), Excerpt(" ")]) == ([Excerpt(sentence(1))], [])
    assert summarise([]) == ([], [])


def test_a_summary_is_labelled_and_timed():
    text = render_summary([Excerpt("First.", 0, 65.7), Excerpt("Last.", 3600, 3725)], "talk")
    assert text == f"talk\n{LABEL}\n\n[0:00:00 – 0:01:05]\nFirst.\n\n[1:00:00 – 1:02:05]\nLast.\n"


@pytest.mark.slow
def test_the_real_model_passes_its_self_test(installed_model):
    self_test(installed_model("bart-large-cnn").folder, "bart", ())
