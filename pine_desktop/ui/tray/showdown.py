"""The tray when a showdown is announced: two curtains close on the felt, and the word lands between them."""

from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.rules.dice.display import Verdict
from pine_desktop.ui.tray.felt import felt_area, felt_outline
from pine_desktop.ui.tray.lettering import write_to_fit

_CLOSED_AT = 0.35  # of the animation


class ShowdownPicture:
    def __init__(self, size: QSize, verdict: Verdict) -> None:
        self._felt, self._outline, self._verdict = felt_area(size), felt_outline(size), verdict

    def paint(self, painter: QPainter, progress: float = 1) -> None:
        """`progress` runs from 0 to 1, at rest."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipPath(self._outline)
        closing = QEasingCurve(QEasingCurve.Type.InQuad).valueForProgress(progress / _CLOSED_AT)
        self._paint_curtain(painter, -1, closing, "#0d2a24", "#14100f")
        self._paint_curtain(painter, 1, closing, "#8e1526", "#3d0610")
        if progress > _CLOSED_AT:
            self._paint_words(painter, min(1, (progress - _CLOSED_AT) * 3))
        painter.restore()

    def _paint_curtain(self, painter: QPainter, side: int, closing: float, inner: str, outer: str) -> None:
        felt, slant = self._felt.adjusted(-4, -4, 4, 4), self._felt.height() * 0.3
        edge = felt.center().x() + side * (1 - closing) * (felt.width() / 2 + slant)
        far = felt.center().x() + side * felt.width()
        top, bottom = QPointF(edge + slant, felt.top()), QPointF(edge - slant, felt.bottom())
        shade = QLinearGradient(edge, 0, edge + side * felt.width() / 2, 0)
        shade.setStops([(0, QColor(inner)), (1, QColor(outer))])
        painter.setBrush(shade)
        painter.setPen(QPen(QColor(244, 205, 107, 90), 1.5, Qt.PenStyle.SolidLine))
        painter.drawPolygon(QPolygonF([top, bottom, QPointF(far, felt.bottom()), QPointF(far, felt.top())]))

    def _paint_words(self, painter: QPainter, landed: float) -> None:
        felt = self._felt
        width, height = felt.width() * 0.86, min(felt.height(), felt.width() * 0.4)
        painter.setOpacity(landed)
        painter.translate(felt.center())
        painter.scale(*[1 + 0.8 * (1 - landed) ** 2] * 2)
        title = QRectF(-width / 2, -height * 0.34, width, height * 0.44)
        detail = QRectF(-width / 2, height * 0.1, width, height * 0.24)
        gold, cream = QColor("#f4cd6b"), QColor("#fff3e2")
        write_to_fit(painter, title, self._verdict.title, partial(serif, bold=True), height * 0.34, gold, 12)
        write_to_fit(
            painter, detail, self._verdict.detail, partial(sans, bold=True), height * 0.15, cream, 10
        )
