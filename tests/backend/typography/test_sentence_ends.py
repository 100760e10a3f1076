import pytest

from backend.documents.wrapped_lines import may_end_paragraph
from backend.typography.sentence_ends import ends_sentence


@pytest.mark.parametrize("text", ["یہ ٹھیک ہے۔", "ደህና ነው።", "Լավ է։", "ល្អណាស់។", "Gut.“"])
def test_every_scripts_stop_ends_a_caption_and_a_line(text):
    assert ends_sentence(text) and may_end_paragraph(text)
    assert not ends_sentence(text[:-2]) and not may_end_paragraph(text[:-2])


@pytest.mark.parametrize(
    ("text", "after", "ends"),
    [
        ("ის მოვიდა.", "ახლა", True),
        ("Τι κάνεις;", "Καλά", True),
        ("It is late;", "Anna", False),
        ("Ես եմ:", "Դու", True),
        ("ደህና ነው፡፡", "እሺ", True),
        ("ကြီးသည်၊", "လှ", False),
        ("\u202bהוא בא.\u202c", "היא", True),
    ],
)
def test_stops_that_look_like_other_marks(text, after, ends):
    assert ends_sentence(text, after) is ends
