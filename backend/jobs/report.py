"""The report of a run, for scripts to read."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from backend.faults import readable
from backend.job import Outcome
from backend.storage.records import real_path, writing
from models.atomic import write_atomically

REPORT_VERSION = 1


def write_report(path: Path, outcomes: Iterable[Outcome]) -> None:
    files = [
        {
            "input": str(outcome.job.input),
            "status": outcome.status,
            "outputs": [str(output) for output in outcome.outputs],
            "error": outcome.error,
            "models": list(outcome.models),
            "flags": [asdict(flag) for flag in outcome.flags],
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
