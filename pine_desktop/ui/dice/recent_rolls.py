"""The latest rolls, each ready to be copied into a chat."""

from itertools import islice

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy

from pine_desktop.journal.journal import Journal
from pine_desktop.rules.entries import DiceEntry, Entry, RollEntry
from pine_desktop.text import dotted
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.roll_display import latest_made
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, column, keep_count, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, key_text, tip
from pine_desktop.wording.chat import chat_line
from pine_desktop.wording.description import Tone
from pine_desktop.wording.entries import describe

_KINDS = (RollEntry, DiceEntry)
_MOST = 12
_ROW_HEIGHT, _CAPTION_HEIGHT = 35, 20


def _latest_rolls(controller: CampaignController) -> list[Entry]:
    """The newest first: those just made, wherever on the page they went, and those nearest its end."""
    journal = controller.journal
    found: dict[int, Entry] = {entry.id: entry for entry in latest_made(journal) if isinstance(entry, _KINDS)}
    index: int | None = len(journal)
    while len(found) < _MOST and (index := journal.last_of(*_KINDS, before=index)) is not None:
        entry = journal[index]
        found[entry.id] = entry
    return [found[entry_id] for entry_id in islice(sorted(found, reverse=True), _MOST)]


def _copy(controller: CampaignController, entry: Entry) -> None:
    QApplication.clipboard().setText(chat_line(entry))
    controller.tell("Copied, ready to paste into a chat.")


class _RollRow(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._entry: Entry | None = None
        self._tone: Tone = "plain"
        self._result, self._source = ElidedLabel(role="strong"), ElidedLabel(role="small")
        self._button = Button("Copy", self._copy, "link")
        self.setLayout(row((column(self._result, self._source, gap=0), 1), self._button, gap=0))
        self.setContentsMargins(9, 0, 0, 0)

    def show_entry(self, entry: Entry) -> None:
        self.setFixedHeight(px(_ROW_HEIGHT))
        if entry == self._entry:
            return
        words = describe(entry)
        self._entry, self._tone = entry, words.tone
        result, source = words.headline.removesuffix("."), words.lead
        if isinstance(entry, RollEntry):
            caption = words.dice.caption if words.dice else ""
            result = dotted(entry.tier.title(), caption) if entry.tier else result
            source = dotted(entry.who, entry.ability)
        self._result.setText(result)
        self._source.setText(source)
        self._button.setAccessibleName(f"Copy {result}, {source}")
        self._button.setToolTip(tip(str(words)))
        self.update()

    def _copy(self) -> None:
        if self._entry:
            _copy(self._controller, self._entry)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colors().edge if self._tone == "plain" else colors().strong(self._tone))
            painter.drawRoundedRect(QRectF(0, 3, 3, self.height() - 6), 1.5, 1.5)


class RecentRolls(QFrame):
    """Shows as many as there is room for."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._journal: Journal | None = None
        self._entries: list[Entry] = []
        self._rows: list[_RollRow] = []
        self._caption = Label("Recent rolls", "caption")
        self._caption.setToolTip(tip(f"{key_text('Ctrl+C')} copies the last one."))
        self._list = column(gap=0)
        self.setLayout(column(self._caption, self._list, STRETCH, gap=0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def redraw(self) -> None:
        if self._controller.journal is not self._journal:
            self._journal, self._entries = self._controller.journal, _latest_rolls(self._controller)
        has_caption = self.height() >= px(_ROW_HEIGHT + _CAPTION_HEIGHT)
        room = self.height() - (px(_CAPTION_HEIGHT) if has_caption else 0)
        shown = self._entries[: room // px(_ROW_HEIGHT)]
        self._caption.setFixedHeight(px(_CAPTION_HEIGHT))
        self._caption.setVisible(has_caption and bool(shown))
        keep_count(self._rows, len(shown), self._list, lambda: _RollRow(self._controller))
        for roll_row, entry in zip(self._rows, shown, strict=True):
            roll_row.show_entry(entry)

    def copy_last(self) -> None:
        if self._entries:
            _copy(self._controller, self._entries[0])
        else:
            self._controller.tell("There is no roll to copy yet.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()
