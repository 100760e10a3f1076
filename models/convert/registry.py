"""Which converter a family uses."""

from pathlib import Path
from typing import Protocol


class Converter(Protocol):
    VERSION: int
    """Raised whenever the files that `convert` writes change."""

    def convert(self, source: Path, target: Path) -> None: ...


class GraphConverter(Converter, Protocol):
    """For a family that runs on LiteRT, whose graphs can be rebuilt from its weights."""

    def graphs_are_sound(self, folder: Path) -> bool: ...

    def rebuild_graphs(self, folder: Path) -> None: ...


def converter_for(family: str) -> Converter:
    # Imported here and by name: start-up stays quick, and PyInstaller still finds them.
    if family == "whisper":
        from models.whisper import convert as whisper

        return whisper
    if family == "parakeet":
        from models.parakeet import convert as parakeet

        return parakeet
    if family == "campplus":
        from models.campplus import convert as campplus

        return campplus
    if family == "tesseract":
        from models import tessdata

        return tessdata
    from models.convert import bart, m2m100, t5

    converters: dict[str, Converter] = {
        "small100": m2m100,
        "m2m100": m2m100,
        "t5": t5,
        "bart": bart,
    }
    return converters[family]
