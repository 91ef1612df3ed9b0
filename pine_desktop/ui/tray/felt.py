"""The empty tray: a walnut rim, a brass line and stitched green felt."""

from math import ceil
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
    qRgba,
)

from pine_desktop.ui.tray.materials import indexed_image


def rim_width(size: QSize) -> int:
    return round(min(30, max(7, 4 + min(size.width(), size.height()) * 0.034)))


def felt_area(size: QSize) -> QRectF:
    rim = rim_width(size)
    return QRectF(rim, rim, max(1, size.width() - 2 * rim), max(1, size.height() - 2 * rim))


def felt_outline(size: QSize) -> QPainterPath:
    """Just inside the brass line."""
    return _rounded(felt_area(size).adjusted(0.5, 0.5, -0.5, -0.5), rim_width(size) * 0.7)


def blank_image(size: QSize, ratio: float) -> QImage:
    width, height = ceil(size.width() * ratio), ceil(size.height() * ratio)
    image = QImage(max(1, width), max(1, height), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    return image


def empty_tray(size: QSize, ratio: float) -> QImage:
    """Transparent outside the rim."""
    image = blank_image(size, ratio)
    rim, felt = rim_width(size), felt_area(size)
    with QPainter(image) as painter:
        _paint_felt(painter, felt, rim, ratio)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        _paint_stitches(painter, felt, rim)
        _paint_rim(painter, QRectF(0, 0, size.width(), size.height()), felt, rim)
    return image


def _paint_felt(painter: QPainter, felt: QRectF, rim: int, ratio: float) -> None:
    glow = QRadialGradient(0.47, 0.42, 0.72)
    glow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    glow.setStops([(0, QColor("#26735c")), (0.55, QColor("#1b5a49")), (1, QColor("#103a32"))])
    painter.fillRect(felt, glow)
    nap = QBrush(_noise(96, 96, 7, 13))
    nap.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    painter.fillRect(felt, nap)
    # The rim's shadow, longest on the sides the light comes from.
    for start, reach in (
        (felt.topLeft(), QPointF(0, rim * 1.7)),
        (felt.topLeft(), QPointF(rim * 1.4, 0)),
        (felt.bottomRight(), QPointF(0, -rim * 0.7)),
        (felt.bottomRight(), QPointF(-rim * 0.8, 0)),
    ):
        shade = QLinearGradient(start, start + reach)
        shade.setStops([(at, QColor(0, 10, 8, alpha)) for at, alpha in ((0, 150), (0.4, 52), (1, 0))])
        far = felt.topLeft() + felt.bottomRight() - start
        end = QPointF(start.x() + reach.x(), far.y()) if reach.x() else QPointF(far.x(), (start + reach).y())
        painter.fillRect(QRectF(start, end).normalized(), shade)


def _paint_stitches(painter: QPainter, felt: QRectF, rim: int) -> None:
    inset = round(rim * 0.55) + 0.5
    pen = QPen(QColor(226, 208, 150, 62), 1)
    pen.setDashPattern([4, 3])
    painter.strokePath(_rounded(felt.adjusted(inset, inset, -inset, -inset), rim * 0.4), pen)


def _paint_rim(painter: QPainter, whole: QRectF, felt: QRectF, rim: int) -> None:
    corner = rim * 0.7
    frame = _rounded(whole, corner + rim * 0.8)
    frame.addPath(_rounded(felt, corner))
    wood = QLinearGradient(whole.topLeft(), QPointF(whole.width() * 0.6, whole.height() * 1.6))
    wood.setStops([(0, QColor("#7c4d2b")), (0.5, QColor("#5d3620")), (1, QColor("#452616"))])
    painter.fillPath(frame, wood)
    grain = QBrush(_noise(16, 64, 16, 52))
    grain.setTransform(QTransform().rotate(0.4).scale(70, 0.9))
    painter.fillPath(frame, grain)
    for inset, width, colour in (
        (0.5, 1, QColor(24, 12, 5, 190)),
        (1.5, 1, QColor(255, 214, 160, 60)),
        (rim * 0.42, rim * 0.3, QColor(255, 205, 150, 14)),
        (rim - 1.8, 1.4, QColor(24, 12, 5, 120)),
        (rim - 0.4, 1.2, QColor("#c19c52")),
    ):
        line = _rounded(whole.adjusted(inset, inset, -inset, -inset), corner + (rim - inset) * 0.8)
        painter.strokePath(line, QPen(colour, width, Qt.PenStyle.SolidLine))


def _rounded(box: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, radius, radius)
    return path


def _noise(width: int, height: int, light: int, dark: int) -> QImage:
    """Specks of white and black, each at most so opaque."""
    tints = [qRgba(255, 240, 215, light * step // 8) for step in range(8)]
    tints += [qRgba(0, 0, 0, dark * step // 8) for step in range(8)]
    return indexed_image(Random(1).randbytes(width * height), width, tints * 16)
