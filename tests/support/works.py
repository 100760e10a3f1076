"""Doing and correcting work through the engine, as the window does."""

from backend.events import Notice
from backend.library import edits
from backend.options import JobOptions
from models.cancellation import CancelToken


class Desk:
    def __init__(self, engine):
        self.engine = engine
        self.said = []

    def job(self, path, *targets, **options):
        [job] = self.engine.plan([path], JobOptions(targets, **{"reviewable": True} | options))
        return job

    def do(self, job):
        *events, outcome = self.engine.run(job, CancelToken())
        self.said = [event.message for event in events if isinstance(event, Notice)]
        return outcome

    def run(self, path, *targets, **options):
        return self.do(self.job(path, *targets, **options))

    def open(self, path, **options):
        return self.engine.review.load(self.job(path, **options))

    def correct(self, path, text="The gate is open.", row=0, **options):
        result = edits.with_text(self.open(path, **options), row, text)
        self.engine.review.save(result)
        return result

    def entry(self):
        [entry] = self.engine.library.entries()
        return entry


def first_line(result):
    return result.transcript.segments[0].text


def holds(folder, text):
    return any(text.encode() in path.read_bytes() for path in folder.rglob("*") if path.is_file())
