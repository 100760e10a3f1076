"""The self-test that fits a model, as `models.install` asks for it."""

from models.store import InstalledModel


def self_test(model: InstalledModel) -> None:
    """Run the model on a known input. Raises `ModelError` if the answer is wrong."""
    if model.kind == "speech":
        from backend.speech import selftest as speech

        speech.self_test(model.folder)
    else:
        from backend.text import selftest as text

        text.self_test(model.folder, model.family, model.manifest.self_test)
