# PyInstaller's recipe for every system. Run it through `python packaging/build.py`.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from shipping import contents, icons, macos, notices, product, stand_ins, windows

work = Path(workpath)
analysis = Analysis(
    [str(product.PACKAGING / "launcher.py")],
    pathex=[str(product.ROOT)],
    binaries=[*contents.wheel_dlls(), *contents.gpu_libraries()],
    datas=[
        *contents.own_data(),
        *(file for name in contents.LIBRARIES_WITH_DATA for file in collect_data_files(name)),
    ],
    hiddenimports=[
        module
        for name in contents.LIBRARIES_WITH_HIDDEN_IMPORTS
        for module in collect_submodules(name)
    ],
    excludes=contents.EXCLUDED_MODULES,
)
binaries, data = contents.trim(analysis.binaries), contents.trim(analysis.datas)
sources = [Path(source) for _, source, _ in [*analysis.pure, *binaries, *data] if source]
libraries = notices.distributions_of(sources)
data += contents.metadata_of(libraries)
# PyInstaller's hook for PyAV takes its DLLs as data.
binaries, data = stand_ins.replace_gpl(binaries, work), stand_ins.replace_gpl(data, work)
(work / product.NOTICES).write_text(notices.compose(libraries, sources), encoding="utf-8")
data.append((f"resources/{product.NOTICES}", str(work / product.NOTICES), "DATA"))

options = {}
if sys.platform == "win32":
    options = {"icon": str(icons.write_ico(work)), "version": windows.version_resource()}
elif sys.platform == "darwin":
    options = {"codesign_identity": macos.identity(), "entitlements_file": str(macos.ENTITLEMENTS)}

modules = PYZ(analysis.pure)
programs = [
    EXE(modules, analysis.scripts, name=name, console=console, exclude_binaries=True, **options)
    for name, console in ((product.NAME, False), (product.COMMAND, True))
]
folder = COLLECT(*programs, binaries, data, name=product.NAME)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{product.NAME}.app",
        icon=str(icons.write_icns(work)),
        bundle_identifier=macos.IDENTIFIER,
        version=product.VERSION,
        info_plist=macos.info_plist(),
    )
