"""Every public module and name of a release can still be imported, and called as it was."""

import inspect
import pkgutil
import re
from collections import defaultdict
from pathlib import Path

import pytest

from models.forwards import TABLE

FORWARDS = TABLE.read_text()
NAMES = defaultdict(list)
for line in (Path(__file__).parent / "0eaf91f" / "names.txt").read_text().splitlines():
    NAMES[line.partition(":")[0]].append(line)


def takes(found, parameters):
    """The parameters must have their old places and names, and new ones must be optional."""
    for old, new in re.findall(
        rf"(?m)^{found.__module__}:{found.__qualname__}\((\w+)\)\t.*\((\w+)\)$", FORWARDS
    ):
        parameters = re.sub(rf"\b{old}\b", new, parameters)
    by_place, _, by_name = (part.strip(",") for part in parameters.partition("*"))
    old = by_place.split(",") if by_place else []
    present = inspect.signature(found).parameters
    now = [name for name in present if name not in ("self", "cls")]
    added = [present[name] for name in now if name not in (*old, *by_name.split(","))]
    return (
        now[: len(old)] == old
        and all(name in now for name in by_name.split(",") if name)
        and all(
            p.default is not p.empty or p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD) for p in added
        )
    )


@pytest.mark.parametrize("module", NAMES)
def test_a_module_has_all_that_it_had(module):
    changed = []
    for line in NAMES[module]:
        name, is_callable, parameters = line.removesuffix(")").partition("(")
        try:
            found = pkgutil.resolve_name(name if ":" in name else f"{name}:")
        except ModuleNotFoundError as error:
            if error.name != "tensorflow":
                raise
            pytest.skip("needs the export extra")
        if is_callable and callable(found) and not takes(found, parameters):
            changed.append(line)
    assert changed == []


def test_an_old_name_gives_the_very_thing_that_it_became():
    rows = [row.split("\t") for row in FORWARDS.splitlines()[1:]]
    whole = [
        row for row in rows if re.fullmatch(r"[\w.]+(:\w+)?", row[0]) and "export" not in row[0]
    ]
    find = lambda name: pkgutil.resolve_name(name if ":" in name else f"{name}:")  # noqa: E731
    assert len(whole) > 100
    assert [old for old, new in whole if find(old) is not find(new)] == []


def test_old_attributes_and_keywords_work():
    from backend.engine import Engine
    from backend.text.breaks import ends_sentence

    engine = Engine()
    assert engine.workshop is engine.loaded
    assert ends_sentence(before="It is.", after="So")
