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

if sys.argv[1:] == ["--gpu-process"]:
    from backend.litert.gpu import child

    sys.exit(child.main())
if sys.argv[1:] == ["--tesseract-process"]:
    from backend.ocr.tesseract import child as tesseract

    sys.exit(tesseract.main())
sys.exit(main())
