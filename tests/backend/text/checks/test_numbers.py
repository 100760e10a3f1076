import pytest
from hypothesis import given
from hypothesis import strategies as st

from backend.languages import all_codes, base_code
from backend.text.checks import find_doubts

LANGUAGES = sorted({base_code(code) for code in all_codes()})


def is_flagged(source, output, pair):
    language, target = pair.split()
    return "numbers" in find_doubts(source, output, target, language)


@pytest.mark.parametrize(
    ("source", "output", "pair"),
    [
        ("It costs $1,250.50.", "Es kostet 1.250,50 $.", "en de"),
        ("Pay 1,250,000 rupees", "১২,৫০,০০০ টাকা দিন", "en bn"),
        ("1.5 million people", "15 लाख लोग", "en hi"),
        ("30 million people", "৩ কোটি মানুষ", "en bn"),
        ("A loss of £135m", "1億3500万ポンドの損失", "en ja"),
        ("损失28亿元", "A loss of 2.8 billion yuan", "zh en"),
        ("4.2 billion stars", "4200 millones de estrellas", "en es"),
        ("40,000 visitors", "40 тыс. посетителей", "en ru"),
        ("40,000 visitors", "wageni elfu 40", "en sw"),
        ("She is 47", "Sie ist siebenundvierzig", "en de"),
        ("With 30 friends", "С тридцатью друзьями", "en ru"),
        ("A hundred guests", "100 Gäste", "en de"),
        ("About 300 years", "大约三百年", "en zh"),
        ("In the 18th century", "Au XVIIIe siècle", "en fr"),
        ("On the 3rd floor", "Im dritten Stock", "en de"),
        ("In the 1960s", "20世纪60年代", "en zh"),
        ("In 2020", "ในปี 2563", "en th"),
        ("Due on 2021-03-05", "Fällig am 5. März 2021", "en de"),
        ("8月9日", "Am 9. August", "ja de"),
        ("Wait 1 hour", "Attendez une heure", "en fr"),
        ("It weighs 200 pounds", "Es wiegt 91 Kilo", "en de"),
        ("2 to 4 inches of snow", "5 bis 10 cm Schnee", "en de"),
        ("It is 50 miles (80 km) away", "Es ist 80 km entfernt", "en de"),
        ("It is 68 degrees", "Il fait 20 °C", "en fr"),
        ("In the 18th century", "På 1700-talet", "en sv"),
        ("Call 0800 123 456", "Rufen Sie 0800 12 34 56 an", "en de"),
        ("The pig", "၀က်", "en my"),
    ],
)
def test_a_number_may_be_written_another_way(source, output, pair):
    assert not is_flagged(source, output, pair)


@pytest.mark.parametrize(
    ("source", "output", "pair"),
    [
        ("Class1", "Klasse", "en de"),
        ("Chapter 7", "Sura", "en so"),
        ("The ticket costs $1,250.50.", "Das Ticket kostet $1,250,50.", "en de"),
        ("Take 2.5 grams", "Nimm 5,2 Gramm", "en de"),
        ("Wait 14 days", "Warte Tage", "en de"),
        ("They won 2-0", "Sie gewannen 2:2", "en de"),
        ("1.5 million people", "15万人", "en zh"),
        ("3 million euros", "3 Milliarden Euro", "en de"),
        ("30 million people", "৩ লাখ মানুষ", "en bn"),
        ("Room 205", "الغرفة ٢٥٠", "en ar"),
        ("On 4 March", "5月4日に", "en ja"),
        ("We have three cats", "Wir haben 4 Katzen", "en de"),
        ("Sie ist siebenundvierzig", "She is 74", "de en"),
    ],
)
def test_a_changed_number_is_flagged(source, output, pair):
    assert is_flagged(source, output, pair)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_languages_rules_cope_with_any_number(language):
    for number in ("0", "37", "1001", "2000000", "9" * 19, "9" * 29, "9" * 5000):
        assert is_flagged(f"No. {number}", "No.", f"en {language}")


@given(st.text(st.sampled_from("019٣९႔ .,:-/'万mx"), max_size=40), st.sampled_from(LANGUAGES))
def test_numbers_that_are_copied_never_differ(text, language):
    assert not is_flagged(text, text, f"{language} {language}")
