import pytest
from hypothesis import given
from hypothesis import strategies as st

from backend.typography.breaks import separator
from backend.typography.sentence_ends import ends_sentence
from backend.typography.wrapping import display_width, wrap

JAPANESE = (
    "今日は天気がとても良いので、家族と海へ行きます。「楽しみだね」と、妹がちょっと笑いました。"
)
CHINESE = "今天的天气非常好，我们打算和家人一起去海边。「真期待啊」，妹妹笑着说、跳着说。"
THAI = "วันนี้อากาศดีมากเราจะไปเที่ยวทะเลกับครอบครัวและเพื่อนๆที่มาจากต่างประเทศ"


@pytest.mark.parametrize(
    ("text", "width"), [("plain", 5), ("日本語", 6), ("e\u0301", 1), ("ที่นี่", 2), ("\u202bאב", 2)]
)
def test_width_is_what_a_screen_shows(text, width):
    assert display_width(text) == width


@pytest.mark.parametrize(
    "lines",
    [
        ["When the boat was finally ready,", "half of the village came to watch."],
        ["It is late.", "We should all go home to bed now."],
        ["We pushed it into the water", "and held our breath."],
        ["Yesterday evening I met", "Mr. Smith outside the station."],
        ["Est-ce que tu viens avec nous ?", "Nous partons demain."],
        ["오늘은 날씨가 아주 좋아서", "가족과 함께 바다에 갑니다."],
    ],
)
def test_lines_break_at_phrases(lines):
    assert wrap(" ".join(lines), 42) == lines


@pytest.mark.parametrize("text", [JAPANESE, CHINESE])
@pytest.mark.parametrize("columns", range(10, 43))
def test_unspaced_text_gains_no_spaces_and_keeps_punctuation_attached(text, columns):
    lines = wrap(text, columns)
    assert "".join(lines) == text
    assert max(map(display_width, lines)) <= columns
    assert not [line for line in lines if line[0] in "。、，」ょっ" or line[-1] == "「"]


def test_thai_breaks_between_words():
    assert wrap("เราจะไปเที่ยวทะเลกับครอบครัว", 16) == ["เราจะไปเที่ยว", "ทะเลกับครอบครัว"]


@pytest.mark.parametrize("columns", range(10, 43, 4))
def test_thai_keeps_vowels_and_marks_with_their_consonants(columns):
    lines = wrap(THAI, columns)
    assert "".join(lines) == THAI
    assert not [line for line in lines if line[0] in "ะาำิี่้ัๆ" or line[-1] in "เแโใไ"]


def test_only_a_word_wider_than_a_line_is_broken():
    assert wrap("a well-known name", 12) == ["a well-known", "name"]
    assert wrap("x" * 30, 20) == ["x" * 15] * 2


@given(st.text("abc .,-\n\t\u00a0日本。「」กี่👍\u0301", max_size=200), st.integers(10, 50))
def test_wrapping_fits_and_loses_nothing(text, columns):
    lines = wrap(text, columns)
    assert all(line and display_width(line) <= columns for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("before", "after", "ends"),
    [
        ("It is late.", "We go", True),
        ('"Stop!"', "He did", True),
        ('"Stop!"', "she said", False),
        ("I met Dr.", "Stone", False),
        ("and then...", "...I left", False),
        ("行きます。", "妹は", True),
        ("वह घर गया।", "फिर", True),
        ("I think,", "I know", False),
    ],
)
def test_sentence_ends(before, after, ends):
    assert ends_sentence(before, after) is ends


def test_only_spaced_scripts_are_joined_with_a_space():
    pairs = [("one", "two"), ("날씨", "좋다"), ("天気、", "家族"), ("อากาศ", "ดี")]
    assert [separator(*pair) for pair in pairs] == [" ", " ", "", ""]
