"""Where the app keeps what it stores."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder under which everything is stored. `TOLKA_HOME` moves it."""
    chosen = os.environ.get("TOLKA_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("tolka", appauthor=False)
