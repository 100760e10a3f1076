import pytest

from backend.text.checks import find_doubts

RAIN = "If it rains tomorrow, we will stay at home and read, as we did last week."


@pytest.mark.parametrize(
    ("source", "output", "target"),
    [
        (RAIN, "Wenn es morgen regnet, bleiben wir zu Hause und lesen, wie letzte Woche.", "de"),
        (RAIN, "如果明天下雨，我们就像上周一样待在家里看书。", "zh"),
        (RAIN, "ถ้าพรุ่งนี้ฝนตก เราจะอยู่บ้านอ่านหนังสือเหมือนสัปดาห์ที่แล้ว", "th"),
        (RAIN, "Եթե վաղը անձրև գա, մենք կմնանք տանը և կկարդանք, ինչպես անցյալ շաբաթ:", "hy"),
        ("The walk takes approx. two hours.", "Der Spaziergang dauert etwa zwei Stunden.", "de"),
        ("Getting Started", "Start", "de"),
        ("Thank you very much.", "Danke.", "de"),
        ("No.", "Nr", "de"),
    ],
)
def test_a_whole_translation_passes(source, output, target):
    assert find_doubts(source, output, target, "en") == ()


@pytest.mark.parametrize(
    ("source", "output", "target"),
    [
        ("The walk takes approx. two hours.", "Der Spaziergang dauert ca.", "de"),
        ("The fee is approx. twenty euros per person.", "Die Gebühr beträgt ca.", "de"),
        (RAIN, "Wenn es morgen regnet, bleiben wir zu Hause und lesen, wie", "de"),
        (RAIN, "Wenn es morgen regnet, bleiben wir zu Hause.", "de"),
        (RAIN, "我们就待在家里看书。", "zh"),
        ('She said: "We are leaving early today."', "Sie sagte: „Wir gehen heute.", "de"),
    ],
)
def test_a_dropped_part_is_flagged(source, output, target):
    assert find_doubts(source, output, target, "en") == ("length",)


def test_what_is_short_depends_on_the_languages():
    output = "x" * 20 + " y" + "z" * 26 + "."
    is_short = {code: "length" in find_doubts(RAIN, output, code, "en") for code in ("he", "mg")}
    assert is_short == {"he": False, "mg": True}
