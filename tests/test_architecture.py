"""The boundaries between packages, read from the source's import statements.

Each check returns what breaks it, and is also tried on a small tree with a planted fault.
"""

import ast
import sys
import tomllib
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import packages_distributions
from importlib.util import resolve_name
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PACKAGES = ("app", "backend", "models", "resources")

# The engine and its data types. For annotations, app/ may import anything.
OPEN_TO_APP = (
    "backend.authorship",
    "backend.documents.pdf.typesetting.typesetter",
    "backend.engine",
    "backend.events",
    "backend.faults",
    "backend.flags",
    "backend.job",
    "backend.languages",
    "backend.library.cues",
    "backend.library.edits",
    "backend.library.entries",
    "backend.library.finding",
    "backend.library.lines",
    "backend.library.quotes",
    "backend.library.result",
    "backend.live.events",
    "backend.logs",
    "backend.options",
    "backend.text.glossary.terms",
    "backend.transcripts.clock",
    "backend.transcripts.transcript",
    "models.atomic",
    "models.cancellation",
    "models.errors",
    "models.families",
    "models.messages",
    "models.paths",
    "models.progress",
)
OPEN_TO_ONE_MODULE = {
    "app": "models",  # which sets up the forwards
    "app.commands.models": "models.convert.child",  # a frozen build is its own converter
}
RETIRED = "backend.retired"

MODELS = (
    "backend.engine",
    "backend.inference",
    "backend.litert",
    "backend.speakers",
    "backend.speech",
    "backend.text.runtime",
    "backend.text.summary",
    "backend.text.translator",
    "models.catalog",
    "models.store",
)
# A package, and what it may not import.
FORBIDDEN = {
    "app": ("tests", "benchmarks"),
    "backend": ("app", "tests", "benchmarks"),
    "models": ("app", "backend", "tests", "benchmarks"),
    "resources": ("app", "backend", "models"),
    "backend.documents": MODELS,
    "backend.storage": MODELS,
    "backend.typography": MODELS,
    "backend.speakers": ("backend.speech",),
    "backend.speech.samplers": ("backend.litert", "backend.speech.whisper"),
}
NETWORK = ("urllib.request", "http.client", "socket", "ssl", "truststore", "huggingface_hub")
# Some modules, and the only places that import them.
CONFINED = {
    ("PySide6",): ("app.gui", "app.typesetting"),
    ("ai_edge_litert.interpreter",): ("backend.litert.interpreter",),
    ("ai_edge_litert.compiled_model",): ("backend.litert.gpu.child",),
    ("ctranslate2",): ("backend.text.runtime", "models.convert.ct2"),
    NETWORK: ("models.download",),
    ("pickle",): ("models.torch_file",),
    ("models.torch_file",): ("models.campplus.convert",),
    ("backend.speech.whisper",): (
        "backend.speech.whisper",
        "backend.speech.families",
        # Whisper stands in where Parakeet cannot hold the language.
        "backend.speech.parakeet.language",
        "backend.speech.parakeet.transcriber",
    ),
    ("backend.speech.parakeet",): ("backend.speech.parakeet", "backend.speech.families"),
}


@dataclass(frozen=True)
class Import:
    """`name` is all that is spelt out. `module` is the part of it that names a module."""

    importer: str
    name: str
    module: str
    for_types: bool

    def __str__(self):
        return f"{self.importer} -> {self.module}"


class Source:
    def __init__(self, root):
        self.root = root
        paths = [path for package in PACKAGES for path in (root / package).rglob("*.py")]
        self.modules = {self._name(path): path for path in paths}

    @cached_property
    def imports(self):
        return [each for path in self.modules.values() for each in self.read(path)]

    def read(self, path):
        """Every import in the file, also those inside functions."""
        importer, package = self._name(path), ".".join(path.relative_to(self.root).parent.parts)
        tree = ast.parse(path.read_bytes())
        for_types = {
            inner
            for node in ast.walk(tree)
            if isinstance(node, ast.If)
            and ast.unparse(node.test) in ("TYPE_CHECKING", "typing.TYPE_CHECKING")
            for statement in node.body
            for inner in ast.walk(statement)
        }
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    yield Import(importer, alias.name, alias.name, node in for_types)
            elif isinstance(node, ast.ImportFrom):
                origin = resolve_name("." * node.level + (node.module or ""), package)
                for name in (f"{origin}.{alias.name}" for alias in node.names):
                    module = name if name in self.modules else origin
                    yield Import(importer, name, module, node in for_types)

    def is_package(self, name):
        return self.root.joinpath(*name.split(".")).is_dir()

    def _name(self, path):
        parts = path.relative_to(self.root).with_suffix("").parts
        return ".".join(parts).removesuffix(".__init__")


SOURCE = Source(ROOT)


def within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def listed(imports):
    return sorted({str(each) for each in imports})


def siblings(each):
    """The two children of one package that the import leads from and to."""
    ends = [[*name.split("."), "__init__"] for name in (each.importer, each.module)]
    depth = next(n for n, (a, b) in enumerate(zip(*ends, strict=False), start=1) if a != b)
    return tuple(".".join(end[:depth]) for end in ends)


def knots(imports):
    """For each group of siblings that all reach each other, the imports that tie it."""
    edges = defaultdict(set)
    for start, end in map(siblings, imports):
        edges[start].add(end)
    reach = defaultdict(set)
    for start in list(edges):
        waiting = [start]
        while waiting:
            new = edges[waiting.pop()] - reach[start]
            reach[start] |= new
            waiting += new
    tied = defaultdict(list)
    for each in imports:
        start, end = siblings(each)
        if start in reach[end]:
            tied[frozenset(node for node in reach[start] if start in reach[node])].append(each)
    return tied


def circles(source):
    """Plain modules may name each other in annotations. A package may not be in any circle."""
    own = [i for i in source.imports if i.module in source.modules and i.module != i.importer]
    found = knots([each for each in own if not each.for_types])
    found |= {
        nodes: ties for nodes, ties in knots(own).items() if any(map(source.is_package, nodes))
    }
    return {" ".join(sorted(nodes)): rarest_first(ties) for nodes, ties in found.items()}


def rarest_first(ties):
    """The direction that few imports take is usually the wrong one."""
    count = Counter(map(siblings, ties))
    return list(dict.fromkeys(map(str, sorted(ties, key=lambda each: count[siblings(each)]))))


def past_the_engine(source):
    return listed(
        each
        for each in source.imports
        if within(each.importer, "app")
        and within(each.module, "backend", "models")
        and each.module not in (*OPEN_TO_APP, OPEN_TO_ONE_MODULE.get(each.importer))
        and not each.for_types
    )


def by_old_paths(source):
    rows = (source.root / "resources" / "forwards.tsv").read_text("utf-8").splitlines()[1:]
    released = [row.partition("\t")[0] for row in rows]
    modules = [RETIRED, *(path for path in released if ":" not in path)]
    names = {path.replace(":", ".") for path in released} - source.modules.keys()
    return listed(i for i in source.imports if i.name in names or within(i.name, *modules))


def forbidden(source, package):
    inside = (each for each in source.imports if within(each.importer, package))
    return listed(each for each in inside if within(each.name, *FORBIDDEN[package]))


def escaped(source, modules):
    users = (each for each in source.imports if within(each.name, *modules))
    return listed(each for each in users if not within(each.importer, *CONFINED[modules]))


def named_in_vain(source):
    """A rule about a module that has been renamed would hold for ever."""
    groups = [OPEN_TO_APP, *OPEN_TO_ONE_MODULE.items(), FORBIDDEN, *FORBIDDEN.values()]
    named = {RETIRED}.union(*groups, *CONFINED.values(), *CONFINED)
    return sorted(name for name in named if within(name, *PACKAGES) and name not in source.modules)


def test_there_is_no_circle():
    assert circles(SOURCE) == {}


def test_the_front_ends_use_only_the_engine_and_its_data_types():
    assert past_the_engine(SOURCE) == []


def test_the_source_uses_no_path_of_an_earlier_release():
    assert by_old_paths(SOURCE) == []


@pytest.mark.parametrize("package", FORBIDDEN)
def test_a_package_keeps_to_its_side(package):
    assert forbidden(SOURCE, package) == []


@pytest.mark.parametrize("modules", CONFINED, ids=lambda modules: modules[0])
def test_what_is_confined_is_imported_in_its_places_and_nowhere_else(modules):
    assert escaped(SOURCE, modules) == []
    users = [each.importer for each in SOURCE.imports if within(each.name, *modules)]
    assert [place for place in CONFINED[modules] if not any(within(u, place) for u in users)] == []


def test_every_module_that_a_rule_names_exists():
    assert named_in_vain(SOURCE) == []


def test_the_dependencies_are_exactly_what_the_source_imports():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    modules = {each.name.partition(".")[0] for each in SOURCE.imports}
    libraries = modules - sys.stdlib_module_names - {*PACKAGES, "tensorflow"}
    providers = packages_distributions()
    used = {m: {canonicalize_name(name) for name in providers.get(m, ())} for m in libraries}
    assert {module for module, names in used.items() if not names & declared} == set()
    assert declared - set().union(*used.values()) == set()


def test_the_launcher_needs_only_the_standard_library():
    modules = {each.name.partition(".")[0] for each in SOURCE.read(ROOT / "packaging" / "run.py")}
    assert modules <= sys.stdlib_module_names
    # With an __init__.py, the folder would hide the library of the same name.
    assert not (ROOT / "packaging" / "__init__.py").exists()


@pytest.fixture
def plant(tmp_path):
    """`plant({"backend.a": "import backend.b"})` writes the modules and their packages."""

    def write(modules):
        for name, text in modules.items():
            path = tmp_path.joinpath(*name.split(".")).with_suffix(".py")
            path.parent.mkdir(parents=True, exist_ok=True)
            for folder in path.relative_to(tmp_path).parents[:-1]:
                (tmp_path / folder / "__init__.py").touch()
            path.write_text(text)
        return Source(tmp_path)

    return write


PLAIN, LAZY, FOR_TYPES = "import {}", "def f():\n    import {}", "if TYPE_CHECKING:\n    import {}"


@pytest.mark.parametrize("form", [PLAIN, LAZY, FOR_TYPES])
@pytest.mark.parametrize("parent", ["app", "backend", "models", "backend.text.spans"])
def test_a_planted_circle_of_packages_is_found(plant, parent, form):
    # No two modules import each other: only their packages do.
    one_way = {
        f"{parent}.a.one": f"from {parent}.b import two",
        f"{parent}.b.two": "from ..loose import name",
        f"{parent}.a.three": "",
        f"{parent}.loose": "",
        f"{parent}.onlooker": f"import {parent}.a.one",
    }
    assert circles(plant(one_way)) == {}
    closed = plant({f"{parent}.loose": form.format(f"{parent}.a.three")})
    assert list(circles(closed)) == [f"{parent}.a {parent}.b {parent}.loose"]


@pytest.mark.parametrize(("form", "found"), [(PLAIN, True), (LAZY, True), (FOR_TYPES, False)])
def test_a_planted_circle_of_modules_passes_only_for_annotations(plant, form, found):
    source = plant({"backend.a": "from . import b", "backend.b": form.format("backend.a")})
    assert bool(circles(source)) == found


def test_a_planted_circle_through_an_init_file_is_found(plant):
    source = plant({"models.__init__": "import models.a", "models.a": "from models import name"})
    assert list(circles(source)) == ["models.__init__ models.a"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("from backend.engine import Engine", False),
        ("from backend.live import events", False),
        (FOR_TYPES.format("backend.live.session"), False),
        (LAZY.format("backend.live.session"), True),
        ("if TYPE_CHECKING:\n    pass\nelse:\n    import models.store", True),
        ("from backend.live import session", True),
        ("from backend.jobs.runner import failure", True),
        ("import models.convert.child", True),
    ],
)
def test_a_planted_way_past_the_engine_is_found(plant, text, found):
    source = plant({"app.gui.page": text, "backend.live.events": "", "backend.live.session": ""})
    assert bool(past_the_engine(source)) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("from backend.new import kept", False),
        ("import backend.older", False),
        ("from backend.new import moved", True),
        ("from backend import old", True),
        (FOR_TYPES.format("backend.old"), True),
        ("from backend.retired import TITLES", True),
    ],
)
def test_a_planted_old_path_is_found(plant, tmp_path, text, found):
    source = plant({"app.cli": text, "backend.new": "", "resources.__init__": ""})
    rows = "released\tpresent\nbackend.old\tbackend.new\nbackend.new:moved\tmodels.a:moved\n"
    (tmp_path / "resources" / "forwards.tsv").write_text(rows)
    assert bool(by_old_paths(source)) == found


@pytest.mark.parametrize("package", FORBIDDEN)
def test_a_planted_step_over_a_boundary_is_found(plant, package):
    text = "\n".join(LAZY.format(name) for name in (*FORBIDDEN[package], "json"))
    assert len(forbidden(plant({f"{package}.a": text}), package)) == len(FORBIDDEN[package])


@pytest.mark.parametrize("modules", CONFINED, ids=lambda modules: modules[0])
def test_a_planted_import_of_what_is_confined_is_found(plant, modules):
    text = f"from {modules[0]} import name"
    source = plant({CONFINED[modules][0]: text, "backend.stray": text})
    assert escaped(source, modules) == [f"backend.stray -> {modules[0]}"]


def test_a_module_that_has_gone_is_missed(plant):
    missed = named_in_vain(plant({"backend.engine": ""}))
    assert "backend.engine" not in missed
    assert {"backend.job", "backend.storage", "backend.litert", "models.download"} <= set(missed)
