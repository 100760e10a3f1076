"""Finding the engine's messages in its source."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[2]

# What never reaches the window: the command line's flags, the export, and texts for models to read.
_ELSEWHERE = ("backend/flags.py", "models/export/", "backend/text/summary.py")
_SENTENCE = re.compile(r"[A-Z`“{].* .*\S[.?]", re.DOTALL)
_FOR_DEVELOPERS = re.compile(
    r"_?log\.\w+|re\.\w+|(Value|Type|Runtime|Key|Attribute|Import|Assertion)Error|Warning"
)
_FOR_MODELS = {"_REPORT", "_PLAIN_SENTENCE"}


def engine_templates() -> list[str]:
    """Each `Message`'s template, and each string that is whole sentences."""
    paths = sorted(path for top in ("backend", "models") for path in (ROOT / top).rglob("*.py"))
    paths.append(ROOT / "app/gui/application.py")
    said = (p for p in paths if not p.relative_to(ROOT).as_posix().startswith(_ELSEWHERE))
    return list(dict.fromkeys(t for p in said for t in templates_in(ast.parse(p.read_bytes()))))


def templates_in(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(value=ast.Constant()) | ast.JoinedStr():
            return
        case ast.Assign(targets=[ast.Name(id=name)]) if name in _FOR_MODELS:
            return
        case ast.Call(func=function) if _FOR_DEVELOPERS.fullmatch(ast.unparse(function)):
            return
        case ast.Call(func=ast.Name(id="Message"), args=[ast.Constant(value=str(template))]):
            yield template
        case ast.Constant(value=str(text)) if _SENTENCE.fullmatch(text):
            yield text
    for child in ast.iter_child_nodes(node):
        yield from templates_in(child)
