"""One clock: its dial, a line of odds, and what can be done to it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu

from pine_desktop.drawing.fonts import SERIF
from pine_desktop.moves import seat, secrets
from pine_desktop.moves.story import clocks
from pine_desktop.play.story_lookup import story_heading
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.clock import Clock, ClockKind
from pine_desktop.text import cut_short
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.names.adding import add_or_ask
from pine_desktop.ui.solo.clocks.clock_dialog import fill_with_note
from pine_desktop.ui.solo.clocks.dial import Dial
from pine_desktop.ui.solo.clocks.odds_table import OddsTable
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item, set_reason
from pine_desktop.ui.widgets.dialogs import prompt
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row, rule
from pine_desktop.ui.widgets.secret_mark import SecretMark
from pine_desktop.ui.widgets.text import ElidedLabel, Label, one_line, set_look, tip
from pine_desktop.wording.clocks import outlooks, standing
from pine_desktop.wording.story import CLOCK_KIND_TEXTS

_LONGEST_TITLE = 90
_LONGEST_PLOT, _LONGEST_CROWDED_PLOT = 260, 80
_CROWD = 4  # running clocks, from which each keeps its words short


class ClockCard(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._drawn: tuple[object, ...] = ()
        self._id = 0
        self._odds: OddsTable | None = None
        self._odds_for: int | None = None  # the clock whose table has been asked for
        self._dial = Dial()
        self._dial.valueChanged.connect(self._turn)
        self._title = Label(role="strong", wrap=True)
        self._short_title = ElidedLabel(role="strong")
        self._standing = Label(role="small", wrap=True)
        self._plot = Label(role="dim", wrap=True)
        self._fill = Button(on_click=self._step_forward, hint="For each real step forward")
        self._end = Button("Roll to end", self._roll, hint="Ends it, at the odds shown")
        self._more = Picker("", self._fill_menu, "link", hint="All the odds, rename, reopen or delete")
        self._buttons = panel(row(self._fill, self._end, STRETCH, gap=4, margins=(0, 2, 0, 0)))
        title = row((self._title, 1), (self._short_title, 1), self._more, gap=0)
        words = column(title, self._standing, self._buttons, gap=0)
        top = row(self._dial, (words, 1), gap=8)
        top.setAlignment(self._dial, Qt.AlignmentFlag.AlignVCenter)
        self._secret = SecretMark(self._reveal)
        self._body = column(rule(), self._secret, top, self._plot, gap=3, margins=(0, 0, 0, 5))
        self.setLayout(self._body)

    def show_clock(self, clock: Clock) -> None:
        state = self._controller.state
        progress, is_mystery = state.progress(clock), clock.kind is ClockKind.MYSTERY
        self._dial.show_value(min(progress, clock.size), clock.size)  # puts back a turn that was refused
        is_crowded = len(state.running_clocks) >= _CROWD
        has_plot = clock is state.story_clock or (clock.kind is ClockKind.STORY and not is_crowded)
        heading = story_heading(self._controller.journal, clock.id) if has_plot and not clock.ending else None
        plot = one_line(heading.text) if heading else ""
        plot = cut_short(plot, _LONGEST_CROWDED_PLOT if is_crowded else _LONGEST_PLOT)
        drawn = (clock, progress, plot, is_crowded, self._odds_for, px(100))
        if drawn == self._drawn:
            return
        self._drawn, self._id = drawn, clock.id
        self._dial.show_clock(clock, progress)
        self._secret.show_for(clock.title, clock.is_secret)
        fixed = "A mystery counts the clues tied to it." if is_mystery else ""
        hint = f"{CLOCK_KIND_TEXTS[clock.kind]}: click to fill"
        set_reason(self._dial, "It has ended." if clock.ending else fixed, hint)
        title = cut_short(one_line(clock.title), _LONGEST_TITLE)
        self._title.setText(title)
        self._title.setToolTip("" if title == clock.title else tip(clock.title))
        self._title.setVisible(not is_crowded)
        self._short_title.setText(clock.title)
        self._short_title.setVisible(is_crowded)
        self._standing.setText(standing(clock, progress))
        self._plot.setStyleSheet(f"font: italic {px(13)}px '{SERIF}'")
        self._plot.setText(plot)
        self._plot.setVisible(bool(plot))
        self._more.setFixedSize(px(30), px(20))
        self._more.setAccessibleName(f"More about {clock.title}")
        self._draw_buttons(clock, progress)

    def _draw_buttons(self, clock: Clock, progress: int) -> None:
        is_mystery, has_odds = clock.kind is ClockKind.MYSTERY, bool(outlooks(clock, progress))
        self._buttons.setVisible(not clock.ending)
        for button in (self._fill, self._end):
            button.setFixedHeight(px(25))
        self._fill.set_text("Clue…" if is_mystery else "Fill…")
        self._fill.setAccessibleName(
            f"{'Add a clue to' if is_mystery else 'Fill a segment of'} {clock.title}"
        )
        self._fill.set_reason("It is full." if not is_mystery and progress == clock.size else "")
        self._end.setVisible(bool(clock.dice))
        self._end.setAccessibleName(f"Roll to end {clock.title}")
        self._end.set_reason(clocks.why_not_resolvable(self._controller.state, clock))
        set_look(self._end, "role", "primary" if clock.is_promising(progress) else "")
        is_open = has_odds and self._odds_for == clock.id
        if is_open:
            if self._odds is None:
                self._odds = OddsTable()
                self._body.insertWidget(3, self._odds)
            self._odds.show_odds(clock, progress)
        if self._odds:
            self._odds.setVisible(is_open)

    @property
    def _clock(self) -> Clock:
        return self._controller.state.clock(self._id)

    def _reveal(self) -> None:
        self._controller.do(secrets.set_clock_secret, self._id, False)

    def _switch_odds(self) -> None:
        self._odds_for = None if self._odds_for == self._id else self._id
        self.show_clock(self._clock)

    def _turn(self, filled: int) -> None:
        self._controller.do(clocks.fill, self._id, filled - self._clock.filled)

    def _step_forward(self) -> None:
        if self._clock.kind is ClockKind.MYSTERY:
            add_or_ask(self._controller, "clue", self._id)
        else:
            fill_with_note(self._controller, self, self._id)

    def _roll(self) -> None:
        self._controller.roll(clocks.resolve, self._id)

    def _fill_menu(self, menu: QMenu) -> None:
        controller, clock = self._controller, self._clock
        heading = story_heading(controller.journal, clock.id) if clock.kind is ClockKind.STORY else None
        if outlooks(clock, controller.state.progress(clock)):
            add_item(menu, "Show all the odds", self._switch_odds, checked=self._odds_for == clock.id)
        if clock.ending:
            add_item(menu, "Reopen", partial(controller.do, clocks.reopen, clock.id))
        elif clock.filled:
            add_item(menu, "Empty a segment", partial(controller.do, clocks.fill, clock.id, -1))
        if heading:
            add_item(menu, "Go to its beginning", partial(controller.show_entry, heading.id))
        if controller.state.seat is Seat.GUIDE or clock.is_shown:
            switch = partial(controller.do, seat.show_clock, clock.id, not clock.is_shown)
            add_item(menu, "Show on the players’ screen", switch, checked=clock.is_shown)
        if not clock.is_secret:
            add_item(menu, "Make secret", partial(controller.do, secrets.set_clock_secret, clock.id, True))

        def rename(text: str) -> object:
            return controller.do(clocks.rename_clock, clock.id, text, heading)

        title = f"Rename the {CLOCK_KIND_TEXTS[clock.kind].lower()}"
        add_item(menu, "Rename…", partial(prompt, self, title, rename, clock.title))
        add_item(menu, "Delete", partial(controller.delete, clocks.delete_clock, clock.id, clock.title))
