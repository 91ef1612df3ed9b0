"""The two typefaces, for screen and page."""

from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase

SANS = "Fira Sans"
SERIF = "PT Serif"

# Static files only: a variable font prints as its thinnest weight.
FONT_FILES = {
    "fontpkg_fira_sans": ("FiraSans-Regular.ttf", "FiraSans-SemiBold.ttf"),
    "fontpkg_pt_serif": (
        "PT_Serif-Web-Regular.ttf",
        "PT_Serif-Web-Bold.ttf",
        "PT_Serif-Web-Italic.ttf",
        "PT_Serif-Web-BoldItalic.ttf",
    ),
}


def font_paths() -> list[Path]:
    return [
        Path(folder, "files", name)
        for package, names in FONT_FILES.items()
        if (spec := find_spec(package))
        for folder in spec.submodule_search_locations or ()
        for name in names
    ]


def load_fonts() -> None:
    """Call once, after the application object exists."""
    for path in font_paths():
        QFontDatabase.addApplicationFont(str(path))


def sans(pixels: float, *, bold: bool = False) -> QFont:
    font = QFont([SANS])
    font.setPixelSize(max(1, round(pixels)))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def serif(pixels: float, *, bold: bool = False, italic: bool = False) -> QFont:
    font = QFont([SERIF, SANS])  # PT Serif has no Greek
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    font.setItalic(italic)
    return font
