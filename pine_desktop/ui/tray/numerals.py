"""A die's numerals, as outlines and as ready-made stamps, in their face's coordinates."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QTransform

from pine_desktop.drawing.fonts import serif
from pine_desktop.ui.tray.solids import DieShape, Mark

_FIGURE_HEIGHT = 72  # in type of size 100


@lru_cache(maxsize=256)
def outline(mark: Mark, style: DieShape) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, serif(100, bold=True), mark.text)
    box = path.boundingRect()
    if mark.underlined:
        path.addRoundedRect(box.left() + 4, 8, box.width() - 8, 7, 3, 3)
    tall = style.numeral_height / _FIGURE_HEIGHT * (0.9 if mark.underlined else 1)
    wide = min(tall, style.numeral_width / box.width())
    place = QTransform().rotate(mark.turn).translate(0, -mark.rise).scale(wide, min(tall, wide * 1.2))
    return place.translate(-box.center().x(), _FIGURE_HEIGHT / 2 - (7 if mark.underlined else 1)).map(path)


@lru_cache(maxsize=256)
def glyph_image(mark: Mark, style: DieShape, ink: str, radius: int) -> tuple[QRectF, QImage]:
    """For a die of about this radius in screen pixels. Several times quicker to draw than the outline."""
    path = outline(mark, style)
    margin = 1.5 / radius
    box = path.boundingRect().adjusted(-margin, -margin, margin, margin)
    width, height = ceil(box.width() * radius), ceil(box.height() * radius)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(radius, radius)
        painter.translate(-box.topLeft())
        painter.fillPath(path, QColor(ink))
    return QRectF(box.left(), box.top(), width / radius, height / radius), image
