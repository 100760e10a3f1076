"""TMX files, and the real translator around a model that is easy to tell from a person."""

import codecs
from xml.sax.saxutils import escape

import ctranslate2
import pytest

from backend.inference.loaded_models import LoadedModels
from backend.text.families import get_family
from backend.text.translator import Translator
from tests.support.translating import ScriptedModel, write_letter_tokenizer


def machine(text):
    """What the model makes of a sentence. Its markers stay."""
    return codecs.encode(text.replace("X1", "K1"), "rot13")


def unit(source, target, languages=("en", "de"), attributes=""):
    """The texts are XML."""
    variants = "".join(
        f'<tuv xml:lang="{language}"><seg>{text}</seg></tuv>'
        for language, text in zip(languages, (source, target), strict=True)
    )
    return f"<tu {attributes}>{variants}</tu>\n"


def tmx(*units, header='srclang="en"', encoding="utf-8"):
    return (
        f'<?xml version="1.0" encoding="{encoding}"?>\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">\n'
        f'<tmx version="1.4"><header {header}/>\n<body>\n{"".join(units)}</body></tmx>\n'
    ).encode(encoding)


def write_memory(path, pairs, languages=("en", "de")):
    path.write_bytes(tmx(*(unit(escape(a), escape(b), languages) for a, b in pairs.items())))
    return path


@pytest.fixture(scope="session")
def letters(tmp_path_factory):
    return write_letter_tokenizer(tmp_path_factory.mktemp("letters"))


@pytest.fixture
def model(scripted, letters, monkeypatch):
    """In place of the scripted translator, which knows no sentences."""
    made = ScriptedModel(get_family("small100").load_vocabulary(letters), machine)
    monkeypatch.setattr(ctranslate2, "Translator", lambda *args, **options: made)
    monkeypatch.setattr("backend.text.fallback.find_doubts", lambda *args: ())
    monkeypatch.setattr(
        LoadedModels, "_load_translator", lambda *args: Translator(letters, "small100", 1, "cpu")
    )
    return made
