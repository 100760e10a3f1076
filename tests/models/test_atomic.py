import sys

import pytest

from models import atomic


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere an open file can be replaced")
def test_a_file_that_is_open_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    path = tmp_path / "Šimon 测试.json"
    path.write_bytes(b"old")
    with path.open("rb") as reader:
        monkeypatch.setattr("time.sleep", lambda _: None)
        with pytest.raises(PermissionError):
            atomic.write_atomically(path, b"new")
        assert (list(tmp_path.iterdir()), reader.read()) == ([path], b"old")

        monkeypatch.setattr("time.sleep", lambda _: reader.close())
        atomic.write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


def test_a_draft_key_clears_up_after_a_killed_writer(tmp_path):
    path = tmp_path / "talk.srt"
    with atomic.atomic_writer(path, "key") as file:
        draft = tmp_path / file.name
    draft.write_bytes(b"half")
    with atomic.atomic_writer(path, "key") as file:
        file.write(b"whole")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"whole")
