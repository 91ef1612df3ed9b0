"""The typefaces, for screen and page."""

from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase

from pine_desktop.rules.language import ENGLISH, base_language

SANS = "Fira Sans"
SERIF = "PT Serif"
WIDER_SERIF = "Literata"  # for the letters that PT Serif lacks
_NEEDING_THE_WIDER_SERIF = ("el", "grc", "vi")

FONT_FILES = {
    "fontpkg_fira_sans": ("FiraSans-Regular.ttf", "FiraSans-SemiBold.ttf"),
    "fontpkg_literata": ("Literata[opsz,wght].ttf", "Literata-Italic[opsz,wght].ttf"),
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


def serif_family(language: str) -> str:
    """One that has all the language's letters, since a word in two faces looks patched."""
    return WIDER_SERIF if base_language(language) in _NEEDING_THE_WIDER_SERIF else SERIF


def serif(pixels: float, *, bold: bool = False, italic: bool = False, language: str = ENGLISH) -> QFont:
    font = QFont([serif_family(language), WIDER_SERIF, SANS])
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    font.setItalic(italic)
    return font
