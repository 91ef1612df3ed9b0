"""A roll by way of a chat: the player’s dice to the Guide, the answer back, and a Triumph’s choice."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice

from pydantic import ValidationError

from pine_desktop.journal.journal import Journal
from pine_desktop.moves import rolling
from pine_desktop.moves.corrections import Correction, correct_roll
from pine_desktop.moves.outcome import Outcome, refuse_if, why_waiting
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.contest import Tier, choices_of
from pine_desktop.rules.entries import Entry, RollEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.roll import Condition, Roll
from pine_desktop.rules.roll_code import SharedRoll, Who, lines_with_codes, read_line
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.text import isolated
from pine_desktop.translation import _

_MOST_REMEMBERED = 500  # rolls looked through for one that was pasted before
_IMPOSSIBLE = _("Those are not dice that this roll could have. Ask for the line again.")


class Sheet(Enum):
    MINE = auto()
    THEIRS = auto()


class SheetsDisagree(Refusal):
    """Paste again, saying whose sheet to use."""

    def __init__(self, mine: Character, theirs: Character, *, can_keep: bool) -> None:
        super().__init__(_("The two sheets for {name} disagree.", name=isolated(mine.display_name)))
        self.mine, self.theirs, self.can_keep = mine, theirs, can_keep


def shared(state: State, entry: Entry) -> SharedRoll | None:
    """What the other side still needs to hear of that roll, if anything."""
    if not isinstance(entry, RollEntry) or entry.setup is None or entry.is_struck:
        return None
    party = {who.id: Who.of(who) for who in state.party}
    is_mine_to_choose = entry.tier is (Tier.TRIUMPH if state.seat is Seat.PLAYER else Tier.MIXED)
    if entry.is_shared and is_mine_to_choose and entry.choice is None:
        raise Refusal(_("Make the choice first, so that the line has it."))
    if state.seat is Seat.PLAYER:
        is_awaited = entry.tier is None or (
            entry.is_shared and is_mine_to_choose and entry.before[0].stress > 0
        )
    else:
        is_awaited = entry.is_shared and entry.guide is not None
    if not is_awaited or entry.setup.character not in party:
        return None
    who, helping = party[entry.setup.character], party.get(entry.setup.helping or 0)
    return SharedRoll(
        entry.thrown_at, who, helping, entry.setup, entry.before[0], entry.player, entry.guide, entry.choice
    )


def _latest_rolls(journal: Journal) -> Iterator[RollEntry]:
    entries = map(journal.__getitem__, islice(reversed(journal.indexes_of(RollEntry)), _MOST_REMEMBERED))
    return (entry for entry in entries if isinstance(entry, RollEntry))


def _known(state: State, who: Who) -> Character:
    if character := who.among(state.party):
        return character
    if state.seat is Seat.PLAYER:
        raise Refusal(_("That line is about somebody else’s character."))
    raise Refusal(
        _("That line names a character who is not in this party. Ask the player to send their sheet.")
    )


def _agreed(mine: Character, line: SharedRoll, sheet: Sheet | None) -> Character:
    theirs = line.before.replace(id=mine.id).put_on(mine)
    can_keep = line.setup.contest(mine).player == line.setup.contest(theirs).player and not mine.is_out
    if mine != theirs and (sheet is None or (sheet is Sheet.MINE and not can_keep)):
        raise SheetsDisagree(mine, theirs, can_keep=can_keep)
    return mine if sheet is Sheet.MINE else theirs


def _take_dice(state: State, journal: Journal, line: SharedRoll, sheet: Sheet | None) -> Outcome:
    """The Guide takes a player's roll."""
    mine = _known(state, line.who)
    helping = _known(state, line.helping).id if line.helping else None
    for other in _latest_rolls(journal):
        if other.is_shared and other.before[0].id == mine.id and other.thrown_at > line.thrown_at:
            raise Refusal(_("That line is old: {name} has rolled since.", name=isolated(mine.display_name)))
    if not line.player.is_of(line.setup.contest(line.before).player):
        raise Refusal(_IMPOSSIBLE)
    refuse_if(why_waiting(state))
    state = state.with_characters(_agreed(mine, line, sheet))
    setup = line.setup.replace(character=mine.id, helping=helping)
    before = rolling.involved_in(state, setup)
    roll = Roll(
        entry=state.next_id,
        setup=setup,
        player=line.player,
        before=before,
        thrown_at=line.thrown_at,
        is_shared=True,
    )
    return rolling.begin(state, roll)._replace(
        label=_("pasting {name}’s roll", name=mine.display_name), run=None
    )


def _take_answer(state: State, roll: Roll, line: SharedRoll, sheet: Sheet | None) -> Outcome:
    """The player takes the Guide's die, and with a Mixed result the Guide's choice."""
    state = rolling.taken_back(state, roll)
    who = _agreed(state.character(roll.setup.character), line, sheet)
    setup = roll.setup.replace(difficulty=line.setup.difficulty, disadvantages=line.setup.disadvantages)
    try:
        roll = roll.replace(setup=setup, guide=line.guide, before=(Condition.of(who), *roll.before[1:]))
    except ValidationError:
        raise Refusal(_IMPOSSIBLE) from None
    roll = roll.replace(choice=line.choice if line.choice in roll.choices else None, is_shared=True)
    return rolling.settle(state.with_characters(who), roll, _("the Guide’s answer"))


def _take_choice(state: State, journal: Journal, entry: RollEntry, line: SharedRoll) -> Outcome:
    """The Guide takes the player's reward, even over one that was entered for them meanwhile."""
    assert line.choice
    if state.last_roll and state.last_roll.entry == entry.id and not rolling.why_fixed(state):
        return rolling.choose(state, line.choice)._replace(
            label=_("{name}’s choice", name=entry.who), run=None
        )
    return correct_roll(state, journal, entry.id, Correction.of(entry)._replace(choice=line.choice))


def _take(state: State, journal: Journal, line: SharedRoll, sheet: Sheet | None) -> Outcome:
    same = (e for e in _latest_rolls(journal) if (e.thrown_at, e.player) == (line.thrown_at, line.player))
    entry, roll = next(same, None), state.open_roll
    if state.seat is not Seat.PLAYER:
        if entry is None and line.guide is None:
            return _take_dice(state, journal, line, sheet)
        if entry is None:
            raise Refusal(_("That line is about a roll that was not answered here."))
        is_reward = entry.tier is Tier.TRIUMPH and line.choice in choices_of(entry.tier)
        if is_reward and line.guide == entry.guide and line.choice is not entry.choice:
            return _take_choice(state, journal, entry, line)
        raise Refusal(_("That roll of {name}’s is here already.", name=isolated(entry.who)))
    if line.guide is None:
        raise Refusal(_("That is a player’s roll, for the Guide to paste. Copy the Guide’s answer to it."))
    if entry is None:
        name = isolated(_known(state, line.who).display_name)
        raise Refusal(_("That line answers another roll of {name}’s, which is not waiting here.", name=name))
    if roll and roll.entry == entry.id and roll.tier is None:
        return _take_answer(state, roll, line, sheet)
    if entry.guide == line.guide and line.choice in (None, entry.choice):
        raise Refusal(_("That answer is here already."))
    raise Refusal(_("That roll was settled differently here. To change it, correct it in the recent rolls."))


def paste_roll(state: State, journal: Journal, text: str, sheet: Sheet | None = None) -> Outcome:
    """Takes the latest line in the text that is of any use."""
    refusals = []
    for line in lines_with_codes(text):
        try:
            return _take(state, journal, read_line(line), sheet)
        except SheetsDisagree:
            raise
        except Refusal as refusal:
            refusals.append(refusal)
    raise next(
        iter(refusals),
        Refusal(_("There is no roll to paste. Copy its whole line, up to the code at the end.")),
    )
