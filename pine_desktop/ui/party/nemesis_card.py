"""One nemesis in the party panel."""

from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from pine_desktop.moves import nemeses
from pine_desktop.rules.state import SessionNemesis
from pine_desktop.text import isolated, listed
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.counters import Pips, Stepper
from pine_desktop.ui.widgets.layout import column, keep_count, row
from pine_desktop.ui.widgets.secret_mark import SecretMark
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look, tip
from pine_desktop.wording.explanations import ANIMOSITY_EXPLAINED
from pine_desktop.wording.roll_setup import numbered_nemeses

_MOST_PIPS = 5  # more would crowd out the name
_MOST_ANIMOSITY = 99


def _hatred(standing: SessionNemesis) -> str:
    if standing.hates:
        return _("Hates {names}", names=listed([character.display_name for character in standing.hates]))
    return _("Brought in by the Guide") if standing.record.brought_in else _("Hates nobody here")


def fill_ready(menu: QMenu, controller: CampaignController) -> None:
    for nemesis, text in numbered_nemeses(controller.state):
        if not (standing := controller.state.standing_of(nemesis.id)).is_in_play:
            switch = partial(controller.do, nemeses.set_ready, nemesis.id, not standing.is_ready)
            add_item(menu, text, switch, checked=standing.is_ready)
    menu.setEnabled(not menu.isEmpty())


class NemesisCard(QFrame):
    """A nemesis's card, which shrinks to one line once they are beaten."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._controller = controller
        self._nemesis_id = 0
        self._name = ElidedLabel(role="strong")
        self._hates = Label(role="small", wrap=True)
        # Each list holds one control, or is empty while the control is not shown.
        self._pips: list[Pips] = []
        self._steppers: list[Stepper] = []
        self._retire: list[Button] = []
        self._top = row((self._name, 1), gap=2)
        self._secret: list[SecretMark] = []
        self._rows = column(self._top, self._hates, gap=0, margins=(9, 1, 5, 2))
        self.setLayout(self._rows)

    def show_nemesis(self, standing: SessionNemesis, *, is_compact: bool) -> None:
        name, most = standing.nemesis.name, max(standing.starting, standing.animosity)
        is_beaten = standing.is_beaten
        self._nemesis_id = standing.nemesis.id
        fate = (
            _("{name}, retired", name=isolated(name))
            if standing.is_retired
            else _("{name}, beaten", name=isolated(name))
        )
        self._name.setText(fate if is_beaten else name)
        self._hates.setText(_hatred(standing))
        self._hates.setVisible(not (is_beaten or standing.is_ready or is_compact))
        keep_count(self._secret, standing.is_ready, self._rows, partial(SecretMark, self._bring_on))
        for mark in self._secret:
            mark.button.set_text(_("Bring on"))
            mark.button.setAccessibleName(_("Bring on {name}", name=name))
        set_look(self._name, "role", "small" if is_beaten else "strong")
        set_look(self, "tone", "bare" if is_beaten else "secret" if standing.is_ready else "")
        self.setToolTip(tip(f"{_hatred(standing)}\n{standing.nemesis.motive}".strip()))
        keep_count(self._pips, most <= _MOST_PIPS and not is_beaten, self._top, self._new_pips)
        keep_count(self._steppers, most > _MOST_PIPS and not is_beaten, self._top, self._new_stepper)
        keep_count(self._retire, is_beaten and not standing.is_retired, self._top, self._new_retire)
        for counter in (*self._pips, *self._steppers):
            counter.show_value(standing.animosity, most if self._pips else max(most, _MOST_ANIMOSITY))
            counter.setAccessibleName(_("{name}’s animosity", name=name))
            counter.setToolTip(tip(ANIMOSITY_EXPLAINED))
            counter.setAccessibleDescription(f"{_hatred(standing)}. {ANIMOSITY_EXPLAINED}")
        for button in self._retire:
            button.setFixedHeight(px(21))
            button.setAccessibleName(_("Retire {name}", name=name))

    def _new_pips(self) -> Pips:
        pips = Pips(_("Animosity"), "bad", 14)
        pips.valueChanged.connect(self._correct)
        return pips

    def _new_stepper(self) -> Stepper:
        stepper = Stepper(_("Animosity"), _MOST_ANIMOSITY)
        stepper.valueChanged.connect(self._correct)
        return stepper

    def _new_retire(self) -> Button:
        hint = _("Take this nemesis off the list for later sessions")
        return Button(_("Retire"), self._retire_it, "link", hint=hint)

    def _correct(self, animosity: int) -> None:
        self._controller.do(nemeses.correct_animosity, self._nemesis_id, animosity)

    def _bring_on(self) -> None:
        self._controller.do(nemeses.add_to_session, self._nemesis_id)

    def _retire_it(self) -> None:
        self._controller.do(nemeses.retire, self._nemesis_id)


class OwnNemesis(QFrame):
    """For the player's seat: whom the Guide dealt, with no animosity, which the Guide keeps."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._picker = Picker("", self._fill)
        self._picker.let_shrink()
        self._picker.setAccessibleName(_("My nemesis"))
        self._motive = Label(role="small", wrap=True)
        self._motive.setIndent(2)
        self.setLayout(column(self._picker, self._motive, gap=3))

    def redraw(self, *, is_compact: bool) -> None:
        who = self._controller.selected
        nemesis = self._controller.state.game.nemesis(who.nemesis) if who and who.nemesis else None
        self._picker.set_text(
            _("My nemesis: {name}", name=isolated(nemesis.name)) if nemesis else _("Record my nemesis")
        )
        self._picker.set_reason("" if who else _("Make a character first."))
        if nemesis:
            self._picker.setAccessibleDescription(self._picker.label)
        self._motive.setText(nemesis.motive if nemesis else _("Pick the one that the Guide dealt you."))
        self._motive.setVisible(not is_compact)

    def _fill(self, menu: QMenu) -> None:
        if who := self._controller.selected:
            for nemesis, text in numbered_nemeses(self._controller.state):
                change = partial(self._controller.do, nemeses.change_nemesis, who.id, nemesis.id)
                add_item(menu, text, change, checked=nemesis.id == who.nemesis)
