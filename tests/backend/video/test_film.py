import random
from fractions import Fraction

import pytest

from backend.video import film as film_module
from backend.video.film import Film
from models.errors import InputError
from tests.support.films import FRAME_RATE, number_in, write_film
from tests.support.media import tone, write_audio


def settled(film, seconds, size=(160, 160)):
    """The last picture that asking again and again gives."""
    pictures = [film.picture_at(seconds, *size)]
    for _ in range(2000):
        if film.is_settled:
            break
        pictures.append(film.picture_at(seconds, *size))
    assert film.is_settled
    return next(filter(None, reversed(pictures)), None)


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".webm", ".ts"])
@pytest.mark.parametrize("patience", [0.0005, 60])
def test_any_seek_gives_the_frame_of_that_time(tmp_path, monkeypatch, suffix, patience):
    monkeypatch.setattr(film_module, "PATIENCE_S", patience)
    monkeypatch.setattr(film_module, "AHEAD_S", 0.5)
    film = Film(write_film(tmp_path / f"film{suffix}", 12, sound=False))
    numbers = [*random.Random(0).sample(range(12 * FRAME_RATE), 15), 100, 101, 99, 49, 50, 0, 299]
    assert [number_in(settled(film, (n + 0.5) / FRAME_RATE)) for n in numbers] == numbers
    assert settled(film, 500) is None  # past the end, the last frame stays
    film.close()


def test_a_late_player_gets_the_present_frame_and_no_other(tmp_path):
    film = Film(write_film(tmp_path / "film.mp4"))
    times = [0, 0.01, 0.04, 0.6, 0.61, 3.0]
    pictures = [settled(film, seconds) for seconds in times]
    assert [each and number_in(each) for each in pictures] == [0, None, 1, 15, None, 75]
    film.close()


def test_wide_pixels_and_rotation_shape_the_picture(tmp_path):
    wide = Film(write_film(tmp_path / "wide.mp4", 1, aspect=Fraction(2)))
    turned = Film(write_film(tmp_path / "turned.mp4", 1, rotation=-90))
    pictures = [settled(film, 0, (320, 200)) for film in (wide, turned)]
    assert [(p.width, p.height, p.turn) for p in pictures] == [(320, 96, 0), (200, 120, 90)]


def test_a_file_that_is_cut_off_shows_what_it_has(tmp_path):
    path = write_film(tmp_path / "film.mkv", 8, sound=False)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert 0 < number_in(settled(Film(path), 7.9)) < 8 * FRAME_RATE - 10


def test_sound_alone_has_no_picture(tmp_path):
    with pytest.raises(InputError, match=r"The picture of talk\.mp4 cannot be shown"):
        Film(write_audio(tmp_path / "talk.mp4", tone(1)))
