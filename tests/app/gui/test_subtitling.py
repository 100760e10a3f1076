"""A subtitler's job in Review: the picture, cues, timing, existing files and the subtitled copy."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from app.gui.review.table_model import Column
from backend.transcripts.clock import timestamp
from tests.support.films import tracks, write_film
from tests.support.gui import choose, said
from tests.support.media import scene, tone, write_audio
from tests.support.transcripts import shown_cues

FAST = "We would never have believed that it could all end like this."
SRT = (
    "1\n00:00:01,000 --> 00:00:02,500\n<i>Look at the\nold boat.</i>\n\n"
    "2\n00:00:03,000 --> 00:00:04,000\nIt is small.\n"
)


@pytest.fixture
def film(scripted, tmp_path):
    scripted.lines = (("en", "The door is open."), ("en", FAST), ("en", "Come in."))
    return write_film(tmp_path / "film.mp4", 30)


@pytest.fixture
def page(user, film):
    user.settings.update(file_targets=("de",))
    user.process(film)
    return user.review()


def rows(page):
    return [(line.start, line.end, line.text) for line in page.editor.lines.lines]


def on_disk(user, path):
    user.settle()
    return [(cue.start, cue.end, "\n".join(cue.lines)) for cue in shown_cues(path.read_bytes())]


def type_into(page, row, *lines):
    page.editor.table.edit_line(row, Column.TEXT)
    field = page.editor.table.line_editor
    field.selectAll()
    for number, line in enumerate(lines):
        if number:
            QTest.keyClick(field, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
        QTest.keyClicks(field, line)
    QTest.keyClick(field, Qt.Key.Key_Return)


def click_waveform(page, seconds):
    waveform = page.editor.player.waveform
    QTest.mouseClick(
        waveform, Qt.MouseButton.LeftButton, pos=QPoint(round(waveform.x_of(seconds)), 20)
    )


def switch_to(page, language):
    page.language.setCurrentIndex(page.language.findData(language))
    page.language.activated.emit(page.language.currentIndex())


def test_a_video_opens_on_the_cues_that_its_files_have(user, page, film):
    assert rows(page) == on_disk(user, film.with_suffix(".de.srt"))
    assert rows(page)[1][1] == 13.2  # it has taken the time after it
    shown = [page.editor.lines.text(1, column) for column in (Column.SPEED, Column.WIDTH)]
    assert shown == ["20.0", str(max(map(len, rows(page)[1][2].split("\n"))))]
    switch_to(page, "")
    assert rows(page) == on_disk(user, film.with_suffix(".srt"))


def test_the_picture_follows_a_seek_and_the_sound(user, page, speakers):
    picture, player = page.editor.video.picture, page.editor.player
    player.seek(20.5)
    user.wait(lambda: picture.time == pytest.approx(20.48))
    assert [cue.text for cue in picture.showing] == ["Come in. DE"]
    speakers.pause = 0.002
    player.seek(25)
    player.toggle()
    user.wait(lambda: not player.playing and picture.time > 29.9)
    assert (picture.showing, bool(speakers.played)) == ([], True)


def test_the_picture_plays_without_a_sound_device(user, page, speakers):
    speakers.rates = set()
    page.editor.player.seek(29.5)
    page.editor.player.toggle()
    user.wait(lambda: page.editor.video.picture.time > 29.9)
    assert "no working output device" in said(page.banner)


def test_a_phones_video_stands_upright(user, tmp_path):
    user.process(write_film(tmp_path / "phone.mp4", 1, rotation=-90))
    picture = user.review().editor.video.picture
    user.wait(lambda: not picture.image.isNull())
    corner = QColor(picture.image.pixel(5, 5))  # the bottom left one, turned clockwise
    assert (
        picture.image.height() > picture.image.width(),
        corner.red() > 200 > corner.green(),
    ) == (True, True)


def test_a_break_and_a_time_reach_the_file_and_the_copy_and_stay(user, page, film):
    type_into(page, 0, "Das Tor", "ist offen.")
    page.editor.table.go_to(1)
    click_waveform(page, 11)
    user.press("F10")
    assert (page.editor.row, rows(page)[1][1]) == (1, pytest.approx(11, abs=0.05))
    assert "Too fast to read" in page.editor.hint.text()
    edited = rows(page)
    assert edited[0][2] == "Das Tor\nist offen."
    assert on_disk(user, film.with_suffix(".de.srt")) == edited

    choose(page.exports, "Video with subtitles…")
    user.dialog().accept()
    user.settle()
    (_, english), (_, german) = tracks(film.with_stem("film.subtitled"))
    assert (english[0][2], german[0][2]) == ("The door is open.", "Das Tor\nist offen.")
    assert page.editor.video.note.isHidden()
    type_into(page, 2, "Herein.")
    assert page.editor.video.note.isVisible()
    page.undo()
    user.process(film)
    assert rows(user.review()) == edited


def test_shifting_stretching_and_converting(user, page):
    starts = lambda: [start for start, *_ in rows(page)]  # noqa: E731
    choose(page.editor.timing, "Shift…")
    user.dialog().seconds.setValue(-5)
    user.click("Apply", user.dialog())
    assert "over before the video begins" in said(user.dialog().banner)
    user.dialog().seconds.setValue(1)
    user.click("Apply", user.dialog())
    assert starts() == [1, 11, 21]

    page.editor.table.go_to(2)
    choose(page.editor.timing, "Shift…")
    user.dialog().scope.setCurrentIndex(1)
    page.editor.player.place(22.5)
    user.click("Seconds: To the playhead", user.dialog())
    user.click("Apply", user.dialog())
    assert starts() == [1, 11, 22.5]
    page.undo()

    choose(page.editor.timing, "Stretch between two points…")
    user.dialog().points[1][1].setText("0:25")
    user.click("Apply", user.dialog())
    assert starts() == [1, 13, 25]
    choose(page.editor.timing, "Convert the frame rate…")
    user.click("Apply", user.dialog())  # from 23.976 to the video's 25
    assert starts()[2] == 23.976


def test_an_interview_meets_no_subtitler_unless_it_asks(user, scripted, tmp_path):
    scripted.lines = (("en", FAST * 2),)
    user.settings.update(cue_speed=5)
    user.process(write_audio(tmp_path / "talk.wav", tone(10)))
    assert "to check" not in user.status()
    editor = user.review().editor
    assert editor.video.isHidden()
    assert Column.SPEED not in editor.lines.columns
    assert not any(command.isEnabled() for command in editor.timing.actions())
    editor.as_subtitles.trigger()
    assert "reading-speed" in editor.lines.lines[0].flags
    user.settle()
    user.click("Transcript", editor.video)
    assert editor.video.isHidden()


@pytest.fixture
def subtitles(tmp_path):
    (tmp_path / "film.en.srt").write_text(SRT)
    return tmp_path / "film.en.srt"


def test_a_subtitle_file_opens_by_itself_and_is_not_written_to(user, subtitles, film, scripted):
    user.process(subtitles)
    page = user.window.current_page
    assert (page.editor.video.media.path, user.status()) == (film, "Ready for Review")
    assert rows(page) == [(1, 2.5, "Look at the\nold boat."), (3, 4, "It is small.")]
    type_into(page, 0, "Look at the new boat.")
    user.settle()
    edited = subtitles.with_suffix(".edited.srt")
    assert edited.read_text() == SRT.replace("\nold", " new")
    assert (subtitles.read_text(), page.saving.text()) == (SRT, "Saved as film.en.edited.srt")
    choose(page.exports, "Original…")
    assert user.dialog().selectedFiles() == [edited.as_posix()]
    user.dialog().reject()

    user.settings.update(file_targets=("de",))
    user.process(subtitles)
    assert "new boat. DE</i>" in subtitles.with_suffix(".de.srt").read_text()
    page = user.review()
    switch_to(page, "")
    type_into(page, 1, "It is tiny.")
    scripted.translated.clear()
    page.editor.refresh.trigger()
    assert on_disk(user, subtitles.with_suffix(".de.srt"))[1] == (3, 4, "It is tiny. DE")
    assert [text for *_, text in scripted.translated] == ["It is tiny."]


def test_a_picked_video_is_remembered_and_the_cues_are_fitted_to_it(user, tmp_path):
    sound, cues = scene(0, 100)
    video = write_film(tmp_path / "other.mkv", len(sound) // 16_000, sound)
    late = [[timestamp(time * 25 / 23.976 + 31, ",") for time in cue] for cue in cues]
    path = tmp_path / "film.srt"
    path.write_text("".join(f"{n}\n{a} --> {b}\nLine {n}.\n\n" for n, (a, b) in enumerate(late, 1)))
    user.process(path)
    page = user.window.current_page
    assert page.editor.player.isHidden()
    page.editor.video.video_chosen.emit(path)
    user.settle()
    assert "neither picture nor sound" in said(page.banner)
    page.editor.video.video_chosen.emit(video)
    user.settle()
    user.click("Fit to the sound")
    user.settle()
    assert "Fitted to the sound" in said(page.banner)
    fitted = on_disk(user, path.with_suffix(".edited.srt"))
    assert [cue[0] for cue in fitted] == pytest.approx([start for start, _ in cues], abs=0.2)
    assert user.review().editor.video.media.path == video
