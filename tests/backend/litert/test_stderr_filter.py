from tests.support.command import run_app

# Writes at the very moment that LiteRT's greeting is being kept off standard error.
INTERJECTION = """
import sys
from backend.speech.runtime import Graph
start = Graph.__init__
def interject(*arguments):
    Graph.__init__ = start
    print("Said before.", file=sys.stderr, flush=True)
    start(*arguments)
    print("Said after.", file=sys.stderr, flush=True)
Graph.__init__ = interject
"""


def test_only_the_greeting_is_lost_while_the_first_graph_loads(use_models):
    use_models("whisper-tiny")
    ran = run_app("models", "verify", "whisper-tiny", prelude=INTERJECTION)
    assert ran.returncode == 0
    assert "Said before.\nSaid after.\n" in ran.stderr
    assert "XNNPACK" not in ran.stderr
