import numpy as np
import pytest

from backend.audio.fitting import SpeechEvidence, best_fit
from models.cancellation import CancelToken
from tests.support.media import RATE, scene, silence


def heard(sound):
    evidence = SpeechEvidence()
    for start in range(0, len(sound), RATE):
        evidence.feed(sound[start : start + RATE])
    return evidence.values()


@pytest.fixture(scope="module")
def film():
    sound, cues = scene(0)
    return heard(sound), cues


@pytest.mark.parametrize("offset", [-60, -1.3, 0, 60])
@pytest.mark.parametrize("scale", [1, 25 / 23.976, 23.976 / 25, 1.012])
def test_an_offset_and_a_drift_are_undone(film, scale, offset):
    evidence, cues = film
    cues = [cue for cue in cues if cue[0] * scale + offset > 0]
    fit = best_fit((np.array(cues) * scale + offset).tolist(), evidence, CancelToken())
    assert max(abs(fit(start * scale + offset) - start) for start, _ in cues) < 0.2


def test_other_speech_silence_and_a_few_cues_give_no_fit(film):
    evidence, cues = film
    assert best_fit(scene(1)[1], evidence, CancelToken()) is None
    assert best_fit(cues, heard(silence(60)), CancelToken()) is None
    assert best_fit(cues[:3], evidence, CancelToken()) is None
    assert best_fit([(9000 + a, 9000 + b) for a, b in cues], evidence, CancelToken()) is None
