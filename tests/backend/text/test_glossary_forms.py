"""A glossary's terms in the forms and spellings that texts have them in."""

import unicodedata

import pytest

from backend.text.glossary.terms import Glossary, Term, TermFinder


def finder(source, *rows, target="de"):
    terms = (Term(term, {"": fixed} if fixed else {}) for term, fixed in rows)
    return TermFinder(Glossary(tuple(terms)), source, target)


def found(terms, text):
    return [(text[start:end], fixed) for start, end, fixed in terms.find(text)]


@pytest.mark.parametrize(
    ("language", "term", "forms"),
    [
        ("en", "invoice", "invoices Invoices INVOICES invoiced"),
        ("en", "subsidiary", "subsidiaries"),
        ("en", "terms_of_sale", "term_of_sale"),
        ("en", "PDF", "PDFs"),
        ("de", "Vertrag", "Verträge Vertrags Verträgen"),
        ("de", "offene_Rechnung", "offenen_Rechnungen"),
        ("fr", "bon_de_commande", "bons_de_commande"),
        ("es", "factura", "facturas"),
        ("ru", "счёт", "счета счетов счётом"),
        ("ru", "товарная_накладная", "товарной_накладной товарных_накладных"),
        ("uk", "угода", "угоди угодою"),
        ("pl", "faktura", "faktury fakturę fakturami"),
        ("bg", "фактура", "фактурата фактури фактурите"),
        ("lv", "rēķins", "rēķinu rēķiniem"),
        ("el", "τιμολόγιο", "τιμολόγια ΤΙΜΟΛΟΓΙΟΥ"),
        ("fi", "lasku", "laskun laskuja laskuissamme"),
        ("fi", "sopimus", "sopimuksen sopimusta"),
        ("hu", "számla", "számlát számlákat"),
        ("tr", "fatura", "faturayı faturalarınızdan FATURALARI"),
        ("tr", "irsaliye", "İrsaliyeler"),
        ("kk", "келісім", "келісімдерді"),
        ("ko", "송장", "송장을 송장에서는 송장들이"),
        ("ar", "فاتورة", "الفاتورة وبالفاتورة للفاتورة فاتورتك"),
        ("he", "חשבונית", "החשבונית ובחשבונית חשבוניות"),
        ("he", "הסכם", "בהסכם ההסכמים"),
        ("fa", "فاکتور", "فاکتورها فاکتور\u200cها"),
        ("hi", "किताब", "किताबें किताबों"),
        ("bn", "চালান", "চালানের চালানটি"),
        ("ja", "システム", "システムエラー"),
    ],
)
def test_an_inflected_term_is_missed_unless_the_translation_has_its_wording(language, term, forms):
    terms = finder(language, (term.replace("_", " "), "Faktura"))
    for form in (each.replace("_", " ") for each in forms.split()):
        assert found(terms, form) == [], form
        assert terms.misses(f"1 {form}.", "Die Rechnungen sind da."), form
        assert not terms.misses(f"1 {form}.", "Die Fakturen sind da."), form


@pytest.mark.parametrize(
    ("language", "term", "fixed", "text"),
    [
        ("en", "art", "Kunst", "article artist party"),
        ("en", "Stone", "", "stones"),
        ("en", "IT", "EDV", "its ITS Its"),
        ("en", "customer", "Klient", "customs custom"),
        ("en", "account", "Konto", "accountant accountable"),
        ("en", "door handle", "Klinke", "doors\thandles"),
        ("de", "Art", "kind", "Artikel"),
        ("ru", "стол", "Tisch", "столица"),
        ("tr", "sinir", "Nerv", "sınır SINIR"),
        ("ko", "한국", "Korea", "한국어"),
        ("ja", "ペン", "Stift", "ペンギン"),
        ("th", "ปา", "werfen", "ป่า"),
    ],
)
def test_another_word_is_not_the_term(language, term, fixed, text):
    terms = finder(language, (term, fixed))
    assert (found(terms, text), terms.misses(text, "Nichts.")) == ([], False)


@pytest.mark.parametrize(
    ("target", "wording", "translation"),
    [
        ("de", "Vertrag", "Die Kaufverträge"),
        ("de", "Tür", "Die Türen"),
        ("fr", "bon de commande", "les bons des commandes"),
        ("ru", "счёт", "по счетам"),
        ("fi", "sopimus", "sopimuksissa"),
        ("tr", "irsaliye", "İRSALİYELER"),
        ("ar", "فاتورة", "وبفاتورتك"),
        ("he", "הסכם", "בהסכמים"),
        ("ko", "송장", "송장을"),
        ("zh", "发票", "这些发票"),
    ],
)
def test_the_wording_may_be_inflected_too(target, wording, translation):
    terms = finder("en", ("invoice", wording), target=target)
    assert not terms.misses("the invoices", translation)
    assert terms.misses("the invoices", "Natur 发现车票")


@pytest.mark.parametrize(
    ("language", "term", "text"),
    [
        ("tr", "irsaliye", "İRSALİYE"),
        ("tr", "ısı", "ISI"),
        ("en", "İzmir", "IZMIR"),
        ("fr", "dépôt", unicodedata.normalize("NFD", "dépôt")),
        ("ko", unicodedata.normalize("NFD", "송장"), "송장"),
        ("fr", "main-d'œuvre", "main\u2011d’œuvre"),
        ("uk", "об’єкт", "обʼєкт"),
        ("ro", "şedinţă", "ședință"),
        ("ja", "PDF", "ＰＤＦ"),
        ("ja", "データ", "ﾃﾞｰﾀ"),
        ("de", "Rechnung", "Rech\u00adnung"),
        ("el", "τιμολόγιο", "ΤΙΜΟΛΟΓΙΟ"),
        ("ru", "счёт", "счет"),
        ("ar", "عقد", "عَقْد"),
        ("km", "វិក្កយបត្រ", "វិក្កយ\u200bបត្រ"),
    ],
)
def test_a_term_is_found_however_it_is_spelt(language, term, text):
    assert found(finder(language, (term, "Wort")), f"({text})") == [(text, "Wort")]


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("ko", "Linux는", "Linux"),
        ("ar", "وLinux", "Linux"),
        ("tr", "LINUX'TA", "LINUX"),
        ("en", "Linux’s", "Linux"),
    ],
)
def test_a_name_is_kept_beside_a_particle(language, text, name):
    assert found(finder(language, ("Linux", "")), text) == [(name, name)]


def test_a_name_in_the_genitive_must_come_through():
    terms = finder("de", ("Stone", ""), target="en")
    assert terms.misses("Stones Haus", "The rock house")
    assert not terms.misses("Stones Haus", "Stone's house")


def test_a_short_term_does_not_tear_the_plural_of_a_long_one():
    terms = finder("en", ("door", "Tor"), ("door handle", "Klinke"))
    assert found(terms, "door handles on a door") == [("door", "Tor")]
    assert terms.misses("door handles", "Torgriffe")
    assert not terms.misses("door handles", "Klinken")


@pytest.mark.parametrize(
    ("target", "wording", "first"), [("tr", "irsaliye", "İrsaliye"), ("ka", "ინვოისი", "ინვოისი")]
)
def test_a_wording_begins_a_sentence_as_its_language_does(target, wording, first):
    assert found(finder("en", ("invoice", wording), target=target), "Invoice")[0][1] == first
