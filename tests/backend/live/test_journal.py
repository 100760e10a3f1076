import pytest

from backend.live.events import Caption, CaptionTranslation
from backend.live.journal import Journal, saved_sessions
from backend.transcripts.transcript import Segment, Word
from models.errors import InputError, OutputError

FIRST = Segment(0.5, 1.0, "ja", "はい\u2028。", words=(Word(0.5, 1.0, "はい\u2028。", 0.9),))
SECOND = Segment(2.0, 3.0, "en", "Two\nlines.")


def written():
    journal = Journal()
    journal.add(Caption(1, True, FIRST))
    journal.add(CaptionTranslation(1, "de", "Ja."))
    journal.add(Caption(2, True, SECOND))
    return journal


def test_it_reads_back_what_was_added():
    journal = written()
    assert Journal.read(journal.path).transcript() == journal.transcript()
    assert journal.transcript().segments[0].translations == {"de": "Ja."}


def test_a_crash_at_any_byte_keeps_the_lines_before_it():
    path = written().path
    content = path.read_bytes()
    first_ends = content.index(b"\n", content.index(b"\n") + 1)
    for size in range(first_ends, len(content)):
        path.write_bytes(content[:size])
        assert [segment.text for segment in Journal.read(path).transcript().segments] == [
            FIRST.text
        ]


@pytest.mark.parametrize("start", [b"NaN", b"-1", b"1e300"])
def test_a_line_with_impossible_times_counts_as_damaged(start):
    path = written().path
    path.write_bytes(path.read_bytes().replace(b'"start": 0.5', b'"start": ' + start, 1))
    assert Journal.read(path).transcript().segments == (SECOND,)


def test_a_damaged_line_is_counted_unless_it_was_written_again():
    path = written().path
    header, first, translation, second = path.read_bytes().splitlines()
    path.write_bytes(b"\n".join([header, first[:20], first, b"", translation, second]))
    assert Journal.read(path).lost_lines == 0
    path.write_bytes(b"\n".join([header, first, translation, second[:-9]]))
    assert Journal.read(path).lost_lines == 1


def test_what_a_full_disk_refused_is_written_with_the_next_caption():
    journal = written()
    aside = journal.path.rename(journal.path.with_suffix(".aside"))
    journal.path.mkdir()
    with pytest.raises(OutputError):
        journal.add(Caption(3, True, SECOND))
    journal.path.rmdir()
    aside.rename(journal.path)
    journal.add(Caption(4, True, SECOND))
    assert len(Journal.read(journal.path)) == 4


def test_sessions_begun_in_the_same_second_stay_apart():
    paths = [written().path for _ in range(3)]
    assert saved_sessions() == paths[::-1]


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "cannot be read"), (b"[]", "cannot be read"), (b'{"version": 2}', "newer format")],
)
def test_other_files_are_refused(tmp_path, content, message):
    (tmp_path / "a.jsonl").write_bytes(content)
    with pytest.raises(InputError, match=message):
        Journal.read(tmp_path / "a.jsonl")
