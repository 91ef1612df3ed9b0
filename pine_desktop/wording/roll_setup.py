"""Wording for a roll that is being set up or settled."""

from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.contest import Choice
from pine_desktop.rules.game.game import Nemesis
from pine_desktop.rules.roll import Condition, Roll, Setup
from pine_desktop.rules.state import State
from pine_desktop.text import dotted, isolated, signed
from pine_desktop.translation import _, ngettext

_ADVANTAGES = {
    1: _("2 dice for one advantage"),
    2: _("3 dice for two advantages"),
    3: _("4 dice for three advantages"),
}
_DISADVANTAGES = {
    1: _("up one for disadvantage"),
    2: _("up two for disadvantage"),
    3: _("up three for disadvantage"),
}


def numbered_nemeses(state: State) -> list[tuple[Nemesis, str]]:
    """Those that can be drawn, with the numbers that they have on the Guide's page."""
    return [(each, f"{n}. {isolated(each.name)}") for n, each in enumerate(state.drawable, 1)]


def how_the_dice_came(state: State, setup: Setup, who: Character | Condition, *, has_guide: bool) -> str:
    """Such as "Action d6, up one for Grappling umbrella · Hard d10"."""
    equipment = isolated(state.character(who.id).equipment.strip())
    player = [f"{isolated(state.game.abilities[setup.ability].name)} d{who.dice[setup.ability]}"]
    if setup.gear:
        player.append(
            _("up one for {equipment}", equipment=equipment) if equipment else _("up one for equipment")
        )
    if who.boon:
        player.append(_("up one for a boon"))
    if setup.advantages:
        many = ngettext(
            "{dice} dice for {count} advantage",
            "{dice} dice for {count} advantages",
            setup.advantages,
            dice=setup.advantages + 1,
        )
        player.append(_ADVANTAGES.get(setup.advantages, many))
    guide = f"{setup.difficulty.text} d{setup.difficulty.sides}"
    if setup.disadvantages:
        many = _("up {steps} for disadvantage", steps=setup.disadvantages)
        guide += f", {_DISADVANTAGES.get(setup.disadvantages, many)}"
    helping = (
        _("To help {name}", name=isolated(state.character(setup.helping).display_name))
        if setup.helping
        else ""
    )
    return dotted(helping, ", ".join(player), guide if has_guide else "")


def setup_in_brief(state: State, setup: Setup, who: Character | Condition, *, has_guide: bool) -> str:
    """Such as "Action 2d8 vs Hard d10, against Harbourmaster"."""
    contest = setup.contest(who)
    text = f"{isolated(state.game.abilities[setup.ability].name)} {contest.player}"
    if has_guide:
        text = _("{player} vs {guide}", player=text, guide=f"{setup.difficulty.text} {contest.guide}")
    if setup.target:
        text = _("{roll}, against {name}", roll=text, name=isolated(state.game.nemesis(setup.target).name))
    if setup.helping:
        text = _(
            "{roll}, to help {name}", roll=text, name=isolated(state.character(setup.helping).display_name)
        )
    return text


def _scheme_costs(roll: Roll, choice: Choice) -> list[str]:
    if roll.stakes is None:
        return []
    before, after = roll.stakes.before, roll.stakes.after(roll.tier, choice, roll.setup.target)
    if roll.is_showdown:
        lost = before.story - after.story
        ending = _("win the showdown") if choice is Choice.GET_IT else _("lose the showdown")
        return [ending, _("story clock −{lost}", lost=lost)] if lost else [ending]
    return [_("scheme {value}", value=signed(after.scheme - before.scheme))] if after != before else []


def choice_text(state: State, roll: Roll, choice: Choice) -> str:
    """The choice with its consequence."""
    if choice is Choice.BOON:
        return _("Take a boon: next roll one step up")
    if choice is Choice.RELIEF:
        return _("Catch your breath: −1 stress")
    if choice is Choice.MISS:
        return _("Miss it: {costs}", costs=", ".join(_scheme_costs(roll, choice)) or _("no stress"))
    before = roll.before[0].put_on(state.character(roll.setup.character))
    after = before.stressed()
    costs = [
        _("+1 stress")
        if after.stress > before.stress
        else _("+1 damage and out")
        if after.is_out
        else _("+1 damage"),
        _("animosity −1") if state.would_score(roll) else "",
        *_scheme_costs(roll, choice),
        (_("the help works") if roll.setup.helping is not None else ""),
    ]
    return _("Get it: {costs}", costs=", ".join(filter(None, costs)))


def lowering_text(roll: Roll) -> str:
    if roll.rolled_tier is None or roll.tier is None or roll.rolled_tier is roll.tier:
        return ""
    return _("Rolled {rolled}; damage makes it {tier}", rolled=roll.rolled_tier.text, tier=roll.tier.text)
