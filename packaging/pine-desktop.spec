"""PyInstaller's recipe for every system: one folder, made from the installed wheel."""

import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

import pine_desktop
from pine_desktop import APP_NAME, __version__
from pine_desktop.drawing.fonts import FONT_FILES, font_paths

sys.path.insert(0, SPECPATH)
from contents import EXCLUDED_MODULES, app_modules, is_wanted
from icons import write_icons

HERE, WORK = Path(SPECPATH), Path(workpath)
COPYRIGHT = "Copyright The Pine Desktop authors. MIT licence."

write_icons(WORK / "icons")
modules = app_modules(Path(pine_desktop.__file__).parent)
(WORK / "modules.txt").write_text("\n".join(modules))

analysis = Analysis(
    [str(HERE / "launcher.py")],
    hiddenimports=[*modules, *FONT_FILES, "_cffi_backend"],
    excludes=EXCLUDED_MODULES,
    hookspath=[str(HERE / "hooks")],
    datas=[
        (str(WORK / "modules.txt"), "."),
        *((str(path), "/".join(path.parts[-3:-1])) for path in font_paths()),
        (str(HERE.parent / "build" / "cache" / "dictionaries"), "pine_desktop/resources/dictionaries"),
        *collect_data_files("pine_desktop"),
        *copy_metadata("pine-desktop", recursive=True),  # About reads the licences from it
    ],
)
if sys.platform == "linux":
    # X11, fontconfig and the like must be the distribution's own, to match its settings and drivers.
    analysis.exclude_system_libraries(list_of_exceptions=["libpython*"])
binaries = [entry for entry in analysis.binaries if is_wanted(entry[0], sys.platform)]
datas = [entry for entry in analysis.datas if is_wanted(entry[0], sys.platform)]
code = PYZ(analysis.pure)


def program(name, **options):
    # The folder's name is the app's own, so that it meets nothing else wherever it is installed.
    shared = {"exclude_binaries": True, "upx": False, "contents_directory": "pine-desktop-files"}
    return EXE(code, analysis.scripts, name=name, **shared, **options)


def windows_program(name, console):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    details = {
        "CompanyName": "The Pine Desktop authors",
        "FileDescription": APP_NAME,
        "FileVersion": __version__,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": APP_NAME,
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*detail) for detail in details.items()])
    version = info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )
    return program(name, console=console, version=version, icon=str(WORK / "icons" / "pine-desktop.ico"))


if sys.platform == "win32":
    programs = [windows_program(APP_NAME, console=False), windows_program("pine-desktop", console=True)]
elif sys.platform == "darwin":
    identity = os.environ.get("MACOS_SIGNING_IDENTITY") or None
    signing = {"codesign_identity": identity, "entitlements_file": str(HERE / "macos" / "entitlements.plist")}
    programs = [program("pine-desktop", console=False, **signing)]
else:
    programs = [program("pine-desktop")]
folder = COLLECT(*programs, binaries, datas, name="pine-desktop", upx=False)

if sys.platform == "darwin":
    import plistlib

    details = plistlib.loads((HERE / "macos" / "Info.plist").read_bytes())
    BUNDLE(
        folder,
        name=f"{APP_NAME}.app",
        icon=str(WORK / "icons" / "pine-desktop.icns"),
        bundle_identifier=details["CFBundleIdentifier"],
        version=__version__,
        info_plist=details | {"CFBundleVersion": __version__, "NSHumanReadableCopyright": COPYRIGHT},
    )
