"""Use a built or installed Tolka as a new user would. Downloads two small models.

python packaging/smoke.py FOLDER [FILE]

FOLDER holds the programs `app` and `Tolka`. With campplus's FILE, speakers are checked too.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from smoke_documents import documents

SAMPLE = Path(__file__).resolve().parents[1] / "resources" / "sample.mp3"
SCAN = Path(__file__).with_name("smoke_scan.png")
MODELS = ("--speech-model", "whisper-tiny", "--translation-model", "t5-small")
UNWANTED = ("torch", "tensorflow", "transformers", "*Qt*Qml*", "*Qt*Quick*", "*Qt*Pdf*")
PATIENCE_SECONDS = 900


class Failure(Exception):
    pass


class SmokeTest:
    def __init__(self, folder: Path, scratch: Path, speaker_model: Path | None = None) -> None:
        self._folder, self._scratch, self._speaker_model = folder, scratch, speaker_model
        self._home = scratch / "home"
        self._variables = os.environ | {"TOLKA_HOME": str(self._home)}

    def check_contents(self) -> None:
        root = self._folder.parent if self._folder.name == "MacOS" else self._folder
        for pattern in UNWANTED:
            require(not any(root.rglob(pattern)), f"The bundle holds {pattern}.")
        require(any(root.rglob("NOTICES.txt")), "The bundle has no licence notices.")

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

    def check_embedding(self) -> None:
        film = shutil.copy(SAMPLE, self._scratch / "film.mp4")  # FFmpeg goes by the content
        self._app("--headless", str(film), "--embed-subtitles", *MODELS)
        expect("museum", self._scratch / "film.subtitled.mp4")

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
            test.check_commands,
            test.check_conversion,
            test.check_transcription,
            test.check_gpu,
            test.check_embedding,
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
