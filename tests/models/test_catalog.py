import re

import pytest

from models.catalog import load_catalog
from models.errors import ModelError

ENTRY = f"""version = 1
[models.ours]
family = "t5"
repository = "acme/ours"
revision = "abc"
licence = "MIT"
files = [
    {{ name = "config.json", size = 10, sha256 = "{"a" * 64}" }},
    {{ name = "spiece.model", size = 20, sha256 = "{"B" * 64}" }},
    {{ name = "model.safetensors", size = 0, sha256 = "{"c" * 64}" }},
]
self_test = [{{ target = "de", text = "Yes", expected = "Ja" }}]
"""


@pytest.fixture
def further(tmp_path, monkeypatch):
    monkeypatch.setenv("TOLKA_CATALOG", str(tmp_path / "catalog.toml"))
    return tmp_path / "catalog.toml"


def test_every_built_in_model_is_pinned():
    catalog = load_catalog()
    assert {"whisper-small", "whisper-large-v3-turbo", "small100", "t5-small"} <= set(catalog)
    for entry in catalog.values():
        if entry.url:
            assert entry.url.startswith("https://")
        else:
            assert re.fullmatch("[0-9a-f]{40}", entry.revision)
            assert "model.safetensors" in {file.name for file in entry.files}
        assert entry.self_test or entry.kind != "translation"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_further_catalogue_adds_entries(further, encoding):
    further.write_text(ENTRY, encoding, newline="\r\n")
    catalog = load_catalog()
    assert (catalog["ours"].kind, catalog["ours"].download_size) == ("translation", 30)
    assert catalog["ours"].self_test[0].expected == "Ja"
    assert "small100" in catalog


@pytest.mark.parametrize("text", ["Доброе утро.", "~{ab~}"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_catalogues_text_is_read_as_written(further, text, encoding):
    further.write_text(ENTRY.replace('"Ja"', f'"{text}"'), encoding)
    assert load_catalog()["ours"].self_test[0].expected == text


@pytest.mark.parametrize(
    "content", [ENTRY.replace("Ja", "Доброе утро.").encode("cp1251"), b"\x89PNG\r\n\x1a\n"]
)
def test_a_catalogue_that_is_not_unicode_is_refused_rather_than_misread(further, content):
    further.write_bytes(content)
    with pytest.raises(ModelError, match="not saved as UTF-8"):
        load_catalog()


def test_a_further_catalogue_replaces_a_built_in_entry(further):
    further.write_text(ENTRY.replace("models.ours", "models.t5-small"))
    assert load_catalog()["t5-small"].repository == "acme/ours"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("version = 1", "version = 2", "version = 1"),
        ("[models.ours]", "[models.ours", "not TOML"),
        ("models.ours", 'models."../ours"', "the name must be"),
        ('"t5"', '"marian"', "one of whisper"),
        ('revision = "abc"', "", "has no 'revision'"),
        ('licence = "MIT"', 'licence = "MIT"\nsize = 3', "size"),
        ('"config.json"', '"../config.json"', "not a plain file name"),
        ('"spiece.model"', '"other.model"', "lack spiece.model"),
        ('"model.safetensors"', '"pytorch_model.bin"', "lack the weights"),
        ('licence = "MIT"', 'licence = "MIT"\ntranscribes_only = "no"', "neither true nor false"),
        ("size = 10", 'size = "10 MB"', "whole number"),
        ("a" * 64, "abc", "64 hexadecimal"),
        ('"Ja"', "5", "not text"),
    ],
)
def test_a_faulty_catalogue_is_refused_with_its_fault(further, right, wrong, message):
    further.write_text(ENTRY.replace(right, wrong))
    with pytest.raises(ModelError, match=re.escape(message)):
        load_catalog()


def test_a_missing_catalogue_is_named(further):
    with pytest.raises(ModelError, match=r"catalog\.toml cannot be used"):
        load_catalog()


def with_url(url):
    return ENTRY.replace('repository = "acme/ours"\nrevision = "abc"', f"url = {url}")


def test_an_entry_may_name_its_own_host(further):
    further.write_text(with_url('"https://example.org/our models/für%20alle/"'), "utf-8")
    assert load_catalog()["ours"].url == "https://example.org/our%20models/f%C3%BCr%20alle"


@pytest.mark.parametrize(
    "url",
    [
        "5",
        '""',
        '"example.org/models"',
        '"file:///models"',
        '"https://me:secret@example.org/models"',
        '"https://example.org/models?download=1"',
        '"https://example.org/models/model.safetensors"',
    ],
)
def test_a_url_must_be_a_folder_on_a_web_server(further, url):
    further.write_text(with_url(url))
    with pytest.raises(ModelError, match=r"in ours, url .*folder"):
        load_catalog()


def test_a_speaker_model_is_one_file(further):
    further.write_text(ENTRY.replace('"t5"', '"campplus"'))
    with pytest.raises(ModelError, match="one torch file"):
        load_catalog()
