"""The inks and type of the printed page, which never follow the screen's theme."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Literal

from PySide6.QtGui import QFont, QFontMetricsF

from pine_desktop.drawing.fonts import sans, serif

INK = "#1d1f1e"
GREY = "#575a58"
# Pages are laid out in these three, which `palette.in_color` swaps for a game's own.
ACCENT = "#1d5c48"
HAIRLINE = "#a9b5aa"
TINT = "#eef4ee"
WHITE = "#ffffff"

# Qt sizes fonts in whole pixels, so type is set this much larger and scaled down.
MAGNIFIED = 10

Face = Literal["sans", "serif", "italic", "slanted sans"]
_OPPOSITE_SLANT: dict[Face, Face] = {
    "serif": "italic",
    "italic": "serif",
    "sans": "slanted sans",
    "slanted sans": "sans",
}

# Glyphs that these font features substitute cannot be copied or searched for in the PDF.
_SUBSTITUTIONS = ("liga", "clig", "calt", "locl")


@dataclass(frozen=True)
class Style:
    face: Face
    size: float
    leading: float
    color: str = INK
    bold: bool = False
    tracked: bool = False
    language: str = "en"  # which may call for another serif

    @cached_property
    def font(self) -> QFont:
        pixels = self.size * MAGNIFIED
        if self.face in ("sans", "slanted sans"):
            font = sans(pixels, bold=self.bold)
            font.setItalic(self.face == "slanted sans")
        else:
            font = serif(pixels, bold=self.bold, italic=self.face == "italic", language=self.language)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        if self.tracked:  # as a percentage, because Qt scales an absolute spacing by the device's resolution
            font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 112)
        for feature in _SUBSTITUTIONS:
            font.setFeature(QFont.Tag(feature), 0)
        return font

    @cached_property
    def _metrics(self) -> QFontMetricsF:
        return QFontMetricsF(self.font)

    @property
    def baseline(self) -> float:
        """From the top of a line, with capitals about centred in it."""
        return self.leading / 2 + self.size * 0.33

    def width(self, text: str) -> float:
        return self._metrics.horizontalAdvance(text) / MAGNIFIED

    @cached_property
    def in_sans(self) -> "Style":
        return replace(self, face="slanted sans" if self.face in ("italic", "slanted sans") else "sans")

    def in_language(self, language: str) -> "Style":
        return _changed(self, language=language)

    @cached_property
    def upright(self) -> "Style":
        return replace(self, face="serif") if self.face == "italic" else self

    def within(self, text: str, room: float) -> "Style":
        """Smaller if need be, as a translation may be longer than the room that English takes."""
        width = self.width(text)
        # Less 0.05, because `scaled` rounds to a tenth of a point.
        return self.scaled((self.size * room / width - 0.05) / self.size) if width > room > 0 else self

    def scaled(self, factor: float) -> "Style":
        return _changed(self, size=round(self.size * factor, 1), leading=self.leading * factor)

    def colored(self, color: str) -> "Style":
        return _changed(self, color=color)

    def emphasised(self, *, italic: bool = False, bold: bool = False) -> "Style":
        """Italic within italic is upright."""
        face = _OPPOSITE_SLANT[self.face] if italic else self.face
        return _changed(self, face=face, bold=self.bold or bold)


@lru_cache(maxsize=512)
def _changed(style: Style, **changes: Any) -> Style:
    """Cached, so that each variant of a style builds its font only once."""
    return replace(style, **changes)


TITLE = Style("serif", 34, 40, bold=True)
HEADING = Style("serif", 14, 17, bold=True)
SUBTITLE = Style("italic", 13, 16)
ENTRY = Style("serif", 11, 17)  # what is filled in, on a writing line
TERM = Style("serif", 10.5, 12, bold=True)
CAPTION = Style("sans", 8.6, 12, ACCENT, bold=True, tracked=True)
BODY = Style("sans", 8.8, 12)
STRONG = Style("sans", 8.8, 12, bold=True)
NUMBER = Style("sans", 8.8, 12, ACCENT, bold=True)
SMALL = Style("sans", 7.6, 9.8, GREY)
