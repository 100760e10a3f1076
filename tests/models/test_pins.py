import pytest

from models import pins
from models.errors import ModelError


@pytest.fixture
def pretend(monkeypatch):
    def pretend(**versions):
        monkeypatch.setattr(pins, "installed_version", lambda n: versions.get(n, pins.UNKNOWN))

    return pretend


@pytest.mark.parametrize(
    "versions",
    [
        {"ctranslate2": "3.2.0"},
        {"ctranslate2": "3.3.0", "transformers": "4.25.1"},
        {"ctranslate2": "4.4.0", "transformers": "4.41.0"},
        {"ctranslate2": "4.6.3", "transformers": "5.1.0rc1"},
    ],
)
def test_a_bad_version_is_refused_with_the_fix_for_text_models_alone(pretend, versions):
    pretend(**versions)
    with pytest.raises(ModelError, match=r'pip install --upgrade "ctranslate2>=4\.7\.0"'):
        pins.check_libraries("small100")
    pins.check_libraries("whisper")


@pytest.mark.parametrize("versions", [{"ctranslate2": "4.10.0", "transformers": "5.0.0"}, {}])
def test_a_sound_or_unknown_version_is_accepted(pretend, versions):
    pretend(**versions)
    pins.check_libraries("t5")
    assert pins.library_versions("t5")["ctranslate2"] == versions.get("ctranslate2", "unknown")
