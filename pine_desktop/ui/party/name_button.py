"""A character's line in the party panel. It paints all that a closed card shows, so as to be one widget."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.rules.character import Character
from pine_desktop.text import dotted
from pine_desktop.translation import _
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Button, draw_focus_ring, make_radio
from pine_desktop.ui.widgets.text import one_line, tip, write_line

_NUMBER_KEYS = 9


def _status_of(character: Character) -> str:
    if character.sitting_out:
        return _("Sitting out")
    return dotted((_("Out") if character.is_out else ""), (_("Boon") if character.boon else ""))


def _draw_pips(painter: QPainter, room: QRectF, character: Character) -> float:
    """The damage taken, then the stress track, against the right edge. Gives their width."""
    c, side = colors(), px(9)
    pitch = side + px(3)
    pips = [(c.red, True, 0.2)] * character.damage
    pips += [(c.amber, place < character.stress, 0.5) for place in range(character.max_stress)]
    left = room.right() - pitch * len(pips) + px(2)
    for place, (color, is_filled, rounding) in enumerate(pips):
        painter.setPen(QPen(QColor(color if is_filled else c.dim), 1.4))
        painter.setBrush(QColor(color) if is_filled else Qt.BrushStyle.NoBrush)
        box = QRectF(left + pitch * place, room.center().y() - side / 2, side, side)
        painter.drawRoundedRect(box, side * rounding, side * rounding)
    return pitch * len(pips)


class NameButton(Button):
    """Checked while its character is the chosen one."""

    def __init__(self) -> None:
        super().__init__()
        self._character = Character(id=0)
        self._key = ""
        self.is_open = False  # its card shows the dice and the pips in full
        make_radio(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_character(self, character: Character, number: int) -> None:
        self._character, self._key = character, str(number) if number <= _NUMBER_KEYS else ""
        condition = dotted(
            _("Stress {stress} of {limit}", stress=character.stress, limit=character.max_stress),
            _("Damage {damage}", damage=character.damage),
            _status_of(character),
        )
        self.set_text(character.display_name)
        self.setToolTip(tip(f"{dotted(character.display_name, character.player)}\n{condition}"))
        player = character.player.strip()
        self.setAccessibleDescription(
            dotted(_("Played by {player}", player=player) if player else "", condition)
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(24))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, who = colors(), self._character
        room = QRectF(self.rect()).adjusted(4, 0, -3, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            write_line(painter, room, self._key, sans(px(11)), c.dim)
            room.setLeft(room.left() + px(12))
            if not (self.is_open or who.sitting_out):
                room.setRight(room.right() - _draw_pips(painter, room, who) - px(3))
            if status := _status_of(who):
                color = c.dim if who.sitting_out else c.red if who.is_out else c.amber
                width = write_line(painter, room, status, sans(px(11), bold=True), color, right=True)
                room.setRight(room.right() - width - px(3))
            font = serif(px(17), bold=True) if self.is_open else sans(px(14), bold=True)
            player, small = one_line(who.player), sans(px(12))
            kept = (
                min(QFontMetrics(small).horizontalAdvance(player) + px(7), room.width() * 0.4)
                if player
                else 0
            )
            color = c.dim if who.sitting_out else c.ink
            width = write_line(painter, room.adjusted(0, 0, -kept, 0), self.label, font, color)
            write_line(painter, room.adjusted(width + px(5), px(1), 0, px(1)), player, small, c.dim)
            draw_focus_ring(painter, self)
