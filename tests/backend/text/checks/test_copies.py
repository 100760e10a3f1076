import pytest

from backend.text.checks import find_doubts
from backend.text.families import get_family


@pytest.fixture(scope="module")
def tokenize(installed_model):
    return get_family("t5").load_vocabulary(installed_model("t5-small").folder).encode


@pytest.mark.parametrize(
    ("text", "language", "target"),
    [
        ("குழந்தைகள் தோட்டத்தில் விளையாடுகிறார்கள்.", "ta", "en"),
        ("வணக்கம்", "ta", "de"),
        ("বাচ্চারা বাগানে খেলছে।", "bn", "en"),
        ("বাচ্চারা বাগানে খেলছে।", "bn", "hi"),
        ("孩子们在花园里玩。", "zh", "ja"),
        ("GOOD EVENING AND WELCOME TO THE SHOW.", "en", "de"),
        ("How To Get The Most From Your Garden", "en", "de"),
    ],
)
def test_a_copy_is_flagged(text, language, target):
    assert "untranslated" in find_doubts(text, text, target, language)


def test_a_copy_is_flagged_in_another_case_or_with_a_word_translated():
    assert find_doubts("Close the door", "Close The Door", "de", "en") == ("untranslated",)
    tamil = "இன்று மாலை குழந்தைகள் வீட்டின் பின்னால் விளையாடுகிறார்கள்"
    assert "untranslated" in find_doubts(tamil, tamil.replace("இன்று", "Today"), "en", "ta")


@pytest.mark.parametrize("text", ["Quarterly Sales Report", "Release Notes", "LESSONS LEARNED"])
def test_a_short_heading_is_told_by_its_common_words(tokenize, text):
    assert find_doubts(text, text, "de", "en", tokenize) == ("untranslated",)


@pytest.mark.parametrize(
    "text",
    [
        "Microsoft Office",
        "Visual Studio Code",
        "JOHN SMITH",
        "New York Times",
        "Anna Lee, Peter Brown, Mary Jane Watson, David Miller",
        "Hotel",
    ],
)
def test_names_and_brands_may_stay(tokenize, text):
    assert find_doubts(text, text, "de", "en", tokenize) == ()
    assert find_doubts(text, text, "de", "en") == ()


def test_chinese_and_japanese_may_share_a_name():
    assert find_doubts("北京", "北京", "ja", "zh") == ()
