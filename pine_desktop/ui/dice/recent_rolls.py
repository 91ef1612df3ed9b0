"""The latest rolls. Each has a menu, to copy it for a chat or to correct it."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from pine_desktop.drawing.fonts import sans
from pine_desktop.journal.journal import Journal
from pine_desktop.moves import rolling
from pine_desktop.rules.entries import DiceEntry, Entry, RollEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.text import dotted, isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.roll_display import entry_with_id, latest_made
from pine_desktop.ui.rolling import chat, turns
from pine_desktop.ui.rolling.correction import add_correction_item
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Button, add_item
from pine_desktop.ui.widgets.layout import column, panel, row
from pine_desktop.ui.widgets.text import ElidedLabel, key_text, one_line, tip, write_line
from pine_desktop.wording.entries import describe

_KINDS = (RollEntry, DiceEntry)
_MOST = 100  # a long evening's; any earlier roll of the session is corrected from its card
_ROW_HEIGHT, _CAPTION_HEIGHT = 35, 26
_SOURCE, _TONE = Qt.ItemDataRole.AccessibleDescriptionRole, Qt.ItemDataRole.UserRole


def _latest_rolls(journal: Journal) -> list[Entry]:
    """The newest first: those just made, wherever on the page they went, and those nearest its end."""
    found: dict[int, Entry] = {e.id: e for e in latest_made(journal) if isinstance(e, _KINDS)}
    for index in journal.indexes_of(*_KINDS)[-_MOST:]:
        entry = journal[index]
        found[entry.id] = entry
    return [found[entry_id] for entry_id in sorted(found, reverse=True)[:_MOST]]


def _item(entry: Entry) -> QListWidgetItem:
    words = describe(entry)
    result, source = words.headline.removesuffix("."), words.lead
    if isinstance(entry, RollEntry):
        if entry.tier:
            result = dotted(
                _("Struck out") if entry.is_struck else entry.tier.text,
                words.dice.caption if words.dice else "",
            )
        source = dotted(entry.who, entry.ability, entry.target)
    item = QListWidgetItem(one_line(result))
    item.setData(_SOURCE, one_line(source))
    item.setData(_TONE, words.tone)
    item.setToolTip(tip(str(words)))
    return item


class _Rows(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(px(60), px(_ROW_HEIGHT))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        c, box, tone = colors(), QRectF(option.rect), index.data(_TONE)
        has_focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if has_focus or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QPen(QColor(c.ink), 2) if has_focus else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(c.soft))
            painter.drawRoundedRect(box.adjusted(5, 1, -1, -1), 5, 5)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(c.edge) if tone == "plain" else c.strong(tone))
        painter.drawRoundedRect(QRectF(0, box.top() + 3, 3, box.height() - 6), 1.5, 1.5)
        write_line(painter, box.adjusted(10, 1, -4, -px(15)), index.data(), sans(px(14), bold=True), c.ink)
        write_line(painter, box.adjusted(10, px(17), -4, -1), index.data(_SOURCE), sans(px(12)), c.dim)
        painter.restore()


class RollList(QListWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self.entries: list[Entry] = []
        self._menu = QMenu(self)
        self.setAccessibleName(_("Recent rolls"))
        self.setItemDelegate(_Rows(self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListWidget { border: none; background: transparent; }")
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open_menu)

    def show_entries(self, entries: list[Entry]) -> None:
        """Words only the rows that are new or changed."""
        old = {entry.id: (entry, self.takeItem(0)) for entry in self.entries}
        for entry in entries:
            was, item = old.get(entry.id, (None, None))
            self.addItem(item if item and (was is entry or was == entry) else _item(entry))
        self.entries = entries
        self.setVisible(bool(entries))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._open_menu()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._open_menu()

    def _open_menu(self) -> None:
        if self.currentRow() < 0:
            return
        controller, menu, entry = self._controller, self._menu, self.entries[self.currentRow()]
        menu.clear()
        add_item(menu, _("Copy for a chat"), partial(chat.copy_roll, controller, entry))
        add_correction_item(menu, controller, entry)
        state, roll = controller.state, controller.state.last_roll
        if (
            roll
            and roll.entry == entry.id
            and roll.tier
            and state.seat is not Seat.PLAYER
            and not rolling.why_fixed(state)
        ):
            menu.addSeparator()
            foes = (
                (foe.nemesis.id, _("That roll was against {name}", name=isolated(foe.nemesis.name)))
                for foe in rolling.possible_targets(state)
            )
            for target, text in (*foes, (None, _("That roll was against nobody"))):
                if target != roll.setup.target:
                    add_item(menu, text, partial(turns.retarget, controller, target))
        menu.popup(self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).bottomLeft()))


class RecentRolls(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._journal: Journal | None = None
        self.list = RollList(controller)
        copy = Button(
            _("Copy"),
            self.copy_last,
            "link",
            hint=_("Copy the last roll for a chat ({keys})", keys=key_text("Ctrl+C")),
        )
        copy.setAccessibleName(_("Copy the last roll"))
        self._paste = Button(
            _("Paste"),
            self.paste,
            "link",
            hint=_("Paste a roll from a chat ({keys})", keys=key_text("Ctrl+V")),
        )
        self._paste.setAccessibleName(_("Paste a roll"))
        self._heading = panel(row((ElidedLabel(_("RECENT ROLLS"), "caption"), 1), copy, self._paste, gap=0))
        self.setLayout(column(self._heading, (self.list, 1), gap=0))
        self.layout().setAlignment(self._heading, Qt.AlignmentFlag.AlignTop)  # type: ignore[union-attr]
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def redraw(self) -> None:
        if self._controller.journal is not self._journal:
            self._journal = self._controller.journal
            self.list.show_entries(_latest_rolls(self._journal))
        is_at_table = self._controller.state.seat is not Seat.SOLO
        has_room = self.height() >= px(_CAPTION_HEIGHT + _ROW_HEIGHT * bool(self.list.entries))
        self._paste.setVisible(is_at_table)
        self._heading.setFixedHeight(px(_CAPTION_HEIGHT))
        self._heading.setVisible(has_room and (is_at_table or bool(self.list.entries)))
        room = self.height() - (px(_CAPTION_HEIGHT) if has_room else 0)
        self.setContentsMargins(0, 0, 0, room % px(_ROW_HEIGHT))  # so that no row is cut through

    def copy_last(self) -> None:
        """Or the one that the keyboard is on, or an open roll that free rolls have followed."""
        self._controller.gate.skip()
        roll, entry = self._controller.state.open_roll, next(iter(self.list.entries), None)
        if self.list.hasFocus() and self.list.currentRow() >= 0:
            entry = self.list.entries[self.list.currentRow()]
        elif roll and (roll.is_shared or roll.tier is None):
            entry = entry_with_id(self._controller.journal, roll.entry)
        if entry:
            chat.copy_roll(self._controller, entry)
        else:
            self._controller.tell(_("There is no roll to copy yet."))

    def paste(self) -> None:
        chat.paste_roll(self._controller, QApplication.clipboard().text())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()
