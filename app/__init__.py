"""What a person touches: the command line and the window."""

import models  # noqa: F401  (it forwards the import paths of earlier releases)
