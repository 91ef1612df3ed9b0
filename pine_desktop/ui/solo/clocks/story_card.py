"""The present story: its plot, its dial, and the two things that are done to it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pine_desktop.drawing.fonts import SERIF
from pine_desktop.moves.story import clocks
from pine_desktop.play.story_lookup import story_heading
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.clock import Clock
from pine_desktop.text import cut_short
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.solo.clocks.clock_card import ClockCard
from pine_desktop.ui.solo.clocks.scheme_dial import SchemeDial
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, column, row
from pine_desktop.ui.widgets.text import Label, one_line, set_look, tip
from pine_desktop.wording.clocks import outlook_now, standing

DIAL_SIDE = 70
_LONGEST_PLOT = 200


def dial_column(dial: QWidget, name: QWidget, note: Label) -> QVBoxLayout:
    """A large dial, with its name and a line of small print centred under it."""
    layout = column(dial, name, note, STRETCH, gap=0)
    for widget in (dial, name):
        layout.setAlignment(widget, Qt.AlignmentFlag.AlignHCenter)
    note.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    return layout


class StoryCard(ClockCard):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller, DIAL_SIDE)
        self._plot = Label(wrap=True)
        self._plot.setContentsMargins(2, 0, 2, 0)
        self._step = Button(
            _("A step forward"), self._step_forward, hint=_("Fills a segment of the story’s clock")
        )
        self._end = Button(_("Roll to end"), self._roll, hint=_("Ends the story, at the odds shown"))
        for button in (self._step, self._end):
            button.let_shrink()
        self._scheme = SchemeDial(controller, DIAL_SIDE)
        self._dials = row((dial_column(self._dial, self._name, self._standing), 1), (self._scheme, 1), gap=4)
        buttons = row(self._step, self._end, gap=5)
        parts = (
            self._secret,
            self._plot,
            column(self._dials, self._scheme.aim, gap=0),
            self._odds_place,
            buttons,
        )
        self.setLayout(column(*parts, gap=6, margins=(0, 0, 0, 8)))

    def _draw(self, clock: Clock, progress: int) -> None:
        state = self._controller.state
        heading = story_heading(self._controller.journal, clock.id)
        plot = one_line(heading.text if heading and heading.text else clock.title)
        if (style := f"font: italic {px(14)}px '{SERIF}'") != self._plot.styleSheet():
            self._plot.setStyleSheet(style)
        self._plot.setText(cut_short(plot, _LONGEST_PLOT))
        self._plot.setToolTip(tip(plot) if len(plot) > _LONGEST_PLOT else "")
        self._name.set_text(_("The players") if state.seat is Seat.GUIDE else _("You"))
        self._standing.setText(outlook_now(clock, progress))
        self._standing.setToolTip(tip(standing(clock, progress)))
        self._scheme.redraw()
        self._step.setAccessibleName(_("A step forward in {title}", title=clock.title))
        self._step.set_reason(_("It is full.") if progress == clock.size else "")
        self._end.setAccessibleName(_("Roll to end {title}", title=clock.title))
        self._end.set_reason(clocks.why_not_resolvable(state, clock))
        set_look(self._end, "role", "primary" if clock.is_promising(progress) else "")
