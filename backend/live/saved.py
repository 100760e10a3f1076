"""The sessions that live captions have saved, and the files that are made from them."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from backend.live.export import export, export_paths, translated_languages, write_all
from backend.live.journal import Journal, delete_session, saved_sessions, sound_of
from backend.options import JobOptions
from backend.storage.records import check_writable, writing
from models.atomic import atomic_writer
from models.errors import InputError


def no_sound() -> InputError:
    return InputError(
        "The sound of this session was not kept.",
        "Next time, choose “Keep the sound” before you start.",
    )


class Sessions:
    """A session is known by the path of its journal."""

    def paths(self) -> list[Path]:
        """Newest first."""
        return saved_sessions()

    def read(self, path: Path) -> Journal:
        """Raises `InputError` if it is no session, or is from a later release."""
        return Journal.read(path)

    def delete(self, path: Path) -> None:
        """Any sound that was kept with it goes too."""
        delete_session(path)

    def languages(self, journal: Journal) -> tuple[str, ...]:
        """Those that it has been translated into."""
        return translated_languages(journal.transcript())

    def destinations(self, paths: Sequence[Path], languages: tuple[str, ...]) -> list[Path]:
        """The files that `export_all` writes. Raises `UsageError` if a path names no format."""
        return [file for path in paths for file in export_paths(path, languages).values()]

    def check_destination(self, file: Path) -> None:
        """Raises `OutputError` if its folder cannot be written to."""
        check_writable(file.parent)

    def export(
        self, journal: Journal, path: Path, language: str | None, options: JobOptions
    ) -> None:
        """One file, in the format that its name asks for, as spoken or in `language`."""
        export(journal.transcript(), path, language, options)

    def export_all(self, journal: Journal, paths: Sequence[Path], options: JobOptions) -> None:
        """Each file, and beside it one for each translation."""
        write_all(journal.transcript(), paths, options)

    def has_sound(self, session: Path) -> bool:
        return sound_of(session) is not None

    def export_sound(self, session: Path, path: Path) -> None:
        if (sound := sound_of(session)) is None:
            raise no_sound()
        with writing(path), sound.open("rb") as source, atomic_writer(path) as target:
            shutil.copyfileobj(source, target)
