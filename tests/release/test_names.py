"""Every public module and name of a release can still be imported, and called as it was."""

import inspect
import pkgutil
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from models.forwards import TABLE

FORWARDS = TABLE.read_text()
NEED_TENSORFLOW = [
    f"models.export.{name}" for name in ("int8_weights", "whisper_network", "whisper_tflite")
]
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


def changed_in(module):
    changed = []
    for line in NAMES[module]:
        name, is_callable, parameters = line.removesuffix(")").partition("(")
        found = pkgutil.resolve_name(name if ":" in name else f"{name}:")
        if is_callable and callable(found) and not takes(found, parameters):
            changed.append(line)
    return changed


@pytest.mark.parametrize("module", [module for module in NAMES if module not in NEED_TENSORFLOW])
def test_a_module_has_all_that_it_had(module):
    assert changed_in(module) == []


@pytest.mark.reference
def test_the_modules_that_need_tensorflow_have_all_that_they_had():
    # In a process of its own, because TensorFlow and LiteRT each bring a copy of the runtime.
    code = "from tests.release.test_names import *; print(*map(changed_in, NEED_TENSORFLOW))"
    said = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2])
    assert said.split() == [b"[]"] * len(NEED_TENSORFLOW)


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


def test_a_star_import_gives_the_names_that_have_moved_too():
    names = {}
    exec("from models.convert.whisper_graph_files import *", names)
    assert {"STAMP", "graph_path", "graph_names", "load_graph"} <= set(names)
