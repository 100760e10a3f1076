import numpy as np
import pytest

from backend.audio.clock import FRAME, frames
from backend.live.gate import SpeechGate
from backend.speech.whisper.live.lead_in import LeadIn, RecentSpeech
from tests.support.media import noise, silence


def test_only_whole_phrases_that_fit_lead_in_and_each_ends_where_the_next_began():
    recent, gate = RecentSpeech(), SpeechGate()
    recent.add(gate.feed(noise(3, 0.2)), (1, 2))
    recent.add(gate.feed(noise(3, 0.2)), (3,))
    recent.continue_at(frames(5))
    both, last = recent.lead_in(frames(5)), recent.lead_in(frames(4.9))
    assert (both.tokens, both.length, len(both.samples)) == ((1, 2, 3), 250, 250 * FRAME)
    assert (last.tokens, last.length) == ((3,), 100)
    assert recent.lead_in(frames(1)) is None
    assert recent.lead_in(-1) is None


@pytest.mark.parametrize(
    ("peaks", "expected"), [([95, 110, 130, 150], False), ([10, 30, 60, 120], True)]
)
def test_text_that_listened_to_the_lead_in_is_noticed(peaks, expected):
    lead_in = LeadIn(silence(2), (1, 2))
    assert lead_in.was_read_again(np.eye(200, dtype=np.float32)[peaks]) is expected
