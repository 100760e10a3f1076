"""The process that holds Tesseract's library, which cannot be interrupted and aborts on a fault.

A request is a line of JSON and then the pixels. Its answer is a line of JSON.
"""

import os
import signal
import sys
from functools import lru_cache
from typing import Any

import msgspec

from backend.ocr.tesseract.request import VARIABLES, Answer, Mode, Request


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    os.environ["OMP_THREAD_LIMIT"] = "1"  # Whole pages in parallel are faster.
    with os.fdopen(os.dup(0), "rb") as requests, os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        while line := requests.readline():
            request = msgspec.json.decode(line, type=Request)
            pixels = requests.read(request.columns * request.rows)
            if len(pixels) < request.columns * request.rows:
                return 1
            try:
                answer = Answer(_answer(request, pixels))
            except (ImportError, OSError, RuntimeError) as error:
                answer = Answer(failure=str(error))
            answers.write(msgspec.json.encode(answer) + b"\n")
            answers.flush()
    return 0


def _answer(request: Request, pixels: bytes) -> str:
    api = _api(request.folder, request.languages)
    api.SetPageSegMode(request.mode)
    api.SetImageBytes(pixels, request.columns, request.rows, 1, request.columns)
    api.SetSourceResolution(request.dpi)
    try:
        if request.mode != Mode.ORIENTATION:
            api.Recognize()
            return api.GetHOCRText(0) + api.GetUTF8Text()
        if not (found := api.DetectOrientationScript()):
            return ""
        return f"Orientation in degrees: {found['orient_deg']}\nScript: {found['script_name']}\n"
    finally:
        api.Clear()


@lru_cache(maxsize=4)
def _api(folder: str, languages: str) -> Any:
    import tesserocr

    # On Windows, Tesseract cannot open a path with letters outside the system's code page.
    os.chdir(folder)
    try:
        variables = {} if languages == "osd" else VARIABLES
        return tesserocr.PyTessBaseAPI("./", languages, variables=variables)
    finally:
        os.chdir(os.sep)  # Windows cannot delete a process's working folder.


if __name__ == "__main__":
    sys.exit(main())
