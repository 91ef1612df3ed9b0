"""The roll being set up, shared by every place that offers one."""

from typing import NamedTuple

from pine_desktop.rules.character import Character
from pine_desktop.rules.contest import Difficulty
from pine_desktop.rules.moves.recovery import why_no_help
from pine_desktop.rules.roll import Setup
from pine_desktop.rules.state import State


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
