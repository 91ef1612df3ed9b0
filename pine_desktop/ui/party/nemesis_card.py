"""One nemesis in the party panel."""

from PySide6.QtWidgets import QFrame

from pine_desktop.rules.moves import nemeses
from pine_desktop.rules.state import SessionNemesis
from pine_desktop.rules.text import listed
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.counters import Pips, Stepper
from pine_desktop.ui.widgets.layout import column, keep_count, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, tip

_MOST_PIPS = 5  # more would crowd out the name
_MOST_ANIMOSITY = 99


def _standing(foe: SessionNemesis) -> str:
    if foe.is_beaten:
        return "Beaten, and retired" if foe.is_retired else "Beaten!"
    if foe.hates:
        return f"Hates {listed([character.display_name for character in foe.hates])}"
    return "Brought in by the Guide" if foe.grudge.brought_in else "Hates nobody here"


class NemesisCard(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._controller = controller
        self._nemesis_id = 0
        self._name = ElidedLabel(role="strong")
        self._hates = Label(role="small", wrap=True)
        # Each list holds its one control, or none while that is not wanted.
        self._pips: list[Pips] = []
        self._steppers: list[Stepper] = []
        self._retire: list[Button] = []
        self._top, self._bottom = row((self._name, 1), gap=2), row((self._hates, 1))
        self.setLayout(column(self._top, self._bottom, gap=0, margins=(9, 1, 5, 3)))

    def show_foe(self, foe: SessionNemesis) -> None:
        name, most = foe.nemesis.name, max(foe.starting, foe.animosity)
        self._nemesis_id = foe.nemesis.id
        self._name.setText(name)
        self._hates.setText(_standing(foe))
        self.setToolTip(tip(foe.nemesis.motive))
        keep_count(self._pips, most <= _MOST_PIPS and not foe.is_retired, self._top, self._new_pips)
        keep_count(self._steppers, most > _MOST_PIPS and not foe.is_retired, self._top, self._new_stepper)
        keep_count(self._retire, foe.is_beaten and not foe.is_retired, self._bottom, self._new_retire)
        for counter in (*self._pips, *self._steppers):
            counter.show_value(foe.animosity, most if self._pips else max(most, _MOST_ANIMOSITY))
            counter.setAccessibleName(f"{name}’s animosity")

    def _new_pips(self) -> Pips:
        pips = Pips("Animosity", "bad", 14)
        pips.valueChanged.connect(self._correct)
        return pips

    def _new_stepper(self) -> Stepper:
        stepper = Stepper("Animosity", _MOST_ANIMOSITY)
        stepper.valueChanged.connect(self._correct)
        return stepper

    def _new_retire(self) -> Button:
        return Button("Retire", self._retire_it, hint="Take this nemesis off the list for later sessions")

    def _correct(self, animosity: int) -> None:
        self._controller.do(nemeses.correct_animosity, self._nemesis_id, animosity)

    def _retire_it(self) -> None:
        self._controller.do(nemeses.retire, self._nemesis_id)
