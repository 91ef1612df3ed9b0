"""A piece of a page: marks that are placed once, then painted alike on PDF, printer and preview."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from pine_desktop.printing.layout.style import HAIRLINE, MAGNIFIED, Style

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

FieldKind = Literal["line", "lines", "tick", "ring"]
M = TypeVar("M")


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


def _stroke(across: float, down: float, color: str, weight: float) -> Shape:
    path = QPainterPath(QPointF(0, 0))
    path.lineTo(across, down)
    return Shape(path, color, weight)


@dataclass(slots=True)
class Picture:
    image: QImage
    width: float

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        width = self.width * MAGNIFIED
        height = width * self.image.height() / self.image.width()
        painter.drawImage(QRectF(x * MAGNIFIED, y * MAGNIFIED, width, height), self.image)


@dataclass(slots=True)
class Clipped:
    """Another mark, clipped to an outline."""

    mark: Mark
    outline: QPainterPath

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        outline = QTransform.fromScale(MAGNIFIED, MAGNIFIED).map(self.outline.translated(x, y))
        painter.save()
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        self.mark.paint(painter, x, y)
        painter.restore()


class Unpainted:
    """A mark that means something in a PDF, and leaves no ink."""

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        pass


@dataclass(frozen=True)
class Bookmark(Unpainted):
    title: str
    level: int = 0  # it goes under the last one of a lower level
    key: str = ""  # tells apart two of the same title
    page: int = 0  # its place in the reading order, where the pages stand in another


@dataclass(frozen=True)
class Link(Unpainted):
    target: Bookmark
    width: float
    height: float


@dataclass(frozen=True)
class FormField(Unpainted):
    name: str
    label: str  # for screen readers
    kind: FieldKind
    width: float
    height: float
    choice: str = ""  # of the fields that share a name, one can be chosen


@dataclass(slots=True)
class Block:
    """Lengths are in points from the block's top left. A block is never split between pages."""

    height: float = 0
    keep: bool = False  # on the same page as the next block
    # Flat, and in two lists, to leave the garbage collector little to walk through in a thousand pages.
    marks: list[Mark] = field(default_factory=list)
    _places: list[tuple[float, float]] = field(default_factory=list)

    def put(self, mark: Mark, x: float = 0, y: float = 0) -> "Block":
        """Places a mark or a block. A block's marks are copied, so later changes to it do not show."""
        if isinstance(mark, Block):
            self.marks += mark.marks
            self._places += [(x + across, y + down) for across, down in mark._places]
        else:
            self.marks.append(mark)
            self._places.append((x, y))
        return self

    def add(self, *blocks: "Block", x: float = 0) -> "Block":
        """Appends the blocks below, and grows to hold them."""
        for block in blocks:
            self.put(block, x, self.height)
            self.height += block.height
        return self

    def write(
        self, text: str, style: Style, x: float, baseline: float, align: float = LEFT, *, room: float = 0
    ) -> "Block":
        """Writes one line, without wrapping or shortening it, in smaller type if it would overrun `room`."""
        style = style.within(text, room) if room else style
        return self.put(Run(text, style), x - align * style.width(text) if align else x, baseline)

    def line(
        self, x: float, y: float, across: float, down: float = 0, color: str = HAIRLINE, weight: float = 0.5
    ) -> "Block":
        return self.put(_stroke(across, down, color, weight), x, y)

    def placed(self, kind: type[M]) -> Iterator[tuple[M, float, float]]:
        """The marks of that kind, each with its x and y."""
        for mark, (x, y) in zip(self.marks, self._places, strict=True):
            if isinstance(mark, kind):
                yield mark, x, y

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
