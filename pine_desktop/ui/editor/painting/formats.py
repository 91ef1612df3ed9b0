"""How the page's text is set, for one theme and one size of type."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QTextBlockFormat, QTextCharFormat

from pine_desktop.drawing import fonts
from pine_desktop.drawing.fonts import sans
from pine_desktop.drawing.pictures import fitted_size
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.page_text import TextRole, style_of
from pine_desktop.rules.entries import (
    Entry,
    HeadingEntry,
    PictureEntry,
    PlotEntry,
    ProseEntry,
    SceneEntry,
    SessionEntry,
    StoryEntry,
)
from pine_desktop.rules.language import ENGLISH
from pine_desktop.ui.theme import colors, px

_FIRST_STYLES = {
    PictureEntry: TextRole.CAPTION,
    SceneEntry: TextRole.SCENE,
    PlotEntry: TextRole.STORY,
    SessionEntry: TextRole.SESSION,
}
_STYLE_ROLES = {"heading": TextRole.SCENE, "subheading": TextRole.SUBHEADING, "aside": TextRole.ASIDE}
_STYLE_LEVELS = {"heading": 2, "subheading": 3}
_TALLEST_PICTURE = 360
_HEADING_LEVELS = {SessionEntry: 1, PlotEntry: 2, SceneEntry: 3}


def spaced_capitals(pixels: float) -> QFont:
    font = sans(pixels, bold=True)
    font.setCapitalization(QFont.Capitalization.AllUppercase)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, pixels / 12)
    return font


def _slanted(font: QFont) -> QFont:
    font.setItalic(True)
    return font


def _first_role(entry: Entry) -> TextRole:
    if isinstance(entry, ProseEntry):
        return _STYLE_ROLES.get(entry.style, TextRole.PLAIN)
    return _FIRST_STYLES.get(type(entry), TextRole.CARD)


class Frame(NamedTuple):
    """Whether a secret's frame opens above an entry, and closes below. Neighbouring paragraphs share one."""

    opens: bool = False
    closes: bool = False


def frame_of(text: Journal, index: int) -> Frame:
    def is_secret_prose(at: int) -> bool:
        return 0 <= at < len(text) and text.is_a(at, ProseEntry) and text[at].is_secret

    if index >= len(text) or not text[index].is_secret:
        return Frame()
    is_prose = is_secret_prose(index)
    return Frame(not (is_prose and is_secret_prose(index - 1)), not (is_prose and is_secret_prose(index + 1)))


class PageFormats:
    def __init__(self, size: int, language: str = ENGLISH) -> None:
        """`size` is that of the prose, in pixels."""
        self.size, self.colors, self.language = size, colors(), language
        serif = partial(fonts.serif, language=language)
        self.width = 0  # of the column, which pictures are fitted to
        self.paper = QColor(self.colors.card)
        self.card_padding = round(size / 3)
        c, small = self.colors, size * 0.8
        self.characters: dict[str, QTextCharFormat] = {}
        for style, font, color in (
            (TextRole.PLAIN, serif(size), c.ink),
            (TextRole.ITALIC, serif(size, italic=True), c.ink),
            (TextRole.BOLD, serif(size, bold=True), c.ink),
            (TextRole.BOLD_ITALIC, serif(size, bold=True, italic=True), c.ink),
            (TextRole.SESSION, spaced_capitals(small), c.accent),
            (TextRole.STORY, serif(size * 1.7, bold=True), c.accent),
            (TextRole.SCENE, serif(size * 1.3, bold=True), c.ink),
            (TextRole.SUBTITLE, serif(size, italic=True), c.dim),
            (TextRole.SUBHEADING, serif(size * 1.1, bold=True), c.ink),
            (TextRole.ASIDE, _slanted(sans(size * 0.85)), c.dim),
            (TextRole.ASIDE_STRESSED, sans(size * 0.85), c.ink),
            (TextRole.CAPTION, serif(size * 0.85, italic=True), c.dim),
            (TextRole.CARD, sans(small), c.ink),
            (TextRole.CARD_QUIET, sans(small - 1), c.dim),
            (TextRole.CARD_STRONG, sans(small, bold=True), c.ink),
            (TextRole.CARD_RESULT, serif(size * 0.9, italic=True), c.ink),
        ):
            self.characters[style] = look = QTextCharFormat()
            look.setFont(font)
            look.setForeground(QColor(color))
        self._ascents = {
            style: QFontMetricsF(look.font()).ascent() for style, look in self.characters.items()
        }

    def first_ascent(self, entry: Entry) -> float:
        return self._ascents[_first_role(entry)]

    def when_empty(self, entry: Entry) -> QTextCharFormat:
        return self.characters[_first_role(entry)]

    @property
    def secret_inset(self) -> int:
        return px(11)

    @property
    def secret_heading(self) -> int:
        """The height of the line that says "Secret"."""
        return px(21)

    @property
    def list_indent(self) -> int:
        return round(self.size * 1.6)

    def picture_size(self, entry: PictureEntry) -> QSize:
        return fitted_size(
            entry, self.width - (2 * self.secret_inset if entry.is_secret else 0), px(_TALLEST_PICTURE)
        )

    def room_above(self, entry: Entry, frame: Frame) -> int:
        """For what is painted above the entry's text: its picture, and the heading of a secret's frame."""
        picture = self.picture_size(entry).height() + px(4) if isinstance(entry, PictureEntry) else 0
        return picture + (self.secret_heading if frame.opens else 0)

    def block(self, entry: Entry, emblem_width: int, frame: Frame) -> QTextBlockFormat:
        look, size = QTextBlockFormat(), self.size
        above = below = size * 0.6
        leading = size / 4
        if level := _HEADING_LEVELS.get(type(entry)) or _STYLE_LEVELS.get(style_of(entry) or ""):
            look.setHeadingLevel(level)
            above, leading = size * (1.6 if isinstance(entry, HeadingEntry) else 0.9), size / 6
        if isinstance(entry, ProseEntry):
            is_listed = entry.style in ("bullet", "number")
            look.setLeftMargin(self.list_indent if is_listed or entry.is_quote else 0)
            look.setRightMargin(self.list_indent if entry.is_quote else 0)
            above, below = (size * 0.1, size * 0.1) if is_listed else (above, below - leading)
        elif isinstance(entry, PictureEntry):
            look.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        elif isinstance(entry, SessionEntry):
            look.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            look.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            below = size
        elif not level:
            look.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            look.setLeftMargin(px(13))
            look.setRightMargin(emblem_width + px(14))
            above, below, leading = size * 0.5 + self.card_padding, size * 0.65 + self.card_padding, 0
        if entry.is_secret and isinstance(entry, StoryEntry):
            look.setLeftMargin(look.leftMargin() + self.secret_inset)
            look.setRightMargin(look.rightMargin() + self.secret_inset)
        if frame.closes:
            below = size * 0.65 + self.card_padding
        if frame.opens:
            above = (
                max(above, size * 0.65 + self.card_padding)
                if not isinstance(entry, StoryEntry)
                else size * 0.75
            )
        look.setTopMargin(round(above) + self.room_above(entry, frame))
        look.setBottomMargin(round(below))
        look.setLineHeight(round(leading), QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
        return look
