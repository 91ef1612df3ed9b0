"""The journal's cards: a tinted box, with the dice or the clock's dial at its right."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from pine_desktop.rules.entries import ClockEntry, Entry, SchemeEntry
from pine_desktop.rules.story.scheme import SCHEME_SIZE
from pine_desktop.ui.editor.loaded_entries import CardLook
from pine_desktop.ui.editor.painting.formats import PageFormats
from pine_desktop.ui.solo.journal.card_dice import dice_picture, dice_width
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.emblems import paint_dial
from pine_desktop.wording.description import Description
from pine_desktop.wording.entries import is_bookkeeping


def _die_side(formats: PageFormats) -> int:
    return round(formats.size * 1.35)


class JournalCards(CardLook):
    def emblem_width(self, card: Description, formats: PageFormats) -> int:
        return dice_width(card.dice.groups, _die_side(formats)) if card.dice else _die_side(formats)

    def paint(
        self, painter: QPainter, entry: Entry, card: Description, box: QRectF, formats: PageFormats
    ) -> None:
        c, side, is_quiet = formats.colors, _die_side(formats), is_bookkeeping(entry, card)
        wash = QColor(c.page) if is_quiet else c.wash(card.tone)
        if entry.is_secret:  # the editor has painted its frame
            wash = QColor(c.lilac)
        else:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wash)
            painter.drawRoundedRect(box, 7, 7)
            painter.fillRect(QRectF(box.left(), box.top(), 8, box.height()), wash)
            painter.fillRect(
                QRectF(box.left(), box.top(), 3, box.height()),
                QColor(c.edge) if is_quiet else c.strong(card.tone),
            )
        right, top = box.right() - px(7), round(box.center().y() - side / 2)
        if card.dice and card.dice.groups:
            picture = dice_picture(card.dice.groups, side, card.tone, c, painter.device().devicePixelRatioF())
            painter.drawPixmap(QPointF(right - picture.deviceIndependentSize().width(), top - 1), picture)
        elif isinstance(entry, ClockEntry | SchemeEntry):
            face = QRectF(right - side, top, side, side).adjusted(1, 1, -1, -1)
            if isinstance(entry, ClockEntry):
                paint_dial(painter, face, entry.size, entry.after, card.tone, wash)
            else:
                paint_dial(painter, face, SCHEME_SIZE, entry.after, "bad", wash)
