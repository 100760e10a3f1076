import plistlib
import shutil
import subprocess
import sys
from importlib.metadata import PathDistribution, distribution
from pathlib import Path

import pytest
from PySide6.QtGui import QImageReader
from shipping import contents, icons, linux, macos, notices, product, windows
from shipping.tools import BuildError, call
from smoke import QT_LANGUAGES, Failure, SmokeTest
from smoke_documents import SENTENCE, documents

from app.gui.localisation.catalogues import LOCALES
from backend.documents.formats import DOCUMENT_SUFFIXES, open_document
from backend.documents.protocol import ReadOptions

debian_only = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs Debian's tools")


@pytest.mark.parametrize(
    ("place", "kept"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("PySide6/Qt6Svg.dll", True),
        ("PySide6/Qt6Pdf.dll", False),
        ("PySide6/QtCore.pyd", True),
        ("PySide6/opengl32sw.dll", False),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", False),
        ("PySide6/Qt/lib/QtQml.framework/Versions/Current", False),
        ("QtQml", False),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/plugins/styles/libqmacstyle.dylib", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/imageformats/libqpdf.so", False),
        ("PySide6/Qt/translations/qtbase_pt_BR.qm", True),
        ("PySide6/translations/qtbase_zh_CN.qm", True),
        ("PySide6/translations/qtbase_zh_TW.qm", False),
        ("PySide6/Qt/translations/qt_de.qm", False),
        ("ctranslate2/ctranslate2.dll", True),
        ("ctranslate2/cudnn64_9.dll", False),
        ("opencc/clib/share/opencc/s2t.json", True),
    ],
)
def test_only_the_qt_that_is_used_is_bundled(place, kept):
    assert bool(contents.trim([(place, f"/wheels/{place}", "BINARY")])) == kept


@pytest.mark.parametrize(("system", "kept"), [("win32", "64bit.dll"), ("darwin", ".dylib")])
def test_only_the_systems_own_portaudio_is_bundled_and_none_with_asio(system, kept, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    stem = "_sounddevice_data/portaudio-binaries/libportaudio"
    endings = ["64bit.dll", "64bit-asio.dll", "32bit.dll", "arm64-asio.dll", ".dylib"]
    entries = [(stem + ending, "/wheels/file", "BINARY") for ending in endings]
    assert [place for place, _, _ in contents.trim(entries)] == [stem + kept]


def test_the_smoke_test_misses_any_translation_that_the_bundle_lacks(tmp_path):
    assert {code[:2] for code in QT_LANGUAGES} == LOCALES.keys() - {"en"}
    qt = "PySide6/translations" if sys.platform == "win32" else "PySide6/Qt/translations"
    offered = [(f"{qt}/qtbase_{code}.qm", "/wheels/file", "DATA") for code in QT_LANGUAGES]
    places = [Path(place) for place, _, _ in contents.trim(offered)]
    places += [Path(folder, Path(file).name) for file, folder in contents.own_data()]
    assert ".ts" not in {place.suffix for place in places}
    files = [tmp_path / "_internal" / place for place in places if place.suffix == ".qm"]
    for file in files:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    check = SmokeTest(tmp_path, tmp_path).check_translations
    check()
    for file in files:
        file.unlink()
        with pytest.raises(Failure, match=file.name):
            check()
        file.touch()


@pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries")
def test_the_desktops_own_libraries_stay_out():
    names = ["libstdc++.so.6", "libasound.so.2", "libssl.so.3", "libxcb-cursor.so.0"]
    entries = [(name, f"/lib/x86_64-linux-gnu/{name}", "BINARY") for name in names]
    assert contents.trim(entries) == entries[2:]


def test_notices_cover_exactly_the_libraries_that_are_bundled():
    import ctranslate2
    import lxml

    libraries = notices.distributions_of([Path(lxml.__file__), Path(ctranslate2.__file__)])
    assert {library.name for library in libraries} - {"tolka", "pyinstaller"} == {
        "ctranslate2",
        "lxml",
    }
    text = notices.compose(libraries, [])
    for expected in "OpenNMT", "Infrae", "PYTHON SOFTWARE FOUNDATION", "GNU GENERAL PUBLIC":
        assert expected in text
    assert ("Gabi Melman" in text, "LAME, in av" in text) == (True, False)
    assert ("Intel Simplified Software License (" in text) == (sys.platform != "darwin")


def test_notices_name_the_crates_in_a_rust_wheel():
    assert "\nonig_sys " in notices.notice_of(distribution("tokenizers"))


def test_a_library_without_a_licence_stops_the_build(tmp_path):
    (tmp_path / "METADATA").write_text("Name: stranger\nVersion: 1\n")
    with pytest.raises(BuildError, match="stranger"):
        notices.notice_of(PathDistribution(tmp_path))


@pytest.mark.parametrize(("write", "largest"), [(icons.write_ico, 256), (icons.write_icns, 1024)])
def test_icons_hold_every_size(write, largest, tmp_path):
    reader = QImageReader(str(write(tmp_path)))
    assert reader.imageCount() == 6
    assert reader.jumpToImage(5)
    image = reader.read()
    assert (image.width(), image.pixelColor(largest // 2, largest // 2).alpha()) == (largest, 255)


def test_the_mac_app_may_use_the_microphone_and_takes_dropped_files():
    info = plistlib.loads(plistlib.dumps(macos.info_plist()))
    assert "microphone" in info["NSMicrophoneUsageDescription"]
    assert {"mp3", "docx"} < set(info["CFBundleDocumentTypes"][0]["CFBundleTypeExtensions"])
    assert plistlib.loads(macos.ENTITLEMENTS.read_bytes())["com.apple.security.device.audio-input"]


@pytest.fixture
def signings(monkeypatch):
    calls = []
    monkeypatch.setattr(windows, "call", lambda *words: calls.append([*map(str, words)]))
    monkeypatch.setenv("TOLKA_WINDOWS_CERTIFICATE", "own.pfx")
    monkeypatch.setenv("TOLKA_WINDOWS_PASSWORD", "secret")
    monkeypatch.setenv("TOLKA_WINDOWS_SIGN_COMMAND", "")
    return calls


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r'"C:\My Tools\sign.exe" -k key#1', [r"C:\My Tools\sign.exe", "-k", "key#1", "{}"]),
        ("sign --input={file} --quiet", ["sign", "--input={}", "--quiet"]),
    ],
)
def test_a_command_signs_each_windows_file(command, words, signings, monkeypatch):
    monkeypatch.setenv("TOLKA_WINDOWS_SIGN_COMMAND", command)
    names = ["app.exe", "a & b.exe"]
    windows.sign(*map(Path, names))
    assert signings == [[word.format(name) for word in words] for name in names]


def test_a_broken_signing_command_is_named_and_not_repeated(signings, monkeypatch):
    monkeypatch.setenv("TOLKA_WINDOWS_SIGN_COMMAND", 'sign -p "secret')
    with pytest.raises(BuildError, match="TOLKA_WINDOWS_SIGN_COMMAND") as error:
        windows.sign(Path("app.exe"))
    assert ("secret" in str(error.value), signings) == (False, [])


def test_a_pfx_file_signs_without_a_command(signings):
    windows.sign(Path("app.exe"))
    [words] = signings
    assert (words[1:6], words[-1]) == (["sign", "/f", "own.pfx", "/p", "secret"], "app.exe")


@debian_only
def test_the_deb_declares_what_its_programs_link_to(tmp_path):
    bundle = tmp_path / "Tolka"
    bundle.mkdir()
    for name in "app", "Tolka":
        shutil.copy(shutil.which("dpkg-deb"), bundle / name)
    (bundle / product.NOTICES).write_text("notices")
    (bundle / "libbz2.so.1.0").write_text("bundled, so not a dependency")
    deb, archive = linux.package(bundle, fast=True)
    depends = call("dpkg-deb", "--field", deb, "Depends")
    assert depends.startswith("libc6 (>= 2.")
    assert ("zlib1g" in depends, "libbz2" in depends) == (True, False)
    listing = call("dpkg-deb", "--contents", deb)
    for path in "bin/tolka -> /opt/tolka/app", "applications/tolka.desktop", "apps/tolka.svg":
        assert path in listing
    assert listing.count(" link to ") == 1
    assert b"Tolka/app" in subprocess.check_output(["tar", "-tf", archive])


def test_the_smoke_test_has_a_readable_document_of_each_format(tmp_path):
    other_spellings = {".markdown", ".htm", ".xhtml", ".pot", ".ssa"}
    assert {Path(name).suffix for name in documents()} == DOCUMENT_SUFFIXES - other_spellings
    for name, content in documents().items():
        (tmp_path / name).write_bytes(content)
        assert SENTENCE in open_document(tmp_path / name, ReadOptions()).passages[0].text
