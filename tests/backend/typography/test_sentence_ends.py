import pytest

from backend.documents.wrapped_lines import may_end_paragraph
from backend.typography.sentence_ends import ends_sentence


@pytest.mark.parametrize("text", ["یہ ٹھیک ہے۔", "ደህና ነው።", "Լավ է։", "ល្អណាស់។", "Gut.“"])
def test_every_scripts_stop_ends_a_caption_and_a_line(text):
    assert ends_sentence(text) and may_end_paragraph(text)
    assert not ends_sentence(text[:-2]) and not may_end_paragraph(text[:-2])
