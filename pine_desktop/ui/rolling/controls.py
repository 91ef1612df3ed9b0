"""The controls that set up a roll. The Dice tab and the roll strip each lay out a set."""

from functools import partial

from PySide6.QtWidgets import QMenu

from pine_desktop.moves.outcome import why_waiting
from pine_desktop.moves.rolling import SHOWDOWN_TARGET
from pine_desktop.rules.dice.contest import MOST_ADVANTAGES, MOST_DISADVANTAGES, Contest, Difficulty, Tier
from pine_desktop.rules.roll import Setup
from pine_desktop.rules.seat import Seat
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.rolling.boon_badge import BoonBadge
from pine_desktop.ui.rolling.roll_button import BigRollButton, RollButton
from pine_desktop.ui.widgets.buttons import Button, Chips, Picker, Toggle, add_item, set_reason
from pine_desktop.ui.widgets.counters import Stepper
from pine_desktop.wording.roll_setup import how_the_dice_came

DIFFICULTIES = list(Difficulty)


class RollControls:
    def __init__(self, controller: CampaignController, *, compact: bool) -> None:
        self._controller = controller
        self.contest: Contest | None = None
        self.explanation = self.why_not = ""
        self.has_guide = True  # whose die is rolled here
        self.abilities = Chips(_("Ability"), ["", "", ""])
        self.abilities.chosen.connect(partial(self._set, "ability"))
        self.advantages = Stepper(_("Advantages"), MOST_ADVANTAGES)
        self.advantages.valueChanged.connect(partial(self._set, "advantages"))
        self.gear = Toggle(on_click=self._toggle_gear)
        self.boon = BoonBadge()
        # Two ways to set one thing, of which a view shows whichever it has room for.
        self.difficulty_picker = Picker("", self._fill_difficulties)
        self.difficulty: Chips | None = None
        if not compact:
            self.difficulty = Chips(_("Difficulty"), [difficulty.text for difficulty in DIFFICULTIES])
            self.difficulty.chosen.connect(self._set_difficulty)
        self.disadvantages = Stepper(_("Disadvantages"), MOST_DISADVANTAGES)
        self.disadvantages.valueChanged.connect(partial(self._set, "disadvantages"))
        self.target = Picker("", self._fill_targets)
        throw = partial(turns.throw, controller)
        self.roll = RollButton(throw) if compact else BigRollButton(throw)
        self.real = Button(_("Type in real dice"), partial(turns.throw, controller, typed=True), "link")
        for button in (*self.abilities.buttons, self.gear, self.target):
            button.let_shrink()

    def redraw(self) -> None:
        state, roll = self._controller.state, self._controller.state.open_roll
        is_guides_turn = turns.awaited_by_guide(self._controller) is not None
        setup = self._shown_setup()
        self.why_not = why_not = turns.why_no_throw(self._controller)
        self.has_guide = state.seat is not Seat.PLAYER
        self.roll.set_reason(why_not)
        self.real.set_reason(why_not)
        locked = why_waiting(state) if setup else why_not
        guides_locked = "" if is_guides_turn else locked
        target_locked = "" if roll and roll.tier else guides_locked
        if roll.is_showdown if roll else state.is_showdown_due:
            target_locked = SHOWDOWN_TARGET
        for control, why_locked, hint in (
            (self.abilities, locked, ""),
            (self.advantages, locked, _("Each advantage adds a die. The highest counts.")),
            (self.gear, locked, _("Signature equipment that helps makes every die one step bigger.")),
            (self.difficulty_picker, guides_locked, _("The difficulty")),
            (
                self.disadvantages,
                guides_locked,
                _("Each disadvantage makes the Guide’s die one step bigger."),
            ),
            (self.target, target_locked, _("Getting it against a nemesis takes 1 off its animosity.")),
        ):
            set_reason(control, why_locked, hint)
        target = isolated(state.game.nemesis(setup.target).name) if setup and setup.target else None
        self.target.set_text(_("Against {name}", name=target) if target else _("Against nobody"))
        self.target.setVisible(self.has_guide and bool(target or state.targets))
        difficulty = setup.difficulty if setup else self._controller.planner.plan.difficulty
        self._show_difficulty(difficulty, guides_locked)
        character = state.character(setup.character) if setup else None
        for index, (button, ability) in enumerate(
            zip(self.abilities.buttons, state.game.abilities, strict=True)
        ):
            button.set_text(ability.name + (f" d{character.dice[index]}" if character else ""))
        self.gear.set_text((character and character.equipment.strip()) or _("Equipment"))
        if setup is None or character is None:
            self.contest, self.explanation = None, why_not
            self.boon.hide()
            return
        who = roll.before[0] if roll else character
        self.contest = setup.contest(who)
        explanation = how_the_dice_came(state, setup, who, has_guide=self.has_guide)
        self.explanation = why_not if why_not and not roll else explanation
        self.abilities.show_choice(setup.ability)
        self.advantages.show_value(setup.advantages, MOST_ADVANTAGES)
        self.disadvantages.show_value(setup.disadvantages, MOST_DISADVANTAGES)
        self.gear.setChecked(setup.gear)
        self.boon.setVisible(who.boon)
        against = _("against {name}", name=target) if target else ""
        if is_guides_turn:
            self.roll.show_roll(_("Roll the Guide’s {die}", die=self.contest.guide), against)
        elif roll and roll.is_shared and roll.tier is Tier.TRIUMPH and self.has_guide:
            self.roll.show_roll(_("Over to the player"))
        elif roll:
            self.roll.show_roll(_("Choose first") if roll.tier else _("Over to the Guide"))
        elif self.has_guide:
            self.roll.show_roll(
                _("Roll {dice} vs {die}", dice=self.contest.player, die=self.contest.guide), against
            )
        else:
            self.roll.show_roll(_("Roll my {dice}", dice=self.contest.player))

    def _shown_setup(self) -> Setup | None:
        roll = self._controller.state.open_roll
        return (
            roll.setup
            if roll and not turns.awaited_by_guide(self._controller)
            else turns.next_setup(self._controller)
        )

    def _show_difficulty(self, chosen: Difficulty, locked: str) -> None:
        self.difficulty_picker.set_text(f"{chosen.text} d{chosen.sides}")
        if self.difficulty is None:
            return
        set_reason(self.difficulty, locked)
        self.difficulty.show_choice(DIFFICULTIES.index(chosen))
        for button, difficulty in zip(self.difficulty.buttons, DIFFICULTIES, strict=True):
            button.set_text(difficulty.text + (f" d{difficulty.sides}" if difficulty is chosen else ""))

    def _set(self, field: str, value: object) -> None:
        self._controller.planner.set_plan(self._controller.planner.plan._replace(**{field: value}))  # type: ignore[arg-type]

    def _set_difficulty(self, index: int) -> None:
        if self._controller.state.is_showdown_due and index < DIFFICULTIES.index(Difficulty.HARD):
            self._controller.tell(_("A showdown is Hard, or harder."))
        self._set("difficulty", DIFFICULTIES[index])

    def _toggle_gear(self) -> None:
        self._set("gear", not self._controller.planner.plan.gear)

    def _fill_difficulties(self, menu: QMenu) -> None:
        for index, difficulty in enumerate(DIFFICULTIES):
            is_chosen = difficulty is (self._shown_setup() or self._controller.planner.plan).difficulty
            text = f"{difficulty.text} d{difficulty.sides}"
            add_item(menu, text, partial(self._set_difficulty, index), checked=is_chosen)
        menu.addSeparator()
        add_item(menu, _("Let the dice decide"), partial(turns.roll_difficulty, self._controller))

    def _fill_targets(self, menu: QMenu) -> None:
        setup = self._shown_setup()
        others = ((other.nemesis.id, other.nemesis.name) for other in self._controller.state.targets)
        for target, name in ((None, _("Nobody")), *others):
            is_target = setup is not None and setup.target == target
            add_item(menu, name, partial(turns.aim, self._controller, target), checked=is_target)
