"""Where both of the frozen programs start."""

import os
import sys

from app.cli import main

if sys.platform == "linux":
    # The loader has read the bundle's search path. Programs that Tolka starts, such as a file
    # manager, must not inherit it, and a child Tolka has to set it up anew.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

# It would make sounddevice ask for a PortAudio that is not in the bundle.
os.environ.pop("SD_ENABLE_ASIO", None)

if sys.argv[1:] == ["--gpu-process"]:
    from backend.litert.gpu import child

    sys.exit(child.main())
if sys.argv[1:] == ["--tesseract-process"]:
    from backend.ocr.tesseract import child as tesseract

    sys.exit(tesseract.main())
if sys.argv[1:2] == ["--first-pixel"]:
    # For the smoke test, which cannot see the picture in Review: its red, green and blue.
    from pathlib import Path

    from backend.video.film import Film

    picture = Film(Path(sys.argv[2])).picture_at(1, 64, 64)
    print(*picture.pixels[2::-1] if picture else ())
    sys.exit()
sys.exit(main())
