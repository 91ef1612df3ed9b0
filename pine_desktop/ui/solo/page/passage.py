"""Wrapped text, laid out once and painted many times."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from pine_desktop.drawing.text import format_range, is_right_to_left
from pine_desktop.storage.journal_search import matched_spans
from pine_desktop.ui.theme import colors

_LONGEST_WORD = 5_000


class Passage:
    """The first `bold` characters are set in bold. Each paragraph takes its own direction."""

    def __init__(
        self, text: str, font: QFont, width: float, leading: float, *, bold: int = 0, centred: bool = False
    ) -> None:
        self._paragraphs: list[tuple[str, QTextLayout, float, float]] = []
        self._width = width
        self.height = 0.0
        pitch = font.pixelSize() * leading
        strong = QTextCharFormat()
        strong.setFontWeight(QFont.Weight.DemiBold)
        for paragraph in text.split("\n") if text else ():
            if paragraph.strip():
                layout = QTextLayout(paragraph, font)
                if bold > 0:
                    layout.setFormats([format_range(paragraph, 0, bold, strong)])
                self._wrap(paragraph, layout, pitch, centred)
            else:
                self.height += pitch / 2
            bold -= len(paragraph) + 1

    def _wrap(self, text: str, layout: QTextLayout, pitch: float, centred: bool) -> None:
        option = QTextOption(Qt.AlignmentFlag.AlignLeft)
        if is_right_to_left(text):
            option.setTextDirection(Qt.LayoutDirection.RightToLeft)
            option.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute)
        if centred:
            option.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        # Looking for a space on every line of one vast word takes time by the square.
        is_vast = max(map(len, text.split())) > _LONGEST_WORD
        wrap = QTextOption.WrapMode
        option.setWrapMode(wrap.WrapAnywhere if is_vast else wrap.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        top = self.height
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._width)
            room = max(pitch, line.height())
            line.setPosition(QPointF(0, round(self.height + (room - line.height()) / 2)))
            self.height += room
        layout.endLayout()
        self._paragraphs.append((text, layout, top, self.height))

    def paint(self, painter: QPainter, at: QPointF, color: str | QColor, terms: Sequence[str] = ()) -> None:
        """Marks the search terms, and skips whatever is out of view."""
        view = QRectF(painter.window())
        painter.setPen(QColor(color))
        for text, layout, top, bottom in self._paragraphs:
            if at.y() + bottom >= 0 and at.y() + top <= view.height():
                layout.draw(painter, at, self._marks(text, terms) if terms else [], view)

    @staticmethod
    def _marks(text: str, terms: Sequence[str]) -> list[QTextLayout.FormatRange]:
        marked = QTextCharFormat()
        marked.setBackground(QColor(colors().amber))
        marked.setForeground(QColor(colors().card))
        return [format_range(text, start, end, marked) for start, end in matched_spans(text, terms)[:200]]
