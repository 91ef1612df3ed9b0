"""The buttons of a waiting choice, as the lower part of its roll's card."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from pine_desktop.journal.place import Place
from pine_desktop.rules.roll import Roll
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.editor import Editor
from pine_desktop.ui.editor.inset import Inset
from pine_desktop.ui.rolling.choice_bar import ChoiceBar
from pine_desktop.ui.rolling.key_button import KeyButton
from pine_desktop.ui.theme import colors
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.layout import column
from pine_desktop.ui.widgets.tab_order import has_keyboard
from pine_desktop.wording.description import Tone
from pine_desktop.wording.rolls import TIER_TONES


class ChoiceCard(Inset):
    gap = 0

    def __init__(self, controller: CampaignController, page: Editor) -> None:
        super().__init__(page)
        name_group(self, _("The choice"))
        self._page = page
        self._tone: Tone = "plain"
        self.choices = ChoiceBar(controller)
        self.setLayout(column(self.choices, margins=(13, 7, 8, 9)))
        for button in self.findChildren(QAbstractButton):
            button.installEventFilter(self)
        controller.planner.keyboard_wanted.connect(self._take_focus)

    def show_roll(self, roll: Roll | None) -> None:
        if roll and roll.tier:
            self._tone = TIER_TONES[roll.tier]
            self.choices.show_roll(roll)
            self.update()
        elif has_keyboard(self):
            self._page.setFocus()
        self.stand_under(roll.entry if roll else None)

    def reveal(self) -> None:
        self._page.need_cards()
        if self.entry_id is not None and (index := self._page.journal.index_of(self.entry_id)) is not None:
            self._page.reveal(Place(index + 1))

    def _take_focus(self) -> None:
        if self.isVisible():
            self.reveal()
            self.choices.take_focus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """What is typed as prose never makes the choice, or chooses another character."""
        if not isinstance(event, QKeyEvent) or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        if event.type() == QEvent.Type.ShortcutOverride and event.text().isdigit():
            event.accept()
            return True
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(watched, KeyButton)
        if event.type() == QEvent.Type.KeyPress and (is_enter or event.key() == Qt.Key.Key_Escape):
            self._page.setFocus()
            return True
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        wash, box = colors().wash(self._tone), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wash)
            painter.drawRoundedRect(box.adjusted(-8, -8, 0, 0), 7, 7)
            painter.fillRect(QRectF(0, 0, 3, box.height()), colors().strong(self._tone))
