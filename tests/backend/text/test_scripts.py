"""What goes wrong when code assumes case, spaces, Latin letters or Western digits."""

import unicodedata

import pytest

from backend.text.detection import detect_language
from backend.text.families import get_family
from backend.text.translator import Translator
from tests.support.translating import ScriptedModel, translate

SERBIAN = "Deca su celo popodne bila ovde, a posle ručka uvek idu na reku sa svojim prijateljima."
CROATIAN = "Djeca su cijeli tjedan bila ovdje, a tijekom siječnja uvijek idu vlakom u kazalište."
BOSNIAN = "Djeca su cijelu sedmicu bila ovdje, a poslije kahve uvijek idu kod komšije na ručak."


@pytest.fixture(scope="module")
def answering(small100_folder):
    """What the model is asked first, and the result and flags if it gives `answer`."""
    model = ScriptedModel(get_family("small100").load_vocabulary(small100_folder), None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ctranslate2.Translator", lambda *args, **options: model)
        translator = Translator(small100_folder, "small100", 1, "cpu")

    def run(text, source, answer, target):
        model.script, model.sources = lambda _: answer, []
        translator._sentences._recent.clear()
        result, flags = translate(translator, text, target, source=source)
        pieces = model.sources[0][1:-1] if model.sources else []
        return "".join(pieces).replace("▁", " ").strip(), result, flags

    yield run
    translator.close()


@pytest.mark.parametrize(
    ("source", "text", "asked"),
    [
        ("zh", "这台电脑的CPU、GPU和SSD都很快。", "这台电脑的CPU、GPU和SSD都很快。"),
        ("ru", "Из них 25 человек погибли.", "Из них 25 человек погибли."),
        ("ru", "В 90-х 25 домов снесли.", "В 90-х 25 домов снесли."),
        ("tr", "Fiyatlar %5 arttı.", "Fiyatlar %5 arttı."),
        (None, "Fiyatlar %5 arttı", "Fiyatlar %5 arttı"),
        ("en", "Copy %5 now.", "Copy X1 now."),
        ("tr", "IŞIK İÇİN BİLGİ", "Işık için bilgi"),
        ("de", "GROßE STRAßE GESPERRT", "Große straße gesperrt"),
        ("tr", "25. dakikada gol attı.", "25. dakikada gol attı."),
        ("zh-Hant", "颶風和鯊魚", "飓風和鲨魚"),
        ("yue", "佢哋喺度", "佢们在度"),
        ("sd", "هو ۽ مان گهر ۾ آهيون.", "هو ۽ مان گهر ۾ آهيون."),
        ("lb", "Dat ass d´Haus.", "Dat ass d'Haus."),
        ("ko", unicodedata.normalize("NFD", "한국어입니다."), "한국어입니다."),
        ("ko", "https://example.org에서 a@b.com으로 보내세요.", "X1 에서 X2 으로 보내세요."),
        ("ar", "زر www.example.org، ثم عد.", "زر X1، ثم عد."),
        ("zh", "请关注@anna的$HOME目录。", "请关注X1的X2目录。"),
        ("de", "Öffne Größenplan.txt auf münchen.de bitte.", "Öffne X1 auf X2 bitte."),
        ("de", "Ein Feld von 3 x 1 für {0}.", "Ein Feld von 3 x 1 für X2."),
        ("zh", "这是一个写得很长很长的句子所以它不得不在这里\n换到下一行。", None),
    ],
)
def test_what_reaches_the_model(answering, source, text, asked):
    assert answering(text, source, "Gut.", "fr")[0] == (asked or text.replace("\n", ""))


@pytest.mark.parametrize(
    ("text", "target", "answer", "expected"),
    [
        ("IMPORTANT INFORMATION", "tr", "Önemli bilgi ışığı", "ÖNEMLİ BİLGİ IŞIĞI"),
        ("IMPORTANT INFORMATION", "az", "Vacib məlumat", "VACİB MƏLUMAT"),
        ("TEA OR COFFEE IN MAY", "el", "Τσάι ή καφές τον Μάιο", "ΤΣΑΪ Ή ΚΑΦΕΣ ΤΟΝ ΜΑΪΟ"),
        ("I LIVE IN GALWAY", "ga", "Táim i nGaillimh", "TÁIM I nGAILLIMH"),
        ("IMPORTANT NEWS", "ka", "მთავარი ამბავი", "მთავარი ამბავი"),
        ("Is it really a PC?", "ja", "本当にPCですか？はい！", None),
        ("Is it a PC?", "zh", "这是PC？", None),
        ("At 4:40, 2,500 (WHO) came.", "zh", "4:40时，2,500人（WHO）来了。", None),
        ("He reads the books.", "fa", "او کتاب\u200cها را می\u200cخواند.", None),
        ("He has gone in May.", "fa", "در ماه می رفته\u200cاند.", None),
        ("The main motor car", "si", "ප්\u200dරධාන මෝටර් රථය", None),
        ("An ordinary state", "si", "සාමාන්\u200dය රාජ්\u200dයය", None),
        ("He did it.", "ne", "उसले गर्\u200dयो।", None),
        ("The rally", "bn", "র\u200d্যালি", None),
        ("You and I", "hy", "Դու և ես", None),
        ("The 2nd time, on the 1st", "es", "La 2.ª vez, el 1.º", None),
        ("Our house", "hi", "हमारा घर।", "हमारा घर"),
        ("Our house", "ja", "私たちの家。", "私たちの家"),
        ("Open {0} now.", "bn", "এখন X১ খুলুন।", "এখন {0} খুলুন।"),
        ("We found %d files.", "fa", "۷۳۱ فایل پیدا کردیم.", "%d فایل پیدا کردیم."),
        ("It is in {0} now.", "uz", "U hozir X1da.", "U hozir {0}da."),
        ("Go to {0} now.", "zu", "Iya kuX1 manje.", "Iya ku{0} manje."),
    ],
)
def test_what_comes_out_of_english(answering, text, target, answer, expected):
    assert answering(text, "en", answer, target)[1] == (expected or answer)


@pytest.mark.parametrize(
    ("source", "text", "answer", "expected"),
    [
        ("zh", "这台电脑的CPU、GPU和SSD都很快。", "Its CPU, GPU and SSD are fast.", None),
        ("ar", "أعلنت BBC و CNN و NBC الخبر.", "BBC, CNN and NBC told the news.", None),
        ("ka", "ეს არის UNESCO, NATO და FIFA.", "This is UNESCO, NATO and FIFA.", None),
        ("ko", "{name}님이 왔습니다.", "X1 has come.", "{name} has come."),
        ("he", "הוא גר ב{city} כעת.", "He lives in X1 now.", "He lives in {city} now."),
        ("ko", "삼성™ 제품입니다.", "A Samsung X1 product.", "A Samsung™ product."),
        ("zh", "年度报告", "Annual report.", "Annual report"),
        ("th", "วันนี้อากาศดี", "The weather is fine.", None),
        ("ru", "б) зелёные груши", "green pears", "б) green pears"),
    ],
)
def test_what_comes_out_in_english(answering, source, text, answer, expected):
    assert answering(text, source, answer, "en")[1] == (expected or answer)


@pytest.mark.parametrize(
    ("source", "text", "answer", "expected", "is_flagged"),
    [
        ("zh", "飓风摧毁了村庄。", "A hurricane destroyed the village.", None, False),
        ("zh", "饕餮吃光了所有东西。", "The beast ate everything.", None, True),
        ("ko", "그는 똠얌꿍을 먹었다.", "He ate the spicy soup.", None, True),
        ("pl", "Pan Ǵorge już wyszedł.", "Mr X1 has left.", "Mr Ǵorge has left.", False),
        ("pl", "To jest duże ǵrono.", "This is a big X1.", "This is a big ǵrono.", True),
        ("de", "Das Zeichen 饕 ist alt.", "The sign X1 is old.", "The sign 饕 is old.", False),
    ],
)
def test_a_word_that_the_vocabulary_lacks(answering, source, text, answer, expected, is_flagged):
    _, result, flags = answering(text, source, answer, "en")
    assert (result, flags) == (expected or answer, ("unknown-word",) * is_flagged)


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        (SERBIAN, {"sr"}),
        (CROATIAN, {"hr"}),
        (BOSNIAN, {"bs", "hr"}),
        ("Anak-anak sedang bermain di taman di belakang rumah kami.", {"id", "ms"}),
        ("ٻار گهر جي پٺيان باغ ۾ راند کيڏي رهيا آهن.", {"sd"}),
    ],
)
def test_close_relatives_are_detected(text, languages):
    assert detect_language([text]) in languages


@pytest.mark.parametrize(
    ("source", "text", "target", "is_translated"),
    [
        (None, BOSNIAN, "hr", True),
        (None, BOSNIAN, "bs", True),
        ("hr", CROATIAN, "hr", False),
        ("bs", SERBIAN, "sr", True),
        (None, "Anak-anak sedang bermain di taman di belakang rumah kami.", "id", True),
        (None, "Anak-anak sedang bermain di taman di belakang rumah kami.", "ms", True),
        ("nn", "Eg veit ikkje kva ho heiter.", "no", True),
        (None, "Eg veit ikkje kva ho heiter, og eg har ikkje høyrt noko frå dei.", "no", True),
        ("no", "Jeg vet ikke hva hun heter.", "no", False),
        ("yue", "佢唔係學生。", "zh", True),
        (None, "佢唔係我嘅朋友，我唔知佢去咗邊度。", "zh", True),
        (None, "他不是我的朋友，我不知道他去了哪里。", "zh", False),
    ],
)
def test_only_what_is_surely_in_the_target_is_left_alone(
    answering, source, text, target, is_translated
):
    assert bool(answering(text, source, "Ja.", target)[0]) is is_translated


def test_traditional_chinese_into_chinese_is_simplified(answering):
    assert answering("頭髮很長。", "zh-Hant", "", "zh") == ("", "头发很长。", ())
