"""The Solo tab: the journal and the writing box, beside the tray, the oracle and the clocks."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from pine_desktop.rules.entries import ClockEntry
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.rolling.strip import RollStrip
from pine_desktop.ui.solo.latest import latest_entries, step_called_for
from pine_desktop.ui.solo.page.composer import Composer
from pine_desktop.ui.solo.page.journal_page import JournalPage
from pine_desktop.ui.solo.page.journal_view import widest_column
from pine_desktop.ui.solo.story.plot_card import PlotCard
from pine_desktop.ui.solo.story.side_column import SideColumn
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.layout import column, panel, row

_GAP = 10


class SoloTab(Tab):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.page = JournalPage(controller)
        self.composer = Composer(controller, self, self.page.offers)
        self.strip: RollStrip | None = None  # these two are built when first wanted
        self.plot: PlotCard | None = None
        self._has_plot = self._has_choice = False
        self._next_id = controller.state.next_id
        self._wants_side = False  # when there is room for only one column
        self._side = SideColumn(controller, self.composer, self._resume_writing)
        self._main = column((self.page, 1), self.composer)
        self._story = panel(self._main)
        self.setLayout(row((self._story, 1), self._side, gap=_GAP))
        self.page.side_button.clicked.connect(self._show_side)
        self.page.left.connect(self.take_focus)
        self.page.offers.left.connect(self.take_focus)
        self.composer.journal_wanted.connect(self._enter_journal)
        self.composer.page_wanted.connect(self._turn_page)

    def redraw(self) -> None:
        state = self.controller.state
        self._follow_story()
        had_plot, self._has_plot = self._has_plot, state.plot is not None
        had_choice, self._has_choice = self._has_choice, state.open_roll is not None
        if self._has_plot and self.plot is None:
            self.plot = PlotCard(self.controller)
            self._main.addWidget(self.plot)
        if self._has_choice and not had_choice:
            self._roll_strip().show()
        elif had_choice and not self._has_choice and self.strip and self.strip.isVisible():
            self._end_roll()
        self.page.offers.redraw()
        self._share_room()
        if had_plot != self._has_plot and self.isVisible():
            self._resume_writing()

    def _share_room(self) -> None:
        """A plot takes the writing box's place, and so does a roll when there is no room for both."""
        is_rolling = self.strip is not None and not self.strip.isHidden()
        is_crowded = is_rolling and self.height() < px(490)
        self.composer.setVisible(not self._has_plot and not is_crowded)
        if self.plot:
            self.plot.setVisible(self._has_plot and not is_crowded)
        self.page.offers.setVisible(self.page.offers.offer is not None and not is_rolling)
        is_narrow = self.width() < px(700)
        width = self.width() if is_narrow else min(max(px(280), round(self.width() * 0.3)), px(420))
        self._side.fit(width, self.height(), is_alone=is_narrow)
        self._side.setVisible(self._wants_side or not is_narrow)
        self._story.setVisible(not (self._wants_side and is_narrow))
        self.page.side_button.setVisible(is_narrow)
        # On a wide screen, what is written lines up with what is read.
        inset = max(0, (self.width() - width - _GAP - widest_column() - px(44)) // 2)
        self.page.set_inset(inset)
        for part in filter(None, (self.composer, self.plot, self.strip)):
            part.setContentsMargins(inset + 1, 1, inset + 1, 1)

    def _show_side(self) -> None:
        self._wants_side = True
        self._share_room()
        self._side.back.setFocus(Qt.FocusReason.TabFocusReason)

    def _show_story(self) -> None:
        self._wants_side = False
        self._share_room()

    def _roll_strip(self) -> "RollStrip":
        if self.strip is None:
            self.strip = RollStrip(self.controller)
            self.strip.finished.connect(self._end_roll)
            self._main.insertWidget(1, self.strip)
        return self.strip

    def begin_roll(self) -> bool:
        self._roll_strip().show()
        self._show_story()
        self._roll_strip().begin()
        return True

    def _end_roll(self) -> None:
        """A settled roll is on its card in the journal, so the strip gives its room back."""
        if self.strip:
            self.strip.hide()
        self._resume_writing()

    def take_focus(self) -> None:
        if self.controller.state.open_roll or (self.strip and self.strip.isVisible()):
            self.begin_roll()
        else:
            self._resume_writing()

    def _resume_writing(self) -> None:
        self._show_story()
        if self.plot and self._has_plot:
            self.plot.take_focus()
        else:
            self.composer.box.setFocus()

    def begin_search(self) -> None:
        self._show_story()
        self.page.begin_search()

    def _enter_journal(self) -> None:
        self.page.view.current = None
        self.page.view.setFocus(Qt.FocusReason.BacktabFocusReason)

    def _turn_page(self, by: int) -> None:
        self.page.view.scroll_by(by * (self.page.view.height() - px(40)))

    def _follow_story(self) -> None:
        """New entries bring the journal to its end; mended ones leave it where it is."""
        seen, self._next_id = self._next_id, self.controller.state.next_id
        latest = latest_entries(self.controller.journal) if self._next_id > seen else []
        if added := [entry for entry in latest if entry.id >= seen]:
            self.page.view.go_to_end()
            if step := step_called_for(added):
                self.composer.loop.turn_to(step)
            # An ended clock's buttons have gone, or are now another clock's.
            has_ending = any(isinstance(entry, ClockEntry) and entry.ending for entry in added)
            if self.isVisible() and (has_ending or self._story.isHidden()):
                self._resume_writing()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc, `?` and `/` lead to the writing box from anywhere on the tab."""
        box = self.composer.box
        if event.key() == Qt.Key.Key_Escape:
            self._resume_writing()
        elif event.text() in ("?", "/") and not self.composer.isHidden():
            self._resume_writing()
            if box.document().isEmpty():
                box.insertPlainText(event.text())
        else:
            super().keyPressEvent(event)
