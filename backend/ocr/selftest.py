"""Whether Tesseract can load a language's data and run with it."""

from contextlib import closing
from pathlib import Path

import numpy as np

from backend.ocr.languages import ORIENTATION
from backend.ocr.tesseract.request import Mode
from backend.ocr.tesseract.runner import Tesseract
from models.cancellation import CancelToken
from models.tessdata import SUFFIX


def self_test(folder: Path) -> None:
    """No font for every script is at hand, so this shows only that it runs: on a few strokes."""
    pixels = np.full((60, 120), 255, np.uint8)
    pixels[15:45, 20:100] = np.where(np.arange(80) % 16 < 4, 0, 255)
    with closing(Tesseract(CancelToken())) as tesseract:
        for name in (file.stem for file in folder.glob(f"*{SUFFIX}")):
            if name == ORIENTATION:
                tesseract.orientation(pixels, 200, {name: folder})
            else:
                tesseract.read(pixels, 200, {name: folder}, Mode.LINE)
