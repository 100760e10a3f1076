import ast
import re
from pathlib import Path
from string import Formatter

from app.gui.wording import earlier_wordings, for_window, window_wordings
from models.errors import InputError
from models.messages import Message

ROOT = Path(__file__).parents[3]
COMMAND_LINE = re.compile(r"(^|[ `])--[a-z]+\b.*[ .]|`app (?!doctor)")
GUI = ROOT / "app" / "gui"
JARGON = re.compile(r"(?i)\b(hub|pack|checkpoint|decoding)s?\b(?!})")
# Those that the window's controls leave no way to, and the commands of other programs.
NEVER_IN_THE_WINDOW = re.compile(
    r"--bilingual needs|--report|Name it with --to|Give --encoding|msgfmt|pip "
)


def engine_nodes():
    for path in (p for top in ("backend", "models") for p in (ROOT / top).rglob("*.py")):
        if "export" not in path.parts:
            nodes = list(ast.walk(ast.parse(path.read_bytes())))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            yield from (node for node in nodes if node not in docstrings)


def test_every_message_that_names_an_option_has_a_wording_and_none_is_left_over(qapp):
    texts = {n.value for n in engine_nodes() if isinstance(getattr(n, "value", 0), str)}
    naming = {t for t in texts if COMMAND_LINE.search(t) and not NEVER_IN_THE_WINDOW.search(t)}
    assert naming <= set(window_wordings()) - set(earlier_wordings()) <= texts


def test_the_window_says_nothing_in_jargon(qapp):
    wordings = window_wordings()
    texts = {n.value for n in engine_nodes() if isinstance(getattr(n, "value", 0), str)}
    shown = [wordings.get(t, t) for t in texts if re.fullmatch(r"[A-Z{].* .*\.", t)]
    for path in (p for page in ("files", "models", "settings") for p in GUI.glob(f"{page}/*.py")):
        calls = (n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call))
        shown += [call.args[0].value for call in calls if ast.unparse(call.func) == "self.tr"]
    assert len(shown) > 300
    assert [text for text in shown if JARGON.search(text)] == []


def test_a_failed_download_that_the_release_stored_is_worded_for_the_window(qapp):
    stored = (
        "The hub refused https://huggingface.co/a/b/resolve/1/config.json (HTTP 403). Check the "
        "name, or set HF_ENDPOINT to a hub that has the model. Or get its folder or a pack another "
        "way, and give that to `app models import`."
    )
    assert for_window(stored).startswith("A model could not be downloaded. Try again")


def test_a_wording_uses_only_its_templates_values(qapp):
    def keys(template):
        return {key for _, key, _, _ in Formatter().parse(template) if key}

    assert [t for t, wording in window_wordings().items() if keys(wording) - keys(t)] == []


def test_no_error_or_notice_has_its_values_baked_in():
    said = re.compile(r"(Usage|Input|Output|Model|Device)Error|OutputExists|Notice|Message")
    calls = [n for n in engine_nodes() if isinstance(n, ast.Call)]
    calls = [call for call in calls if said.fullmatch(ast.unparse(call.func))]
    assert len(calls) > 100
    assert [ast.unparse(a) for c in calls for a in c.args if isinstance(a, ast.JoinedStr)] == []


def test_a_file_name_that_looks_like_an_option_stays_as_it_is(qapp):
    name = "notes --to {x} --overwrite.txt"
    error = InputError(Message("{name} is odd.", name=name), "Name its encoding with --encoding.")
    expected = f"{name} is odd. Choose “Text encoding” under “More options”."
    assert for_window(error.message) == for_window(str(error)) == expected
