"""What goes into the frozen program, and what stays out."""

import ast
import re
from importlib.util import find_spec
from pathlib import Path

# The app never goes on the network, so it has no use for OpenSSL or QtNetwork; the rest is never reached.
EXCLUDED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_uuid", "_wmi", "sqlite3", "readline", "curses"),
    *("tkinter", "unittest", "pydoc", "pdb", "doctest", "multiprocessing", "xmlrpc"),
    *("setuptools", "pkg_resources", "distutils", "packaging", "pydantic.v1"),
    "cffi._shimmed_dist_utils",  # its import of distutils stops PyInstaller on Python 3.12
    *("PySide6.QtNetwork", "PySide6.QtDBus"),
]

# Lists of what is wanted, so that nothing GPL-only can arrive with a new version of Qt.
QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "PrintSupport"),
    *("DBus", "XcbQpa", "WaylandClient"),
}
QT_PLUGINS = {
    *("qwindows", "qcocoa", "qxcb", "qwayland"),
    *("qjpeg", "qwebp", "qgif", "qtiff", "qmacheif"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    *("qxdgdesktopportal", "cupsprintersupport"),
    *("xdg-shell", "adwaita", "bradient"),
}
# All that pypdf needs of PyCryptodome's 10 MB.
_CIPHERS = {"_ARC4", "_raw_aes", "_raw_aesni", "_raw_cbc", "_raw_ecb", "_cpuid_c"}
_CRYPTO_LIBRARY = re.compile(r"^Crypto/\w+/(\w+)\..*(?:so|pyd)$")
_CATALOGUES = Path(__file__).parents[1] / "pine_desktop" / "resources" / "languages"
_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w*)")
_UNWANTED = re.compile(
    r"PySide6/.*translations/|opengl32sw"
    r"|^(api-ms-win-|ucrtbase)"  # part of Windows 10
    r"|\.dist-info/(direct_url\.json|sboms/)"  # the first names the builder's folder
)


def is_wanted(name: str, platform: str) -> bool:
    """`name` is a file's path inside the bundle."""
    name = name.replace("\\", "/")
    if words := re.search(r"PySide6/.*translations/qtbase_(\w+)\.qm", name):  # Qt's own buttons
        return (_CATALOGUES / f"{words[1]}.po").is_file()
    if _UNWANTED.search(name):
        return False
    if cipher := _CRYPTO_LIBRARY.search(name):
        return cipher[1] in _CIPHERS
    if "PySide6/" in name and "/plugins/" in name:
        plugin = Path(name).stem.removeprefix("lib")
        # Exporting needs no display on Linux, and uses the usual platform elsewhere.
        return plugin in QT_PLUGINS or (plugin, platform) == ("qoffscreen", "linux")
    if library := _QT_LIBRARY.search(name):
        # The adwaita plugin draws its title bar buttons from SVG.
        return library[1] in QT_LIBRARIES or (library[1], platform) == ("Svg", "linux")
    return True


def app_modules(package: Path) -> list[str]:
    """Every module of the app and every library that one imports, even inside a function."""
    own, imported = set(), set()
    for source in package.rglob("*.py"):
        own.add(".".join(source.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                imported.add(node.module)
    # Some of the standard library is there on one system only.
    return sorted(own | {name for name in imported if find_spec(name.partition(".")[0])})
