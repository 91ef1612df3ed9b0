"""One clock: its dial, a line of odds, and a menu of what can be done to it."""

from functools import partial

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QFrame, QMenu

from pine_desktop.moves import seat, secrets
from pine_desktop.moves.story import clocks
from pine_desktop.play.story_lookup import story_heading
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.clock import Clock, ClockKind
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.names.adding import add_or_ask
from pine_desktop.ui.solo.clocks.clock_dialog import fill_with_note
from pine_desktop.ui.solo.clocks.dial import Dial
from pine_desktop.ui.solo.clocks.odds_table import OddsTable
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Picker, add_item, set_reason
from pine_desktop.ui.widgets.dialogs import prompt
from pine_desktop.ui.widgets.layout import STRETCH, column, row
from pine_desktop.ui.widgets.secret_mark import SecretMark
from pine_desktop.ui.widgets.text import Label, tip
from pine_desktop.wording.clocks import outlooks, standing
from pine_desktop.wording.story import CLOCK_KIND_TEXTS

_SMALL_DIAL = 44

_RENAME = {
    ClockKind.STORY: _("Rename the story clock"),
    ClockKind.PROGRESS: _("Rename the progress clock"),
    ClockKind.MYSTERY: _("Rename the mystery"),
    ClockKind.TRACK: _("Rename the progress track"),
}


class ClockNameButton(Picker):
    def _font(self, *, bold: bool) -> QFont:
        return super()._font(bold=True)

    def _is_quiet(self) -> bool:
        return False


class ClockCard(QFrame):
    """The parts that every clock has. A subclass lays them out."""

    def __init__(self, controller: CampaignController, dial_side: int) -> None:
        super().__init__()
        self._controller = controller
        self._id = 0
        self._drawn: tuple[object, ...] = ()
        self._odds: OddsTable | None = None
        self._odds_for: int | None = None  # the clock whose table has been asked for
        self._odds_place = column()
        self._dial = Dial(dial_side)
        self._dial.valueChanged.connect(self._turn)
        self._name = ClockNameButton("", self._fill_menu, "link")
        self._name.let_shrink()
        self._standing = Label(role="small", wrap=True)
        self._secret = SecretMark(self._reveal)

    def show_clock(self, clock: Clock) -> None:
        progress = self._controller.state.progress(clock)
        self._dial.show_value(min(progress, clock.size), clock.size)  # puts back a turn that was refused
        if (drawn := (clock, progress, self._odds_for, px(100))) != self._drawn:
            self._drawn, self._id = drawn, clock.id
            self._dial.show_clock(clock, progress)
            self._secret.show_for(clock.title, clock.is_secret)
            fixed = _("A mystery counts the clues tied to it.") if clock.kind is ClockKind.MYSTERY else ""
            hint = _("{kind}: click to fill", kind=CLOCK_KIND_TEXTS[clock.kind])
            set_reason(self._dial, _("It has ended.") if clock.ending else fixed, hint)
            self._name.setFixedHeight(px(22))
            self._name.setToolTip(tip(clock.title))
            self._name.setAccessibleName(_("More about {name}", name=clock.title))
            self._name.setAccessibleDescription(standing(clock, progress))
            self._draw_odds(clock, progress)
        self._draw(clock, progress)

    def _draw(self, clock: Clock, progress: int) -> None:
        raise NotImplementedError

    def _draw_odds(self, clock: Clock, progress: int) -> None:
        is_open = self._odds_for == clock.id and bool(outlooks(clock, progress))
        if is_open:
            if self._odds is None:
                self._odds = OddsTable()
                self._odds_place.addWidget(self._odds)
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
        if not clock.ending:
            is_mystery = clock.kind is ClockKind.MYSTERY
            full = _("It is full.") if not is_mystery and clock.filled == clock.size else ""
            add_item(
                menu,
                _("Add a clue…") if is_mystery else _("Fill a segment…"),
                self._step_forward,
                why_not=full,
            )
            if clock.dice:
                add_item(
                    menu,
                    _("Roll to end"),
                    self._roll,
                    why_not=clocks.why_not_resolvable(controller.state, clock),
                )
            menu.addSeparator()
        if outlooks(clock, controller.state.progress(clock)):
            add_item(menu, _("Show all the odds"), self._switch_odds, checked=self._odds_for == clock.id)
        if clock.ending:
            add_item(menu, _("Reopen"), partial(controller.do, clocks.reopen, clock.id))
        elif clock.filled:
            add_item(menu, _("Empty a segment"), partial(controller.do, clocks.fill, clock.id, -1))
        if heading:
            add_item(menu, _("Go to its beginning"), partial(controller.show_entry, heading.id))
        if controller.state.seat is Seat.GUIDE or clock.is_shown:
            switch = partial(controller.do, seat.show_clock, clock.id, not clock.is_shown)
            add_item(menu, _("Show on the players’ screen"), switch, checked=clock.is_shown)
        if not clock.is_secret:
            add_item(menu, _("Make secret"), partial(controller.do, secrets.set_clock_secret, clock.id, True))

        def rename(text: str) -> object:
            return controller.do(clocks.rename_clock, clock.id, text, heading)

        title = _RENAME[clock.kind]
        add_item(menu, _("Rename…"), partial(prompt, self, title, rename, clock.title))
        add_item(menu, _("Delete"), partial(controller.delete, clocks.delete_clock, clock.id, clock.title))


class ClockRow(ClockCard):
    """Any clock but the present story's."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller, _SMALL_DIAL)
        self._standing.setContentsMargins(11, 0, 0, 0)
        words = column(STRETCH, row(self._name, STRETCH, gap=0), self._standing, STRETCH, gap=0)
        top = row(self._dial, (words, 1), gap=0)
        self.setLayout(column(self._secret, top, self._odds_place, gap=3, margins=(0, 0, 0, 5)))

    def _draw(self, clock: Clock, progress: int) -> None:
        self._name.set_text(clock.title)
        self._standing.setText(standing(clock, progress))
