"""The running clocks, the present story's first, and the archive of those that have ended."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from pine_desktop.moves.story import plots, schemes
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.clock import Clock, ClockKind
from pine_desktop.translation import _, number, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.solo.clocks.clock_card import ClockCard, ClockRow
from pine_desktop.ui.solo.clocks.clock_dialog import new_clock
from pine_desktop.ui.solo.clocks.scheme_fields import edit_scheme
from pine_desktop.ui.solo.clocks.story_card import StoryCard
from pine_desktop.ui.widgets.buttons import Picker, add_item
from pine_desktop.ui.widgets.layout import STRETCH, column, row
from pine_desktop.ui.widgets.paged_rows import PagedRows
from pine_desktop.ui.widgets.text import Label
from pine_desktop.wording.story import CLOCK_KIND_TEXTS


class ClockList(View):
    moved = Signal(object)  # the card of a clock that is new, or has moved

    def __init__(self, controller: CampaignController, add_more: Callable[[QMenu], None]) -> None:
        super().__init__(controller)
        self._add_more = add_more
        self._story = StoryCard(controller)
        self._running = PagedRows(partial(ClockRow, controller), ClockRow.show_clock)
        self._ended = PagedRows(partial(ClockRow, controller), ClockRow.show_clock)
        self._progress: dict[int, int] | None = None
        self._is_archive_open = False
        self._empty = Label(_("No story is running. Add one, or a clock for any goal."), "small", wrap=True)
        self._empty.setContentsMargins(2, 0, 2, 8)
        self._ended_caption = Label(pgettext("clocks", "Ended"), "caption")
        self._ended_caption.setContentsMargins(2, 4, 0, 4)
        add = Picker(_("Add"), self._fill_menu, "link", hint=_("A story, a clock, a mystery or a thread"))
        top = row(2, Label(_("The story"), "caption"), STRETCH, add, gap=0)
        parts = (top, self._empty, self._story, self._running, self._ended_caption, self._ended)
        self.setLayout(column(*parts, gap=0))

    def _fill_menu(self, menu: QMenu) -> None:
        controller = self.controller
        if controller.state.game.has_plots and controller.state.seat is not Seat.PLAYER:
            add_item(menu, _("Roll a plot"), partial(controller.roll, plots.roll_plot))
        add_item(menu, _("A story of my own…"), partial(new_clock, controller, self, kind=ClockKind.STORY))
        if not (controller.state.running_scheme or schemes.why_no_scheme(controller.state)):
            add_item(menu, _("A scheme…"), partial(edit_scheme, controller, self))
        menu.addSeparator()
        for kind, text in CLOCK_KIND_TEXTS.items():
            if kind is not ClockKind.STORY:
                add_item(menu, f"{text}…", partial(new_clock, controller, self, kind=kind))
        if ended := sum(clock.ending is not None for clock in controller.state.clocks):
            text = _("Show ended clocks ({count})", count=number(ended))
            add_item(menu, text, self._switch_archive, checked=self._is_archive_open)
        menu.addSeparator()
        self._add_more(menu)

    def _switch_archive(self) -> None:
        self._is_archive_open = not self._is_archive_open
        self.redraw()
        if self._ended.rows:
            self.moved.emit(self._ended.rows[0])

    def redraw(self) -> None:
        state = self.controller.state
        story = state.story_clock if state.story_clock and not state.story_clock.ending else None
        others = [clock for clock in state.running_clocks if clock is not story]
        ended = [clock for clock in reversed(state.clocks) if clock.ending and self._is_archive_open]
        self._empty.setVisible(not (story or others))
        self._story.setVisible(story is not None)
        self._running.show_items(others)
        self._ended_caption.setVisible(bool(ended))
        self._ended.show_items(ended)
        shown: list[tuple[ClockCard, Clock]] = list(zip(self._running.rows, others, strict=False))
        if story:
            self._story.show_clock(story)
            shown.insert(0, (self._story, story))
        before, self._progress = self._progress, {clock.id: state.progress(clock) for _unused, clock in shown}
        for card, clock in shown:
            if before is not None and before.get(clock.id) != self._progress[clock.id]:
                self.moved.emit(card)
                break
