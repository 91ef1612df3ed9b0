"""Paints around a block's text: a secret's frame, a picture, a list's mark or a quotation's bar."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.drawing.pictures import scaled_picture
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.page_text import style_of
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.translation import _
from pine_desktop.ui.editor.painting.formats import frame_of, spaced_capitals
from pine_desktop.ui.editor.source import Source
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.theme import px

_NUMBERED = b'"style":"number"'  # in an entry's line, which is much quicker to search than to read


def _number_in_list(text: Journal, index: int) -> int:
    first = index
    while first and _NUMBERED in text.line(first - 1):
        first -= 1
    return index - first + 1


class BlockPainter:
    """Each method takes a slot, and the box of that slot's text."""

    def __init__(self, view: EditorView, source: Source) -> None:
        self._view, self._source, self._loaded = view, source, view.loaded

    def outer_box(self, slot: int, box: QRectF) -> QRectF:
        """With all that is painted around the text."""
        (entry, _unused, card), formats = self._loaded.shown[slot], self._loaded.formats
        frame = frame_of(self._loaded.journal, self._loaded.indexes[slot])
        above, below = (
            formats.card_padding if card else 0,
            formats.card_padding if card or frame.closes else 0,
        )
        return box.adjusted(0, -above - formats.room_above(entry, frame), 0, below)

    def picture_box(self, slot: int, box: QRectF) -> QRectF:
        """Null if the entry is no picture."""
        if not isinstance(entry := self._loaded.shown[slot].entry, PictureEntry):
            return QRectF()
        size = self._loaded.formats.picture_size(entry)
        left, top = round(box.center().x() - size.width() / 2), round(box.top()) - px(4) - size.height()
        return QRectF(QPointF(left, top), size)

    def reveal_box(self, slot: int, box: QRectF) -> QRectF:
        """Where the word "Reveal" can be clicked. Null if no secret's frame opens here."""
        if not frame_of(self._loaded.journal, self._loaded.indexes[slot]).opens:
            return QRectF()
        return QRectF(
            box.right() - px(66), self.outer_box(slot, box).top(), px(66), self._loaded.formats.secret_heading
        )

    def paint(self, painter: QPainter, slot: int, box: QRectF) -> None:
        entry, formats = self._loaded.shown[slot].entry, self._loaded.formats
        if entry.is_secret:
            self._paint_frame(painter, slot, box)
        if isinstance(entry, PictureEntry):
            self._paint_picture(painter, entry, self.picture_box(slot, box))
        elif (style := style_of(entry)) in ("quote", "bullet", "number"):
            inset = formats.secret_inset if entry.is_secret else 0
            margin = QRectF(box.left() + inset, box.top(), formats.list_indent, box.height())
            if is_mirrored := self._loaded.block(slot).textDirection() is Qt.LayoutDirection.RightToLeft:
                margin.moveRight(box.right() - inset)
            if style == "quote":
                x = margin.right() - px(12) if is_mirrored else margin.left() + px(10)
                painter.fillRect(QRectF(x, box.top(), 2, box.height()).toRect(), QColor(formats.colors.edge))
                return
            mark = (
                "•"
                if style == "bullet"
                else f"{_number_in_list(self._loaded.journal, self._loaded.indexes[slot])}."
            )
            painter.setFont(serif(formats.size))
            painter.setPen(QColor(formats.colors.ink))
            width, gap = painter.fontMetrics().horizontalAdvance(mark), px(10 if style == "bullet" else 6)
            x = margin.left() + gap if is_mirrored else margin.right() - gap - width
            painter.drawText(QPointF(x, box.top() + formats.first_ascent(entry)), mark)

    def _paint_picture(self, painter: QPainter, entry: PictureEntry, box: QRectF) -> None:
        c, size = self._loaded.formats.colors, (box.size() * self._view.devicePixelRatioF()).toSize()
        if picture := scaled_picture(self._source.picture(entry.picture), size.width(), size.height()):
            painter.drawPixmap(box, picture, QRectF(picture.rect()))
        else:
            painter.fillRect(box, QColor(c.page))
            painter.setFont(sans(px(13)))
            painter.setPen(QColor(c.dim))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, _("This picture is lost"))

    def _paint_frame(self, painter: QPainter, slot: int, box: QRectF) -> None:
        """A frame that paragraphs share is painted in slices, each from one's top to the next one's."""
        formats, loaded = self._loaded.formats, self._loaded
        frame, outer, c = (
            frame_of(loaded.journal, loaded.indexes[slot]),
            self.outer_box(slot, box),
            formats.colors,
        )
        if not frame.closes and slot + 1 < len(loaded.indexes):
            outer.setBottom(self._view.box(slot + 1).top())
        outer = QRectF(outer.toRect())
        painter.save()
        painter.setClipRect(outer.adjusted(0, 0, 0, 0 if frame.closes else 1))
        painter.setPen(QPen(QColor(c.violet), 1, Qt.PenStyle.DashLine))
        painter.setBrush(QColor(c.lilac))
        painter.drawRoundedRect(
            outer.adjusted(0.5, 0.5 if frame.opens else -20, -0.5, -0.5 if frame.closes else 20), 7, 7
        )
        painter.restore()
        if frame.opens:
            line = QRectF(outer.left(), outer.top() + 2, outer.width(), formats.secret_heading - 2).adjusted(
                formats.secret_inset, 0, -formats.secret_inset, 0
            )
            painter.setFont(spaced_capitals(px(10)))
            painter.setPen(QColor(c.violet))
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, _("Secret"))
            painter.setFont(sans(px(12)))
            painter.setPen(QColor(c.dim))
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, _("Reveal"))
