"""The outline's rows: what each says, and how it is drawn. Only those in view are ever read."""

from PySide6.QtCore import (
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
)
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem

from pine_desktop.drawing.fonts import sans
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.outline import Section
from pine_desktop.journal.word_count import WordCounter
from pine_desktop.rules.entries import Entry, SceneEntry, SessionEntry
from pine_desktop.text import cut_short, dotted
from pine_desktop.translation import _, ngettext, number, pgettext
from pine_desktop.ui.editor.painting.formats import spaced_capitals
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.text import one_line, tip, write_line
from pine_desktop.wording.entries import describe
from pine_desktop.wording.outline import heading_title

Index = QModelIndex | QPersistentModelIndex

ROW_HEIGHT, INDENT = 26, 22
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemNeverHasChildren
_NUMBER_WIDTH = 17
_SYNOPSIS_LINES, _LONGEST_SYNOPSIS = 3, 200
_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap
_CHEVRONS = {True: ((-4, -2), (0, 2), (4, -2)), False: ((-2, -4), (2, 0), (-2, 4))}


class OutlineModel(QStringListModel):
    """A row for each section, then one for "New scene". Qt keeps the count, as it often asks for it."""

    def __init__(self, parent: QObject, counter: WordCounter) -> None:
        super().__init__(parent)
        self._counter = counter
        self.journal = Journal()
        self.sections: list[Section] = []
        self.caret = -1  # the index of the heading that the caret is under
        self.is_counted = False  # a whole story's words can be had at once

    def show_sections(self, journal: Journal, sections: list[Section]) -> None:
        self.journal, self.sections = journal, sections
        if (more := len(sections) + 1 - self.rowCount()) > 0:
            self.insertRows(self.rowCount(), more)
        elif more:
            self.removeRows(len(sections) + 1, -more)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _READ_ONLY

    def section(self, row: int) -> Section | None:
        return self.sections[row] if 0 <= row < len(self.sections) else None

    def heading(self, row: int) -> Entry | None:
        section = self.section(row)
        return self.journal[section.start] if section else None

    def words(self, section: Section) -> int:
        if section.is_group and not self.is_counted:
            return 0
        return self._counter.between(self.journal, section.start, section.stop)

    def has_caret(self, section: Section) -> bool:
        return self.caret == section.start or (
            not section.is_open and section.start < self.caret < section.stop
        )

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        section, heading = self.section(index.row()), self.heading(index.row())
        if section is None or heading is None:
            return _("New scene") if role == Qt.ItemDataRole.DisplayRole else None
        synopsis = heading.synopsis if isinstance(heading, SceneEntry) else ""
        if role == Qt.ItemDataRole.DisplayRole:
            return describe(heading).headline if isinstance(heading, SceneEntry) else heading_title(heading)
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(f"{heading_title(heading)}\n{synopsis}".strip())
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return dotted(
                (
                    pgettext("part of the outline", "Open")
                    if section.is_open
                    else pgettext("part of the outline", "Closed")
                )
                if section.can_open
                else "",
                _("Secret") if heading.is_secret else "",
                _("You are here") if self.has_caret(section) else "",
                ngettext("{count} word", "{count} words", words) if (words := self.words(section)) else "",
                synopsis,
            )
        return None


class OutlineRows(QStyledItemDelegate):
    def __init__(self, view: QAbstractItemView, model: OutlineModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def _title_left(self, scene: SceneEntry) -> int:
        return px(INDENT + _NUMBER_WIDTH + 8 * (len(str(scene.number)) - 1))

    def _synopsis(self, row: int) -> tuple[str, QRect]:
        """Its text, and its place within the row. The caret's scene is offered one."""
        section, scene = self._model.section(row), self._model.heading(row)
        if section is None or not isinstance(scene, SceneEntry):
            return "", QRect()
        text = cut_short(scene.synopsis, _LONGEST_SYNOPSIS) or (
            _("Add a synopsis…") if self._model.has_caret(section) else ""
        )
        left, metrics = self._title_left(scene), QFontMetrics(sans(px(12)))
        room = QRect(
            left,
            px(ROW_HEIGHT - 3),
            self._view.viewport().width() - left - px(4),
            metrics.lineSpacing() * _SYNOPSIS_LINES,
        )
        while (height := metrics.boundingRect(room, _WRAPPED, text).height()) > room.height() and text[8:]:
            text = cut_short(text, len(text) - 6)
        room.setHeight(height)
        return text, room

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        text, room = self._synopsis(index.row())
        return QSize(px(60), room.bottom() + px(6) if text else px(ROW_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, c = self._model, colors()
        section, heading = model.section(index.row()), model.heading(index.row())
        has_caret = section is not None and model.has_caret(section)
        has_keyboard = self._view.hasFocus() and index == self._view.currentIndex()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        if has_caret or has_keyboard:
            left = 1 if section and section.is_group else px(INDENT - 8)
            painter.setPen(QPen(QColor(c.ink), 1.5) if has_keyboard else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(c.soft) if has_caret else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(
                QRectF(left, 1, option.rect.width() - left - 1, option.rect.height() - 2), 6, 6
            )
        line = QRectF(px(INDENT), 0, option.rect.width() - px(INDENT + 8), px(ROW_HEIGHT))
        if section and heading:
            self._paint_heading(painter, line, section, heading)
            text, room = self._synopsis(index.row())
            painter.setFont(sans(px(12)))
            painter.setPen(QColor(c.dim))
            painter.drawText(room, _WRAPPED, text)
        else:
            write_line(painter, line, _("+ New scene"), sans(px(14)), c.dim)
        painter.restore()

    def _paint_heading(self, painter: QPainter, line: QRectF, section: Section, heading: Entry) -> None:
        c, title = colors(), one_line(heading_title(heading))
        is_here = section.start <= self._model.caret < section.stop
        if not section.is_open and (words := self._model.words(section)):
            line.setRight(
                line.right()
                - px(6)
                - write_line(painter, line, number(words), sans(px(12)), c.dim, right=True)
            )
        if heading.is_secret:
            line.setRight(
                line.right()
                - px(6)
                - write_line(painter, line, _("Secret"), spaced_capitals(px(9)), c.violet, right=True)
            )
        font, color = (
            sans(px(14), bold=is_here),
            c.ink if is_here or section.is_open or not section.is_group else c.dim,
        )
        if isinstance(heading, SceneEntry):
            write_line(painter, line, str(heading.number), font, c.ink if is_here else c.dim)
            line.setLeft(self._title_left(heading))
        elif isinstance(heading, SessionEntry) and not (section.is_group and section.can_open):
            font, color = spaced_capitals(px(10)), c.dim
        write_line(painter, line, title, font, color)
        if section.can_open:
            painter.setPen(QPen(QColor(color), px(15) / 10))
            middle = QPointF(px(INDENT / 2 + 1), line.center().y())
            painter.drawPolyline([middle + QPointF(px(x), px(y)) for x, y in _CHEVRONS[section.is_open]])
