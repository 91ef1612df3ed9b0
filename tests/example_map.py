"""Draws the example campaign's plan of the boathouse."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from pine_desktop.drawing.fonts import serif

WIDTH, HEIGHT = 1000, 440
SAND, MUD, PAPER, INK, SEA = map(QColor, ("#efe1bf", "#b9c9bd", "#faf2dc", "#57432a", "#1f5c4d"))


def _pen(width, style=Qt.PenStyle.SolidLine):
    return QPen(INK, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _ground(painter):
    shore = QPainterPath(QPointF(0, 330))
    shore.cubicTo(160, 260, 300, 370, 500, 350)
    shore.cubicTo(700, 330, 830, 240, WIDTH, 300)
    shore.lineTo(WIDTH, HEIGHT)
    shore.lineTo(0, HEIGHT)
    painter.fillPath(shore, MUD)
    ruts = QPainterPath(QPointF(60, 420))
    ruts.cubicTo(200, 400, 40, 200, 250, 190)
    painter.strokePath(ruts, _pen(4, Qt.PenStyle.DotLine))


def _building(painter):
    painter.setPen(_pen(5))
    for x in (430, 550):
        painter.drawLine(x, 280, x, 410)
    for y in (315, 350, 385):
        painter.drawLine(430, y, 550, y)
    painter.setBrush(PAPER)
    painter.drawRect(QRectF(270, 50, 450, 230))
    painter.setPen(QPen(PAPER, 9))
    painter.drawLine(270, 165, 270, 220)  # the door
    painter.setPen(_pen(4, Qt.PenStyle.DashLine))
    painter.drawRect(QRectF(600, 80, 90, 70))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(SEA)
    for column, row in product(range(7), range(5)):
        painter.drawEllipse(QPointF(335 + 37 * column, 89 + 38 * row), 12, 12)


def boathouse_map():
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    image.fill(SAND)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _ground(painter)
        _building(painter)
        font = serif(36, italic=True)
        painter.setFont(font)
        painter.setPen(INK)
        labels = {"skylight": (745, 125), "door": (170, 160), "slipway": (575, 400), "ruts": (35, 290)}
        for label, (x, y) in labels.items():
            painter.drawText(x, y, label)
    return image
