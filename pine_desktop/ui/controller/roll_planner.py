"""Who rolls next, and the roll being set up for them, shared by every place that offers one."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pine_desktop.rules.character import Character
from pine_desktop.rules.contest import Difficulty
from pine_desktop.rules.moves.recovery import why_no_help
from pine_desktop.rules.roll import Setup
from pine_desktop.rules.state import State
from pine_desktop.ui.controller.roll_gate import RollAnimationGate


class Plan(NamedTuple):
    ability: int = 0
    advantages: int = 0
    gear: bool = False
    difficulty: Difficulty = Difficulty.AVERAGE
    disadvantages: int = 0
    helping: int | None = None
    target: int | None = None
    target_scene: tuple[int, int] = (0, 0)  # a target lapses with its session and scene

    @classmethod
    def repeating(cls, state: State, setup: Setup) -> "Plan":
        plan = cls(setup.ability, setup.advantages, setup.gear, setup.difficulty, setup.disadvantages)
        return plan.against(state, setup.target)

    def against(self, state: State, target: int | None) -> "Plan":
        return self._replace(target=target, target_scene=(state.session, state.scene))

    def for_another(self) -> "Plan":
        """The same challenge, without what belonged to the last character."""
        return self._replace(advantages=0, gear=False, helping=None)

    def after_a_roll(self) -> "Plan":
        return self.for_another()._replace(disadvantages=0)

    def setup(self, state: State, character: Character) -> Setup:
        """The plan as it applies now: a beaten target or a patient past helping drops out."""
        is_target = self.target_scene == (state.session, state.scene) and any(
            foe.nemesis.id == self.target for foe in state.targets
        )
        can_help = any(
            other.id == self.helping and other is not character and not why_no_help(state, other)
            for other in state.party
        )
        return Setup(
            character=character.id,
            ability=self.ability,
            advantages=self.advantages,
            gear=self.gear,
            difficulty=self.difficulty,
            disadvantages=self.disadvantages,
            target=self.target if is_target else None,
            helping=self.helping if can_help else None,
        )


class RollPlanner(QObject):
    changed = Signal()

    def __init__(
        self,
        gate: RollAnimationGate,
        shown_state: Callable[[], State],
        do: Callable[..., object] | None = None,
    ) -> None:
        super().__init__(gate)
        self._gate = gate
        self._shown_state = shown_state
        state = shown_state()
        roll = state.open_roll
        self._selected = roll.setup.character if roll else None
        self.plan = Plan.repeating(state, roll.setup).after_a_roll() if roll else Plan()

    @property
    def selected(self) -> Character | None:
        return self._selected_in(self._shown_state())

    def _selected_in(self, state: State) -> Character | None:
        chosen = [character for character in state.party if character.id == self._selected]
        return next(iter(chosen or state.present or state.party), None)

    def select(self, character_id: int) -> None:
        self._gate.skip()
        if self.selected is None or self.selected.id != character_id:
            self.plan = self.plan.for_another()
        self._selected = character_id
        self.changed.emit()

    def set_plan(self, plan: Plan) -> None:
        self._gate.skip()
        self.plan_after_landing(plan)

    def plan_after_landing(self, plan: Plan) -> None:
        """Dice in flight go on flying, and the plan shows when they stop."""
        self.plan = plan
        if not self._gate.is_holding:
            self.changed.emit()

    def follow(self, before: State, after: State, *, is_undo: bool) -> None:
        """Called with each change as it is shown, before anything redraws."""
        was, now = before.last_roll, after.last_roll
        if is_undo and was and (now is None or now.entry < was.entry):
            self._selected = was.setup.character
            self.plan = Plan.repeating(after, was.setup)._replace(helping=was.setup.helping)
        elif not is_undo and now and (was is None or now.entry > was.entry):
            self.plan = self.plan.after_a_roll()
        if before.party is not after.party:
            self._follow_party(before, after)

    def _follow_party(self, before: State, after: State) -> None:
        """Chooses whoever has just joined, or the neighbour of a chosen one who has gone."""
        chosen, known = self._selected_in(before), {character.id for character in before.party}
        if joined := [character for character in after.party if character.id not in known]:
            successor = joined[0]
        elif chosen and after.party and all(character.id != chosen.id for character in after.party):
            successor = after.party[min(before.party.index(chosen), len(after.party) - 1)]
        else:
            self._selected = chosen.id if chosen else None
            return
        self._selected, self.plan = successor.id, self.plan.for_another()
