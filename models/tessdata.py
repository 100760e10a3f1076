"""Tesseract's language data, as models: a file each, which needs no conversion."""

import csv
import shutil
from collections.abc import Iterable
from functools import cache
from pathlib import Path

VERSION = 1
FAMILY = "tesseract"
SUFFIX = ".traineddata"
FOLDER_URL = (
    "https://raw.githubusercontent.com/tesseract-ocr/tessdata_fast"
    "/87416418657359cb625c412a48b6e1d6d41c29bd"
)


def model_name(name: str) -> str:
    """The catalogue's name for the data that Tesseract calls `name`."""
    return f"{FAMILY}-{name.replace('_', '-')}"


@cache
def built_in_names() -> frozenset[str]:
    return frozenset(row["name"] for row in _rows())


def offered(mistaken: str, names: Iterable[str]) -> list[str]:
    """The names to offer in place of a mistaken one: languages only if it is like them."""
    is_language = mistaken.startswith(FAMILY[:4])
    return [name for name in names if name.startswith(f"{FAMILY}-") == is_language]


def catalog_tables() -> dict[str, dict[str, object]]:
    """What each would be as a table of the catalogue."""
    return {
        model_name(row["name"]): {
            "family": FAMILY,
            "description": row["description"],
            "url": FOLDER_URL,
            "licence": "Apache-2.0",
            "files": [
                {"name": row["name"] + SUFFIX, "size": int(row["size"]), "sha256": row["sha256"]}
            ],
        }
        for row in _rows()
    }


def convert(source: Path, target: Path) -> None:
    for file in source.glob(f"*{SUFFIX}"):
        shutil.copyfile(file, target / file.name)


def _rows() -> list[dict[str, str]]:
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
