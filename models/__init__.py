"""The model manager: catalogue, downloads, conversion and the store."""

import sys

from models.forwards import Finder

sys.meta_path.insert(0, Finder())
