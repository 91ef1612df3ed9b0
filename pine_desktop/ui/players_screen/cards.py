"""The players' screen's cards and lines. Lettering grows with them, to be read across a room."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.drawing.portraits import portrait_image
from pine_desktop.ui.players_screen.contents import Card, Track
from pine_desktop.ui.theme import colors
from pine_desktop.ui.widgets.emblems import paint_dial
from pine_desktop.ui.widgets.text import Label, one_line, write_line

CARD_HEIGHT, BEATEN_HEIGHT = 104, 44  # in a window of 1280×720
_MOST_PIPS = 8


def _shrunk_to_fit(text: str, font: QFont, width: float) -> QFont:
    """Shrinks the font by up to a quarter to fit the text, which is elided if that is not enough."""
    share = width / (QFontMetricsF(font).horizontalAdvance(text) + 2)
    font.setPixelSize(max(1, int(font.pixelSize() * min(1, max(0.75, share)))))
    return font


class ScreenLine(Label):
    def __init__(self, parent: QWidget, text: str = "", *, is_heading: bool = False) -> None:
        super().__init__(text)
        self.setParent(parent)
        self._is_heading = is_heading

    def paintEvent(self, event: QPaintEvent) -> None:
        room, text = QRectF(self.rect()), one_line(self.text())
        with QPainter(self) as painter:
            if self._is_heading:
                font = sans(self.height() * 0.56, bold=True)
                font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 110)
                write_line(painter, room, text.upper(), font, colors().dim)
            else:
                font = _shrunk_to_fit(text, sans(self.height() * 0.54), room.width())
                room.setLeft(max(0, (room.width() - QFontMetricsF(font).horizontalAdvance(text)) / 2 - 2))
                write_line(painter, room, text, font, colors().ink)


class CardView(Label):
    """A label, so that a screen reader reads it as a sentence."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.card = Card("")
        self._portrait: QImage | None = None

    def show_card(self, card: Card) -> None:
        if card != self.card:
            if card.portrait != self.card.portrait:
                self._portrait = portrait_image(card.portrait)
            self.card = card
            self.setText(str(card))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, card = colors(), self.card
        unit = self.height() / (BEATEN_HEIGHT if card.is_beaten else CARD_HEIGHT)
        edge = max(1, unit * (3 if card.is_chosen else 1))
        room = QRectF(self.rect()).adjusted(14 * unit, 0, -12 * unit, 0)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(QPen(QColor(c.accent if card.is_chosen else c.line), edge))
            painter.setBrush(QColor(c.soft if card.is_chosen else c.card))
            box = QRectF(self.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
            painter.drawRoundedRect(box, 11 * unit, 11 * unit)
            if card.is_beaten:
                self._paint_beaten(painter, room, unit)
            else:
                self._paint_picture(painter, room, unit)
                self._paint_lines(painter, room, unit)

    def _paint_beaten(self, painter: QPainter, room: QRectF, unit: float) -> None:
        dim, font = colors().dim, sans(18 * unit)
        room.setRight(
            room.right() - write_line(painter, room, self.card.note, font, dim, right=True) - 8 * unit
        )
        font.setStrikeOut(True)
        write_line(painter, room, one_line(self.card.title), font, dim)

    def _paint_picture(self, painter: QPainter, room: QRectF, unit: float) -> None:
        """Paints a dial or, if it fits, a portrait, and shrinks `room` by the space used."""
        side = (72 if self.card.dial else 62) * unit
        box = QRectF(room.left(), room.center().y() - side / 2, side, side)
        if self.card.dial:
            paint_dial(painter, box, *self.card.dial, "good", QColor(colors().card), hole=0.4)
        elif self._portrait and room.width() > 210 * unit:
            circle = QPainterPath()
            circle.addEllipse(box)
            painter.setClipPath(circle)
            painter.drawImage(box, self._portrait)
            painter.setClipping(False)
            painter.strokePath(circle, QPen(QColor(colors().edge), 2 * unit))
        else:
            return
        room.setLeft(box.right() + 11 * unit)

    def _paint_beside_dial(self, painter: QPainter, room: QRectF, unit: float) -> None:
        """Its title may take two lines."""
        title, wrap = one_line(self.card.title), Qt.TextFlag.TextWordWrap
        painter.setFont(serif(22 * unit, bold=True))
        needed = painter.boundingRect(room, wrap, title).height()
        height = min(needed, 2 * QFontMetricsF(painter.font()).lineSpacing())
        box = QRectF(room.left(), room.center().y() - height / 2 - 13 * unit, room.width(), height)
        painter.setPen(QColor(colors().ink))
        if needed > height + 1:
            title = painter.fontMetrics().elidedText(
                title, Qt.TextElideMode.ElideRight, int(room.width() * 1.5)
            )
        painter.drawText(box, wrap, title)
        below, note = QRectF(box.left(), box.bottom(), box.width(), 26 * unit), self.card.note
        write_line(painter, below, note, _shrunk_to_fit(note, sans(19 * unit), box.width()), colors().dim)

    def _paint_lines(self, painter: QPainter, room: QRectF, unit: float) -> None:
        c, card = colors(), self.card
        if card.dial:
            self._paint_beside_dial(painter, room, unit)
            return
        used = 32 + (24 if card.note else 0) + (30 if card.tracks else 0)
        line = QRectF(room.left(), room.center().y() - used * unit / 2, room.width(), 32 * unit)
        title = one_line(card.title)
        write_line(
            painter, line, title, _shrunk_to_fit(title, serif(26 * unit, bold=True), line.width()), c.ink
        )
        line = QRectF(line.left(), line.bottom(), line.width(), 24 * unit if card.note else 0)
        if note := one_line(card.note):
            write_line(painter, line, note, _shrunk_to_fit(note, sans(19 * unit), line.width()), c.dim)
        pips = QRectF(line.left(), line.bottom(), line.width(), 30 * unit)
        if card.badge:
            text, color = card.badge[0], c.strong(card.badge[1]).name()
            width = write_line(painter, pips, text, sans(18 * unit, bold=True), color, right=True)
            pips.setRight(pips.right() - width - 4 * unit)
        self._paint_tracks(painter, pips, card.tracks, unit)

    def _paint_tracks(self, painter: QPainter, room: QRectF, tracks: tuple[Track, ...], unit: float) -> None:
        c, count = colors(), sum(track.size for track in tracks)
        if count > _MOST_PIPS:
            text = f"{tracks[0].name} {tracks[0].filled}"
            write_line(painter, room, text, sans(19 * unit, bold=True), c.strong(tracks[0].tone).name())
            return
        pitch, x = min(25 * unit, room.width() / max(1, count)), room.left() + unit
        side = pitch * 0.74
        for track in tracks:
            corner = side * (0.2 if track.is_square else 0.5)
            for place in range(track.size):
                is_filled = place < track.filled
                painter.setPen(QPen(c.strong(track.tone) if is_filled else QColor(c.dim), 1.8 * unit))
                painter.setBrush(c.strong(track.tone) if is_filled else Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(x, room.center().y() - side / 2, side, side), corner, corner)
                x += pitch
