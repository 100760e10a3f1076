"""Use a built or installed Tolka as a new user would. Downloads two small models.

python packaging/smoke.py FOLDER [FILE]

FOLDER holds the programs `app` and `Tolka`. With campplus's FILE, speakers are checked too.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from smoke_documents import documents

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
SAMPLE = RESOURCES / "sample.mp3"
# The sample's second sentence over a plain picture, in the codecs that each is named after.
FILMS = Path(__file__).with_name("smoke_films")
FILM_COLOUR = (230, 120, 20)
QT_LANGUAGES = ("ar", "de", "es", "fr", "ja", "pt_BR", "ru", "zh_CN")
SCAN = Path(__file__).with_name("smoke_scan.png")
MODELS = ("--speech-model", "whisper-tiny", "--translation-model", "t5-small")
UNWANTED = ("torch", "tensorflow", "transformers", "*Qt*Qml*", "*Qt*Quick*", "*Qt*Pdf*", "*.ts")
PATIENCE_SECONDS = 900


class Failure(Exception):
    pass


class SmokeTest:
    def __init__(self, folder: Path, scratch: Path, speaker_model: Path | None = None) -> None:
        self._folder, self._scratch, self._speaker_model = folder, scratch, speaker_model
        self._home = scratch / "home"
        self._root = folder.parent if folder.name == "MacOS" else folder
        self._variables = os.environ | {"TOLKA_HOME": str(self._home)}

    def check_contents(self) -> None:
        for pattern in UNWANTED:
            require(not any(self._root.rglob(pattern)), f"The bundle holds {pattern}.")
        require(any(self._root.rglob("NOTICES.txt")), "The bundle has no licence notices.")

    def check_translations(self) -> None:
        own = [f"resources/translations/{f.name}" for f in RESOURCES.glob("translations/*.qm")]
        require(bool(own), "The source has no translations to compare with.")
        qt = "PySide6/translations" if os.name == "nt" else "PySide6/Qt/translations"
        for place in (*own, *(f"{qt}/qtbase_{language}.qm" for language in QT_LANGUAGES)):
            require(any(self._root.glob(f"*/{place}")), f"The bundle lacks {place}.")

    def check_commands(self) -> None:
        require(self._app("--version").startswith("Tolka "), "--version gives no version.")
        require(" unknown" not in self._app("doctor"), "doctor lacks a library's version.")
        self._app("--no-such-option", status=2)

    def check_conversion(self) -> None:
        self._app("models", "install", "whisper-tiny", "t5-small")

    def check_transcription(self) -> None:
        talk = shutil.copy(SAMPLE, self._scratch / "talk.mp3")
        self._app("--headless", str(talk), "--to", "de", "--format", "srt,json,docx", *MODELS)
        for name in "talk.srt", "talk.json", "talk.docx":
            expect("museum", self._scratch / name)
        expect("Museum", self._scratch / "talk.de.srt")

    def check_gpu(self) -> None:
        if not (driver := os.environ.get("TOLKA_TEST_VULKAN")):
            print("  skipped: TOLKA_TEST_VULKAN names no Vulkan driver")
            return
        self._variables["VK_ICD_FILENAMES"] = driver
        talk = shutil.copy(SAMPLE, self._scratch / "gpu.mp3")
        self._app("--headless", str(talk), "--compute", "gpu", "--overwrite", *MODELS)
        expect("museum", self._scratch / "gpu.txt")
        require("agrees with the CPU" in self._app("doctor"), "The GPU's trial did not succeed.")

    def check_films(self) -> None:
        """Each one's sound is heard, and its subtitled copy still has the picture."""
        films = shutil.copytree(FILMS, self._scratch / "films")
        self._app("--headless", str(films), "--embed-subtitles", *MODELS)
        for film in FILMS.iterdir():
            copy = films / f"{film.stem}.subtitled{film.suffix}"
            expect("museum", copy)
            colour = [int(value) for value in self._app("--first-pixel", str(copy)).split()]
            near = [abs(seen - true) < 24 for seen, true in zip(colour, FILM_COLOUR, strict=False)]
            require(near == [True] * 3, f"The picture of {copy.name} has the colour {colour}.")

    def check_live(self) -> None:
        """The sound that a session keeps is transcribed again."""
        if not (sink := os.environ.get("TOLKA_TEST_SINK")):
            print("  skipped: TOLKA_TEST_SINK names no PulseAudio sink that is the microphone")
            return
        kept, captions = self._scratch / "kept.wav", self._scratch / "captions.txt"
        options = ["--headless", "--live", "--from", "en", "--keep-audio", str(kept), *MODELS[:2]]
        command = [str(self._program("app")), *options]
        with (
            captions.open("wb") as output,
            subprocess.Popen(command, env=self._variables, stdout=output) as session,
        ):
            try:
                deadline = time.monotonic() + PATIENCE_SECONDS
                while b"museum" not in captions.read_bytes():
                    require(session.poll() is None, "The live session has ended by itself.")
                    require(time.monotonic() < deadline, "The live session gives no captions.")
                    subprocess.run(["paplay", f"--device={sink}", SAMPLE], check=True)
                session.send_signal(signal.SIGINT)
                session.wait(PATIENCE_SECONDS)
            finally:
                session.kill()
        self._app("--headless", str(kept), *MODELS)
        expect("museum", self._scratch / "kept.txt")

    def check_speakers(self) -> None:
        if self._speaker_model is None:
            print("  skipped: campplus's file was not given")
            return
        self._app("models", "import", str(self._speaker_model))
        talk = shutil.copy(SAMPLE, self._scratch / "voices.mp3")
        self._app("--headless", str(talk), "--speakers", "auto", "--format", "rttm", *MODELS)
        expect("SPEAKER", self._scratch / "voices.rttm")

    def check_documents(self) -> None:
        source, target = self._scratch / "documents", self._scratch / "translated"
        source.mkdir()
        for name, content in documents().items():
            (source / name).write_bytes(content)
        self._app("--headless", str(source), "--to", "de", "-o", str(target), *MODELS)
        for name in documents():
            expect("Wetter", target / name.replace(".pdf", ".docx").replace(".", ".de."))

    def check_memory(self) -> None:
        """Also the glossary's stemmer and the checks' numbers in words, which bring their data."""
        variant = '<tuv xml:lang="{}"><seg>{}</seg></tuv>'.format
        unit = variant("en", "Sign here.") + variant("de", "Hier zeichnen.")
        (self._scratch / "firm.tmx").write_text(f"<tmx><body><tu>{unit}</tu></body></tmx>")
        (self._scratch / "terms.csv").write_text("invoice,Faktura\n")
        (self._scratch / "bill.txt").write_text("Sign here. We paid twenty invoices for 3 rooms.")
        self._app("memory", "import", "firm.tmx")
        self._app("memory", "export", "own.tmx")
        aids = "--memory", "own.tmx", "--glossary", "terms.csv"
        said = self._app("--headless", "bill.txt", "--from", "en", "--to", "de", *aids, *MODELS)
        expect("Hier zeichnen.", self._scratch / "bill.de.txt")
        require("glossary gives" in said, "An inflected term was passed over.")

    def check_layout(self) -> None:
        (self._scratch / "paper.pdf").write_bytes(documents()["paper.pdf"])
        self._app("--headless", "paper.pdf", "--to", "de", "--keep-layout", *MODELS)
        self._expect_in_pdf("Wetter", "paper.de.pdf")

    def check_scan(self) -> None:
        shutil.copy(SCAN, self._scratch / "scan.png")
        self._app("--headless", "scan.png")
        expect("weather", self._scratch / "scan.docx")
        self._app("--headless", "scan.png", "--to", "de", "--keep-layout", *MODELS)
        self._expect_in_pdf("Wetter", "scan.de.pdf")

    def check_window(self) -> None:
        """A second launch ends well only once an open window has answered it."""
        launch = [self._program("Tolka")]
        with subprocess.Popen(launch, env=self._variables) as window:
            try:
                deadline = time.monotonic() + PATIENCE_SECONDS
                while not (self._home / "window.lock").exists():
                    require(window.poll() is None, "The window did not start.")
                    require(time.monotonic() < deadline, "The window is still not open.")
                    time.sleep(0.2)
                second = subprocess.run(launch, env=self._variables, timeout=PATIENCE_SECONDS)
                require(second.returncode == 0, "The window does not answer.")
                require(window.poll() is None, "The window has closed by itself.")
            finally:
                window.kill()

    def check_log(self) -> None:
        for log in self._home.rglob("*.log"):
            text = log.read_text(encoding="utf-8")
            require("Traceback" not in text, f"The log holds a fault:\n{text}")

    def _expect_in_pdf(self, word: str, name: str) -> None:
        """The app itself reads the German back, into a Word file."""
        self._app("--headless", name, "--from", "de", "--to", "de", "-o", "read")
        expect(word, self._scratch / "read" / name.replace(".pdf", ".de.docx"))

    def _program(self, name: str) -> Path:
        return self._folder / (f"{name}.exe" if os.name == "nt" else name)

    def _app(self, *arguments: str, status: int = 0) -> str:
        done = subprocess.run(
            [self._program("app"), *arguments],
            env=self._variables,
            cwd=self._scratch,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        )
        printed = (done.stdout + done.stderr).decode("ascii", "backslashreplace")
        ending = f"app {arguments[0]} ended with status {done.returncode}:\n{printed}"
        require(done.returncode == status, ending)
        return printed


def require(condition: bool, message: str) -> None:
    if not condition:
        raise Failure(message)


def expect(word: str, file: Path) -> None:
    require(file.exists(), f"{file.name} was not written.")
    content = file.read_bytes()
    if zipfile.is_zipfile(file):
        with zipfile.ZipFile(file) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    require(word.encode() in content, f"{file.name} does not say {word!r}.")


def main(folder: Path, speaker_model: Path | None = None) -> None:
    with tempfile.TemporaryDirectory(prefix="Šimon 测试 ", ignore_cleanup_errors=True) as scratch:
        test = SmokeTest(folder, Path(scratch), speaker_model)
        for check in (
            test.check_contents,
            test.check_translations,
            test.check_commands,
            test.check_conversion,
            test.check_transcription,
            test.check_gpu,
            test.check_films,
            test.check_live,
            test.check_speakers,
            test.check_documents,
            test.check_memory,
            test.check_layout,
            test.check_scan,
            test.check_window,
            test.check_log,
        ):
            print(check.__name__.replace("_", " "), flush=True)
            check()
    print("The smoke test passed.")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or not Path(sys.argv[1]).is_dir():
        sys.exit(__doc__)
    try:
        main(*(Path(argument).absolute() for argument in sys.argv[1:]))
    except Failure as failure:
        sys.exit(f"The smoke test failed. {failure}")
