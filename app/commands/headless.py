"""`app --headless`: files, folders and standard input, with no window."""

import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Container, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from app.commands.job_options import job_options
from app.console import Console
from backend.engine import Engine
from backend.events import Notice, StandInUnfit, finish
from backend.flags import describe, segment_flag
from backend.job import Flag, Job, Outcome
from backend.options import JobOptions
from models.cancellation import CancelToken
from models.errors import InputError, ModelError, OutputError, UsageError
from models.families import OPTIONAL_KINDS

STANDARD_INPUT = "-"
MOST_FLAGS_SHOWN = 20
NOTHING_FOUND = "No recordings or documents were found. Tolka's own outputs are taken only by name."


def run(arguments: Namespace) -> int:
    options = job_options(arguments)
    if not arguments.paths or "" in arguments.paths:
        raise UsageError("There is nothing to work on.", "Name a file, a folder, or - for a pipe.")
    typesetter = None
    if options.keep_layout:
        from app.typesetting.off_screen import start_typesetter

        typesetter = start_typesetter()
    engine = Engine(arguments.threads, arguments.compute, arguments.offline, typesetter=typesetter)
    with (
        _cancelled_by_signals() as cancel,
        closing(engine),
        Console(arguments.quiet) as console,
    ):
        session = _Session(engine, options, arguments.report, console, cancel)
        paths = [Path(path) for path in arguments.paths]
        if STANDARD_INPUT in arguments.paths:
            _check_piped(arguments, options)
            session.pipe()
        elif arguments.watch:
            session.watch(paths)
        else:
            session.batch(paths)
    return int(any(outcome.status == "failed" for outcome in session.outcomes.values()))


class _Session:
    """Renders one command's events, and keeps how each of its inputs ended."""

    def __init__(
        self,
        engine: Engine,
        options: JobOptions,
        report: Path | None,
        console: Console,
        cancel: CancelToken,
    ) -> None:
        self.outcomes: dict[Path, Outcome] = {}
        self._engine = engine
        self._options = options
        self._report = report
        self._console = console
        self._cancel = cancel
        self._is_watching = False
        self._said_for_all: set[Notice] = set()

    def batch(self, paths: Sequence[Path]) -> None:
        jobs = self._engine.plan(paths, self._options)
        self._check_destinations(jobs)
        if not jobs:
            self._console.warn(NOTHING_FOUND)
        self._run(jobs)
        if len(jobs) > 1:
            statuses = [outcome.status for outcome in self.outcomes.values()]
            counts = (f"{statuses.count(s)} {s}" for s in ("done", "skipped", "failed"))
            self._console.say(f"{', '.join(counts)}.")

    def watch(self, paths: Sequence[Path]) -> None:
        for path in paths:
            if not path.is_dir():
                raise UsageError(f"{path} is not a folder.", "--watch takes folders that exist.")
        jobs = self._engine.plan(paths, self._options)
        self._check_destinations(jobs)
        with self._engine.models.trying_once() as failed:
            self._prepare(jobs, failed)
        self._console.say("Watching for new files. Press Ctrl-C to stop.")
        self._is_watching = True
        for arrived in self._engine.watch(paths, self._options, self._cancel):
            try:
                self._run(arrived)
            except UsageError as error:  # The options do not suit these files, but may suit others.
                self._fail(arrived, error)
                self._write_report()

    def pipe(self) -> None:
        job = Job(Path(STANDARD_INPUT), Path(), self._options)
        self._check_destinations([])
        try:
            for event in self._engine.prepare_text(self._options, self._cancel):
                self._show_for_all(event)
            content = sys.stdin.buffer.read(self._engine.MAX_TEXT_BYTES + 1)
            steps = self._engine.process_text(content, self._options, self._cancel)
            result = finish(steps, lambda event: self._show(event, ""))
            self._console.end_progress()
            _write_standard_output(result.text)
        except (InputError, ModelError, OutputError) as error:
            self._conclude(self._engine.failure(job, error))
        else:
            self.outcomes[job.input] = Outcome(job, "done", (), None, result.models, result.flags)
            self._show_flags("standard input", result.flags)
        self._write_report()

    def _run(self, jobs: Sequence[Job]) -> None:
        with self._engine.models.trying_once() as failed:
            try:
                self._prepare(jobs, failed)
            except ModelError as error:
                self._fail(jobs, error)
                self._write_report()
            else:
                self._run_prepared(jobs)

    def _run_prepared(self, jobs: Sequence[Job]) -> None:
        try:
            with closing(self._engine.run_all(jobs, self._cancel)) as events:
                for job, event in events:
                    if isinstance(event, Outcome):
                        self._conclude(event)
                    else:
                        self._show(event, _short(job.input))
        except KeyboardInterrupt:
            self._console.say("The same command will continue from here.")
            raise
        finally:
            self._write_report()

    def _prepare(self, jobs: Sequence[Job], failed: Container[str]) -> None:
        """Where the jobs can be done in part without a model, each says what it lacks."""
        try:
            for event in self._engine.prepare(jobs, self._options, self._cancel):
                self._show_for_all(event)
        except (ModelError, StandInUnfit) as error:
            is_optional = isinstance(error, StandInUnfit) or any(
                k in failed for k in OPTIONAL_KINDS
            )
            has_rest = any(job.kind == "recording" for job in jobs) or (
                self._options.summary and self._options.targets
            )
            if not (is_optional and has_rest):
                raise
        self._console.end_progress()

    def _show_for_all(self, event: object) -> None:
        self._show(event, "")
        if isinstance(event, Notice):
            self._said_for_all.add(event)

    def _show(self, event: object, name: str) -> None:
        if not (isinstance(event, Notice) and event in self._said_for_all):
            self._console.show(event, name)

    def _fail(self, jobs: Sequence[Job], error: Exception) -> None:
        self._console.warn(f"Error: {error}")
        self.outcomes |= {job.input: self._engine.failure(job, error) for job in jobs}

    def _conclude(self, outcome: Outcome) -> None:
        self.outcomes[outcome.job.input] = outcome
        self._console.end_progress()
        name = _short(outcome.job.input)
        if outcome.missing:
            self._show_flags(name, outcome.flags)
            self._console.warn(f"{name}: made: {', '.join(map(_short, outcome.outputs))}")
            self._console.warn(f"{name}: incomplete. {outcome.full_error}")
        elif outcome.status == "failed":
            self._console.warn(f"{name}: failed. {outcome.full_error}")
        elif outcome.status == "skipped":
            self._console.say(f"{name}: skipped, because its outputs are up to date.")
        else:
            self._show_flags(name, outcome.flags)
            self._console.say(f"{name}: done: {', '.join(map(_short, outcome.outputs))}")

    def _show_flags(self, name: str, flags: Sequence[Flag]) -> None:
        for flag in flags[:MOST_FLAGS_SHOWN]:
            problem = describe(segment_flag(flag.kind, flag.language))
            self._console.warn(f"{name}: check {flag.place}. {problem}")
        if len(flags) > MOST_FLAGS_SHOWN:
            more = len(flags) - MOST_FLAGS_SHOWN
            self._console.warn(f"{name}: {more} more to check; --report lists them all.")

    def _check_destinations(self, jobs: Sequence[Job]) -> None:
        self._engine.check_destinations(jobs, self._options, self._report)

    def _write_report(self) -> None:
        if self._report:
            try:
                self._engine.write_report(self._report, self.outcomes.values())
            except OutputError as error:
                if not self._is_watching:
                    raise
                self._console.warn(f"Warning: {error} It is tried again after the next file.")


def _check_piped(arguments: Namespace, options: JobOptions) -> None:
    if len(arguments.paths) > 1 or arguments.watch or options.output_folder:
        raise UsageError(
            "Standard input goes to standard output, and cannot be mixed with files.",
            "Leave out the other paths, -o and --watch.",
        )
    if len(options.targets) > 1 or not (options.targets or options.summary):
        raise UsageError("Standard input is translated into one language.", "Name it with --to.")


def _write_standard_output(text: str) -> None:
    try:
        sys.stdout.buffer.write(text.encode("utf-8", "replace"))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputError(
            f"Standard output cannot be written: {error.strerror}.", "Check that the disk has room."
        ) from error


def _short(path: Path) -> str:
    """The path as someone in the working directory would type it."""
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


@contextmanager
def _cancelled_by_signals() -> Iterator[CancelToken]:
    """A service manager's stop is treated as Ctrl-C, and either also stops the worker threads."""
    cancel = CancelToken()
    may_handle = threading.current_thread() is threading.main_thread()
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler) if may_handle else None
    try:
        yield cancel
    finally:
        cancel.cancel()
        if previous is not None:
            signal.signal(signal.SIGTERM, previous)
