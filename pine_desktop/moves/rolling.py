"""The Pine roll: throw, choose, and change the target or the choice with the dice kept."""

from pine_desktop.moves.consequences import (
    beaten_cards,
    scored_against,
    sheet_changes,
    sheets_after,
    stakes_now,
    with_score,
    with_standing,
)
from pine_desktop.moves.outcome import Outcome, refuse_if, why_waiting
from pine_desktop.moves.recovery import why_no_help
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.contest import Choice, Difficulty, Tier
from pine_desktop.rules.dice.throws import DiceRequest, Roller, Throw
from pine_desktop.rules.entries import RollEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.roll import Condition, Roll, Setup, Target
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import SessionNemesis, State
from pine_desktop.rules.story.oracle import consult
from pine_desktop.text import isolated
from pine_desktop.translation import _, stored
from pine_desktop.wording.entries import describe
from pine_desktop.wording.story import oracle_dice

SHOWDOWN_TARGET = _("A showdown is against the scheme’s owner.")


def why_no_roll(state: State, character: Character) -> str:
    if character.sitting_out:
        return _("{name} is sitting out.", name=isolated(character.display_name))
    if character.is_out:
        return _(
            "{name} is out, at damage 3, and cannot roll until they recover.",
            name=isolated(character.display_name),
        )
    return why_waiting(state)


def why_fixed(state: State) -> str:
    """Why the last roll's target and choice can no longer be changed. Empty while they can."""
    roll = state.last_roll
    if roll is None:
        return _("There is no roll to change.")
    if any(Condition.of(state.character(was.id)) != was for was in roll.after):
        return _("The sheet has changed since that roll. Undo to go back to it.")
    if roll.setup.target in state.retired:
        return _("That roll’s nemesis has been retired since.")
    return ""


def as_due(state: State, setup: Setup) -> Setup:
    """A showdown is against the scheme's owner, and at least Hard."""
    if not state.is_showdown_due:
        return setup
    difficulty = max(setup.difficulty, Difficulty.HARD, key=lambda each: each.sides)
    return setup.replace(target=state.active_owner, difficulty=difficulty)


def taken_back(state: State, roll: Roll) -> State:
    """The state without the roll's consequences for sheets and animosity."""
    state = state.with_characters(*(was.put_on(state.character(was.id)) for was in roll.before))
    return with_score(state, roll.setup.target, -1) if roll.scored and roll.setup.target else state


def possible_targets(state: State) -> tuple[SessionNemesis, ...]:
    """Whom the last roll could have been against."""
    roll = state.last_roll
    return taken_back(state, roll).targets if roll and not roll.is_showdown else ()


def _check_target(state: State, target: int | None) -> None:
    if target is not None and target not in {standing.nemesis.id for standing in state.targets}:
        raise Refusal(_("{name} is beaten, or not in this session.", name=state.game.nemesis(target).name))


def _entry(state: State, roll: Roll) -> RollEntry:
    """Without what follows from it."""
    setup, contest, who = roll.setup, roll.contest, state.character(roll.setup.character)
    return RollEntry(
        id=roll.entry,
        who=who.display_name,
        ability=state.game.abilities[setup.ability].name,
        gear=(who.equipment.strip() or stored("equipment")) if setup.gear else "",
        boon=who.boon,
        difficulty=setup.difficulty if roll.guide else None,
        disadvantages=setup.disadvantages if roll.guide else 0,
        player=roll.player,
        player_plus=contest.player.plus,
        guide=roll.guide,
        guide_plus=contest.guide.plus if roll.guide else 0,
        tier=roll.tier,
        lowered_from=roll.rolled_tier if roll.rolled_tier is not roll.tier else None,
        choice=roll.choice,
        omen=roll.omen,
        target=state.game.nemesis(setup.target).name if setup.target else "",
        helping=state.character(setup.helping).display_name if setup.helping else "",
        setup=setup,
        before=roll.before,
        session=state.session,
        thrown_at=roll.thrown_at,
        is_shared=roll.is_shared,
        stakes=roll.stakes,
    )


def settle(state: State, roll: Roll, label: str) -> Outcome:
    """Applies the roll's consequences, as far as they are known, to the state from before it."""
    if roll.choice is None and len(roll.choices) == 1:
        roll = roll.replace(choice=roll.choices[0])
    entry = _entry(state, roll)
    before = [state.character(was.id) for was in roll.before]
    after = sheets_after(entry, before)
    state, changes = state.with_characters(*after), sheet_changes(before, after)
    scores = entry.gets_it and state.would_score(roll)
    if scores and roll.setup.target:
        state, scored = scored_against(state, roll.setup.target)
        changes += scored
    entry = entry.replace(changes=changes)
    if roll.stakes and entry.standing:
        old = state.last_roll if state.last_roll and state.last_roll.entry == roll.entry else None
        was = roll.stakes.after(old.tier, old.choice, old.setup.target) if old else roll.stakes.before
        state = with_standing(state, roll.stakes, was, entry.standing)
    beaten = beaten_cards(entry)
    state = state.replace(last_roll=roll.replace(after=tuple(map(Condition.of, after)), scored=scores))
    return Outcome(
        state, label, (entry, *beaten), () if beaten else (roll.entry + 1,), run=("roll", roll.entry)
    )


def involved_in(state: State, setup: Setup) -> tuple[Condition, ...]:
    """The roller, then anyone helped. Refuses a roll that cannot be made."""
    involved = [state.character(setup.character)]
    refuse_if(why_no_roll(state, involved[0]))
    _check_target(state, setup.target)
    if setup.helping is not None:
        if setup.helping == setup.character:
            raise Refusal(_("Recovery takes help from someone else."))
        involved.append(state.character(setup.helping))
        refuse_if(why_no_help(state, involved[1]))
    return tuple(map(Condition.of, involved))


def _with_dice(outcome: Outcome) -> Outcome:
    return outcome._replace(dice=describe(outcome.entries[0]).dice)


def begin(state: State, roll: Roll) -> Outcome:
    """For a new roll, whose entry is the state's next id."""
    who = state.character(roll.setup.character).display_name
    return settle(state.replace(next_id=state.next_id + 2), roll, _("{name}’s roll", name=who))


def _throw(state: State, roller: Roller, setup: Setup, now: int, *, has_guide: bool) -> Outcome:
    stakes = stakes_now(state) if has_guide else None
    setup = as_due(state, setup) if stakes else setup
    before = involved_in(state, setup)
    who, contest = state.character(setup.character).display_name, setup.contest(before[0])
    requests = [DiceRequest(who, (contest.player.sides,) * contest.player.count, keeps_highest=True)]
    if has_guide:
        requests.append(DiceRequest(_("Guide"), (contest.guide.sides,)))
    player, *guide = roller.throw(*requests)
    roll = Roll(
        entry=state.next_id,
        setup=setup,
        player=player,
        guide=next(iter(guide), None),
        before=before,
        thrown_at=now,
        stakes=stakes,
    )
    if stakes and state.scheme:
        is_still_due = state.scheme.is_showdown_due and not stakes.is_showdown
        state = state.replace(scheme=state.scheme.replace(interrupts_in=None, is_showdown_due=is_still_due))
    return _with_dice(begin(state, roll))


def throw(state: State, roller: Roller, setup: Setup, now: int = 0) -> Outcome:
    return _throw(state, roller, setup, now, has_guide=True)


def throw_own_dice(state: State, roller: Roller, setup: Setup, now: int = 0) -> Outcome:
    """The player's side alone. The Guide's answer undoes apart from it, so a slip costs no dice."""
    now = max(now, state.last_roll.thrown_at + 1 if state.last_roll else 0)  # even if the clock was set back
    return _throw(state, roller, setup.replace(target=None), now, has_guide=False)._replace(run=None)


def _unanswered(state: State) -> Roll:
    if state.last_roll is None or state.last_roll.tier is not None:
        raise Refusal(_("No roll is waiting for the Guide."))
    return state.last_roll


def throw_guide_die(state: State, roller: Roller, setup: Setup) -> Outcome:
    """Against a player's waiting dice. Only the Guide's part of `setup` is read."""
    roll = _unanswered(state)
    _check_target(state, setup.target)
    setup = roll.setup.replace(
        difficulty=setup.difficulty, disadvantages=setup.disadvantages, target=setup.target
    )
    (guide,) = roller.throw(DiceRequest(_("Guide"), (setup.contest(roll.before[0]).guide.sides,)))
    return _with_dice(
        settle(taken_back(state, roll), roll.replace(setup=setup, guide=guide), _("the Guide’s die"))
    )


def enter_guide_roll(state: State, total: int, difficulty: Difficulty, disadvantages: int = 0) -> Outcome:
    """`total` is as the Guide calls it, with any +N included."""
    roll = _unanswered(state)
    setup = roll.setup.replace(difficulty=difficulty, disadvantages=disadvantages)
    die = setup.contest(roll.before[0]).guide
    if not die.plus < total <= die.best:
        raise Refusal(
            _(
                "A {die} gives {least} to {most}. Is that the Guide’s die?",
                die=die,
                least=die.plus + 1,
                most=die.best,
            )
        )
    guide = Throw(sides=(die.sides,), faces=(total - die.plus,))
    return settle(taken_back(state, roll), roll.replace(setup=setup, guide=guide), _("the Guide’s answer"))


def enter_tier(state: State, tier: Tier) -> Outcome:
    roll = _unanswered(state)
    return settle(taken_back(state, roll), roll.replace(called=tier), _("the Guide’s answer"))


def _target(state: State, character_id: int, nemesis_id: int | None) -> Target | None:
    if nemesis_id is None:
        return None
    who = state.character(character_id).id
    return Target(nemesis=nemesis_id, character=who, session=state.session, scene=state.scene)


def aim(state: State, character_id: int, nemesis_id: int | None) -> Outcome:
    """Whom that character's next rolls are against. The player's choice overrules an interruption's."""
    if state.scheme and state.due_target not in (None, nemesis_id):
        refuse_if(SHOWDOWN_TARGET if state.is_showdown_due else "")
        state = state.replace(scheme=state.scheme.replace(interrupts_in=None))
    _check_target(state, nemesis_id)
    label = _("clearing the target") if nemesis_id is None else _("choosing a target")
    return Outcome(state.replace(target=_target(state, character_id, nemesis_id)), label, run="target")


def target_of(state: State, character_id: int) -> int | None:
    """A target lapses when it is beaten, with its scene, and in the player's seat, which keeps no score."""
    if state.due_target:
        return state.due_target
    target = state.target
    if target is None or state.seat is Seat.PLAYER:
        return None
    is_current = (target.character, target.session, target.scene) == (
        character_id,
        state.session,
        state.scene,
    )
    is_standing = any(other.nemesis.id == target.nemesis for other in state.targets)
    return target.nemesis if is_current and is_standing else None


def _changeable(state: State) -> Roll:
    refuse_if(why_fixed(state))
    assert state.last_roll is not None
    return state.last_roll


def _again(state: State, old: Roll, new: Roll) -> Outcome:
    who = state.character(old.setup.character).display_name
    outcome = settle(taken_back(state, old), new, _("{name}’s roll", name=who))
    # Finishing a roll undoes together with its throw; changing it later is a step of their own.
    return outcome if old.is_open else outcome._replace(label=_("changing the last roll"), run=None)


def choose(state: State, choice: Choice) -> Outcome:
    roll = _changeable(state)
    if choice not in roll.choices:
        raise Refusal(_("That is not a choice of this roll."))
    if choice is roll.choice:
        return Outcome(state, _("changing the last roll"))
    return _again(state, roll, roll.replace(choice=choice, omen=None))


def let_oracle_choose(state: State, roller: Roller) -> Outcome:
    roll = _changeable(state)
    if not (roll.is_open and roll.tier is Tier.MIXED):
        raise Refusal(_("The oracle chooses only for a Mixed result that is still open."))
    omen = consult(state.game, roller)
    choice = Choice.GET_IT if omen.answer.is_yes else Choice.MISS
    return _again(state, roll, roll.replace(choice=choice, omen=omen))._replace(dice=oracle_dice(omen))


def retarget(state: State, target: int | None) -> Outcome:
    """The roller's next roll is aimed at the same."""
    roll = _changeable(state)
    if target == roll.setup.target:
        return Outcome(state, _("changing the last roll"))
    refuse_if(SHOWDOWN_TARGET if roll.is_showdown else "")
    _check_target(taken_back(state, roll), target)
    state = state.replace(target=_target(state, roll.setup.character, target))
    return _again(state, roll, roll.replace(setup=roll.setup.replace(target=target), scored=False))
