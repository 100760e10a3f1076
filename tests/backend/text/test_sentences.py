import pytest

from backend.text.glossary.terms import Glossary, TermFinder
from backend.text.segmentation.protection import protect
from backend.text.segmentation.sentences import split_sentences
from backend.typography.passage import Passage


@pytest.fixture(scope="module")
def protected():
    class Everything:
        def unwritable(self, text):
            return []

    return lambda text: protect(Passage(text), TermFinder(Glossary(), None, "de"), Everything())


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "[It is hard, Ms. Lee said.] [Ask Dr. Who.]  [Go]"),
        ("en", '["Go away.] [I am busy," he said.] ["Really?" Tom asked.]'),
        ("en", "[It rained at 5 a.m. Eastern time.] [It cost approx. five euros.]"),
        ("en", "[See www.example.org/a.B.] [Then stop.] 🎉 [Well done] 🎉"),
        ("en", "- [apples]\n- [green pears]\n\n2) [Buy milk]\t[Go home]"),
        ("en", "[This line goes on in\nthe next one.]\n[Anna Lee]\n[Main Street]"),
        ("de", "[Hallo, er kommt am 3. Mai, z. B. mit dem Zug.] [»Gut.«] [Ja.]"),
        ("fr", "[« Bonjour. »] [Il part.] [« Reste ! »]"),
        ("zh", "[你好。][“今天好吗？”][再见]"),
        ("hi", "[यह घर है।] [वह पेड़ है।]"),
        ("hi", "[डॉ. शर्मा घर पर हैं।] [वे २.५ घंटे सोए।]"),
        ("km", "[ខ្ញុំទៅផ្សារ។] [គាត់ទិញត្រី សាច់។ល។] [ល្អណាស់]"),
        ("am", "[ቤቱ ትልቅ ነው፡፡] [ውሃው ቀዝቃዛ ነው::] [ደህና ነኝ።]"),
        ("th", "[วันนี้อากาศดีมาก] [ฉันจะไปตลาด และซื้อผลไม้ครับ] [ร้านเปิด 9 โมงเช้า]"),
        ("th", "[นายสมชาย ใจดี กล่าวว่า เราจะไปตลาดด้วยกัน]"),
        ("ka", "[2018 წელს ის მოვიდა.] [ახლა წმ. გიორგის ქუჩაზე ცხოვრობს.]"),
        ("my", "[သူ၏ အိမ်သည် ကြီးသည်၊ လှသည်။] [ကောင်းတယ်။]"),
        ("hy", "[Նա ասաց․ Բարև։] [Ես եմ:] [Դու ես։]"),
        ("ur", "[یہ گھر ہے۔] [وہ کون ہے؟] [ٹھیک ہے۔]"),
        ("en", "[Τι κάνεις;] [Είμαι καλά.]"),
        ("ja", "[会議は終わった。][6月に再開する。][「本当？」と彼は聞いた。]"),
        ("ja", "・[りんご]\n（2）[みかん]"),
        ("ko", "[“곧 갑니다.”라고 말했다.] [“좋아요.”]"),
        ("he", "[הוא עובד באף.בי.איי כבר שנה.] [זה טוב.]"),
        ("fr", "[Il a vu M. Adams hier.] [Il part.]"),
        ("ru", "[Это церковь св. Петра.] [До неё 5 км.] [«Стой!» — крикнул он.]"),
        ("af", "[Mnr. Smit is hier.] [’n Hond blaf.]"),
        ("sv", "[Han gick.] [”Hej då”, sa hon.]"),
    ],
)
def test_sentences(protected, language, text):
    plain = text.replace("[", "").replace("]", "")
    for start, end in reversed(list(split_sentences(protected(plain), language))):
        plain = f"{plain[:start]}[{plain[start:end]}]{plain[end:]}"
    assert plain == text


@pytest.mark.parametrize("unit", ["word ", "字", "สวัสดีครับ", "a clause of a few words, ", "a{0}"])
def test_endless_sentences_come_in_parts_that_leave_nothing_out(protected, unit):
    text = unit * 2000
    parts = [text[start:end] for start, end in split_sentences(protected(text), "en")]
    assert max(map(len, parts)) <= 400
    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(part.count("{") == part.count("}") for part in parts)


@pytest.mark.parametrize(
    "text",
    [
        "See ⟪https://example.org/a_(b)?c=1&d#e⟫, or (⟪www.example.org⟫).",
        "请看⟪https://example.org/a⟫或⟪https://example.org/东京⟫ 吧",
        "Mail ⟪a.b+c@mail.example.org⟫ or ⟪@anna_b⟫ about ⟪#12345⟫ and ⟪INV-2031-77⟫.",
        "Open ⟪notes.txt⟫ in ⟪C:\\Users\\anna⟫ or ⟪~/bin/run⟫ with ⟪--dry-run⟫ and ⟪`ls -l`⟫.",
        "Call ⟪read_file()⟫ for ⟪%(name)s⟫, ⟪%1$s⟫, ⟪%.2f⟫, ⟪{0}⟫, ⟪{{ user }}⟫ or ⟪${HOME}⟫.",
        "Press ⟪<b>⟫here⟪</b>⟫ for ⟪&amp;⟫ and ⟪X1⟫ or ⟪🇩🇪 👍🏽⟫ on ⟪km²⟫ of Tolka⟪™⟫.",
        "Write ⟪\\alpha⟫ here and (⟪\\an8⟫) there.",
        "A 20-year-old with COVID-19 paid 50% of $1,200, i.e. 3 < 4 and/or 20° in the U.S.",
    ],
)
def test_what_is_protected(protected, text):
    plain = text.replace("⟪", "").replace("⟫", "")
    for each in reversed(protected(plain).protected):
        plain = f"{plain[: each.start]}⟪{each.text}⟫{plain[each.end :]}"
    assert plain == text
