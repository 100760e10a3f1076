"""The detector's figures on held-out news, for one language of each script and a few more."""

import pytest

from benchmarks.checks.detector import ALARMS, measure
from benchmarks.checks.pairs import news

LANGUAGES = "am ar bn de el es gu he hi hy ja ka km kn ko lo ml my pa ru si sw ta th tr vi zh"


@pytest.mark.slow
def test_the_checks_catch_planted_faults_and_pass_human_translations(shared_data):
    texts = [each for each in news(shared_data, "held-out") if each[0] in LANGUAGES.split()]
    tally = measure(shared_data, texts)
    assert tally.tried["all"][ALARMS] > 6000
    assert tally.share("all", ALARMS) <= 0.035
    least = {"number": 0.88, "cut off": 0.86, "ending": 0.5, "clause": 0.52, "copy": 0.98}
    assert {kind for kind in least if tally.share("all", kind) < least[kind]} == set()
    assert min(tally.share("50-60%", kind) for kind in ("ending", "clause")) >= 0.9
