"""What the product does. Nothing here imports Qt."""

import models  # noqa: F401  (it forwards the import paths of earlier releases)
