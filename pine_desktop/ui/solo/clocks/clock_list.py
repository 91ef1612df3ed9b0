"""The running clocks, each with its odds, and the archive of those that have ended."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu

from pine_desktop.rules.clock import Clock, ClockKind, Ending
from pine_desktop.rules.moves import clocks
from pine_desktop.rules.text import cut_short
from pine_desktop.rules.wording.clocks import outlooks, standing
from pine_desktop.rules.wording.story import ENDING_TONES
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.solo.cast.cast_dialog import new_member
from pine_desktop.ui.solo.clocks.clock_dialog import fill_with_note
from pine_desktop.ui.solo.clocks.dial import Dial, OddsBar
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item, set_reason
from pine_desktop.ui.widgets.dialogs import prompt
from pine_desktop.ui.widgets.layout import STRETCH, column, keep_count, panel, row, rule, scrolled
from pine_desktop.ui.widgets.text import Label, set_look

_COLUMNS = {Ending.FAILURE: "Fail", Ending.COMPLICATION: "Complication"}
_LONGEST_TITLE = 90


class _OddsTable(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._bar = OddsBar()
        self._cells = [[Label(role="small") for _ in range(4)] for _ in range(3)]
        grid = QGridLayout()
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(1)
        for down, cells in enumerate(self._cells):
            for across, cell in enumerate(cells):
                cell.setAlignment(Qt.AlignmentFlag.AlignHCenter if across else Qt.AlignmentFlag.AlignLeft)
                grid.addWidget(cell, down, across)
                grid.setColumnStretch(across, 1)
        self.setLayout(column(self._bar, grid, gap=3, margins=(2, 0, 2, 0)))

    def show_odds(self, clock: Clock, progress: int) -> None:
        shown = outlooks(clock, progress)
        self.setVisible(bool(shown))
        if not shown:
            return
        self._bar.show_odds(clock.odds(progress))
        for cell, ending in zip(self._cells[0][1:], clock.odds(shown[0][1]), strict=True):
            cell.setText(_COLUMNS.get(ending, ending.capitalize()))
            set_look(cell, "tone", ENDING_TONES[ending])
        throws = clock.dice[0] * clock.dice[1]
        for cells, (when, at) in zip(self._cells[1:], shown, strict=False):
            cells[0].setText(when)
            for cell, (ending, chance) in zip(cells[1:], clock.odds(at).items(), strict=True):
                cell.setText(f"{float(chance):.1%}".replace(".0%", "%"))
                cell.setToolTip(f"{chance * throws} throws in {throws}")
                cell.setAccessibleName(f"{when}, {ending}: {chance * throws} in {throws}")
        for cell in self._cells[2]:
            cell.setVisible(len(shown) > 1)


class ClockCard(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._drawn: tuple[Clock, int, int] | None = None
        self._id = 0
        self._odds: _OddsTable | None = None
        self._dial = Dial()
        self._dial.valueChanged.connect(self._turn)
        self._title = Label(role="strong", wrap=True)
        self._standing = Label(role="small", wrap=True)
        self._fill = Button(on_click=self._step_forward, hint="For each real step forward")
        self._resolve = Button("Roll to end", self._roll, hint="Resolves it, at the odds shown below")
        self._more = Picker("", self._fill_menu, "link", hint="Rename, reopen or delete")
        for button in (self._fill, self._resolve):
            button.let_shrink()
        self._buttons = panel(row(self._fill, self._resolve, STRETCH, gap=5, margins=(0, 4, 0, 0)))
        words = column(
            STRETCH, row((self._title, 1), self._more, gap=0), self._standing, self._buttons, STRETCH, gap=0
        )
        self._body = column(rule(), row(self._dial, (words, 1), gap=8), gap=6, margins=(0, 0, 0, 7))
        self.setLayout(self._body)

    def show_clock(self, clock: Clock) -> None:
        state = self._controller.state
        progress, is_mystery = state.progress(clock), clock.kind is ClockKind.MYSTERY
        self._dial.show_value(min(progress, clock.size), clock.size)  # puts back a turn that was refused
        if self._drawn == (clock, progress, px(100)):
            return
        self._drawn, self._id = (clock, progress, px(100)), clock.id
        self._dial.show_clock(clock, progress)
        fixed = "A mystery counts the clues tied to it." if is_mystery else ""
        set_reason(
            self._dial,
            "It has ended." if clock.ending else fixed,
            f"{clock.kind.capitalize()}: click to fill",
        )
        self._title.setText(cut_short(clock.title, _LONGEST_TITLE))
        self._standing.setText(standing(clock, progress))
        self._more.setFixedHeight(px(22))
        self._more.setAccessibleName(f"More about {clock.title}")
        self._buttons.setVisible(not clock.ending)
        self._fill.set_text("Clue…" if is_mystery else "Fill…")
        self._fill.setAccessibleName(
            f"{'Add a clue to' if is_mystery else 'Fill a segment of'} {clock.title}"
        )
        self._fill.set_reason("It is full." if not is_mystery and progress == clock.size else "")
        self._resolve.setVisible(bool(clock.dice))
        self._resolve.setAccessibleName(f"Resolve {clock.title}: roll to end")
        self._resolve.set_reason(clocks.why_not_resolvable(state, clock))
        set_look(self._resolve, "role", "primary" if clock.is_promising(progress) else "")
        if self._odds is None and outlooks(clock, progress):
            self._odds = _OddsTable()
            self._body.addWidget(self._odds)
        if self._odds:
            self._odds.show_odds(clock, progress)

    def _turn(self, filled: int) -> None:
        self._controller.do(clocks.fill, self._id, filled - self._controller.state.clock(self._id).filled)

    def _step_forward(self) -> None:
        if self._controller.state.clock(self._id).kind is ClockKind.MYSTERY:
            new_member(self._controller, self, "clue", self._id)
        else:
            fill_with_note(self._controller, self, self._id)

    def _roll(self) -> None:
        self._controller.roll(clocks.resolve, self._id)

    def _fill_menu(self, menu: QMenu) -> None:
        do, clock = self._controller.do, self._controller.state.clock(self._id)
        if clock.ending:
            add_item(menu, "Reopen", partial(do, clocks.reopen, clock.id))
        elif clock.filled:
            add_item(menu, "Empty a segment", partial(do, clocks.fill, clock.id, -1))

        def rename(text: str) -> object:
            return do(clocks.rename_clock, clock.id, text)

        add_item(menu, "Rename…", partial(prompt, self, f"Rename the {clock.kind}", rename, clock.title))
        add_item(
            menu,
            "Delete",
            partial(self._controller.delete, clocks.delete_clock, clock.id, clock.title),
        )


class ClockList(View):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._running: list[ClockCard] = []
        self._ended: list[ClockCard] = []
        self._running_column, self._ended_column = column(gap=0), column(gap=0)
        self._moved: ClockCard | None = None
        self._progress: dict[int, int] = {}
        self._empty = Label(
            "No clock is running. A new plot starts one, or add your own for any goal.", "dim", wrap=True
        )
        self._empty.setContentsMargins(2, 4, 2, 4)
        self._archive = Button(on_click=self.redraw, role="link", hint="Clocks that have ended")
        self._archive.setCheckable(True)
        parts = (self._empty, self._running_column, row(self._archive, STRETCH), self._ended_column, STRETCH)
        self._area = scrolled(column(*parts, gap=2, margins=(10, 0, 8, 4)))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setMinimumHeight(1)
        self._area.verticalScrollBar().rangeChanged.connect(self._reveal)  # a new card is measured late
        self.setLayout(column(self._area))

    def redraw(self) -> None:
        state, self._moved = self.controller.state, None
        running = [clock for clock in state.clocks if not clock.ending]
        ended = [clock for clock in reversed(state.clocks) if clock.ending]
        self._empty.setVisible(not running)
        self._archive.setVisible(bool(ended))
        self._archive.set_text(f"Archive ({len(ended)})")
        for cards, layout, shown in (
            (self._running, self._running_column, running),
            (self._ended, self._ended_column, ended if self._archive.isChecked() else []),
        ):
            keep_count(cards, len(shown), layout, partial(ClockCard, self.controller))
            for card, clock in zip(cards, shown, strict=True):
                card.show_clock(clock)
        before, self._progress = self._progress, {clock.id: state.progress(clock) for clock in running}
        for card, clock in zip(self._running, running, strict=True):
            if before and before.get(clock.id) != self._progress[clock.id]:
                self._moved = card
                QTimer.singleShot(0, self, self._reveal)

    def _reveal(self) -> None:
        if self._moved:
            self._area.ensureWidgetVisible(self._moved, 0, 0)
