"""Whether a window holds speech at all.

Whisper's no-speech probability catches noise, but stays low on much real music. Music shows in
other ways: no language stands out, the model writes little and unsurely, and there are no pauses.
"""

from backend.audio.activity import Clip
from backend.audio.clock import frames
from backend.speech.whisper.decoding import DecodingResult
from backend.speech.whisper.language import SURE, LanguageDetection

NO_SPEECH = 0.6
CERTAIN_LANGUAGE = 0.85
FLUENT_LOGPROB, PLAUSIBLE_LOGPROB = -0.6, -1.5
MUCH_TEXT = 20  # tokens: invented thanks and credits are shorter
SLOWEST_TOKEN = frames(0.7)  # of sound: nobody speaks slower, and little is invented over music


def may_be_speech(found: LanguageDetection, clip: Clip, passed_over: bool = False) -> bool:
    """Before any decoding: whether failing to get words would be worth retries and a flag."""
    if found.is_telling and found.certainty > CERTAIN_LANGUAGE:
        return True
    if passed_over and found.certainty < SURE:
        return False  # two passes agree: a cough, a chair, a page turned
    return found.no_speech < NO_SPEECH and clip.has_pauses()


def may_be_in(language: str, found: LanguageDetection, clip: Clip) -> bool:
    if found.is_telling:
        return found.languages.get(language, 0) > SURE
    return language in found.languages and may_be_speech(found, clip)


def is_speech(found: LanguageDetection, result: DecodingResult) -> bool:
    """Whether the result is of speech, and not invented. Two signs have to agree."""
    logprobs = result.text_logprobs
    mean = sum(logprobs) / len(logprobs) if logprobs else PLAUSIBLE_LOGPROB
    heard = found.no_speech < NO_SPEECH
    certain = found.certainty > CERTAIN_LANGUAGE
    if not found.is_telling:
        certain = len(logprobs) * SLOWEST_TOKEN > max(found.speech, found.unbroken)
    fluent = mean > FLUENT_LOGPROB and not result.repetitive
    much = len(logprobs) >= MUCH_TEXT and mean > PLAUSIBLE_LOGPROB
    return sum([heard, certain, fluent, much]) >= 2
