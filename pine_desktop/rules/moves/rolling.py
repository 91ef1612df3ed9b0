"""The Pine roll: throw, choose, and change the target or the choice with the dice kept."""

from pine_desktop.rules.character import Character
from pine_desktop.rules.contest import Choice, Tier, gets_it
from pine_desktop.rules.dice import DiceRequest, Roller
from pine_desktop.rules.display import Display
from pine_desktop.rules.entries import Change, Entry, NemesisEntry, RollEntry
from pine_desktop.rules.moves.outcome import Outcome, changes_between, refuse_if, why_waiting
from pine_desktop.rules.moves.recovery import why_no_help
from pine_desktop.rules.oracle import consult
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.roll import Condition, Roll, Setup
from pine_desktop.rules.state import SessionNemesis, State
from pine_desktop.rules.wording.rolls import roll_dice
from pine_desktop.rules.wording.story import oracle_dice


def why_no_roll(state: State, character: Character) -> str:
    if character.sitting_out:
        return f"{character.display_name} is sitting out."
    if character.is_out:
        return f"{character.display_name} is out, at damage 3, and cannot roll until they recover."
    return why_waiting(state)


def why_fixed(state: State) -> str:
    """Why the last roll's target and choice can no longer be changed. Empty while they can."""
    roll = state.last_roll
    if roll is None:
        return "There is no roll to change."
    if any(Condition.of(state.character(was.id)) != was for was in roll.after):
        return "The sheet has changed since that roll. Undo to go back to it."
    if roll.setup.target in state.retired:
        return "That roll’s nemesis has been retired since."
    return ""


def dice_of(state: State, roll: Roll) -> Display:
    who, contest = state.character(roll.setup.character).display_name, roll.contest
    return roll_dice(who, roll.player, contest.player.plus, roll.guide, contest.guide.plus)


def _scored(state: State, nemesis_id: int, by: int) -> State:
    grudge = state.foe(nemesis_id).grudge
    return state.with_grudge(grudge.replace(scored=max(0, grudge.scored + by)))


def _taken_back(state: State, roll: Roll) -> State:
    """The state without the roll's consequences."""
    state = state.with_characters(*(was.put_on(state.character(was.id)) for was in roll.before))
    return _scored(state, roll.setup.target, -1) if roll.scored and roll.setup.target else state


def possible_targets(state: State) -> tuple[SessionNemesis, ...]:
    """Whom the last roll could have been against."""
    return _taken_back(state, state.last_roll).targets if state.last_roll else ()


def _check_target(state: State, target: int | None) -> None:
    if target is not None and target not in {foe.nemesis.id for foe in state.targets}:
        raise Refusal(f"{state.game.nemesis(target).name} is beaten, or not in this session.")


def _roller_after(character: Character, roll: Roll) -> Character:
    character = character.replace(boon=roll.choice is Choice.BOON)
    if roll.choice is Choice.RELIEF:
        return character.replace(stress=character.stress - 1)
    return character.stressed() if roll.tier is Tier.DISASTER or roll.choice is Choice.GET_IT else character


def _settle(state: State, roll: Roll, label: str) -> Outcome:
    """Applies the roll's consequences, as far as they are known, to the state from before it."""
    setup, contest = roll.setup, roll.contest
    got_it = gets_it(roll.tier, roll.choice)
    before = [state.character(was.id) for was in roll.before]
    after = [_roller_after(before[0], roll)]
    after += [(helped.recovered() if got_it else helped).replace(helped=True) for helped in before[1:]]
    changes = [change for pair in zip(before, after, strict=True) for change in changes_between(*pair)]
    state = state.with_characters(*after)

    who = before[0].display_name
    foe = state.foe(setup.target) if setup.target else None
    beaten: list[Entry] = []
    scores = got_it and state.would_score(roll)
    if foe and scores:
        state = _scored(state, foe.nemesis.id, 1)
    if foe and scores and not foe.is_beaten:
        name, left = foe.nemesis.name, foe.animosity - 1
        changes.append(Change(name=name, what="animosity", before=foe.animosity, after=left))
        if left == 0:
            beaten.append(NemesisEntry(id=roll.entry + 1, event="beaten", nemesis=name, who=who))

    entry = RollEntry(
        id=roll.entry,
        who=who,
        ability=state.game.abilities[setup.ability].name,
        gear=(before[0].equipment.strip() or "equipment") if setup.gear else "",
        boon=before[0].boon,
        difficulty=setup.difficulty,
        disadvantages=setup.disadvantages,
        player=roll.player,
        player_plus=contest.player.plus,
        guide=roll.guide,
        guide_plus=contest.guide.plus,
        tier=roll.tier,
        lowered_from=roll.rolled_tier if roll.rolled_tier is not roll.tier else None,
        choice=roll.choice,
        omen=roll.omen,
        target=foe.nemesis.name if foe else "",
        helping=before[1].display_name if before[1:] else "",
        changes=tuple(changes),
    )
    state = state.replace(last_roll=roll.replace(after=tuple(map(Condition.of, after)), scored=scores))
    return Outcome(
        state, label, (entry, *beaten), () if beaten else (roll.entry + 1,), run=("roll", roll.entry)
    )


def throw(state: State, roller: Roller, setup: Setup) -> Outcome:
    involved = [state.character(setup.character)]
    refuse_if(why_no_roll(state, involved[0]))
    _check_target(state, setup.target)
    if setup.helping is not None:
        if setup.helping == setup.character:
            raise Refusal("Recovery takes help from someone else.")
        involved.append(state.character(setup.helping))
        refuse_if(why_no_help(state, involved[1]))
    who, contest = involved[0].display_name, setup.contest(involved[0])
    player, guide = roller.throw(
        DiceRequest(who, (contest.player.sides,) * contest.player.count),
        DiceRequest("Guide", (contest.guide.sides,)),
    )
    before = tuple(map(Condition.of, involved))
    roll = Roll(entry=state.next_id, setup=setup, player=player, guide=guide, before=before)
    if len(roll.choices) == 1:
        roll = roll.replace(choice=roll.choices[0])
    outcome = _settle(state.replace(next_id=state.next_id + 2), roll, f"{who}’s roll")
    return outcome._replace(dice=dice_of(state, roll))


def _changeable(state: State) -> Roll:
    refuse_if(why_fixed(state))
    assert state.last_roll is not None
    return state.last_roll


def _again(state: State, old: Roll, new: Roll) -> Outcome:
    outcome = _settle(
        _taken_back(state, old), new, f"{state.character(old.setup.character).display_name}’s roll"
    )
    # Finishing a roll undoes together with its throw; second thoughts are a step of their own.
    return outcome if old.is_open else outcome._replace(label="changing the last roll", run=None)


def choose(state: State, choice: Choice) -> Outcome:
    roll = _changeable(state)
    if choice not in roll.choices:
        raise Refusal(f"That is not a choice of this {roll.tier.title()}.")
    if choice is roll.choice:
        return Outcome(state, "changing the last roll")
    return _again(state, roll, roll.replace(choice=choice, omen=None))


def let_oracle_choose(state: State, roller: Roller) -> Outcome:
    roll = _changeable(state)
    if not (roll.is_open and roll.tier is Tier.MIXED):
        raise Refusal("The oracle chooses only for a Mixed result that is still open.")
    omen = consult(state.game, roller)
    choice = Choice.GET_IT if omen.answer.is_yes else Choice.MISS
    return _again(state, roll, roll.replace(choice=choice, omen=omen))._replace(dice=oracle_dice(omen))


def retarget(state: State, target: int | None) -> Outcome:
    roll = _changeable(state)
    if target == roll.setup.target:
        return Outcome(state, "changing the last roll")
    _check_target(_taken_back(state, roll), target)
    return _again(state, roll, roll.replace(setup=roll.setup.replace(target=target), scored=False))
