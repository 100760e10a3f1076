"""What a release stored opens whole."""

import pytest

from app.gui.settings_store import SettingsStore
from backend.engine import Engine
from backend.jobs.queue import load_queue
from backend.live.journal import Journal, saved_sessions
from backend.options import JobOptions
from backend.text.glossary.files import read_glossary
from backend.text.glossary.terms import Term
from models.cancellation import CancelToken
from models.paths import home
from models.store import Store


@pytest.fixture
def engine(models):
    return Engine(offline=True)


def run(engine, job):
    return list(engine.run(job, CancelToken()))[-1]


def planned(engine, path, *targets, **options):
    [job] = engine.plan([path], JobOptions(targets, **options))
    return job


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_queue_opens(released):
    talk, letter, unfinished = load_queue()
    assert (talk.job.input, talk.outcome.status) == (released / "talk.ogg", "done")
    assert (talk.job.options.targets, talk.job.options.limits.max_seconds) == (("de",), 6.5)
    assert [flag.kind for flag in letter.outcome.flags] == ["numbers"]
    assert (unfinished.job.input.name, unfinished.outcome) == ("unfinished.ogg", None)


def test_the_corrected_transcript_opens(engine):
    first, second, third = engine.review.load(load_queue()[0].job).transcript.segments
    assert (first.text, first.words) == ("The gate is open.", ())
    assert second.translations == {"de": "Treten Sie ein."}
    assert [(word.start, word.probability) for word in third.words] == [(20.0, 0.9)]


def test_the_corrected_document_opens_and_can_be_saved(engine, released):
    letter = engine.review.load(load_queue()[1].job)
    assert [each.translation for each in letter.sentences("de")] == ["Title DE", "Geh zu room 13."]
    engine.review.save(letter.with_sentence("de", 0, "Titel"))
    assert (released / "letter.de.md").read_text() == "# Titel\n\nGeh zu **room** 13.\n"


def test_finished_jobs_are_skipped(engine, models, released):
    before = contents(released)
    jobs = [entry.job for entry in load_queue()[:2]] + [
        planned(engine, released / "batch" / "memo.ogg", "fr", bilingual=True),
        planned(engine, released / "batch" / "note.txt", "fr", glossary=home() / "glossary.csv"),
    ]
    assert [run(engine, job).status for job in jobs] == ["skipped"] * 4
    assert (contents(released), models.heard, models.translated) == (before, [], [])


def test_a_new_language_is_made_from_the_corrected_text(engine, models, released):
    job = load_queue()[0].job
    options = {"glossary": job.options.glossary, "limits": job.options.limits}
    assert run(engine, planned(engine, job.input, "fr", **options)).status == "done"
    assert "The gate is open. FR" in (released / "talk.fr.txt").read_text()
    assert models.heard == []


def test_interrupted_jobs_continue_from_their_checkpoints(engine, models, released):
    assert run(engine, load_queue()[2].job).status == "done"
    assert models.heard == ["We start at nine."]
    assert "The door is open." in (released / "unfinished.txt").read_text()
    models.translated.clear()
    run(engine, planned(engine, released / "long.txt", "fr", glossary=home() / "glossary.csv"))
    assert [text for _, _, text in models.translated] == ["Three."]
    assert (released / "long.fr.txt").read_text() == "One. FR\n\nTwo. FR\n\nThree. FR\n"


def test_the_settings_open(released):
    settings = SettingsStore(home() / "settings.json")
    chosen = settings.current
    assert (chosen.file_targets, chosen.theme, chosen.cue_max_seconds) == (("de",), "dark", 6.5)
    assert (chosen.offline, settings.problem) == (True, None)


def test_the_glossary_opens(released):
    terms = read_glossary(home() / "glossary.csv").terms
    assert terms == (Term("Quimby"), Term("invoice", {"de": "Rechnung"}))


def test_the_live_session_opens(released):
    [journal] = map(Journal.read, saved_sessions())
    [caption] = journal.transcript().segments
    assert (caption.text, caption.translations) == ("Good morning.", {"de": "Guten Morgen."})
    assert (len(caption.words), journal.lost_lines) == (2, 0)


def test_a_models_manifest_opens_and_is_written_back_the_same(released):
    model = Store().require("whisper-tiny")
    assert (model.family, model.manifest.repository) == ("whisper", "openai/whisper-tiny")
    assert model.manifest.to_json() == (model.folder / "manifest.json").read_bytes()
