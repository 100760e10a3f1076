"""What a job finds when it starts: the stored work, and which outputs are still to write."""

from collections.abc import Sequence
from dataclasses import replace

from backend.inference.choice import DEFAULT_MODELS, FALLBACK_TRANSLATOR
from backend.job import Job, Output
from backend.jobs.kinds import source_of
from backend.jobs.ledger import Entry, Ledger, may_replace_own, other_options
from backend.jobs.moves import recognise_moved_files
from backend.jobs.outputs import check_names, list_outputs
from backend.jobs.released_recipes import spelt_out
from backend.jobs.retention import has_outputs
from backend.languages import UNKNOWN_LANGUAGE
from backend.library import recipes
from backend.library.migration import take_in_released_results
from backend.library.result import Result
from backend.library.schema import Version
from backend.library.versions import open_version, outputs_of
from backend.library.works import WorkFolder, current_version, delivery_of, version_of, work_key
from backend.text.glossary.terms import Glossary
from models.cancellation import CancelToken
from models.store import Store


class Standing:
    """Make it under the job's ledger lock. `job` then has the names that its outputs will get.

    `version` is the stored one that the job goes on from, and `displaced` one that it does not.
    `memory` is the translation memory's fingerprint.
    """

    def __init__(
        self, job: Job, glossary: Glossary, store: Store, cancel: CancelToken, memory: str = ""
    ) -> None:
        take_in_released_results()
        self._glossary, self.memory = glossary, memory
        default = DEFAULT_MODELS["translation"]
        self._translator = default if store.get(default) else FALLBACK_TRANSLATOR
        self.ledger = Ledger.of(job)
        self.language = UNKNOWN_LANGUAGE
        self.job = job = _with_stored_languages(job, glossary, cancel)
        self.source = source_of(job)
        self.source.check()
        check_names(self.outputs())
        self.job = replace(job, keep_suffix=False)
        self.job = self.ledger.settle_names(job, self.outputs())
        check_names(self.outputs())

        self.input_hash = self.source.content_hash(cancel)
        self.recipe = self.source.recipe(glossary)
        self.folder = WorkFolder(work_key(self.input_hash, self.recipe))
        work = self.folder.read()
        self.work = work and recognise_moved_files(self.folder, work, self.job)
        self.version: Version | None = None
        self.displaced: Version | None = None
        self.delivered: dict[str, Output] = {}
        self.revision = ""
        self._choose_version()
        self.language = self._known_language()

    @property
    def is_owners(self) -> bool:
        """Whether the work counts as it is, whatever the options are now."""
        return self.version is not None and (self.version.corrected or self.job.options.reviewable)

    @property
    def lacks_speakers(self) -> bool:
        """Whether the stored text is to be given speakers. A person's own are never replaced."""
        version = self.version
        if version is None or (version.corrected and version.speaker_count):
            return False
        return recipes.SPEAKERS in recipes.differences(version.recipe, self.recipe)

    def open(self) -> Result:
        """The stored text, or else an empty result. Raises `InputError` if that is damaged."""
        stays = bool(self.work and any(version.reviewable for version in self.work.versions))
        options = replace(self.job.options, reviewable=stays or self.job.options.reviewable)
        job = replace(self.job, options=options)
        if self.work is None or self.version is None:
            return Result(job, self.input_hash, self.recipe, self.language)
        stored = open_version(self.folder, self.work, self.version, job)
        return replace(stored, input_hash=self.input_hash, source=self.language)

    def outputs(self) -> list[Output]:
        return list_outputs(self.job, self._glossary, self.language, self._translator, self.memory)

    def pending(self, outputs: list[Output] | None = None) -> list[Output]:
        """Those that have to be written. Raises `OutputExists` if a file is in the way."""
        outputs = self.outputs() if outputs is None else outputs
        standing = self.ledger.standing(self.job, outputs, self.input_hash)
        return [o for o in outputs if o not in standing or self._is_outdated(o, standing[o])]

    def lacks(self, output: Output) -> bool:
        """Whether the text has to be translated for this output."""
        made = self.version.recipes.get(output.language or "") if self.version else None
        return made is None or bool(self._binding(recipes.differences(made, output.recipe)))

    def replaces_corrected_work(self, pending: Sequence[Output]) -> bool:
        """Whether any of these files holds the corrected text of another input."""
        entries = self.ledger.entries()
        present = (o.path.name for o in pending if o.path.name in entries and o.path.exists())
        keys = {entries[name].work_key for name in present} - {self.folder.key}
        works = (WorkFolder(key).read() for key in keys)
        return any(work.corrected for work in works if work)

    def options_passed_over(self) -> set[str]:
        """Those in which the stored work is not as the job asks."""
        if self.version is None or not self.version.recipe:
            return set()
        made = self.version.recipes
        names = recipes.differences(self.version.recipe, self.recipe)
        for output in self.outputs():
            if output.role == "translation" and not self.lacks(output):
                names |= recipes.differences(made[output.language or ""], output.recipe)
        if self.lacks_speakers or self.job.options.speakers in ("auto", self.version.speaker_count):
            names.discard(recipes.SPEAKERS)
        if self.version.corrected and not self.job.options.memory:
            names.discard(recipes.MEMORY)  # its own corrections have changed the window's
        return names - {recipes.LAYOUT, recipes.WRAPPING}

    def _choose_version(self) -> None:
        if (work := self.work) is None:
            return
        delivery = delivery_of(work, self.job)
        version = version_of(work, delivery) if delivery else current_version(work)
        differing = recipes.differences(version.recipe, self.recipe)
        if not has_outputs(work, version):
            differs = bool(differing)  # it is about to be forgotten, and serves only as a copy
        else:
            differs = bool(recipes.binding(differing)) and not self.job.options.reviewable
        if self.job.redo or self.job.options.overwrite or (differs and not version.corrected):
            self.displaced = version
        else:
            self.version, self.revision = version, version.revision
            self.delivered = {output.path.name: output for output in outputs_of(delivery)}

    def _binding(self, differing: set[str]) -> set[str]:
        return differing & recipes.IDENTITY if self.is_owners else recipes.binding(differing)

    def _is_outdated(self, output: Output, entry: Entry) -> bool:
        if self.job.redo:
            return True
        made = self._recipe_of(entry)
        differing = recipes.differences(made, output.recipe)
        has_text = output.path.name in self.delivered
        reshapes = differing & {recipes.LAYOUT, recipes.SPEAKERS}
        needs_text = reshapes and not has_text and not self.is_owners
        if self._binding(differing) or needs_text:
            if may_replace_own(self.job):
                return True
            raise other_options(output, made)
        if differing & {recipes.WRAPPING, recipes.TRACKS}:
            return True
        is_behind = entry.provenance.revision != self.revision or self.lacks_speakers
        return has_text and (is_behind or recipes.LAYOUT in differing)

    def _recipe_of(self, entry: Entry) -> str:
        recipe = entry.output.recipe
        if recipes.is_spelt(recipe):
            return recipe
        delivered = self.delivered.get(entry.output.path.name, entry.output)
        return spelt_out(entry, self.job, self._glossary) or delivered.recipe

    def _known_language(self) -> str:
        """The original's, if the stored work, the options or an earlier run of the job tell it."""
        if self.version and self.version.source != UNKNOWN_LANGUAGE:
            return self.version.source
        asked = {output.role: output.recipe for output in self.outputs()}
        earlier = (
            entry.provenance.source
            for entry in self.ledger.entries().values()
            if entry.provenance.input_hash == self.input_hash
            and entry.provenance.source != UNKNOWN_LANGUAGE
            and entry.output.role in asked
            and not recipes.binding(
                recipes.differences(self._recipe_of(entry), asked[entry.output.role])
            )
        )
        return self.source.language or next(earlier, UNKNOWN_LANGUAGE)


def _with_stored_languages(job: Job, glossary: Glossary, cancel: CancelToken) -> Job:
    """A document that was done before opens in the window even if no language is chosen."""
    source = source_of(job)
    options = job.options
    if not options.reviewable or job.kind != "document" or options.targets or options.summary:
        return job
    work = WorkFolder(work_key(source.content_hash(cancel), source.recipe(glossary))).read()
    targets = tuple(current_version(work).recipes) if work else ()
    return replace(job, options=replace(job.options, targets=targets))
