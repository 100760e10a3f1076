from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from backend.events import Notice, Progress, finish
from backend.inference.priority import Priority
from backend.inference.stages import Stages
from backend.options import JobOptions
from backend.text import parts
from backend.text.translation import PassageReady, TranslationOptions
from backend.typography.passage import Passage
from models.cancellation import Cancelled, CancelToken
from tests.support.translating import marked


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    monkeypatch.setattr(parts, "PART_CHARACTERS", 60)
    monkeypatch.setattr("backend.text.translator._LOOK_AHEAD_CHARACTERS", 120)


def respell(text):
    return text.replace("o", "ö").replace("i", "ü").replace("e", "ä")


def translated(translator, passages, source, target):
    events = translator.translate(passages, TranslationOptions(target, source), CancelToken())
    return [event.translation for event in events if isinstance(event, PassageReady)]


@pytest.mark.parametrize(
    ("text", "source", "target", "script"),
    [
        ("We met Dr. Stone and J. Smith at the office. " * 9, "en", "de", respell),
        ("⟦" + "Come to the ⟦⟧office. ⟦It is open today.⟧ " * 9 + "⟧ Go.", "en", "de", respell),
        ("Type ⟪first. Then⟫ or `second. Next` to begin. " * 9, "en", "de", respell),
        ("The weather is lovely. " * 12, "en", "zh", lambda text: "今天天气很好。"),
        ("今天天气很好。" * 30, "zh", "en", lambda text: "The weather is lovely."),
    ],
)
def test_parts_give_what_the_whole_passage_would(scripted, text, source, target, script):
    translator, _ = scripted(script)
    passage = marked(text, "line 1")
    split = parts.split_passage(passage)
    assert len(split) > 2
    joined = parts.join_parts(split, translated(translator, split, source, target), target)
    assert [joined] == translated(translator, [passage], source, target)


@pytest.mark.parametrize("unit", ["word ", "pear,", "天气", "ที่"])
def test_text_without_sentences_is_cut_between_words(unit):
    split = parts.split_passage(Passage(unit * 200))
    assert "".join(part.text for part in split) == unit * 200
    assert all(len(part.text) < 120 and not part.text.replace(unit, "") for part in split)


def stages_of(translator, folder, cancel):
    def provide(need, cancel):
        yield from ()
        return SimpleNamespace(manifest=SimpleNamespace(files=()))

    loaded = SimpleNamespace(
        models=SimpleNamespace(provide=provide),
        translators=SimpleNamespace(use=lambda model: nullcontext(translator)),
        cores=SimpleNamespace(claim=lambda _: nullcontext(), token=lambda _, cancel: cancel),
    )
    files = folder and SimpleNamespace(checkpoint_file=folder.joinpath)
    return Stages(loaded, JobOptions(("de",)), cancel, Priority.FILES, files)


@pytest.mark.parametrize("before", [[], [Passage("A short one.")]])
def test_an_interrupted_run_continues_inside_a_long_passage(scripted, tmp_path, before):
    sentences = [f"Room {number} is on the second floor." for number in range(40)]
    passages = [*before, Passage(" ".join(sentences)), Passage("The end is here.")]

    def run(folder, cancel, listen):
        translator, model = scripted(respell)
        steps = stages_of(translator, folder, cancel).translate(passages, "en", "de")
        return finish(steps, listen), model.texts

    def stop_halfway(event):
        if isinstance(event, Progress) and event.done > event.total / 2:
            cancel.cancel()

    cancel, events = CancelToken(), []
    with pytest.raises(Cancelled):
        run(tmp_path, cancel, stop_halfway)
    resumed, asked = run(tmp_path, CancelToken(), events.append)
    assert events[0] == Notice("Continuing the translation from where it stopped.")
    assert set(asked).isdisjoint(sentences[:15])
    assert resumed == run(None, CancelToken(), events.append)[0]
    assert [each.passage.text for each in resumed] == [respell(each.text) for each in passages]
    assert run(tmp_path, CancelToken(), events.append) == (resumed, [])
