"""Going back over skipped speech, with a model that skips to order."""

from backend.audio.activity import ActivityDetector
from backend.speech.parakeet.recovery import complete
from backend.transcripts.transcript import Word
from tests.support.media import RATE, join, silence, speech, tone

FIRST = len(speech("train")) / RATE
HEARD = [Word(0.0, FIRST, " First.", 0.99)]


class Model:
    def __init__(self, hears):
        self.hears, self.asked = hears, []

    def encode(self, clip):
        self.asked.append(clip)

    def words(self, clip, encoded, before=""):
        return [Word(clip.start, clip.end, " Second.", 0.99)] if self.hears else []


def completed(model, later):
    clip = ActivityDetector().feed(join(speech("train"), silence(0.3), later))
    return complete(model, clip, HEARD)


def test_skipped_speech_is_heard_again_by_itself_however_quiet():
    for level in 1, 0.01:
        model = Model(hears=True)
        segments = completed(model, level * speech("coffee"))
        assert [segment.text for segment in segments] == ["First.", "Second."]
        assert abs(model.asked[0].start - FIRST) < 0.05


def test_speech_that_still_gives_no_words_is_flagged():
    _, gap = completed(Model(hears=False), speech("coffee"))
    assert (gap.text, gap.flags) == ("", ("untranscribed",))
    assert gap.end - gap.start > len(speech("coffee")) / RATE


def test_silence_and_beeps_are_not_heard_again():
    for later in silence(3), join(*[tone(0.3, 1000), silence(0.2)] * 6):
        model = Model(hears=True)
        assert len(completed(model, later)) == 1
        assert model.asked == []
