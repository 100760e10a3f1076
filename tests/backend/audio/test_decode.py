import struct

import av
import numpy as np
import pytest

from backend.audio.decode import Recording
from models.errors import InputError
from tests.support.media import RATE, join, silence, speech, tone, write_audio, write_video

VOICE = speech("garden")


def read(path, track=None, start=0.0):
    recording = Recording(path, track)
    return join(*recording.blocks(start)), recording.notices


def resemblance(samples, expected):
    length = min(len(samples), len(expected))
    assert abs(len(samples) - len(expected)) < 0.15 * RATE
    return abs(np.corrcoef(samples[:length], expected[:length])[0, 1])


@pytest.mark.parametrize(
    ("name", "channels", "settings"),
    [
        ("phone.wav", VOICE, {"rate": 8000, "codec": "pcm_mulaw"}),
        ("studio.wav", VOICE, {"rate": 96000, "codec": "pcm_s24le"}),
        ("right only.flac", np.stack([0 * VOICE, VOICE]), {}),
        ("opposed.wav", np.stack([VOICE, -VOICE]), {}),
        ("surround.flac", np.outer([0, 0, 1, 0, 0, 0], VOICE), {"rate": 48000}),
        ("Šimon 测试.mp3", VOICE, {"rate": 44100}),
        ("voice.ogg", VOICE, {"rate": 48000}),
    ],
)
def test_every_form_gives_the_same_sound(tmp_path, name, channels, settings):
    samples, notices = read(write_audio(tmp_path / name, channels, **settings))
    assert resemblance(samples, VOICE) > 0.9
    assert samples.std() > VOICE.std() / 4
    assert notices == []


def test_sound_that_starts_late_follows_the_videos_clock(tmp_path):
    samples, notices = read(write_video(tmp_path / "late.mkv", VOICE, audio_start=10, seconds=30))
    onset = np.argmax(np.abs(samples) > 0.02) - np.argmax(np.abs(VOICE) > 0.02)
    assert onset / RATE == pytest.approx(10, abs=0.1)
    assert notices == []


def test_the_default_track_is_used_and_another_can_be_chosen(tmp_path):
    path = write_video(tmp_path / "film.mkv", tone(2, 300), tone(2, 1000), default_track=1)

    def pitch(track):
        return np.abs(np.fft.rfft(read(path, track)[0][:RATE])).argmax()

    assert (pitch(None), pitch(1), pitch(2)) == (1000, 300, 1000)
    with pytest.raises(InputError, match=r"no audio track 3.*1: "):
        Recording(path, 3)


@pytest.mark.parametrize("suffix", [".wav", ".flac", ".mp3", ".ogg", ".m4a"])
def test_reading_from_the_middle_gives_the_same_samples(tmp_path, suffix):
    path = write_audio(tmp_path / f"talk{suffix}", speech("monologue")[: 20 * RATE], rate=48000)
    assert resemblance(read(path, start=11)[0], read(path)[0][11 * RATE :]) > 0.95


@pytest.mark.parametrize("filler", [b"", b"\0", b"\xa5"])
def test_a_damaged_end_keeps_the_rest_and_says_where(tmp_path, filler):
    path = write_audio(tmp_path / "talk.mp3", tone(40), rate=44100)
    content = path.read_bytes()
    kept = round(len(content) * 0.85)
    path.write_bytes(content[:kept] + filler * (len(content) - kept))
    samples, (notice,) = read(path)
    assert len(samples) / RATE == pytest.approx(34, abs=0.5)
    assert "ends at 0:00:34" in notice


@pytest.mark.parametrize("place", ["in a page", "between pages", "in a header", "last byte"])
def test_an_ogg_that_is_cut_short_says_so(tmp_path, place):
    path = write_audio(tmp_path / "talk.ogg", tone(20), rate=48000)
    content = path.read_bytes()
    page = content.index(b"OggS", len(content) // 2)
    cuts = {"in a page": page + 400, "between pages": page, "in a header": page + 9}
    path.write_bytes(content[: cuts.get(place, -1)])
    samples, (notice,) = read(path)
    assert len(samples) > 9 * RATE
    assert "The readable part ends at" in notice


def test_a_whole_ogg_with_a_tag_after_it_is_not_called_unfinished(tmp_path):
    path = write_audio(tmp_path / "talk.ogg", tone(3), rate=48000)
    path.write_bytes(path.read_bytes() + b"TAG".ljust(128, b"\0"))
    assert read(path)[1] == []


@pytest.mark.parametrize("length", [0, 3200, 0xFFFFFFFF - 100])
def test_a_wav_with_an_unfinished_header_is_read_to_its_end(tmp_path, length):
    path = write_audio(tmp_path / "talk.wav", tone(5))
    content = bytearray(path.read_bytes())
    data = content.index(b"data")
    struct.pack_into("<I", content, 4, length + data)
    struct.pack_into("<I", content, data + 4, length)
    path.write_bytes(content)
    samples, (notice,) = read(path)
    assert len(samples) == 5 * RATE
    assert "ends at 0:00:05" in notice


def test_joined_files_of_different_formats_are_read_whole(tmp_path):
    first = write_audio(tmp_path / "a.mp3", tone(3), rate=44100)
    second = write_audio(tmp_path / "b.mp3", np.stack([tone(4)] * 2), rate=22050)
    first.write_bytes(first.read_bytes() + second.read_bytes())
    assert len(read(first)[0]) / RATE == pytest.approx(7, abs=0.3)


def test_values_that_are_not_numbers_become_silence(tmp_path):
    broken = join(tone(1), np.full(10, np.nan), np.full(10, np.inf), silence(1))
    assert np.isfinite(read(write_audio(tmp_path / "in.wav", broken, codec="pcm_f32le"))[0]).all()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.touch(), "is empty"),
        (lambda path: path.write_text("Minutes of the meeting\n" * 99), "not audio or video"),
        (lambda path: write_video(path), "no audio track"),
        (lambda path: None, "cannot be opened"),
    ],
)
def test_what_is_no_recording_fails_with_its_cause(tmp_path, make, cause):
    make(tmp_path / "in.mp4")
    with pytest.raises(InputError, match=cause):
        read(tmp_path / "in.mp4")


CONCAT = b"ffconcat version 1.0\nfile part.ts\n"
HLS = b"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\npart.ts\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("concat.mp3", CONCAT),
        ("tagged.mp3", b"ID3\4\0\0\0\0\0\1\n" + CONCAT),
        ("hls.mp3", HLS + b"#EXT-X-ENDLIST\n"),
        ("ended.m3u8", HLS + b"#EXT-X-ENDLIST\n"),
        ("endless.m3u8", HLS),
    ],
)
def test_a_playlist_is_refused(tmp_path, name, content):
    write_audio(tmp_path / "part.ts", tone(1))
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match="must be one file"):
        Recording(tmp_path / name)


def write_wav(path, channels, rate, length=500):
    data = bytes(2 * channels * length)
    form = struct.pack("<IHHIIHH", 16, 1, channels, rate, 2 * channels * rate, 2 * channels, 16)
    body = b"WAVEfmt " + form + b"data" + struct.pack("<I", len(data)) + data
    path.write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)
    return path


@pytest.mark.parametrize(
    ("channels", "rate", "cause"),
    [
        (65, RATE, "65 channels, and the limit is 64"),
        (255, RATE, "255 channels"),
        (600, RATE, "600 channels"),
        (1, 1, "of 1 Hz, and the limits are 1,000 and 3,072,000"),
        (1, 2_000_000_000, "of 2,000,000,000 Hz"),
    ],
)
def test_an_impossible_format_is_refused_before_any_decoding(tmp_path, channels, rate, cause):
    with pytest.raises(InputError, match=cause):
        Recording(write_wav(tmp_path / "in.wav", channels, rate))


@pytest.mark.parametrize(("channels", "rate"), [(64, RATE), (1, 1000), (1, 3_072_000)])
def test_a_format_at_a_limit_is_read(tmp_path, channels, rate):
    samples, _ = read(write_wav(tmp_path / "in.wav", channels, rate, rate // 10))
    assert len(samples) == pytest.approx(RATE / 10, abs=1)


def test_the_limits_hold_for_a_format_that_changes_in_mid_file(tmp_path, monkeypatch):
    monkeypatch.setattr("backend.audio.limits.LOWEST_RATE", 30_000)
    first = write_audio(tmp_path / "a.mp3", tone(10), rate=44100)
    second = write_audio(tmp_path / "b.mp3", tone(1), rate=22050)
    first.write_bytes(first.read_bytes() + second.read_bytes())
    recording = Recording(first)
    with pytest.raises(InputError, match="22,050 Hz"):
        list(recording.blocks())


def write_with_gaps(path, hours):
    """A tone whose packets, from the fifth on, each come so many `hours` after the one before."""
    whole = write_audio(path.with_stem("whole"), tone(2), rate=48000, codec="libopus")
    with av.open(str(whole)) as source, av.open(str(path), "w") as target:
        stream = target.add_stream_from_template(source.streams.audio[0])
        for number, packet in enumerate(p for p in source.demux() if p.size):
            shift = round(sum(hours[: max(number - 4, 0)]) * 3600 / packet.time_base)
            packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
            target.mux(packet)
    return path


@pytest.mark.parametrize("hours", [[1000], [5] * 50])
def test_gaps_of_days_are_refused_before_any_decoding(tmp_path, hours):
    with pytest.raises(InputError, match=r"skip (1,000|25) hours, and the limit is 24"):
        Recording(write_with_gaps(tmp_path / "gaps.mkv", hours))


def test_the_limit_is_on_gaps_and_not_on_length(tmp_path, monkeypatch):
    monkeypatch.setattr("backend.audio.limits.MOST_MISSING_HOURS", 37 / 3600)
    samples, _ = read(write_with_gaps(tmp_path / "gap.mkv", [0.01]))
    assert len(samples) / RATE == pytest.approx(38, abs=0.1)


@pytest.mark.parametrize("picture", [0, 40_000], ids=["plain", "cover art"])
def test_mp3_files_joined_end_to_end_are_whole_and_not_called_damaged(tmp_path, picture):
    size = bytes(picture >> shift & 0x7F for shift in (21, 14, 7, 0))
    tag = b"ID3\x03\0\0" + size + np.random.default_rng(0).bytes(picture)
    part = write_audio(tmp_path / "part.mp3", VOICE).read_bytes() + b"TAG".ljust(128)
    (tmp_path / "joined.mp3").write_bytes(part + tag + part)
    samples, notices = read(tmp_path / "joined.mp3")
    assert len(samples) / RATE == pytest.approx(2 * len(VOICE) / RATE, abs=0.5)
    assert not notices


def test_other_tracks_are_named_unless_one_was_chosen(tmp_path):
    film = write_video(tmp_path / "film.mkv", VOICE, VOICE, default_track=1)
    assert (
        "track 2 was transcribed. Choose another with --audio-track"
        in Recording(film).other_tracks()
    )
    assert Recording(film, 1).other_tracks() is None
    assert Recording(write_video(tmp_path / "one.mkv", VOICE)).other_tracks() is None
