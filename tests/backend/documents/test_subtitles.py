import cProfile
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backend.documents.formats import SUBTITLE_SUFFIXES, open_document
from backend.documents.protocol import ReadOptions, WriteOptions
from backend.documents.subtitles import ass, srt, vtt
from backend.documents.subtitles.parsing import plain_text
from backend.options import CueLimits
from backend.typography.passage import Passage, Span
from models.errors import InputError

GERMAN = WriteOptions("de")
EVENTS = "[Events]\nFormat: Layer, Start, End, Style, Name, Text\n"


def file_of(format, *texts):
    """A file with one cue of two seconds for each text."""
    cues = []
    for n, text in enumerate(texts):
        start, end = (f"{s // 3600:02}:{s // 60 % 60:02}:{s % 60:02}" for s in (2 * n, 2 * n + 2))
        cues.append(
            {
                srt: f"{n + 1}\n{start},000 --> {end},000\n{text}\n\n",
                vtt: f"\n{start}.000 --> {end}.000\n{text}\n",
                ass: f"Dialogue: 0,{start[1:]}.00,{end[1:]}.00,Default,,{text}\n",
            }[format]
        )
    return {srt: "", vtt: "WEBVTT\n", ass: EVENTS}[format] + "".join(cues)


def read(format, text):
    return format.read(text.encode(), ReadOptions())


def sentences(format, *texts):
    return [passage.text for passage in read(format, file_of(format, *texts)).passages]


def shout(document, options=GERMAN):
    loud = [replace(passage, text=passage.text.upper()) for passage in document.passages]
    return document.write(loud, options).decode()


def translated(format, texts, *translations, options=GERMAN):
    passages = [Passage(t) if isinstance(t, str) else t for t in translations]
    return read(format, file_of(format, *texts)).write(passages, options).decode()


@pytest.mark.parametrize("format", [srt, vtt, ass])
def test_a_sentence_over_three_cues_is_translated_whole_and_spread_back(format):
    cues = ["When the boat was ready,", "half of the village came", "to watch."]
    german = ["Als das Boot fertig war,", "kam das halbe Dorf,", "um zuzusehen."]
    assert sentences(format, *cues) == [" ".join(cues)]
    assert translated(format, cues, " ".join(german)) == file_of(format, *german)


def test_loose_srt_keeps_every_cue_time_and_tag():
    loose = (
        "\n\n1\n00:00:01.000 --> 00:00:02.5 X1:10 X2:20\n{\\an8}<i>%s</i>\n\n\n\n"
        "0:0:3,000-->0:0:4,000\n<i>- %s\n- %s</i>\n"
        "7\n00:00:05,000 --> 00:00:06,000\n\n"
        "8\n\n00:00:07,000 --> 00:00:08,000\n\n42\n\n"
        "9\n00:00:19,000 --> 00:00:20,000\n<font color=red>♪ %s ♪</font>"
    )
    words = ("Look up.", "Is it you?", "It is me.", "La la")
    document = read(srt, loose % words)
    assert [passage.text for passage in document.passages] == [*words[:3], "42", words[3]]
    assert shout(document) == loose % tuple(word.upper() for word in words)


def test_a_spoken_number_is_not_taken_for_the_next_cues_number():
    text = "00:00:01,000 --> 00:00:02,000\nIt was\n1984\n\n00:00:03,000 --> 00:00:04,000\nor so."
    assert read(srt, text).passages[0].text == "It was 1984 or so."


def test_damaged_times_are_kept_and_reported():
    text = file_of(srt, "One.", "Two.").replace("00:00:04,000", "??")
    document = read(srt, text)
    assert shout(document) == text.upper()
    assert "line 6" in document.notices[0]


@pytest.mark.parametrize(
    ("cues", "expected"),
    [
        (["- Are you\n- I am", "going home."], ["Are you", "I am going home."]),
        (["- Ready? - Not yet."], ["Ready?", "Not yet."]),
        (["-5 degrees is\ncold."], ["-5 degrees is cold."]),
        (
            ["[door slams]\nwho is there", "(silence)"],
            ["[door slams]", "who is there", "(silence)"],
        ),
        (["ANNA: wait\nBEN: no"], ["ANNA: wait", "BEN: no"]),
        (["今日は天気が\n良いので、", "海へ行きます。"], ["今日は天気が良いので、海へ行きます。"]),
    ],
)
def test_speakers_and_sounds_never_share_a_sentence(cues, expected):
    assert sentences(srt, *cues) == expected


def test_tags_around_each_line_stay_around_each_line():
    result = translated(srt, ["<i>I have seen</i>\n<i>the car.</i>"], "Ich sah gestern das Auto.")
    assert result == file_of(srt, "<i>Ich sah gestern</i>\n<i>das Auto.</i>")


def test_emphasis_divided_between_cues_is_closed_in_each():
    german = Passage("Es ist ein sehr großes Auto.", (Span(11, 22, 0),))
    result = translated(srt, ["It really is very", "<b>big</b> as cars go."], german)
    assert result == file_of(srt, "Es ist ein <b>sehr</b>", "<b>großes</b> Auto.")


def test_a_long_translation_takes_two_lines():
    lines = ["Als das Boot endlich fertig war,", "kam das halbe Dorf."]
    assert translated(srt, ["All came."], " ".join(lines)) == file_of(srt, "\n".join(lines))


@pytest.mark.parametrize("format", [srt, vtt, ass])
@pytest.mark.parametrize("columns", [24, 42])
def test_every_translated_line_is_within_the_cue_width(format, columns):
    german = ["Als das Boot nach vielen Wochen endlich fertig war, kam das halbe Dorf zum See."] * 3
    options = WriteOptions("de", limits=CueLimits(columns))
    result = read(
        format, translated(format, ["All came.", "- Yes. - No."], *german, options=options)
    )
    shown = [plain_text(result.text[block.where], format.SYNTAX) for block in result.blocks]
    assert [passage.text for passage in result.passages] == german
    assert len(shown) == 2
    assert max(len(line) for text in shown for line in text.split("\n")) <= columns


@pytest.mark.parametrize("format", [srt, vtt])
def test_rolling_captions_are_translated_once_and_repeated_as_they_were(format):
    def rolling(a, b, c):
        return [a, a, f"{a}\n{b}", b, f"{b}\n{c}", c]

    english = ("today we will build", "a small table,", "and you need wood")
    german = ("heute bauen wir", "einen kleinen Tisch,", "und ihr braucht Holz")
    assert sentences(format, *rolling(*english)) == [" ".join(english)]
    assert translated(format, rolling(*english), " ".join(german)) == file_of(
        format, *rolling(*german)
    )


def test_the_times_of_rolling_words_stay_between_words():
    timed = "a<00:02.500><c> small</c><00:03.000><c> table</c>"
    cues = ["we build", f"we build\n{timed}", "a small table\nof wood"]
    assert read(vtt, file_of(vtt, *cues)).passages[0].spans == ()
    result = translated(vtt, cues, "wir bauen einen kleinen Tisch aus Holz")
    assert "\neinen<00:02.500> <c>kleinen</c><00:03.000> <c>Tisch</c>\n" in result


def test_a_line_that_is_only_said_again_is_translated_again():
    assert sentences(srt, "Run,", "Run,", "run away.") == ["Run, Run, run away."]


def test_the_layers_of_a_line_get_the_same_words():
    def layered(*texts):
        return EVENTS + "".join(
            f"Dialogue: {layer},0:00:0{2 * n}.00,0:00:0{2 * n + 2}.00,Default,,"
            f"{{\\bord{layer}}}{text}\n"
            for n, text in enumerate(texts)
            for layer in (0, 1)
        )

    document = read(ass, layered("When the rain stops,", "we will walk."))
    assert [passage.text for passage in document.passages] == ["When the rain stops, we will walk."]
    german = document.write([Passage("Wenn der Regen aufhört, gehen wir.")], GERMAN).decode()
    assert german == layered("Wenn der Regen aufhört,", "gehen wir.")


def test_a_short_translation_leaves_no_cue_empty():
    assert translated(srt, ["Thank you", "so much."], "Danke.") == file_of(srt, "Danke.", "Danke.")


def test_only_spoken_text_changes_in_vtt():
    text = (
        "WEBVTT - a film\nLanguage: %s\n\nSTYLE\n::cue { color: red }\n\nREGION\nid:top\n\n"
        "intro\n00:01.000 --> 00:02.000 line:0 align:start\n<v.loud Ann Lee>%s &amp; %s\n\n"
        "NOTE not spoken\n\nnor this\n\n"
        "the end\n00:02.000 --> 00:04.000\n<v Ben>%s <00:03.000><c.red>%s</c></v> <v Cy>%s\n\n"
        "NOTE last\n"
    )
    document = read(vtt, text % ("en", "salt", "pepper", "no", "thanks", "yes"))
    assert [passage.text for passage in document.passages] == ["salt & pepper", "no thanks", "yes"]
    assert shout(document) == text % ("de", "SALT", "PEPPER", "NO", "THANKS", "YES")


def test_only_dialogue_changes_in_ssa():
    text = (
        "[Script Info]\n; a remark\n[V4 Styles]\nFormat: Name, Fontname\nStyle: Top,Arial\n"
        "[Events]\nFormat: Marked, Start, End, Style, Name, Effect, Text\n"
        "Comment: Marked=0,0:00:00.00,0:00:01.00,Top,,,not spoken\n"
        "Dialogue: Marked=0,0:00:01.00,0:00:02.00,Top,Ann,,{\\pos(1,2)}%s, {\\i1}%s{\\i0}{a note}\n"
        "Dialogue: Marked=0,0:00:02.00,0:00:03.00,Top,Ann,,{\\p1}m 0 0 l 1 1{\\p0}%s\\h\\N%s\n"
        "Dialogue: Marked=0,0:00:03.00,0:00:04.00,Top,Ann,,{\\p2}m 0 0 {\\c&HFF&}l 2 2\n"
        "Dialogue: cut short\n[Fonts]\nfontname: a.ttf\n"
    )
    document = read(ass, text % ("well", "now", "go.", "Run."))
    assert [passage.text for passage in document.passages] == ["well, now", "go.", "Run."]
    assert shout(document) == text % ("WELL", "NOW", "GO.", "RUN.")
    assert "line 12" in document.notices[0]


@pytest.mark.parametrize(
    ("format", "cue", "both"),
    [
        (srt, "{\\an8}<i>Yes.</i>", "{\\an8}<i>Yes.</i>\n<i>Ja.</i>"),
        (vtt, "<v Ann>Yes.", "<v Ann>Yes.\nJa."),
        (ass, "{\\pos(1,2)}Yes.", "{\\pos(1,2)}Yes.\\NJa."),
    ],
)
def test_bilingual_cues_have_the_original_above(format, cue, both):
    options = WriteOptions("de", bilingual=True)
    assert translated(format, [cue], "Ja.", options=options) == file_of(format, both)


def test_right_to_left_lines_are_embedded_inside_their_tags():
    result = translated(srt, ["{\\an8}- Yes.\n- No."], "כן.", "לא.", options=WriteOptions("he"))
    assert result == file_of(srt, "{\\an8}\u202b- כן.\u202c\n\u202b- לא.\u202c")
    assert [passage.text for passage in read(srt, result).passages] == ["כן.", "לא."]


@pytest.mark.parametrize("format", [srt, vtt, ass])
@pytest.mark.parametrize("text", ["<b>a</b> & {\\an8} \\N", "a\n\n00:09.0 --> 00:10.0", "{a} b\\"])
def test_a_translation_that_looks_like_markup_stays_text(format, text):
    (passage,) = read(format, translated(format, ["Yes."], text)).passages
    assert passage.text.replace("\u2060", "").split() == text.split()
    assert passage.spans == ()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_encodings_and_line_ends_give_the_same_result(encoding, newline):
    text = file_of(srt, "Le café est très chaud,", "mais déjà bu.")
    document = srt.read(text.replace("\n", newline).encode(encoding), ReadOptions())
    assert shout(document) == text.upper().replace("\n", newline)


@pytest.mark.parametrize("format", [srt, vtt, ass])
def test_a_file_without_cues_is_refused(format):
    with pytest.raises(InputError, match=r"has no .* cues"):
        read(format, "Dear Ann,\n\nthank you for the letter.")


def test_a_cue_as_long_as_a_book_is_refused():
    with pytest.raises(InputError, match="cue 1 at 0:00:00 has more than"):
        read(srt, file_of(srt, "word " * 5000))


TAGS = {
    srt: ["<i>", "</i>", "<b>", "</b>", "{\\an8}"],
    vtt: ["<i>", "</i>", "<v ann>", "</v>", "<00:01.000>"],
    ass: ["{\\i1}", "{\\i0}", "{\\k20}", "{a note}", "{\\p1}m 0 0{\\p0}"],
}


@st.composite
def subtitle_files(draw):
    format = draw(st.sampled_from([srt, vtt, ass]))
    newline = format.SYNTAX.newline
    atoms = st.sampled_from(["so ", "far", ". ", "Wow", "- ", "日本。", " ", f"x{newline}x"])
    cue = st.lists(atoms | st.sampled_from(TAGS[format]), max_size=12).map("".join)
    return format, file_of(format, *draw(st.lists(cue, min_size=1, max_size=5)))


@given(subtitle_files(), st.booleans())
def test_an_unchanged_translation_gives_the_same_file(file, bilingual):
    document = read(*file)
    assert document.write(document.passages, WriteOptions("de", bilingual)).decode() == file[1]


def mirrored(passage):
    """A translation in which every word and span changes place."""
    size = len(passage.text)
    spans = [replace(s, start=size - s.end, end=size - s.start) for s in passage.spans]
    return Passage(passage.text[::-1].replace("o", "ö"), tuple(spans))


@given(subtitle_files())
def test_any_translation_keeps_every_time_tag_and_word(file):
    format, text = file
    document = read(format, text)
    result = document.write([mirrored(p) for p in document.passages], GERMAN).decode()
    times = r"\d+:\d\d:\d\d[.,]\d+"
    assert re.findall(times, result) == re.findall(times, text)
    assert all(result.count(tag) >= text.count(tag) for tag in TAGS[format])
    assert result.count("ö") >= sum(passage.text.count("o") for passage in document.passages)


@pytest.mark.slow
@pytest.mark.parametrize("format", [srt, vtt, ass])
@pytest.mark.parametrize("cues", [["We <i>went</i> to", "the shop."], ["and on", "and on"]])
def test_work_grows_with_the_number_of_cues(format, cues):
    def calls(count):
        text = file_of(format, *cues * (count // 2))
        with cProfile.Profile() as profile:
            shout(read(format, text))
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(15_000) < 10.5 * calls(1_500)


def test_real_files_keep_their_tags_and_times(shared_data):
    paths = [p for p in (shared_data / "documents").iterdir() if p.suffix in SUBTITLE_SUFFIXES]
    assert paths
    for path in paths:
        document = open_document(path, ReadOptions())
        same = document.write(document.passages, GERMAN).decode()
        original = path.read_bytes().decode("utf-16" if "utf16" in path.name else "utf-8-sig")
        assert same.splitlines() == original.splitlines()
        kept = r"\d+:\d+[:.,\d]+|\{[^{}]*\\[^{}]*\}|<[^<>]+>"
        assert re.findall(kept, shout(document)) == re.findall(kept, same)
        assert shout(document) != same
