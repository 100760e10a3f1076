import pytest

from backend.live.events import Caption, CaptionTranslation
from backend.live.journal import Journal, delete_session
from backend.transcripts.transcript import Segment
from tests.support.works import holds


@pytest.fixture
def library(desk, scripted, talk, tmp_path):
    scripted.lines = [
        ("en", "We met at the Café"),
        ("en", "Zürich, near 東京タワー."),
        ("hi", "नमस्ते दुनिया"),
    ]
    desk.run(talk, "de", source="en")
    (tmp_path / "Lease.txt").write_text("The tenant pays the rent.")
    desk.run(tmp_path / "Lease.txt", "fr", source="en")
    journal = Journal()
    journal.add(Caption(1, True, Segment(1, 65, "en", "Good morning, Quimby.")))
    journal.add(CaptionTranslation(1, "de", "Guten Morgen."))
    return desk.engine.library


def kinds(entries):
    return sorted(entry.kind for entry in entries)


def test_works_and_sessions_are_listed(library):
    assert {(e.kind, e.name, e.duration, e.languages) for e in library.entries()} == {
        ("live", "", 65, ("en", "de")),
        ("document", "Lease.txt", None, ("en", "fr")),
        ("recording", "talk.ogg", 30, ("en", "de")),
    }


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("cafe zurich", ["recording"]),
        ("京タ", ["recording"]),
        ("दुनिया", ["recording"]),
        ("tena", ["document"]),
        ("rent FR", ["document"]),
        ("lease", ["document"]),
        ("guten morgen", ["live"]),
        ("the", ["document", "recording"]),
        ("rent the tenant pays the landlord", []),
        ("Quimby OR tenant", []),
        ('"* AND( -- \0', []),
    ],
)
def test_search(library, query, found):
    assert kinds(library.entries(query)) == found


def test_an_excerpt_is_the_text_as_it_was_written(library):
    [entry] = library.entries("東京")
    assert "Café Zürich, near 東京タ" in library.excerpts([entry.key], "東京")[entry.key]


def test_each_work_asked_for_gets_its_own_excerpt(library):
    keys = {entry.kind: entry.key for entry in library.entries("the") + library.entries("Quimby")}
    excerpts = library.excerpts(keys.values(), "the")
    assert "at the Café" in excerpts[keys["recording"]]
    assert "The tenant pays" in excerpts[keys["document"]]
    assert excerpts[keys["live"]] == ""
    assert list(library.excerpts([keys["document"]], "the")) == [keys["document"]]


def test_search_follows_a_correction(library, desk, talk):
    assert library.entries("harbour") == []
    desk.correct(talk, "We met at the harbour")
    assert [entry.corrected for entry in library.entries("harbour")] == [True]
    desk.run(talk, overwrite=True)
    assert [entry.versions for entry in library.entries("harbour")] == [2]


def test_a_name_is_kept_through_more_work_and_renames_no_file(library, desk, talk):
    for entry in library.entries():
        library.rename(entry.key, f" My\n{entry.kind} ")
    desk.run(talk, overwrite=True)
    assert sorted(e.name for e in library.entries("my")) == [
        "My document",
        "My live",
        "My recording",
    ]
    assert talk.exists()


def test_a_deleted_session_leaves_no_word_in_the_index(library, tolka_home):
    [entry] = library.entries("quimby")
    library.rename(entry.key, "Hearing")
    library.entries()
    delete_session(entry.path)
    assert not any(holds(tolka_home, word) for word in ("quimby", "Quimby", "Hearing"))
