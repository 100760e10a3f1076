"""Bring the interface's translations up to date: `python packaging/translate.py`."""

from localisation.catalogues import compile_all, update

from app.gui.localisation.catalogues import FOLDER

if __name__ == "__main__":
    update(FOLDER)
    compile_all(FOLDER, FOLDER)
