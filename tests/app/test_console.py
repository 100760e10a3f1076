import io

from app.console import Console
from backend.events import Notice, Progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_pipe_gets_a_plain_line_for_each_tenth(capsys):
    with Console() as console:
        for done in range(0, 200_000_001, 1_000_000):
            console.show(Progress("download", done, 200e6, "whisper-base"))
        console.show(Progress("convert", 0, None, "whisper-base"))
    lines = capsys.readouterr().err.splitlines()
    assert len(lines) == 12
    assert lines[5] == "Downloading whisper-base: 50% (100 MB of 200 MB)"
    assert lines[-1] == "Converting whisper-base"


def test_a_terminal_gets_a_bar_and_names_stay_text(monkeypatch):
    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "120")
    with Console() as console:
        console.show(Progress("transcribe", 30, 60), "[red]a.mp3")
        console.show(Notice("Look."), "[/b]\x1b[31m\nb.mp3")
    drawn = terminal.getvalue()
    assert "Transcribing [red]a.mp3" in drawn and " 50%" in drawn and "\x1b[?25h" in drawn
    assert r"[/b]\x1b[31m\nb.mp3: Look." in drawn


def test_quiet_leaves_only_warnings(capsys):
    with Console(quiet=True) as console:
        console.show(Progress("translate", 1, 2, "de"), "a.txt")
        console.say("Done.")
        console.show(Notice("Careful."))
    assert capsys.readouterr() == ("", "Careful.\n")
