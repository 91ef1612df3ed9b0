"""The running clocks, the present story's first, and the archive of those that have ended."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from pine_desktop.moves.story import plots
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.solo.clocks.clock_card import ClockCard
from pine_desktop.ui.solo.clocks.clock_dialog import new_clock
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.layout import STRETCH, column, row
from pine_desktop.ui.widgets.paged_rows import PagedRows
from pine_desktop.ui.widgets.text import Label
from pine_desktop.wording.story import CLOCK_KIND_TEXTS


class ClockList(View):
    moved = Signal(object)  # the card of a clock that is new, or has moved

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._running = PagedRows(partial(ClockCard, controller), ClockCard.show_clock)
        self._ended = PagedRows(partial(ClockCard, controller), ClockCard.show_clock)
        self._progress: dict[int, int] | None = None
        self._is_archive_open = False
        self._empty = Label(
            "No clock is running. Add one to start a story, or for any goal.", "small", wrap=True
        )
        self._empty.setContentsMargins(2, 0, 2, 6)
        self._archive = Button(on_click=self._switch_archive, role="link", hint="Clocks that have ended")
        self._archive.setCheckable(True)
        add = Picker("Add", self._fill_menu, "link")
        add.setAccessibleName("Add a story or a clock")
        top = row(2, Label("Story", "caption"), STRETCH, self._archive, add, gap=0)
        self.setLayout(column(top, self._empty, self._running, self._ended, gap=0))

    def _fill_menu(self, menu: QMenu) -> None:
        controller = self.controller
        if controller.state.game.has_plots and controller.state.seat is not Seat.PLAYER:
            add_item(menu, "Roll a plot", partial(controller.roll, plots.roll_plot))
        for kind, text in (CLOCK_KIND_TEXTS | {ClockKind.STORY: "A story of my own"}).items():
            add_item(menu, f"{text}…", partial(new_clock, controller, self, kind=kind))

    def _switch_archive(self) -> None:
        self._is_archive_open = not self._is_archive_open
        self.redraw()
        if self._ended.rows:
            self.moved.emit(self._ended.rows[0])

    def redraw(self) -> None:
        state = self.controller.state
        running = state.running_clocks
        ended = [clock for clock in reversed(state.clocks) if clock.ending]
        self._empty.setVisible(not running)
        self._archive.setVisible(bool(ended))
        self._archive.setChecked(self._is_archive_open)
        self._archive.set_text(f"Archive ({len(ended):,})")
        self._running.show_items(running)
        self._ended.show_items(ended if self._is_archive_open else [])
        shown = list(zip(self._running.rows, running, strict=False))
        before, self._progress = self._progress, {clock.id: state.progress(clock) for _, clock in shown}
        for card, clock in shown:
            if before is not None and before.get(clock.id) != self._progress[clock.id]:
                self.moved.emit(card)
                break
