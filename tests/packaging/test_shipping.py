import plistlib
import shutil
import subprocess
import sys
from importlib.metadata import PathDistribution, distribution
from pathlib import Path

import pytest
from PySide6.QtGui import QImageReader
from shipping import contents, icons, linux, macos, notices, product
from shipping.tools import BuildError, call
from smoke_documents import SENTENCE, documents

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
        ("opencc/clib/share/opencc/s2t.json", True),
    ],
)
def test_only_the_qt_that_is_used_is_bundled(place, kept):
    assert bool(contents.trim([(place, f"/wheels/{place}", "BINARY")])) == kept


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
    assert "x264" in notices.notice_of(distribution("av"))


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


@debian_only
def test_the_deb_declares_what_its_programs_link_to(tmp_path):
    bundle = tmp_path / "Tolka"
    bundle.mkdir()
    shutil.copy(shutil.which("dpkg-deb"), bundle / "app")
    (bundle / product.NOTICES).write_text("notices")
    (bundle / "libbz2.so.1.0").write_text("bundled, so not a dependency")
    deb, archive = linux.package(bundle, fast=True)
    depends = call("dpkg-deb", "--field", deb, "Depends")
    assert depends.startswith("libc6 (>= 2.")
    assert ("zlib1g" in depends, "libbz2" in depends) == (True, False)
    listing = call("dpkg-deb", "--contents", deb)
    for path in "bin/tolka -> /opt/tolka/app", "applications/tolka.desktop", "apps/tolka.svg":
        assert path in listing
    assert b"Tolka/app" in subprocess.check_output(["tar", "-tf", archive])


def test_the_smoke_test_has_a_readable_document_of_each_format(tmp_path):
    other_spellings = {".markdown", ".htm", ".xhtml", ".pot", ".ssa"}
    assert {Path(name).suffix for name in documents()} == DOCUMENT_SUFFIXES - other_spellings
    for name, content in documents().items():
        (tmp_path / name).write_bytes(content)
        assert SENTENCE in open_document(tmp_path / name, ReadOptions()).passages[0].text
