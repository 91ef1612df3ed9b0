"""What dice are made of, and how light falls on them."""

from functools import cache
from math import sin, sqrt
from random import Random
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QRadialGradient, QTransform, qRgba

from pine_desktop.ui.tray.vectors import Vector, between, unit

TONES = 96
_LIGHT = unit((-0.36, 0.5, 0.8))
_GLINT = unit((-0.42, 0.52, 0.74))


class Material(NamedTuple):
    ramp: tuple[str, str, str, str, str]  # deep shade, shade, body, full light, glint
    ink: str
    lip: str  # the lit lower edge of an engraved numeral


IVORY = Material(("#5e4c33", "#a8916a", "#e0cfa6", "#f8efd6", "#ffffff"), "#24140c", "#fffdf4")
RED = Material(("#2c040c", "#6c0c1f", "#a81830", "#d22f45", "#ffc4b8"), "#fff3d2", "#560816")
BLUE = Material(("#071434", "#12306e", "#1f52a6", "#3574cf", "#cfe6ff"), "#fff3d2", "#0b2050")
AMBER = Material(("#4c2604", "#98560e", "#d8922a", "#f3b94f", "#fff6d8"), "#24140c", "#ffe2a0")


def tone(normal: Vector) -> int:
    """How lit a surface is, as a place in a material's ramp."""
    x, y, z = normal
    lit = (x * _LIGHT[0] + y * _LIGHT[1] + z * _LIGHT[2] + 0.35) / 1.35
    return int(max(0.0, lit) ** 1.25 * 0.79 * (TONES - 1))


def glossy_tone(normal: Vector) -> int:
    """Edges also catch a glint. Faces do not, or their numerals would wash out."""
    x, y, z = normal
    facing = max(0.0, x * _GLINT[0] + y * _GLINT[1] + z * _GLINT[2])
    return tone(normal) + int(facing**12 * 0.2 * (TONES - 1))


@cache
def colours(material: Material) -> list[QColor]:
    stops = [(colour.redF(), colour.greenF(), colour.blueF()) for colour in map(QColor, material.ramp)]
    places = (divmod(index * 4 / TONES, 1) for index in range(TONES))
    return [QColor.fromRgbF(*between(stops[int(stop)], stops[int(stop) + 1], rest)) for stop, rest in places]


@cache
def brushes(material: Material) -> list[QBrush]:
    return [QBrush(colour) for colour in colours(material)]


@cache
def body_brush(material: Material) -> QBrush:
    """Stands in for the rounded outer edges of a die in quick motion."""
    gradient = QLinearGradient(-0.55, -0.75, 0.55, 0.75)
    gradient.setStops([(0, colours(material)[TONES * 2 // 3]), (1, colours(material)[TONES // 8])])
    return QBrush(gradient)


@cache
def ball(material: Material) -> QImage:
    """A lit sphere, for rounded corners."""
    size = 20
    across = [(place + 0.5) * 2 / size - 1 for place in range(size)]
    normals = (unit((x, -y, sqrt(max(0, 1 - x * x - y * y)))) for y in across for x in across)
    return indexed_image(bytes(map(glossy_tone, normals)), size, [tint.rgb() for tint in colours(material)])


@cache
def sheen() -> QBrush:
    """Light falling off across a die, which keeps flat faces from looking like paper."""
    gradient = QRadialGradient(-0.35, -0.5, 1.55)
    gradient.setStops(
        [
            (0, QColor(255, 250, 235, 40)),
            (0.4, QColor(255, 250, 235, 0)),
            (0.41, QColor(20, 8, 0, 0)),
            (1, QColor(20, 8, 0, 70)),
        ]
    )
    return QBrush(gradient)


@cache
def marbling() -> QBrush:
    """The swirl in resin: the contours of smooth noise, as faint light and dark bands."""
    specks = Random(5).randbytes(64)
    noise = QImage(specks, 8, 8, QImage.Format.Format_Grayscale8)
    for size in (13, 29, 128):
        noise = noise.scaled(size, size, mode=Qt.TransformationMode.SmoothTransformation)
    noise.convertTo(QImage.Format.Format_Grayscale8)
    levels = bytes(noise.constBits())
    waves = (sin(level / 11) for level in range(256))
    table = [qRgba(255, 245, 230, int(15 * w)) if w > 0 else qRgba(70, 30, 0, int(-13 * w)) for w in waves]
    brush = QBrush(indexed_image(levels, 128, table))
    brush.setTransform(QTransform(1 / 44, 0, 0, 1 / 44, -64 / 44, -64 / 44))
    return brush


def indexed_image(levels: bytes, width: int, table: list[int]) -> QImage:
    """An image from one byte a pixel and the colour each byte stands for."""
    image = QImage(levels, width, len(levels) // width, width, QImage.Format.Format_Indexed8)
    image.setColorTable(table)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
