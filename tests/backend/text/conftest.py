from contextlib import closing

import ctranslate2
import pytest

from backend.text.families import get_family
from backend.text.translator import Translator
from tests.support.translating import ScriptedModel, copy_real_tokenizer, write_letter_tokenizer


@pytest.fixture(scope="session")
def letter_folder(tmp_path_factory):
    return write_letter_tokenizer(tmp_path_factory.mktemp("letters"))


@pytest.fixture(scope="session")
def small100_folder(shared_data, tmp_path_factory):
    """SMALL-100's real tokenizer, without weights."""
    return copy_real_tokenizer(shared_data, tmp_path_factory.mktemp("small100"))


@pytest.fixture
def scripted(letter_folder, monkeypatch):
    """`scripted(script)` is a translator whose model answers by the script, and that model."""
    translators = []

    def make(script, folder=letter_folder, family="small100", threads=1):
        model = ScriptedModel(get_family(family).load_vocabulary(folder), script)
        monkeypatch.setattr(ctranslate2, "Translator", lambda *args, **options: model)
        translators.append(Translator(folder, family, threads, "cpu"))
        return translators[-1], model

    yield make
    for translator in translators:
        translator.close()


@pytest.fixture(scope="session")
def t5(installed_model):
    with closing(Translator(installed_model("t5-small").folder, "t5", threads=1)) as translator:
        yield translator
