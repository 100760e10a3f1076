"""What tells a line that was wrapped from one that was ended, in plain text and in PDF."""

from backend.typography import sentence_ends


def may_end_paragraph(text: str) -> bool:
    return sentence_ends.ends_sentence(text, "") or text.endswith((":", "："))
