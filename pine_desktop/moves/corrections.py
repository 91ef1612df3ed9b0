"""Correcting any roll of this session. Later rolls keep their dice and results, and take effect anew."""

from collections import Counter
from typing import NamedTuple

from pine_desktop.journal.journal import Journal, id_of
from pine_desktop.moves.consequences import (
    SheetEntry,
    beaten_cards,
    scored_against,
    sheet_changes,
    sheets_after,
    with_score,
    with_standing,
)
from pine_desktop.moves.outcome import Outcome, refuse_if, why_waiting
from pine_desktop.moves.rolling import SHOWDOWN_TARGET
from pine_desktop.rules.character import OUT_AT, Character
from pine_desktop.rules.dice.contest import Choice, Tier, capped, choices_of
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.entries import Entry, RecoveryEntry, RestEntry, RollEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.roll import Condition
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.rules.story.scheme import Stakes, Standing, within_scheme
from pine_desktop.text import isolated
from pine_desktop.translation import _, stored


class Correction(NamedTuple):
    """A roll as it should have been."""

    character: int
    target: int | None
    choice: Choice | None
    player: Throw
    guide: Throw | None
    is_struck: bool

    @classmethod
    def of(cls, roll: RollEntry) -> "Correction":
        """The one that changes nothing."""
        assert roll.setup
        return cls(
            roll.setup.character, roll.setup.target, roll.choice, roll.player, roll.guide, roll.is_struck
        )


def why_no_correction(state: State, entry: Entry) -> str:
    if not isinstance(entry, RollEntry):
        return _("Only a character’s roll can be corrected.")
    if entry.setup is None:
        return _("That roll was made in an earlier version, which kept too little to correct it.")
    if entry.session != state.session:
        return _("Only this session’s rolls can be corrected.")
    return why_waiting(state)


def typed_sides(state: State, roll: RollEntry) -> tuple[bool, bool]:
    """Whether the player's dice, and the Guide's, were typed in. The app's own dice are never changed."""
    is_called_out = state.seat is Seat.PLAYER and not roll.is_shared
    return roll.player.real, roll.guide is not None and (roll.guide.real or is_called_out)


def _from_then_on(journal: Journal, entry_id: int) -> list[SheetEntry]:
    """In the order in which they were played, wherever they stand on the page."""
    places = {
        id_of(journal.line(index)): index for index in journal.indexes_of(RollEntry, RecoveryEntry, RestEntry)
    }
    entries = (journal[places[each]] for each in sorted(places) if each >= entry_id)
    found = [entry for entry in entries if isinstance(entry, RollEntry | RecoveryEntry | RestEntry)]
    if not found or found[0].id != entry_id:
        raise Refusal(_("That roll is no longer there."))
    return found


def _condition_then(state: State, entries: list[SheetEntry], character_id: int) -> Condition:
    """As the first of the entries found them."""
    recorded = (was for entry in entries for was in entry.before if was.id == character_id)
    return next(recorded, None) or Condition.of(state.character(character_id))


def _with_roller(state: State, entries: list[SheetEntry], roll: RollEntry, character_id: int) -> RollEntry:
    assert roll.setup
    if character_id == roll.setup.character:
        return roll
    if character_id == roll.setup.helping:
        raise Refusal(_("Recovery takes help from someone else."))
    who, condition = state.character(character_id), _condition_then(state, entries, character_id)
    if condition.damage == OUT_AT:
        raise Refusal(_("{name} was out then, and could not roll.", name=isolated(who.display_name)))
    return roll.replace(
        who=who.display_name,
        gear=roll.gear and (who.equipment.strip() or stored("equipment")),
        boon=roll.boon and condition.boon,
        setup=roll.setup.replace(character=character_id),
        before=(condition, *roll.before[1:]),
    )


def _redone(state: State, entries: list[SheetEntry], correction: Correction) -> RollEntry:
    """The first of the entries with its new tier, whether or not the choice suits that."""
    old = entries[0]
    refuse_if(why_no_correction(state, old))
    assert isinstance(old, RollEntry) and old.setup
    throws = zip((old.player, old.guide), (correction.player, correction.guide), strict=True)
    for (was, now), is_typed in zip(throws, typed_sides(state, old), strict=True):
        if was != now and not (
            is_typed and was and now and (was.count, was.sides[0]) == (now.count, now.sides[0])
        ):
            raise Refusal(_("Only the faces of dice that were typed in can be changed."))
    roll = _with_roller(state, entries, old, correction.character)
    roll = roll.replace(player=correction.player, guide=correction.guide, is_struck=correction.is_struck)
    if correction.target != old.setup.target and roll.setup:
        refuse_if(SHOWDOWN_TARGET if roll.stakes and roll.stakes.is_showdown else "")
        name = "" if correction.target is None else state.game.nemesis(correction.target).name
        if correction.target is not None and not state.standing_of(correction.target).is_in_play:
            raise Refusal(_("{name} is not in this session.", name=isolated(name)))
        roll = roll.replace(target=name, setup=roll.setup.replace(target=correction.target))
    if (roll.player, roll.guide, roll.before) == (old.player, old.guide, old.before) or not old.tier:
        return roll
    rolled = roll.rolled_tier or old.tier
    tier = capped(rolled, roll.before[0].damage)
    return roll.replace(tier=tier, lowered_from=None if tier is rolled else rolled)


def _choices(roll: RollEntry) -> tuple[Choice, ...]:
    has_no_relief = not roll.before[0].stress and roll.choice is not Choice.RELIEF
    return (Choice.BOON,) if roll.tier is Tier.TRIUMPH and has_no_relief else choices_of(roll.tier)


def choices_after(
    state: State, journal: Journal, entry_id: int, correction: Correction
) -> tuple[Choice, ...]:
    """Those that the corrected roll would offer."""
    return _choices(_redone(state, _from_then_on(journal, entry_id), correction))


def _carried(left: Character, found: Character, instead: Character) -> Character:
    """`instead`, with whatever was changed by hand between the sheet being `left` and being `found`."""
    return found.replace(
        stress=min(found.max_stress, max(0, instead.stress + found.stress - left.stress)),
        damage=min(OUT_AT, max(0, instead.damage + found.damage - left.damage)),
        boon=instead.boon if found.boon == left.boon else found.boon,
        helped=instead.helped if found.helped == left.helped else found.helped,
    )


def _characters(state: State, entry: SheetEntry) -> list[Character]:
    """Those it found, under the names on its card. Some may have left the party since."""
    if isinstance(entry, RestEntry):
        known = {who.id: who.name for who in state.party}
        names = [known.get(was.id, "") for was in entry.before]
    else:
        names = [entry.who, entry.helping if isinstance(entry, RollEntry) else ""]
    return [was.put_on(Character(id=0, name=name)) for was, name in zip(entry.before, names, strict=False)]


def _sheets_replayed(state: State, old: list[SheetEntry], new: list[SheetEntry]) -> State:
    """Follows the sheets as they were and as they should have been, side by side. Rewrites `new`."""
    left: dict[int, Character] = {}
    instead: dict[int, Character] = {}

    def corrected(found: Character) -> Character:
        return _carried(left[found.id], found, instead[found.id]) if found.id in left else found

    for place, (was, now) in enumerate(zip(old, new, strict=True)):
        if place and not any(condition.id in left for condition in was.before):
            continue
        found, involved = _characters(state, was), _characters(state, now)
        before = list(map(corrected, involved))
        after = sheets_after(now, before)
        left |= {who.id: who for who in (*involved, *sheets_after(was, found))}
        instead |= {who.id: who for who in (*found, *after)}
        for who in (*found, *after):  # once the two agree again, nothing more follows
            if who.id in left and Condition.of(left[who.id]) == Condition.of(instead[who.id]):
                del left[who.id]
        if place == 0 or before != involved:
            scores = (change for change in now.changes if change.what == "animosity")
            changes = (*sheet_changes(before, after), *scores)
            new[place] = now.replace(before=tuple(map(Condition.of, before)), changes=changes)
    return state.with_characters(*map(corrected, state.party))


def _hit(entry: SheetEntry) -> int | None:
    """The nemesis against whom it is a success."""
    return entry.setup.target if isinstance(entry, RollEntry) and entry.setup and entry.gets_it else None


def _scores_replayed(state: State, old: list[SheetEntry], new: list[SheetEntry]) -> State:
    """Takes back the successes against the nemeses concerned, and scores them again. Rewrites `new`."""
    concerned = {_hit(old[0])} ^ {_hit(new[0])}
    for nemesis in state.game.nemeses:
        if nemesis.id in concerned and nemesis.id in state.retired:
            raise Refusal(
                _(
                    "{name} has been retired since. Put them back on the list first.",
                    name=isolated(nemesis.name),
                )
            )
    concerned &= {nemesis.id for nemesis in state.game.nemeses}
    for entry in old:
        if (hit := _hit(entry)) and hit in concerned and any(c.what == "animosity" for c in entry.changes):
            state = with_score(state, hit, -1)
    for place, entry in enumerate(new):
        hit = _hit(entry)
        if hit in concerned or (place == 0 and hit != _hit(old[0])):
            changes = tuple(change for change in entry.changes if change.what != "animosity")
            if hit and not state.standing_of(hit).is_beaten:
                state, scores = scored_against(state, hit)
                changes += scores
            new[place] = entry.replace(changes=changes)
    return state


def _scored(entry: SheetEntry) -> int | None:
    """The nemesis whose animosity it lowered."""
    return _hit(entry) if any(change.what == "animosity" for change in entry.changes) else None


def _scheme_replayed(state: State, old: list[SheetEntry], new: list[SheetEntry]) -> State:
    """Carries the difference through the later rolls. Scenes keep what they rolled. Rewrites `new`."""
    spared: Counter[int | None] = Counter()  # successes that each nemesis no longer suffers
    latest: dict[int, tuple[Stakes, Standing, Standing]] = {}  # by scheme: as it was left, and instead
    for place, (was, now) in enumerate(zip(old, new, strict=True)):
        if isinstance(was, RollEntry) and isinstance(now, RollEntry) and (stakes := was.stakes):
            _unused, left, instead = latest.get(stakes.scheme, (stakes, stakes.before, stakes.before))
            stakes = stakes.replace(
                animosity=max(0, stakes.animosity + spared[stakes.owner]),
                filled=within_scheme(stakes.filled + instead.scheme - left.scheme),
                story_filled=max(0, stakes.story_filled + instead.story - left.story),
            )
            new[place] = now = now.replace(stakes=stakes)
            assert was.standing and now.standing
            latest[stakes.scheme] = stakes, was.standing, now.standing
        spared[_scored(was)] += 1
        spared[_scored(now)] -= 1
    for stakes, left, instead in latest.values():
        state = with_standing(state, stakes, left, instead)
    return state


def _with_showdown_due(state: State, old: list[SheetEntry], new: list[SheetEntry]) -> State:
    """Striking out the scheme's latest showdown makes it due again, and bringing it back settles it."""
    was, now, scheme = old[0], new[0], state.scheme
    if not (isinstance(was, RollEntry) and isinstance(now, RollEntry) and scheme and now.stakes):
        return state
    is_latest = not any(isinstance(entry, RollEntry) and entry.ends_showdown for entry in new[1:])
    if now.stakes.scheme == scheme.id and is_latest and was.ends_showdown != now.ends_showdown:
        return state.replace(scheme=scheme.replace(is_showdown_due=was.ends_showdown))
    return state


def correct_roll(state: State, journal: Journal, entry_id: int, correction: Correction) -> Outcome:
    old = _from_then_on(journal, entry_id)
    roll = _redone(state, old, correction)
    choices = _choices(roll)
    if correction.choice not in choices and choices[1:]:
        raise Refusal(_("That result has a choice to be made."))
    choice = correction.choice if correction.choice in choices else next(iter(choices), None)
    new: list[SheetEntry] = [
        roll if choice is roll.choice else roll.replace(choice=choice, omen=None),
        *old[1:],
    ]
    label = (
        _("striking out {name}’s roll", name=roll.who)
        if roll.is_struck
        else _("correcting {name}’s roll", name=roll.who)
    )
    if new[0] == old[0]:
        return Outcome(state, label)
    state = _scores_replayed(_sheets_replayed(state, old, new), old, new)
    state = _with_showdown_due(_scheme_replayed(state, old, new), old, new)
    entries: list[Entry] = []
    deleted: list[int] = []
    for was, now in zip(old, new, strict=True):
        entries += [now] if now != was else []
        if (
            isinstance(was, RollEntry)
            and isinstance(now, RollEntry)
            and beaten_cards(was) != beaten_cards(now)
        ):
            entries += beaten_cards(now)
            deleted += [] if beaten_cards(now) else [now.id + 1]
    if state.last_roll and any(entry.id == state.last_roll.entry for entry in entries):
        state = state.replace(last_roll=None)  # amending it would bring back what was corrected
    return Outcome(state, label, tuple(entries), tuple(deleted))
