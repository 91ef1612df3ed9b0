"""The colour schemes and the text size, as the widgets see them now."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QGuiApplication, QPalette

from pine_desktop.drawing.colors import TEXT_CONTRAST, contrast, mixed
from pine_desktop.wording.description import Tone

BASE_PIXELS = 14


class Colors(NamedTuple):
    page: str
    card: str
    ink: str
    dim: str
    line: str
    edge: str  # around controls
    accent: str
    on_accent: str
    amber: str
    red: str
    lit: str
    soft: str
    blush: str
    violet: str  # these two are for secrets, and nothing else
    lilac: str

    def strong(self, tone: Tone) -> QColor:
        return QColor({"mixed": self.amber, "bad": self.red}.get(tone, self.accent))

    def wash(self, tone: Tone) -> QColor:
        return QColor({"mixed": self.lit, "bad": self.blush}.get(tone, self.soft))


LIGHT = Colors(
    page="#f3eee2",
    card="#fffdf7",
    ink="#20291f",
    dim="#5a6354",
    line="#d9d1bd",
    edge="#c4bba3",
    accent="#1d5c48",
    on_accent="#fffdf7",
    amber="#8f5608",
    red="#a3242f",
    lit="#fbe9c4",
    soft="#e3ede4",
    blush="#f8e1dc",
    violet="#65419b",
    lilac="#f3edfa",
)
DARK = Colors(
    page="#141b18",
    card="#1d2723",
    ink="#ebe7da",
    dim="#a8b3a5",
    line="#34423b",
    edge="#46574e",
    accent="#74c7a3",
    on_accent="#10201a",
    amber="#f0b95c",
    red="#f3969a",
    lit="#43361a",
    soft="#233a31",
    blush="#432628",
    violet="#c5aaf0",
    lilac="#2c2640",
)


_current = LIGHT


def high_contrast(system: QPalette) -> Colors:
    """The system's own colours. A tint of ours stays only where it reads well beside them."""
    page, ink = system.window().color().name(), system.windowText().color().name()
    ours = DARK if QColor(page).lightness() < QColor(ink).lightness() else LIGHT
    washes = [wash if contrast(wash, ink) >= 7 else page for wash in (ours.lit, ours.soft, ours.blush)]

    def readable(color: str) -> str:
        return color if all(contrast(color, ground) >= TEXT_CONTRAST for ground in (page, *washes)) else ink

    lit, soft, blush = washes
    outline = mixed(ink, page, 0.5)  # it also fills what is empty, which must not look full
    return Colors(
        page=page,
        card=page,
        ink=ink,
        dim=ink,
        line=outline,
        edge=outline,
        accent=readable(system.highlight().color().name()),
        on_accent=page,
        amber=readable(ours.amber),
        red=readable(ours.red),
        lit=lit,
        soft=soft,
        blush=blush,
        violet=readable(ours.violet),
        lilac=page,
    )


def set_colors(scheme: Colors) -> None:
    global _current
    _current = scheme


def colors() -> Colors:
    """Read this when painting, so that a change of theme shows at once."""
    return _current


def px(pixels: float) -> int:
    """A length that grows with the text size."""
    return round(pixels * max(QGuiApplication.font().pixelSize(), 12) / BASE_PIXELS)
