"""A glossary's fingerprints, worked out once for all the files of a batch."""

from dataclasses import dataclass

from backend.storage.records import fingerprint
from backend.text.glossary.terms import Glossary


@dataclass(frozen=True)
class Fingerprints:
    """Of all of it, and of the `terms` that speech is told to expect. Empty if it has none."""

    whole: str = ""
    terms: str = ""


_last: tuple[Glossary, Fingerprints] = Glossary(), Fingerprints()


def glossary_fingerprints(glossary: Glossary) -> Fingerprints:
    global _last
    if not glossary.terms:
        return Fingerprints()
    known, made = _last
    if known is not glossary:
        made = Fingerprints(fingerprint(glossary), fingerprint(glossary.prompt()))
        _last = glossary, made
    return made
