"""The self-test that fits a model, as `models.install` asks for it."""

from models.pins import check_libraries
from models.store import InstalledModel, damaged_model


def self_test(model: InstalledModel) -> None:
    """Run the model on a known input. Raises `ModelError` if the answer is wrong."""
    if model.kind == "speech":
        from backend.speech import selftest as speech

        speech.self_test(model.folder, model.family)
    elif model.kind == "speakers":
        from backend.speakers import selftest as speakers

        speakers.self_test(model.folder, model.manifest.checkpoint[0].sha256)
    elif model.kind == "recognition":
        from backend.ocr import selftest as recognition

        recognition.self_test(model.folder)
    else:
        from backend.text import selftest as text

        text.self_test(model.folder, model.family, model.manifest.self_test)


def verify(model: InstalledModel) -> bool:
    """Check the hashes, then run the self-test. Returns whether graphs had to be rebuilt."""
    if damaged := model.damaged_files(thorough=True):
        raise damaged_model(model.name, damaged)
    check_libraries(model.family)
    rebuilt = model.restore_graphs()
    self_test(model)
    return rebuilt
