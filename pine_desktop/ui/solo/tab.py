"""The Solo tab: the journal's page, beside the tray, the oracle and the clocks."""

from collections.abc import Iterator
from typing import Literal

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.moves.outcome import Outcome
from pine_desktop.play.parts import Area
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.editor.editor import is_typing_key
from pine_desktop.ui.editor.menus.command import Command
from pine_desktop.ui.rolling.strip import RollStrip
from pine_desktop.ui.solo.journal.choice_card import ChoiceCard
from pine_desktop.ui.solo.journal.pane import JournalPane
from pine_desktop.ui.solo.journal.slash_commands import menu_commands, slash_commands
from pine_desktop.ui.solo.story.first_steps_bar import FirstStepsBar
from pine_desktop.ui.solo.story.offer_bar import OfferBar
from pine_desktop.ui.solo.story.plot_card import PlotCard
from pine_desktop.ui.solo.story.side_column import SideColumn
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.layout import column, panel, row

_GAP = 10


class SoloTab(Tab):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.offers = OfferBar(controller)
        self.journal = JournalPane(controller, self, self.offers)
        self.page = self.journal.page
        self.first_steps = FirstStepsBar(controller, self.page)
        self.first_steps.changed.connect(self._share_room)
        self.first_steps.stopped.connect(self._decline_offers)
        self.journal.show_under_page(self.first_steps)
        self.strip: RollStrip | None = None  # these three are built when first wanted
        self.plot: PlotCard | None = None
        self.choice: ChoiceCard | None = None
        self._waiting: Literal["choice", "guide"] | None = None  # what the open roll waits for
        self._wants_side = False  # when there is room for only one column
        self._side = SideColumn(controller, self.page.prompts, self.take_focus)
        self._main = column((self.journal, 1))
        self._story = panel(self._main)
        self.setLayout(row((self._story, 1), self._side, gap=_GAP))
        self.page.prompts.commands = self._commands
        self.journal.side_button.clicked.connect(self._show_side)
        self.offers.left.connect(self.take_focus)
        controller.landed.connect(self._follow_entries)
        controller.focus_mode_changed.connect(self._follow_focus_mode)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._watch_focus)

    def redraw(self) -> None:
        state = self.controller.state
        roll = state.open_roll
        was_waiting, self._waiting = (
            self._waiting,
            None if roll is None else "choice" if roll.tier else "guide",
        )
        if state.plot and self.plot is None:
            self.plot = PlotCard(self.controller)
            self._main.addWidget(self.plot)
        if self._waiting == "guide" != was_waiting:
            self.offers.hide()  # first, so that the page is fitted to its new room only once
            self._roll_strip().show()
        elif self._waiting != was_waiting and self._is_rolling:
            self._end_roll()
        if self._waiting == "choice" and self.choice is None:
            self.choice = ChoiceCard(self.controller, self.page)
        if self.choice:
            self.page.redraw()
            self.choice.show_roll(roll if self._waiting == "choice" else None)
        if self.plot and self.plot.isAncestorOf(self.focusWidget()) and not state.plot and self.isVisible():
            self.take_focus()
        self.offers.redraw()
        self.first_steps.redraw()
        self._share_room()

    @property
    def _is_rolling(self) -> bool:
        return self.strip is not None and not self.strip.isHidden()

    def _share_room(self) -> None:
        least = 860 if self.controller.open_subject else 740  # the journal is never narrower than a page
        is_bare, is_narrow = self.controller.is_in_focus_mode, self.width() < px(least)
        if self.plot:
            is_crowded = self._is_rolling and self.height() < px(560)
            self.plot.setVisible(self.controller.state.plot is not None and not is_crowded)
            # Beside a roll it scrolls, so that the page keeps some lines.
            self.plot.setMaximumHeight(self.height() // 3 if self._is_rolling else self.height())
        state, is_led = self.controller.state, self.first_steps.step is not None
        self.first_steps.setVisible(is_led and not (self._is_rolling or state.open_roll or state.plot))
        self.offers.setVisible(self.offers.offer is not None and not (self._is_rolling or is_led))
        width = self.width() if is_narrow else min(max(px(296), round(self.width() * 0.29)), px(400))
        self._side.fit(width, self.height(), is_alone=is_narrow)
        shows_side_alone = self._wants_side and is_narrow and not is_bare
        self._side.setVisible(shows_side_alone or not (is_narrow or is_bare))
        self._story.setVisible(not shows_side_alone)
        self.journal.side_button.setVisible(is_narrow)

    def _decline_offers(self) -> None:
        """Or a suggestion would take the dismissed step's place."""
        while self.offers.offer:
            self.offers.decline()

    def _show_side(self) -> None:
        self._wants_side = True
        self._share_room()
        self._side.back.setFocus(Qt.FocusReason.TabFocusReason)

    def _roll_strip(self) -> RollStrip:
        if self.strip is None:
            self.strip = RollStrip(self.controller)
            self.strip.finished.connect(self._end_roll)
            self.strip.left.connect(self.take_focus)
            self._main.insertWidget(1, self.strip)
        return self.strip

    def begin_roll(self) -> bool:
        if self.choice and self._waiting == "choice":
            self.take_focus()
            self.choice.reveal()
            return True
        self._roll_strip().show()
        self.take_focus()
        self._roll_strip().begin()
        return True

    def _end_roll(self) -> None:
        """A settled roll is on its card in the journal, so the strip gives its room back."""
        if self.strip:
            self.strip.hide()
        if self.isVisible():
            self.take_focus()

    def take_focus(self) -> None:
        self._wants_side = False
        self._share_room()
        if not self.controller.return_to_writer():  # who may be writing on a private page
            self.page.setFocus()

    def begin_search(self) -> None:
        self.take_focus()
        self.journal.begin_search()

    def _commands(self, query: str) -> Iterator[Command]:
        own = [
            *(self.first_steps.commands() if self.first_steps.isVisible() else self.offers.commands()),
            *slash_commands(self.controller, self.page, query),
            *self.journal.recap.commands(),
        ]
        yield from own
        titles = {command.title for command in own}
        yield from (command for command in menu_commands(self) if command.title not in titles)

    def _follow_entries(self, outcome: Outcome) -> None:
        if self.isVisible() and self._story.isHidden() and (outcome.entries or self.controller.state.plot):
            self.take_focus()

    def _follow_focus_mode(self) -> None:
        self.take_focus()
        self.controller.tell(_("Esc brings everything back.") if self.controller.is_in_focus_mode else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif not self.page.hasFocus():
            self.take_focus()
        elif self.strip and self._is_rolling:
            self.strip.dismiss()
        elif self.controller.is_in_focus_mode:
            self.controller.set_focus_mode(False)
        else:
            self.journal.recap.dismiss()

    def _watch_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if (
            new
            and new.window() is self.window()
            and not new.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        ):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Wherever the keyboard was left, letters, Space and Backspace go to the prose last written in."""
        if not (is_typing_key(event) and self.isVisible()):
            return False
        if self.controller.keyboard_part is not Area.PLAY or watched is self.controller.host:
            return False  # it is on a page's own controls, or a reload has taken its page away
        self.take_focus()
        QApplication.sendEvent(self.controller.current_writer or self.page, event)
        return True
