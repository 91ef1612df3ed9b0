"""Who rolls next, and the roll being set up for them, shared by every place that offers one."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pine_desktop.moves import rolling
from pine_desktop.moves.recovery import why_no_help
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.contest import Difficulty
from pine_desktop.rules.roll import Setup
from pine_desktop.rules.state import State
from pine_desktop.ui.controller.roll_gate import RollAnimationGate


class Plan(NamedTuple):
    """All of a set-up but its target, which is saved with the campaign."""

    ability: int = 0
    advantages: int = 0
    gear: bool = False
    difficulty: Difficulty = Difficulty.AVERAGE
    disadvantages: int = 0
    helping: int | None = None

    @classmethod
    def repeating(cls, setup: Setup) -> "Plan":
        return cls(setup.ability, setup.advantages, setup.gear, setup.difficulty, setup.disadvantages)

    def for_another(self) -> "Plan":
        """The same challenge, without what belonged to the last character."""
        return self._replace(advantages=0, gear=False, helping=None)

    def after_a_roll(self) -> "Plan":
        return self.for_another()._replace(disadvantages=0)

    def setup(self, state: State, character: Character) -> Setup:
        """The plan as it applies now: someone who can no longer be helped drops out."""
        can_help = any(
            other.id == self.helping and other is not character and not why_no_help(state, other)
            for other in state.party
        )
        plan = self if can_help else self._replace(helping=None)
        target = rolling.target_of(state, character.id)
        return rolling.as_due(state, Setup(character=character.id, target=target, **plan._asdict()))


class RollPlanner(QObject):
    changed = Signal()
    keyboard_wanted = Signal()  # by the set-up or the choice that is in view

    def __init__(
        self, gate: RollAnimationGate, shown_state: Callable[[], State], do: Callable[..., object]
    ) -> None:
        """`do` makes a move."""
        super().__init__(gate)
        self._gate = gate
        self._shown_state = shown_state
        self._do = do
        state = shown_state()
        roll = state.last_roll
        self._selected = roll.setup.character if roll else None
        if not state.open_roll:
            self._select_whoever_aims(state)
        self.plan = Plan.repeating(roll.setup).after_a_roll() if roll else Plan()
        self.is_touched = False  # since the last roll, whose result then gives way to the set-up
        self.is_strip_open = False  # a roll strip is showing the set-up

    @property
    def selected(self) -> Character | None:
        return self._selected_in(self._shown_state())

    @property
    def setup(self) -> Setup | None:
        return self.plan.setup(self._shown_state(), self.selected) if self.selected else None

    def _selected_in(self, state: State) -> Character | None:
        chosen = [character for character in state.party if character.id == self._selected]
        return next(iter(chosen or state.present or state.party), None)

    def select(self, character_id: int) -> None:
        """Another character starts with no target."""
        self._gate.skip()
        is_another = self.selected is None or self.selected.id != character_id
        state, self._selected = self._shown_state(), character_id
        if is_another:
            self.plan, self.is_touched = self.plan.for_another(), True
            # While a choice waits, a move in between would part it from its throw in the undo history.
            is_aimed = state.target and rolling.target_of(state, state.target.character)
            if is_aimed and not (state.open_roll or state.due_target):
                self._do(rolling.aim, character_id, None)
        self.changed.emit()

    def set_plan(self, plan: Plan) -> None:
        self._gate.skip()
        self.is_touched = True
        self.plan_after_landing(plan)

    def plan_after_landing(self, plan: Plan) -> None:
        """Dice in flight go on flying, and the plan shows when they stop."""
        self.plan = plan
        if not self._gate.is_holding:
            self.changed.emit()

    def aim(self, nemesis_id: int | None) -> None:
        self._gate.skip()
        if self.selected:
            self.is_touched = True
            self._do(rolling.aim, self.selected.id, nemesis_id)

    def repeat(self, setup: Setup, character_id: int) -> None:
        """Sets that roll up again, for its own character or for another. Its target stays if it stands."""
        self._gate.skip()
        plan, self._selected = Plan.repeating(setup), character_id
        self.plan = plan if character_id == setup.character else plan.for_another()
        is_standing = any(other.nemesis.id == setup.target for other in self._shown_state().targets)
        self.aim(self._shown_state().due_target or (setup.target if is_standing else None))

    def ask_for_keyboard(self) -> None:
        self.keyboard_wanted.emit()

    def follow(self, before: State, after: State, *, is_undo: bool) -> None:
        """Called with each change as it is shown, before anything redraws."""
        was, now = before.last_roll, after.last_roll
        if is_undo and was and (now is None or now.entry < was.entry):
            self._selected, self.is_touched = was.setup.character, True
            self.plan = Plan.repeating(was.setup)._replace(helping=was.setup.helping)
        elif not is_undo and now and (was is None or now.entry > was.entry):
            self._selected, self.is_touched = now.setup.character, False
            self.plan = self.plan.for_another() if now.needs_guide_die else self.plan.after_a_roll()
        elif was != now:
            if was and now and was.needs_guide_die:
                self.plan = self.plan.after_a_roll()
            elif was and now and now.needs_guide_die:
                self.plan = Plan.repeating(was.setup).for_another()
            self.is_touched = False
        elif after.due_target and not before.due_target:
            self.is_touched = True
        elif before.target != after.target:
            self._select_whoever_aims(after)
        if not is_undo and (after.session, after.scene) > (before.session, before.scene):
            self.start_scene()
        if before.party is not after.party:
            self._follow_party(before, after)

    def start_scene(self) -> None:
        """A difficulty belongs to the scene that it was set in."""
        self.plan = self.plan._replace(difficulty=Plan().difficulty, disadvantages=0)

    def select_changed(self, before: State, after: State) -> None:
        """After an undo or a redo: if it changed one other character's sheet, that one is shown."""
        was = {character.id: character for character in before.party}
        changed = [each.id for each in after.party if was.get(each.id, each) != each]
        if len(changed) == 1 and before.last_roll == after.last_roll and not after.open_roll:
            self._selected = changed[0]

    def _select_whoever_aims(self, state: State) -> None:
        if state.target and rolling.target_of(state, state.target.character):
            self._selected = state.target.character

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
