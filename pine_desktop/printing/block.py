"""A piece of a page: marks that are placed once, then painted alike on PDF, printer and preview."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from pine_desktop.printing.style import HAIRLINE, MAGNIFIED, Style

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Mark(Protocol):
    def paint(self, painter: QPainter, x: float, y: float) -> None: ...


@dataclass(slots=True)
class Run:
    """One line of text, with its origin on the baseline."""

    text: str
    style: Style
    direction: Qt.LayoutDirection = Qt.LayoutDirection.LeftToRight

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        painter.setFont(self.style.font)
        painter.setPen(QColor(self.style.color))
        painter.setLayoutDirection(self.direction)
        painter.drawText(QPointF(x * MAGNIFIED, y * MAGNIFIED), self.text)


@dataclass(slots=True)
class Shape:
    path: QPainterPath
    color: str | None
    weight: float = 1
    fill: str | None = None
    dashed: bool = False

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        pen = QPen(Qt.PenStyle.NoPen)
        if self.color:
            pen = QPen(QColor(self.color), self.weight)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            if self.dashed:
                pen.setDashPattern([2 / self.weight, 2.6 / self.weight])
        painter.save()
        painter.scale(MAGNIFIED, MAGNIFIED)
        painter.translate(x, y)
        painter.setPen(pen)
        painter.setBrush(QColor(self.fill) if self.fill else Qt.BrushStyle.NoBrush)
        painter.drawPath(self.path)
        painter.restore()


@lru_cache(maxsize=64)
def _stroke(across: float, down: float, color: str, weight: float) -> Shape:
    path = QPainterPath(QPointF(0, 0))
    path.lineTo(across, down)
    return Shape(path, color, weight)


@dataclass(slots=True)
class Picture:
    image: QImage
    side: float

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        side = self.side * MAGNIFIED
        painter.drawImage(QRectF(x * MAGNIFIED, y * MAGNIFIED, side, side), self.image)


@dataclass(slots=True)
class Block:
    """Lengths are in points from the block's top left. A block is never split between pages."""

    height: float = 0
    keep: bool = False  # on the same page as the next block
    # Flat, and in two lists, to leave the garbage collector little to walk through in a thousand pages.
    marks: list[Mark] = field(default_factory=list)
    _places: list[tuple[float, float]] = field(default_factory=list)

    def put(self, mark: Mark, x: float = 0, y: float = 0) -> "Block":
        """Another block is copied in as it is now."""
        if isinstance(mark, Block):
            self.marks += mark.marks
            self._places += [(x + across, y + down) for across, down in mark._places]
        else:
            self.marks.append(mark)
            self._places.append((x, y))
        return self

    def add(self, *blocks: "Block", x: float = 0) -> "Block":
        """Grows downward by those blocks."""
        for block in blocks:
            self.put(block, x, self.height)
            self.height += block.height
        return self

    def write(self, text: str, style: Style, x: float, baseline: float, align: float = LEFT) -> "Block":
        """For text that is known to fit."""
        return self.put(Run(text, style), x - (align and align * style.width(text)), baseline)

    def line(
        self, x: float, y: float, across: float, down: float = 0, color: str = HAIRLINE, weight: float = 0.5
    ) -> "Block":
        return self.put(_stroke(across, down, color, weight), x, y)

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        for mark, (across, down) in zip(self.marks, self._places, strict=True):
            mark.paint(painter, x + across, y + down)


def paint_page(painter: QPainter, page: Block, scale: float) -> None:
    """`scale` is the painter's units to the point."""
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.scale(scale / MAGNIFIED, scale / MAGNIFIED)
    page.paint(painter, 0, 0)
    painter.restore()
