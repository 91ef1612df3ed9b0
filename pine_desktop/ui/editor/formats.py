"""How the page's text is set, for one theme and one size of type."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QTextBlockFormat, QTextCharFormat

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.journal.page_text import TextRole
from pine_desktop.rules.entries import Entry, PlotEntry, ProseEntry, SceneEntry, SessionEntry
from pine_desktop.ui.theme import colors, px

_FIRST_STYLES = {
    ProseEntry: TextRole.PLAIN,
    SceneEntry: TextRole.SCENE,
    PlotEntry: TextRole.STORY,
    SessionEntry: TextRole.SESSION,
}
_HEADING_LEVELS = {SessionEntry: 1, PlotEntry: 2, SceneEntry: 3}


def spaced_capitals(pixels: float) -> QFont:
    font = sans(pixels, bold=True)
    font.setCapitalization(QFont.Capitalization.AllUppercase)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, pixels / 12)
    return font


class PageFormats:
    def __init__(self, size: int) -> None:
        """`size` is that of the prose, in pixels."""
        self.size, self.colors = size, colors()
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
        return self._ascents[_FIRST_STYLES.get(type(entry), TextRole.CARD)]

    def when_empty(self, entry: Entry) -> QTextCharFormat:
        return self.characters[_FIRST_STYLES.get(type(entry), TextRole.CARD)]

    def block(self, entry: Entry, emblem_width: int) -> QTextBlockFormat:
        look, size = QTextBlockFormat(), self.size
        above = below = size * 0.6
        leading = size / 4
        if level := _HEADING_LEVELS.get(type(entry)):
            look.setHeadingLevel(level)
            above, leading = size * 1.6, size / 6
        if isinstance(entry, ProseEntry):
            look.setLeftMargin(size * 1.6 if entry.is_quote else 0)
            look.setRightMargin(look.leftMargin())
            below -= leading
        elif isinstance(entry, SessionEntry):
            look.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            look.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            below = size
        elif not level:
            look.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            look.setLeftMargin(px(13))
            look.setRightMargin(emblem_width + px(14))
            above, below, leading = size * 0.5 + self.card_padding, size * 0.65 + self.card_padding, 0
        look.setTopMargin(round(above))
        look.setBottomMargin(round(below))
        look.setLineHeight(round(leading), QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
        return look
