"""The scheme's dial, which stands beside the story's."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.moves.story import schemes
from pine_desktop.rules.story.scheme import SCHEME_SIZE
from pine_desktop.text import cut_short
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.menus.command import Command
from pine_desktop.ui.solo.clocks.clock_card import ClockNameButton
from pine_desktop.ui.solo.clocks.dial import Dial
from pine_desktop.ui.solo.clocks.scheme_fields import edit_scheme
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.layout import STRETCH, column
from pine_desktop.ui.widgets.text import Label, one_line, set_look, tip
from pine_desktop.wording.schemes import outlook, scheme_summary

_LONGEST_AIM = 120


def scheme_commands(controller: CampaignController, parent: QWidget) -> Iterator[Command]:
    scheme, edit = controller.state.running_scheme, partial(edit_scheme, controller, parent)
    if scheme:
        yield Command(_("Change the scheme…"), edit, _("Its owner or its aim"))
        if not scheme.is_full:
            yield Command(_("Advance the scheme"), partial(controller.do, schemes.fill_scheme, 1))
        if scheme.filled:
            yield Command(_("Set the scheme back"), partial(controller.do, schemes.fill_scheme, -1))
        yield Command(_("Drop the scheme"), partial(controller.do, schemes.do_without))
    elif not schemes.why_no_scheme(controller.state):
        yield Command(_("Add a scheme…"), edit, _("A nemesis who acts against you"))


class SchemeDial(QWidget):
    def __init__(self, controller: CampaignController, side: int) -> None:
        super().__init__()
        self._controller = controller
        self._dial = Dial(side)
        self._dial.valueChanged.connect(self._set_by_hand)
        self._name = ClockNameButton(_("The scheme"), self._fill_menu, "link")
        self._name.setFixedHeight(px(22))
        self._name.setAccessibleName(_("More about the scheme"))
        self._outlook = Label(role="small", wrap=True)
        self.aim = Label(role="small", wrap=True)  # for the caller to place, since it needs the whole width
        self.aim.setAlignment(Qt.AlignmentFlag.AlignRight)
        set_look(self.aim, "tone", "bad")  # the dial's colour says whose it is
        layout = column(self._dial, self._name, self._outlook, STRETCH, gap=0)
        for widget in (self._dial, self._name):
            layout.setAlignment(widget, Qt.AlignmentFlag.AlignHCenter)
        self._outlook.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def redraw(self) -> None:
        state = self._controller.state
        scheme, summary = state.running_scheme, scheme_summary(state)
        self.setVisible(scheme is not None)
        self.aim.setVisible(scheme is not None)
        if scheme is None:
            return
        self._dial.show_segments(_("The scheme"), scheme.filled, SCHEME_SIZE, "bad")
        self._dial.setAccessibleDescription(summary)
        self.setToolTip(tip(summary))
        self._outlook.setText(outlook(state))
        set_look(self._outlook, "tone", "bad" if scheme.is_full or state.is_showdown_due else "")
        self.aim.setText(cut_short(one_line(scheme.aim), _LONGEST_AIM))

    def _set_by_hand(self, filled: int) -> None:
        if scheme := self._controller.state.running_scheme:
            self._controller.do(schemes.fill_scheme, filled - scheme.filled)

    def _fill_menu(self, menu: QMenu) -> None:
        for command in scheme_commands(self._controller, self):
            add_item(menu, command.title, command.run)
