"""Stored work that is partly unreadable, or no longer fits its document."""

import json
from dataclasses import replace

import pytest

from backend.job import QueueEntry
from backend.jobs.queue import restore_queue, save_queue
from backend.jobs.retention import tidy_storage
from backend.library.realignment import realigned
from backend.library.works import WorkFolder
from backend.storage.places import queue_file
from backend.storage.search_index import index_file
from backend.text.translation import Sentence, Translation
from backend.typography.passage import Passage, Span
from tests.support.works import first_line, holds


def spoil(path, change):
    stored = json.loads(path.read_bytes())
    change(stored["record"])
    path.write_text(json.dumps(stored))
    return path.read_bytes()


def test_an_unknown_value_in_the_queue_spares_the_rest(desk, talk):
    jobs = [desk.job(talk, code, preset="fast") for code in ("de", "fr", "es")]
    save_queue(map(QueueEntry, jobs))

    def change(record):
        record[0]["job"]["options"]["preset"] = "careful"
        record[0]["job"]["options"]["limits"]["lines"] = 99
        record[1]["job"]["input"] = None

    spoilt = spoil(queue_file(), change)
    (first, third), notice = restore_queue()
    assert (first.job.options.targets, first.job.options.preset) == (("de",), "accurate")
    assert third.job == jobs[2]
    assert "1/job/options/preset, 1/job/options/limits, 2." in notice
    save_queue([])
    assert notice.values["path"].read_bytes() == spoilt


def test_an_unknown_value_in_a_text_spares_its_lines(desk, corrected):
    result = desk.open(corrected)
    text = WorkFolder(result.origin.key).text_file(result.origin.text)
    spoilt = spoil(text, lambda record: record["transcript"]["segments"][1].update(flags=7))
    opened = desk.open(corrected)
    assert opened.transcript == result.transcript
    [notice] = opened.notices
    assert "transcript/segments/2/flags" in notice
    desk.correct(corrected, "The hatch.")
    assert notice.values["path"].read_bytes() == spoilt


@pytest.mark.parametrize("damage", [b"", b"\0" * 99, b'{"version": 1, "record": {"versions": 3}}'])
def test_a_work_whose_header_is_lost_keeps_its_text(desk, corrected, damage):
    folder = WorkFolder(desk.entry().key)
    (folder.path / "work.json").write_bytes(damage)
    tidy_storage()
    assert first_line(desk.engine.review.open(desk.entry().key)) == "The gate is open."
    assert desk.run(corrected, "de", "fr").status == "done"
    assert "The gate is open. FR" in corrected.with_suffix(".fr.txt").read_text()
    assert any("kept as" in notice for notice in desk.said)


def test_a_text_that_cannot_be_read_is_kept_when_the_work_is_done_again(
    desk, corrected, tolka_home
):
    origin = desk.open(corrected).origin
    text = WorkFolder(origin.key).text_file(origin.text)
    text.write_bytes(text.read_bytes()[:-9])
    assert "is kept as" in desk.run(corrected, "fr").error
    assert desk.run(corrected, overwrite=True).status == "done"
    assert holds(tolka_home, "The gate")


def test_a_newer_releases_work_is_listed_and_left_alone(desk, corrected):
    header = WorkFolder(desk.entry().key).path / "work.json"
    header.write_text('{"version": 2}')
    assert "newer version" in desk.run(corrected, overwrite=True).error
    assert "newer version" in desk.entry().problem
    assert header.read_text() == '{"version": 2}'


def test_a_damaged_index_is_made_again(desk, corrected):
    desk.engine.library.entries("gate")
    index_file().write_bytes(b"not a database" * 99)
    assert len(desk.engine.library.entries("gate")) == 1


def test_a_reader_that_finds_one_more_passage_moves_no_correction(desk, tmp_path):
    letter = tmp_path / "letter.md"
    letter.write_text("# Title\n\nA caption.\n\nGo to **room** 13.\n")
    desk.run(letter, "de")
    result = desk.open(letter).with_sentence("de", 2, "Geh zu room 13.")
    title, _, last = result.translations["de"]
    desk.engine.review.save(replace(result, translations={"de": (title, last)}))

    opened = desk.open(letter)
    assert [(s.translation, s.flags) for s in opened.sentences("de")] == [
        ("Title DE", ()),
        ("A caption.", ("untranslated",)),
        ("Geh zu room 13.", ()),
    ]
    desk.engine.review.save(opened.with_sentence("de", 1, "Ein Bild."))
    expected = "# Title DE\n\nEin Bild.\n\nGeh zu **room** 13.\n"
    assert (tmp_path / "letter.de.md").read_text() == expected
    assert desk.open(letter).notices == ()


def test_passages_that_are_now_joined_keep_their_sentences():
    def translated(source, text):
        return Translation(Passage(text), "en", (Sentence(source, 0, len(text)),))

    stored = (translated("It is red.", "Es ist rot."), translated("Go home.", "Geh heim."))
    [joined] = realigned(stored, [Passage("It is red. New here. Go home.", (Span(11, 14, 0),))])
    assert joined.passage.text == "Es ist rot. New here. Geh heim."
    assert [sentence.source for sentence in joined.flagged] == ["New here."]
    assert [joined.passage.text[s.start : s.end] for s in joined.passage.spans] == ["New"]
