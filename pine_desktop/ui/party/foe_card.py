"""One nemesis in the party panel."""

from PySide6.QtWidgets import QFrame

from pine_desktop.rules.moves import nemeses
from pine_desktop.rules.state import Foe
from pine_desktop.rules.wording import listed
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.counters import Pips, Stepper
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, tip

_MOST_PIPS = 5
_MOST_ANIMOSITY = 99


class FoeCard(QFrame):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._stage = stage
        self.nemesis_id = 0
        self._name = ElidedLabel(role="strong")
        self._hates = Label(role="small", wrap=True)
        self._pips = Pips("Animosity", "bad", 14)
        self._number = Stepper("Animosity", _MOST_ANIMOSITY)  # when pips would crowd out the name
        for counter in (self._pips, self._number):
            counter.valueChanged.connect(self._correct)
        self._retire = Button("Retire", self._retire_it, hint="Take this nemesis off the list for good")
        top = row((self._name, 1), self._pips, self._number, gap=2)
        self.setLayout(column(top, row((self._hates, 1), self._retire), gap=0, margins=(11, 3, 8, 5)))

    def show_foe(self, foe: Foe) -> None:
        name, most = foe.nemesis.name, max(foe.starting, foe.animosity)
        self.nemesis_id = foe.nemesis.id
        is_retired = foe.nemesis.id in self._stage.state.retired
        self._name.setText(name)
        self.setToolTip(tip(foe.nemesis.motive))
        self._pips.show_value(foe.animosity, most)
        self._number.show_value(foe.animosity, max(most, _MOST_ANIMOSITY))
        self._pips.setVisible(most <= _MOST_PIPS and not is_retired)
        self._number.setVisible(most > _MOST_PIPS and not is_retired)
        for counter in (self._pips, self._number):
            counter.setAccessibleName(f"{name}’s animosity")
        if foe.is_beaten:
            self._hates.setText("Beaten, and retired" if is_retired else "Beaten!")
        else:
            names = [character.called for character in foe.hates]
            self._hates.setText(f"Hates {listed(names)}" if names else "Brought in by the Guide")
        self._retire.setVisible(foe.is_beaten and not is_retired)

    def _correct(self, animosity: int) -> None:
        self._stage.do(nemeses.correct_animosity, self.nemesis_id, animosity)

    def _retire_it(self) -> None:
        self._stage.do(nemeses.retire, self.nemesis_id)
