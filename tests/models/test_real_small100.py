"""SMALL-100's real weights. These run wherever the hub gives them."""

import pytest

from app.cli import main
from backend.inference.selftest import self_test
from models.hub import HubRefusal

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def small100(installed_model):
    try:
        return installed_model("small100")
    except HubRefusal as refusal:
        pytest.skip(refusal.cause)


def test_it_has_the_size_of_published_conversions_and_gives_their_outputs(small100):
    size = (small100.folder / "model.bin").stat().st_size
    assert size == 338_727_246
    self_test(small100)


@pytest.mark.parametrize(
    ("text", "language", "word"),
    [
        ("We do not know what is happening.", "es", "sabemos"),
        ("生活就像一盒巧克力。", "en", "chocolate"),
        ("जीवन एक चॉकलेट बॉक्स की तरह है।", "fr", "chocolat"),
    ],
)
def test_it_translates_by_default(small100, use_models, tmp_path, text, language, word):
    use_models("small100")
    (tmp_path / "note.txt").write_text(text, "utf-8")
    assert main(["--headless", str(tmp_path / "note.txt"), "--to", language, "--offline"]) == 0
    assert word in (tmp_path / f"note.{language}.txt").read_text("utf-8")
