"""What follows from a roll, a recovery or a rest. Playing one and correcting one both come here."""

from collections.abc import Sequence

from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.contest import Choice, Tier
from pine_desktop.rules.entries import Change, NemesisEntry, RecoveryEntry, RestEntry, RollEntry
from pine_desktop.rules.state import State, with_replaced
from pine_desktop.rules.story.scheme import Stakes, Standing, within_scheme

SheetEntry = RollEntry | RecoveryEntry | RestEntry


def _helped(character: Character, *, worked: bool) -> Character:
    return (character.recovered() if worked else character).replace(helped=True)


def _roller_after(character: Character, roll: RollEntry) -> Character:
    character = character.replace(boon=roll.choice is Choice.BOON)
    if roll.choice is Choice.RELIEF:
        return character.replace(stress=max(0, character.stress - 1))
    return character.stressed() if roll.tier is Tier.DISASTER or roll.choice is Choice.GET_IT else character


def sheets_after(entry: SheetEntry, before: Sequence[Character]) -> list[Character]:
    """A roll's characters are the roller, then anyone helped."""
    if isinstance(entry, RestEntry):
        return [character.replace(stress=0, damage=0) for character in before]
    if isinstance(entry, RecoveryEntry):
        return [_helped(before[0], worked=entry.omen is None or entry.omen.answer.is_yes)]
    if entry.is_struck:
        return list(before)
    return [_roller_after(before[0], entry), *(_helped(other, worked=entry.gets_it) for other in before[1:])]


def sheet_changes(before: Sequence[Character], after: Sequence[Character]) -> tuple[Change, ...]:
    changes = (
        Change(name=new.display_name, what=what, before=getattr(old, what), after=getattr(new, what))
        for old, new in zip(before, after, strict=True)
        for what in ("stress", "damage")
    )
    return tuple(change for change in changes if change.before != change.after)


def with_score(state: State, nemesis_id: int, by: int) -> State:
    record = state.standing_of(nemesis_id).record
    return state.with_record(record.replace(scored=max(0, record.scored + by)))


def scored_against(state: State, nemesis_id: int) -> tuple[State, tuple[Change, ...]]:
    """One success. Against a nemesis who is beaten, it changes no animosity."""
    standing = state.standing_of(nemesis_id)
    name, left = standing.nemesis.name, standing.animosity
    changes = (Change(name=name, what="animosity", before=left, after=left - 1),) if left else ()
    return with_score(state, nemesis_id, 1), changes


def stakes_now(state: State) -> Stakes | None:
    scheme, story = state.running_scheme, state.story_clock
    if scheme is None or story is None or scheme.owner is None:
        return None
    return Stakes(
        scheme=scheme.id,
        story=story.id,
        owner=scheme.owner,
        animosity=state.standing_of(scheme.owner).animosity,
        filled=scheme.filled,
        story_filled=story.filled,
        is_showdown=state.is_showdown_due,
    )


def with_standing(state: State, stakes: Stakes, was: Standing, instead: Standing) -> State:
    """Moves the scheme and the story clock by the difference, so later changes to them still count."""
    if state.scheme and state.scheme.id == stakes.scheme:
        filled = within_scheme(state.scheme.filled + instead.scheme - was.scheme)
        state = state.replace(scheme=state.scheme.replace(filled=filled))
    for clock in state.clocks if instead.story != was.story else ():
        if clock.id == stakes.story:
            filled = max(0, min(clock.size, clock.filled + instead.story - was.story))
            state = state.replace(clocks=with_replaced(state.clocks, clock.replace(filled=filled)))
    return state


def beaten_cards(roll: RollEntry) -> tuple[NemesisEntry, ...]:
    """The card for a nemesis whom the roll beat. It has the id that was kept for it."""
    return tuple(
        NemesisEntry(id=roll.id + 1, event="beaten", nemesis=change.name, who=roll.who)
        for change in roll.changes
        if change.what == "animosity" and change.after == 0
    )
