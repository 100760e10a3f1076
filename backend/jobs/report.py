"""The report of a run, for scripts to read."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

from backend.faults import readable
from backend.job import Job, Outcome
from backend.jobs.planning import involves
from backend.options import JobOptions
from backend.storage.records import check_writable, real_path, writing
from models.atomic import write_atomically
from models.errors import OutputError, UsageError
from models.messages import Message

REPORT_VERSION = 1


def check_destinations(jobs: Sequence[Job], options: JobOptions, report: Path | None) -> None:
    if report and (report.is_dir() or any(involves(job, report) for job in jobs)):
        raise UsageError(
            Message("{report} is a folder, an input or an output.", report=report),
            "Give --report another name.",
        )
    try:
        if options.output_folder:
            check_writable(options.output_folder)
        if report and not report.exists():
            check_writable(report.parent)
    except OutputError as error:
        raise UsageError(error.cause, error.remedy) from error


def write_report(path: Path, outcomes: Iterable[Outcome]) -> None:
    files = [
        {
            "input": str(outcome.job.input),
            "status": outcome.status,
            "outputs": [str(output) for output in outcome.outputs],
            "error": outcome.full_error,
            "models": list(outcome.models),
            "flags": [asdict(flag) for flag in outcome.flags],
            **({"missing": list(outcome.missing)} if outcome.missing else {}),
        }
        for outcome in outcomes
    ]
    text = json.dumps({"version": REPORT_VERSION, "files": files}, ensure_ascii=False, indent=2)
    content = f"{readable(text)}\n".encode()
    with writing(path):
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # A pipe or a device is written to, not replaced.
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(real_path(path), content)
