"""A card's dice, as they fell."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from pine_desktop.drawing.fonts import sans
from pine_desktop.drawing.shapes import die_outline
from pine_desktop.rules.dice.display import Group
from pine_desktop.rules.dice.formula import MOST_DICE
from pine_desktop.text import signed
from pine_desktop.ui.theme import Colors
from pine_desktop.wording.description import Tone

_SHOWN_OF_TOO_MANY = 4


def _shown(group: Group) -> tuple[tuple[int, ...], str]:
    """The dice that are drawn, and what is written after them. Exploding dice can be too many for a card."""
    plus = signed(group.plus) if group.plus else ""
    if len(group.sides) > MOST_DICE:
        return group.sides[:_SHOWN_OF_TOO_MANY], f" … {plus}"
    return group.sides, plus


def _text_width(text: str, side: int) -> int:
    return round(len(text) * side * 0.33) + 2 if text else 0


def dice_width(groups: tuple[Group, ...], side: int) -> int:
    return sum(
        len(dice) * (side + 1) + side // 5 + _text_width(after, side) for dice, after in map(_shown, groups)
    )


@lru_cache(maxsize=128)
def dice_picture(groups: tuple[Group, ...], side: int, tone: Tone, c: Colors, ratio: float) -> QPixmap:
    """A kept die is outlined, a dropped one dashed, and the Guide's is solid."""
    picture = QPixmap(round(dice_width(groups, side) * ratio), round((side + 2) * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    strong, paper, dim = c.strong(tone), QColor(c.card), QColor(c.dim)
    box = QRectF(0, 1, side, side)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for group in groups:
            box.translate(side // 5, 0)
            dice, after = _shown(group)
            for place, sides in enumerate(dice):
                is_kept, numeral = group.counts(place), group.signed_numeral(place)
                pen = QPen(strong, 1.3) if is_kept else QPen(dim, 1, Qt.PenStyle.DashLine)
                pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                painter.setPen(pen)
                painter.setBrush(strong if group.guide else paper if is_kept else Qt.BrushStyle.NoBrush)
                if sides == 6:
                    inset = side / 11
                    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), side / 6, side / 6)
                else:
                    painter.drawPolygon(die_outline(sides, box))
                painter.setPen(paper if group.guide else strong if is_kept else dim)
                size = 0.8 if numeral in ("+", "−") else {1: 0.52, 2: 0.44}.get(len(numeral), 0.3)
                painter.setFont(sans(side * size, bold=is_kept))
                drop = side / 8 if sides == 4 else 0.5
                painter.drawText(box.translated(0, drop), Qt.AlignmentFlag.AlignCenter, numeral)
                box.translate(side + 1, 0)
            if width := _text_width(after, side):
                painter.setPen(strong)
                painter.setFont(sans(side * 0.52, bold=True))
                room = QRectF(box.left(), box.top() + 0.5, width, side)
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter, after)
                box.translate(width, 0)
    return picture
