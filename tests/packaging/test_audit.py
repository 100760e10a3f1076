"""What makes a build fit to be published: its stand-ins, its components and the audit of both."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import av
import pytest
from shipping import audit, components, product, stand_ins
from shipping.tools import BuildError
from smoke import FILMS

AV = Path(av.__file__).parent
AV_LIBRARIES = AV / ".dylibs" if sys.platform == "darwin" else AV.with_name("av.libs")
HEADERS = {"linux": b"\x7fELF", "win32": b"MZ", "darwin": b"\xcf\xfa\xed\xfe"}
needs_compiler = pytest.mark.skipif(
    not shutil.which("clang" if sys.platform == "win32" else "cc"), reason="needs a C compiler"
)


def add_wheel(folder, name, claim="License-Expression: MIT"):
    (folder / f"{name}-1.dist-info").mkdir()
    (folder / f"{name}-1.dist-info/METADATA").write_text(f"Name: {name}\n{claim}\n")


@pytest.mark.parametrize("encoder", ["x264", "x265"])
def test_the_wheels_own_encoders_stop_the_build_under_any_name(encoder, tmp_path):
    add_wheel(tmp_path, "av")
    shutil.copy(next(AV_LIBRARIES.glob(f"lib{encoder}*")), tmp_path / "libopus.so")
    with pytest.raises(BuildError, match=f"libopus.so holds {encoder}"):
        audit.check(tmp_path)


@pytest.mark.parametrize(
    ("system", "allowed", "name", "content", "fault"),
    [
        ("linux", "libopus-114e2b1a.so.0", "libreadline.so.8", b"rl_readline_name", "Readline"),
        ("linux", "libxcb-shm-0be6dfbf.so.0", "libjbig.so.2", b"JBIG-KIT 2.1", "JBIG-KIT"),
        ("linux", "libpython3.11.so.1.0", "_gdbm.so", b"PyInit__gdbm\0gdbm_open", "GNU dbm"),
        ("win32", "libstdc++-6-3bf3252145.dll", "libportaudio64bit-asio.dll", b"", "unknown"),
        ("win32", "VCRUNTIME140_1.dll", "cudnn64_9.dll", b"", "unknown"),
        ("win32", "avutil-60-3faf8cf78d.dll", "libx264-165-fa4704cd96.dll", b"", "unknown"),
        ("darwin", "libvpx.12.dylib", "libxvidcore.4.dylib", b"", "unknown"),
        ("darwin", "Python", "libavcodec.62.dylib", b"c license: GPL version 3", "enable-gpl"),
    ],
)
def test_a_library_that_may_not_be_shipped_stops_the_build(
    system, allowed, name, content, fault, tmp_path
):
    add_wheel(tmp_path, "av")
    add_wheel(tmp_path, "sounddevice")
    (tmp_path / allowed).write_bytes(HEADERS[system] + b"c license: LGPL version 3")
    audit.check(tmp_path, system)
    (tmp_path / name).write_bytes(HEADERS[system] + content)
    with pytest.raises(BuildError, match=f"{name}.*{fault}"):
        audit.check(tmp_path, system)


@pytest.mark.parametrize(
    "claim",
    [
        "License-Expression: MIT AND GPL-2.0-or-later",
        "License: AGPLv3",
        "Classifier: License :: OSI Approved :: GNU General Public License v2",
    ],
)
def test_a_wheel_under_the_gpl_stops_the_build(claim, tmp_path):
    add_wheel(tmp_path, "lesser", "License: GNU Lesser General Public License (LGPL)")
    audit.check(tmp_path)
    add_wheel(tmp_path, "stranger", claim)
    with pytest.raises(BuildError, match="stranger is under the GPL"):
        audit.check(tmp_path)


def test_a_download_over_the_limit_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(product, "LARGEST_DOWNLOAD", 4)
    download = tmp_path / "tolka.deb"
    download.write_bytes(b"1234")
    audit.check_sizes([download])
    download.write_bytes(b"12345")
    with pytest.raises(BuildError, match=r"tolka\.deb is over"):
        audit.check_sizes([download])


def test_every_licence_text_has_a_component_and_an_origin():
    with_text = [component for component in components.read() if component.text]
    files = {file.name for file in (components.LICENCES / "components").iterdir()}
    assert {component.text for component in with_text} == files
    assert all(component.origin for component in with_text)


@pytest.mark.slow
@needs_compiler
@pytest.mark.skipif(sys.platform == "darwin", reason="only PyInstaller relinks them there")
def test_with_stand_ins_ffmpeg_decodes_every_film_and_passes_the_audit(tmp_path):
    wheel, work = tmp_path / "wheel", tmp_path / "work"
    work.mkdir()
    for folder in AV, AV_LIBRARIES:
        shutil.copytree(folder, wheel / folder.name)
    add_wheel(wheel, "av")
    entries = [(f"av.libs/{file.name}", str(file), "BINARY") for file in AV_LIBRARIES.iterdir()]
    for place, source, _ in stand_ins.replace_gpl(entries, work):
        shutil.copy(source, wheel / place)
    audit.check(wheel)
    script = (
        "import av, sys; print(av.__file__)\n"
        "for name in sys.argv[1:]: print(len({type(frame) for frame in av.open(name).decode()}))"
    )
    command = [sys.executable, "-c", script, *FILMS.iterdir()]
    variables = os.environ | {"PYTHONPATH": str(wheel), "PYTHONUTF8": "1"}
    used, *kinds = subprocess.check_output(command, env=variables, encoding="utf-8").splitlines()
    assert (Path(used).parent, kinds) == (wheel / "av", ["2"] * 4)
