"""Reads dice as a player would: from the pixels, by comparing the boldest ink with type set afresh."""

from functools import cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBitmap, QColor, QImage, QPainter, QPainterPath, QRegion, QTransform

from pine_desktop.drawing.fonts import serif

GRID = 32
INK = bytes(ord("1") if level < 128 else ord("0") for level in range(256))


def read_die(image, centre, radius, *, light_ink=False):
    """The numeral in full-strength ink within the die's middle, from any that a die can carry."""
    ratio = image.devicePixelRatio()
    half, centre = radius * ratio * 0.7, centre * ratio
    middle = image.copy(QRectF(centre.real - half, centre.imag - half, 2 * half, 2 * half).toRect())
    middle.setDevicePixelRatio(1)
    middle.convertTo(QImage.Format.Format_RGB32)
    pixels = bytes(middle.constBits())
    blue, green, red = pixels[0::4], pixels[1::4], pixels[2::4]
    if light_ink:
        levels = bytes(0 if g > 215 and b > 170 else 255 for g, b in zip(green, blue, strict=True))
    else:  # brown-black, which neither shaded ivory nor shadowed felt is
        levels = bytes(0 if g < 48 and r > g else 255 for r, g in zip(red, green, strict=True))
    side = middle.width()
    seen, aspect = _signature(QImage(levels, side, middle.height(), side, QImage.Format.Format_Grayscale8))
    return min(_specimens(), key=lambda s: (s[1] ^ seen).bit_count() + 150 * abs(s[2] / aspect - 1))[0]


def read_tray(image, scene):
    """Every die's numeral, in the order of the roll."""
    return [
        read_die(
            image, die.rest.centre, die.rest.radius, light_ink=QColor(die.material.ink).lightness() > 128
        )
        for die in scene.dice
    ]


def _signature(image):
    """The ink cropped and stretched to a square of bits, and the shape it had."""
    ink = QRegion(QBitmap.fromImage(image, Qt.ImageConversionFlag.ThresholdDither)).boundingRect()
    assert ink != QRect(), "no numeral"
    square = image.copy(ink).scaled(GRID, GRID, mode=Qt.TransformationMode.SmoothTransformation)
    square = square.convertToFormat(QImage.Format.Format_Grayscale8)
    return int(bytes(square.constBits()).translate(INK), 2), ink.width() / ink.height()


@cache
def _specimens():
    texts = [*map(str, range(21)), "00", *map(str, range(30, 100, 10))]
    forms = [(text, False) for text in texts] + [("6", True), ("9", True)]
    specimens = []
    for text, underlined in forms:
        path = QPainterPath()
        path.addText(0, 0, serif(60, bold=True), text)
        if underlined:
            path.addRect(path.boundingRect().left() + 2, 5, path.boundingRect().width() - 4, 4)
        for turn in range(-16, 25, 4):
            for shear in (0, -0.2, 0.2):
                image = QImage(128, 128, QImage.Format.Format_RGB32)
                image.fill(Qt.GlobalColor.white)
                place = QTransform().translate(35, 80).rotate(turn).shear(shear, 0)
                with QPainter(image) as painter:
                    painter.fillPath(place.scale(0.85 if len(text) > 1 else 1, 1).map(path), QColor("black"))
                specimens.append((text, *_signature(image)))
    return specimens
