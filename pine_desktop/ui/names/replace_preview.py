"""Shows each place that a replacement or a rename would change, before anything is changed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.moves.text.replacing import Hit
from pine_desktop.rules.entries import HeadingEntry
from pine_desktop.storage.document import Document
from pine_desktop.translation import _, ngettext, pgettext
from pine_desktop.ui.names.wording import heading_text, title_of
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import TICK_POINTS, Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.text import Label, write_line

Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_BEFORE, _AFTER = 30, 80  # characters of context
_Role = Qt.ItemDataRole


def _context(hit: Hit) -> tuple[str, str, str]:
    """The words before the place, at it, and after it."""
    text, (start, end) = hit.text, hit.spot[:2]
    first = text.find(" ", start - _BEFORE, start) + 1 or start - _BEFORE if start > _BEFORE else 0
    before, found, after = (
        part.replace("\n", " ") for part in (text[first:start], text[start:end], text[end : end + _AFTER])
    )
    return f"…{before}" if first else before, found, after


class _Hits(QAbstractListModel):
    def __init__(self, parent: QWidget, document: Document, hits: Sequence[Hit]) -> None:
        super().__init__(parent)
        self.hits, self._document = hits, document
        self.order = sorted(
            range(len(hits)), key=lambda number: not hits[number].spot.is_sure
        )  # near misses last
        self.ticked = {number for number, hit in enumerate(hits) if hit.spot.is_sure}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.hits)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable

    def where(self, hit: Hit) -> str:
        if isinstance(hit.owner, str):
            return _("A thread") if hit.owner == "threads" else _("A clock")
        if hit.owner:
            return title_of(self._document.state, hit.owner)
        journal = self._document.journal
        return heading_text(journal, journal.last_of(HeadingEntry, before=hit.position + 1))

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        number = self.order[index.row()]
        if role == _Role.CheckStateRole:
            return Qt.CheckState.Checked if number in self.ticked else Qt.CheckState.Unchecked
        if role == _Role.DisplayRole:
            return "".join(_context(self.hits[number]))
        if role == _Role.AccessibleDescriptionRole:
            return _(
                "Becomes “{new}”. {where}",
                new=self.hits[number].spot.new,
                where=self.where(self.hits[number]),
            )
        return None

    def switch(self, index: Index) -> None:
        self.ticked ^= {self.order[index.row()]}
        self.dataChanged.emit(index, index)

    def tick_all(self, is_ticked: bool) -> None:
        self.ticked = set(self.order) if is_ticked else set()
        self.dataChanged.emit(self.index(0), self.index(len(self.order) - 1))


class _Rows(QStyledItemDelegate):
    def __init__(self, view: QListView, model: _Hits) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(60), px(32))

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """A click anywhere on the row ticks it, as does Space."""
        is_space = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
        if is_pressed := is_space or event.type() is QEvent.Type.MouseButtonRelease:
            self._model.switch(index)
        return is_pressed

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, box, number = colors(), QRectF(option.rect).adjusted(2, 1, -2, -1), self._model.order[index.row()]
        hit, is_ticked = self._model.hits[number], number in self._model.ticked
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index == self._view.currentIndex():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(c.soft))
            painter.drawRoundedRect(box, 6, 6)
        tick = QRectF(box.left() + px(8), box.center().y() - px(7), px(14), px(14))
        painter.setPen(QPen(QColor(c.accent if is_ticked else c.dim), 1.5))
        painter.setBrush(QColor(c.accent) if is_ticked else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(tick, 3, 3)
        if is_ticked:
            painter.setPen(QPen(QColor(c.on_accent), 1.8))
            painter.drawPolyline([tick.center() + QPointF(x, y) * px(4) for x, y in TICK_POINTS])
        write_line(
            painter,
            box.adjusted(box.width() - px(140), 0, -px(8), 0),
            self._model.where(hit),
            sans(px(12)),
            c.dim,
            right=True,
        )
        room, (before, found, after), old = (
            box.adjusted(px(32), 0, -px(150), 0),
            _context(hit),
            serif(px(15), bold=not is_ticked),
        )
        old.setStrikeOut(is_ticked)
        parts = [(before, serif(px(15)), c.ink), (found, old, c.red if is_ticked else c.ink)]
        parts += [(f" {hit.spot.new}", serif(px(15), bold=True), c.accent)] if is_ticked else []
        for text, font, color in (*parts, (after, serif(px(15)), c.ink)):
            if room.width() > px(12):
                room.setLeft(room.left() + write_line(painter, room, text, font, color))
        painter.restore()


class ReplacePreview(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        document: Document,
        hits: Sequence[Hit],
        use: Callable[[list[Hit]], object],
    ) -> None:
        """`use` is given the ticked hits, in their first order."""
        super().__init__(parent, title)
        self._use = use
        self._model = _Hits(self, document, hits)
        self._model.dataChanged.connect(self._count)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName(pgettext("in a text", "Places"))
        self.list.setModel(self._model)
        self.list.setItemDelegate(_Rows(self.list, self._model))
        self.list.setCurrentIndex(self._model.index(0))
        self._all = Button(on_click=self._switch_all, role="link")
        self._go = Button(on_click=self._finish, role="primary")
        about = _("Only the ticked places change. Click one, or press Space, to tick or untick it.")
        if len(self._model.ticked) < len(hits):
            about = " ".join((about, _("Near misses come last, unticked.")))
        buttons = (self._all, self.cancel_button(), self._go)
        self.arrange(
            Label(about, "dim", wrap=True),
            (self.list, 1),
            buttons=buttons,
            width=760,
            height=min(460, 220 + 32 * len(hits)),
        )
        self._count()
        self.list.setFocus()

    def _count(self) -> None:
        ticked = len(self._model.ticked)
        self._all.set_text(_("Untick all") if ticked == len(self._model.hits) else _("Tick all"))
        self._go.set_text(ngettext("Change {count} place", "Change {count} places", ticked))
        self._go.set_reason("" if ticked else _("Tick a place first."))

    def _switch_all(self) -> None:
        self._model.tick_all(len(self._model.ticked) < len(self._model.hits))

    def _finish(self) -> None:
        chosen = [self._model.hits[number] for number in sorted(self._model.ticked)]
        self.accept()
        self._use(chosen)
