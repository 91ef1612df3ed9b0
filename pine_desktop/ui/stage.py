"""The one way through: widgets make moves here, and redraw from what is shown here."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pine_desktop.play.campaign import Campaign
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice import Roller
from pine_desktop.rules.display import Display
from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.wording import word
from pine_desktop.storage.journal import Journal
from pine_desktop.ui.gate import Gate
from pine_desktop.ui.plan import Plan
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.widgets.notices import announce, toast

P = ParamSpec("P")

_ENTRIES_SEARCHED_FOR_DICE = 12


class Stage(QObject):
    """`state` and `journal` are what the player may see: they lag behind the campaign while dice fly."""

    changed = Signal()
    landed = Signal(object)  # an Outcome, once it is on screen
    roll_wanted = Signal()  # show the roll's set-up, or its open choice, without leaving the tab
    tab_wanted = Signal(str)

    def __init__(self, host: QWidget, campaign: Campaign, settings: Settings, roller: Roller) -> None:
        super().__init__(host)
        self.campaign = campaign
        self.settings = settings
        self.roller = roller
        self.gate = Gate(self)
        self.gate.opened.connect(self._show)
        self._host = host
        self._shown = campaign.document
        self._outcome: Outcome | None = None
        self._dice: Display | None = None
        roll = campaign.state.open_roll
        self._selected = roll.setup.character if roll else None
        self.plan = Plan.repeating(campaign.state, roll.setup).after_a_roll() if roll else Plan()

    @property
    def state(self) -> State:
        return self._shown.state

    @property
    def journal(self) -> Journal:
        return self._shown.journal

    @property
    def selected(self) -> Character | None:
        """Whose sheet is open, and who rolls."""
        chosen = [character for character in self.state.party if character.id == self._selected]
        return next(iter(chosen or self.state.present or self.state.party), None)

    @property
    def dice(self) -> Display | None:
        """The dice that last fell."""
        if self._dice is None:
            latest = self.journal.latest(_ENTRIES_SEARCHED_FOR_DICE)
            self._dice = next(filter(None, (word(entry).dice for entry in latest)), None)
        return self._dice

    def select(self, character_id: int) -> None:
        self.gate.skip()
        if self.selected is None or self.selected.id != character_id:
            self.plan = self.plan.for_another()
        self._selected = character_id
        self.changed.emit()

    def set_plan(self, plan: Plan) -> None:
        self.gate.skip()
        self.plan = plan
        self.changed.emit()

    def set_up_roll(self, ability: int | None = None) -> None:
        if ability is not None:
            self.set_plan(self.plan._replace(ability=ability))
        self.roll_wanted.emit()

    def do(
        self, move: Callable[Concatenate[State, P], Outcome], *args: P.args, **kwargs: P.kwargs
    ) -> Outcome | None:
        """Makes a move. If it is refused, the player is told why and the result is None."""
        return self._play(lambda state: move(state, *args, **kwargs))

    def roll(
        self, move: Callable[Concatenate[State, Roller, P], Outcome], *args: P.args, **kwargs: P.kwargs
    ) -> Outcome | None:
        """Makes a move that takes dice: the app's, or the player's own if they have said so."""
        roller = self.typed_roller() if self.settings.real_dice else self.roller
        return self._play(lambda state: move(state, roller, *args, **kwargs))

    def typed_roller(self) -> Roller:
        from pine_desktop.ui.dice.real_dice import typed_roller

        return typed_roller(self._host, self.roller)

    def undo(self) -> None:
        self._travel(self.campaign.undo, "Undone", self.campaign.undo_label)

    def redo(self) -> None:
        self._travel(self.campaign.redo, "Redone", self.campaign.redo_label)

    def tell(self, text: str) -> None:
        toast(self._host, text)

    def _travel(self, step: Callable[[], None], verb: str, label: str | None) -> None:
        self.gate.skip()
        if label is not None:
            step()
            self.tell("")  # whatever was last said is about what has just been taken back
            self._dice = None
            self._show()
            announce(self._host, f"{verb}: {label}")

    def _play(self, move: Callable[[State], Outcome]) -> Outcome | None:
        self.gate.skip()
        try:
            outcome = self.campaign.play(move)
        except Refusal as refusal:
            self.tell(str(refusal))
            self.changed.emit()  # puts back whatever control was ahead of the state
            return None
        self._outcome = outcome
        if outcome.dice is None or self.settings.instant_dice or not self.gate.hold_for(outcome.dice):
            self._show()
        return outcome

    def _show(self) -> None:
        outcome, self._outcome = self._outcome, None
        known, chosen = self.state.party, self.selected
        self._shown = self.campaign.document
        if outcome and outcome.dice:
            self._dice = outcome.dice
        self._follow_party(known, chosen)
        self.changed.emit()
        if outcome:
            self.landed.emit(outcome)
            if cards := [words for words in map(word, outcome.entries) if words.form != "prose"]:
                announce(self._host, "\n".join(map(str, cards)))

    def _follow_party(self, known: tuple[Character, ...], chosen: Character | None) -> None:
        """Chooses whoever has just joined, or the neighbour of a chosen one who has gone."""
        party, ids = self.state.party, {character.id for character in known}
        if joined := [character for character in party if character.id not in ids]:
            successor = joined[0]
            announce(self._host, f"{successor.called} joins the party.")
        elif chosen and party and all(character.id != chosen.id for character in party):
            successor = party[min(known.index(chosen), len(party) - 1)]
        else:
            self._selected = chosen.id if chosen else None
            return
        self._selected, self.plan = successor.id, self.plan.for_another()
