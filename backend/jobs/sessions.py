"""Transcribing a live session again, from the sound that was kept with it."""

from dataclasses import replace

from backend.events import DownloadNotAgreed, Notice, Steps
from backend.inference.loaded_models import LoadedModels
from backend.inference.needs import speech_need, translation_needs
from backend.inference.stages import Stages
from backend.jobs.cues import main_language, transcribe_to_cues, translate_cues
from backend.languages import UNKNOWN_LANGUAGE, base_code
from backend.library.result import Origin, Result
from backend.library.sessions import RECIPE
from backend.library.versions import store_version
from backend.library.works import WorkFolder
from backend.live.saved import no_sound
from backend.options import JobOptions
from models.cancellation import CancelToken
from models.errors import InputError, ModelError, UsageError
from models.messages import Message


class SessionTranscriber:
    def __init__(self, loaded: LoadedModels) -> None:
        self._loaded = loaded

    def transcribe(
        self, session: Result, options: JobOptions, cancel: CancelToken
    ) -> Steps[Result]:
        """A new text in the session's languages, which is not stored before `adopt`."""
        sound, models = session.job.input, self._loaded.models
        if not sound.is_file():
            raise no_sound()
        spoken = None if session.source == UNKNOWN_LANGUAGE else session.source
        models.choose(speech_need(replace(options, source=spoken)))  # it may lack the language
        if options.source and base_code(options.source) != base_code(session.source):
            options = replace(options, source=None)  # that was chosen for another session
        options = replace(options, targets=session.languages)
        stages = Stages(self._loaded, options, cancel)
        yield from stages.prepare([speech_need(options)])
        languages = []
        for language in session.languages:
            try:
                yield from stages.prepare(translation_needs(options, spoken, (language,)))
                languages.append(language)
            except DownloadNotAgreed:
                raise
            except (ModelError, UsageError) as error:
                yield _untranslated(error.brief)
        transcript = yield from transcribe_to_cues(stages, sound, session.input_hash)
        if not any(segment.text.strip() for segment in transcript.segments):
            raise InputError(
                "No speech was made out, so the text stays as it is.", "Try another model."
            )
        recipes = {}
        for language in languages:
            try:
                transcript = yield from translate_cues(stages, transcript, language)
                recipes[language] = RECIPE
            except (InputError, ModelError) as error:
                yield _untranslated(error.brief)
        return Result(
            replace(session.job, options=options),
            session.input_hash,
            RECIPE,
            options.source or main_language(transcript),
            transcript,
            models=stages.models_used,
            recipes=recipes,
            origin=Origin(session.origin.key),
        )

    def adopt(self, result: Result) -> None:
        """Put it in use as a new version. The captions and every other version stay."""
        if WorkFolder(result.origin.key).read() is None:
            raise InputError("This session has been deleted.", "Choose another session.")
        store_version(result)


def _untranslated(error: str) -> Notice:
    return Notice(Message("The new text was not translated. {error}", error=error))
