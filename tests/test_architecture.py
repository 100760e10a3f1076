"""The boundaries between packages, read from the source's import statements."""

import ast
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from importlib.util import resolve_name
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PACKAGES = ("app", "backend", "models", "resources")
NETWORK = ("urllib.request", "http.client", "socket", "ssl", "truststore", "huggingface_hub")


@cache
def imports():
    """For each source file, the dotted names that it imports anywhere in its body."""
    paths = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    return {path.relative_to(ROOT).as_posix(): imported_by(path) for path in paths}


def imported_by(path):
    package = ".".join(path.relative_to(ROOT).parent.parts)
    names = set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names.update(f"{module}.{alias.name}" for alias in node.names)
    return names


def importers(*modules, under=""):
    prefixes = tuple(f"{module}." for module in modules)
    return {
        path
        for path, names in imports().items()
        if path.startswith(under) and any(f"{name}.".startswith(prefixes) for name in names)
    }


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("app/", ["tests", "benchmarks"]),
        ("backend/", ["app", "tests", "benchmarks"]),
        ("models/", ["app", "backend", "tests", "benchmarks"]),
        ("resources/", ["app", "backend", "models"]),
    ],
)
def test_imports_go_from_app_to_backend_to_models(folder, forbidden):
    assert importers(*forbidden, under=folder) == set()


def test_only_the_window_imports_qt():
    assert importers("PySide6") == importers("PySide6", under="app/gui/") != set()


def test_one_module_imports_the_litert_interpreter():
    assert importers("ai_edge_litert.interpreter") == {"backend/litert/interpreter.py"}


def test_one_module_runs_ctranslate2_and_one_writes_its_models():
    assert importers("ctranslate2") == {"backend/text/runtime.py", "models/convert/ct2.py"}


def test_one_module_uses_the_network():
    assert importers(*NETWORK) == {"models/download.py"}


def test_document_formats_know_no_model():
    engines = ("backend.speech", "backend.text.translator", "backend.text.runtime", "models.store")
    assert importers(*engines, under="backend/documents/") == set()


def test_samplers_know_no_model():
    samplers = "backend/speech/sampl"
    assert any(path.startswith(samplers) for path in imports())
    assert (
        importers("backend.litert.interpreter", "backend.speech.whisper.model", under=samplers)
        == set()
    )


def test_the_dependencies_are_exactly_what_the_source_imports():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    modules = {name.partition(".")[0] for names in imports().values() for name in names}
    libraries = modules - sys.stdlib_module_names - {*PACKAGES, "tensorflow"}
    providers = packages_distributions()
    used = {m: {canonicalize_name(name) for name in providers.get(m, ())} for m in libraries}
    assert {module for module, names in used.items() if not names & declared} == set()
    assert declared - set().union(*used.values()) == set()


def test_the_launcher_needs_only_the_standard_library():
    modules = {name.partition(".")[0] for name in imported_by(ROOT / "packaging" / "run.py")}
    assert modules <= sys.stdlib_module_names
    # With an __init__.py, the folder would hide the library of the same name.
    assert not (ROOT / "packaging" / "__init__.py").exists()
