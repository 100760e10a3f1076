from dataclasses import replace

import pytest

from backend.engine import Engine
from backend.events import Notice
from backend.job import OutputExists
from backend.options import JobOptions
from models.cancellation import CancelToken
from models.errors import InputError, OutputError
from tests.support.scripted_models import pretend_installed, put_recording


@pytest.fixture
def engine(scripted):
    return Engine(offline=True)


def run(engine, path, *targets, **options):
    [job] = engine.plan([path], JobOptions(targets, reviewable=True, **options))
    *_, outcome = engine.run(job, CancelToken())
    return outcome


@pytest.fixture
def talk(engine, tmp_path):
    return engine.review.load(run(engine, put_recording(tmp_path / "talk.ogg"), "de").job)


@pytest.fixture
def letter(engine, tmp_path):
    (tmp_path / "letter.md").write_text("# Title\n\nGo to **room** 13.\n")
    return engine.review.load(run(engine, tmp_path / "letter.md", "de").job)


def corrected(result):
    first, *rest = result.transcript.segments
    first = replace(first, text="The gate is open.", words=(), translations={"de": "Das Tor."})
    return replace(result, transcript=replace(result.transcript, segments=(first, *rest)))


def test_corrections_reach_every_output_and_later_runs(engine, scripted, talk, tmp_path):
    paths = engine.review.save(corrected(talk))
    assert [path.name for path in paths] == ["talk.srt", "talk.txt", "talk.de.srt", "talk.de.txt"]
    assert all("The gate" in path.read_text() for path in paths[:2])
    assert all("Das Tor." in path.read_text() for path in paths[2:])
    assert Engine().review.load(talk.job).transcript == corrected(talk).transcript
    assert run(engine, talk.job.input, "de").status == "skipped"
    assert run(engine, talk.job.input, "de", "fr").status == "done"
    assert "The gate is open. FR" in (tmp_path / "talk.fr.txt").read_text()
    assert "Das Tor." in (tmp_path / "talk.de.txt").read_text()


def test_whispers_own_translation_leaves_the_corrected_transcript_stored(engine, talk, tmp_path):
    engine.review.save(corrected(talk))
    english = run(engine, talk.job.input, task="translate")
    assert engine.review.load(english.job).transcript.segments[0].text == "The door is open."
    assert engine.review.load(talk.job).transcript == corrected(talk).transcript
    run(engine, talk.job.input, "fr")
    assert "The gate is open. FR" in (tmp_path / "talk.fr.txt").read_text()


@pytest.mark.parametrize("deleted", [False, True])
def test_transcribing_again_beside_a_transcript_is_announced(engine, talk, deleted):
    if deleted:
        engine.library.delete(talk.origin.key)
    [job] = engine.plan([talk.job.input], JobOptions(("fr",)))
    said = [e.message for e in engine.run(job, CancelToken()) if isinstance(e, Notice)]
    assert ["talk.srt is no longer stored" in message for message in said] == [True] * deleted


def test_a_file_edited_elsewhere_is_kept_and_so_is_the_correction(engine, talk, tmp_path):
    (tmp_path / "talk.txt").write_text("Edited elsewhere.")
    with pytest.raises(OutputExists):
        engine.review.save(corrected(talk))
    assert (tmp_path / "talk.txt").read_text() == "Edited elsewhere."
    engine.review.save(engine.review.load(talk.job), overwrite=True)
    assert "The gate" in (tmp_path / "talk.txt").read_text()


def test_a_documents_sentence_is_corrected_with_its_formatting(engine, letter, tmp_path):
    assert [sentence.flags for sentence in letter.sentences("de")] == [(), ("numbers",)]
    engine.review.save(letter.with_sentence("de", 1, "Geh zu room 13."))
    assert (tmp_path / "letter.de.md").read_text() == "# Title DE\n\nGeh zu **room** 13.\n"
    again = run(engine, letter.job.input, "de")
    assert (again.status, again.flags) == ("skipped", ())


def test_a_document_that_has_changed_is_not_written_from_old_sentences(engine, letter):
    letter.job.input.write_text("Another text.\n")
    with pytest.raises(InputError, match="has changed"):
        engine.review.save(letter)


def test_a_stretch_is_transcribed_again_with_its_translation(engine, scripted, talk):
    scripted.lines = [*scripted.lines[:1], ("en", "Do come in."), *scripted.lines[2:]]
    [cue] = engine.review.transcribe_again(talk, 10, 13, CancelToken())
    assert (cue.start, cue.text, cue.translations) == (10, "Do come in.", {"de": "Do come in. DE"})
    assert scripted.speech_options[-1].language == "en"


@pytest.mark.parametrize(("spoken", "forced"), [("de", "de"), ("ja", None)])
def test_parakeet_is_asked_again_only_for_what_it_can_do(
    engine, scripted, tmp_path, spoken, forced
):
    pretend_installed("parakeet-v3", "parakeet")
    scripted.lines = [(spoken, "Hallo.")]
    job = run(engine, put_recording(tmp_path / "talk.ogg"), speech_model="parakeet-v3").job
    [cue] = engine.review.transcribe_again(engine.review.load(job), 0, 3, CancelToken())
    assert (cue.text, scripted.speech_options[-1].language) == ("Hallo.", forced)


def test_a_line_is_translated_again_and_differently_if_possible(engine, scripted, talk):
    assert engine.review.translate_again(talk, "Hi.", "de", CancelToken()) == "Hi. DE"
    engine.review.translate_again(talk, "Ho.", "de", CancelToken(), unlike="Ho. DE")
    assert [text for _, _, text in scripted.translated[-3:]] == ["Hi.", "Ho.", "Ho."]


def test_the_summary_follows_the_corrections(engine, talk, tmp_path):
    assert engine.review.summary_downloads(talk) == ()
    list(engine.review.summarise(talk, CancelToken()))
    *_, outcome = engine.review.summarise(corrected(talk), CancelToken())
    assert [path.name for path in outcome.outputs] == ["talk.summary.txt", "talk.summary.de.txt"]
    assert "In short: The gate is open." in outcome.outputs[0].read_text("utf-8")


def test_export_writes_a_copy_but_never_over_the_recording(engine, talk, tmp_path):
    engine.review.export(talk, tmp_path / "copy.VTT", "de")
    assert (tmp_path / "copy.VTT").read_text().startswith("WEBVTT")
    with pytest.raises(OutputError):
        engine.review.export(talk, talk.job.input)
