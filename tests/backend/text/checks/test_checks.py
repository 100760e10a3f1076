import pytest

from backend.text.checks import find_doubts
from backend.text.detection import detect_language

SOURCE = "The children are playing in the garden behind the house."


@pytest.mark.parametrize(
    ("source", "output", "target"),
    [
        ("It costs 1,234.50 dollars", "Cela coûte 1 234,50 dollars", "fr"),
        ("Come at 5:30 p.m.", "Komm um 17.30 Uhr.", "de"),
        ("Come at 9:00", "Venez à 9 h", "fr"),
        ("On 03/05/2021", "Am 5.3.2021", "de"),
        ("We have 2 cats", "Wir haben zwei Katzen", "de"),
        ("On 4 March", "3月4日に", "ja"),
        ("1.5 million people", "150万人", "zh"),
        ("Room 205", "الغرفة ٢٠٥", "ar"),
        ("No, no, no!", "Nein, nein, nein!", "de"),
        ("Anna Lee, London Office", "Anna Lee, London Office", "de"),
        (SOURCE, "孩子们在房子后面的花园里玩。", "zh"),
        (SOURCE, "Xale yi ngi fo ci tool bi nekk ci ginnaaw kër gi.", "wo"),
    ],
)
def test_sound_translations_raise_no_doubt(source, output, target):
    assert find_doubts(source, output, target) == ()


@pytest.mark.parametrize(
    ("source", "output", "flag"),
    [
        ("Pay 45 euros", "Zahle 54 Euro", "numbers"),
        ("Take 2 pills", "Nimm 3 Pillen", "numbers"),
        ("Pay 450 euros", "Zahle Euro", "numbers"),
        ("Pay 5,000 euros", "Zahle 5 Euro", "numbers"),
        ("Pay 5 euros", "Zahle 5.000 Euro", "numbers"),
        ("Take 2.5 grams", "Nimm 25 Gramm", "numbers"),
        ("Pay the rest", "Zahle 1987 Euro", "numbers"),
        (SOURCE, "Die Kinder.", "length"),
        ("Yes", "Ja, das habe ich dir doch gestern gesagt", "length"),
        (SOURCE, "Die Kinder spielen im Garten im Garten im Garten.", "repetition"),
        ("Hello", "Hallo, hallo", "repetition"),
        (SOURCE, SOURCE.replace("house", "Haus"), "untranslated"),
        (SOURCE, "Les enfants jouent dans le jardin derrière la maison.", "wrong-language"),
    ],
)
def test_faults_are_flagged(source, output, flag):
    assert find_doubts(source, output, "de") == (flag,)


@pytest.mark.parametrize(
    ("texts", "language"),
    [
        ([SOURCE, "Merci", "OK"], "en"),
        (["Vorname", "Nachname", "Straße", "Geburtsdatum", "Unterschrift"], "de"),
        (["你好"], "zh"),
        (["Hello"], None),
        (["42", "---"], None),
        ([], None),
    ],
)
def test_a_documents_language(texts, language):
    assert detect_language(texts) == language
