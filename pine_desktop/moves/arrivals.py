"""Characters who arrive from another campaign, or on a form."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.notebook import Notebook
from pine_desktop.moves.nemeses import change_nemesis
from pine_desktop.moves.outcome import Outcome, refuse_if, why_waiting
from pine_desktop.moves.party import join
from pine_desktop.rules.character import Character
from pine_desktop.rules.character_sending import FIELDS, SentCharacters
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import Entry, NemesisEntry, RollEntry
from pine_desktop.rules.roll import Condition
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.sheet import Sheet
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import Subject
from pine_desktop.translation import _, ngettext


class Update(NamedTuple):
    character: int
    fields: Collection[str] = FIELDS  # those to take from the sheet


def has_rolled_since(journal: Journal, character_id: int, sent_at: int) -> bool:
    """Whether they have rolled since a sheet of that time was made. False if its time is unknown."""
    for index in reversed(journal.indexes_of(RollEntry) if sent_at else ()):
        roll = journal[index]
        if isinstance(roll, RollEntry) and (roll.setup is None or roll.setup.character == character_id):
            return roll.thrown_at > sent_at
    return False


def _joined(state: State, roller: Roller, who: Character) -> Outcome:
    """The nemesis on their sheet stands in for the one whom they would draw."""
    is_twin = any(other.lasting_identity == who.lasting_identity for other in state.party)
    outcome = join(state, roller, who, "", keeps_identity=not is_twin)
    joined = outcome.state.party[-1]
    if who.nemesis is None or state.standing_of(who.nemesis).is_beaten:
        return outcome
    if joined.nemesis is None and state.seat is not Seat.PLAYER:
        return outcome
    name = state.game.nemesis(who.nemesis).name
    entries = (
        each.replace(nemesis=name) if isinstance(each, NemesisEntry) else each for each in outcome.entries
    )
    return Outcome(outcome.state.with_characters(joined.replace(nemesis=who.nemesis)), "", tuple(entries))


def _updated(state: State, known: Character, updated: Character) -> Outcome:
    if Condition.of(updated) != Condition.of(known):
        refuse_if(why_waiting(state, known.id))
        if state.last_roll and state.last_roll.involves(known.id):
            state = state.replace(last_roll=None)  # amending it would bring back their old condition
    state = state.with_characters(updated.replace(nemesis=known.nemesis))
    is_redrawn = updated.nemesis != known.nemesis
    return (
        change_nemesis(state, known.id, updated.nemesis)
        if updated.nemesis and is_redrawn
        else Outcome(state, "")
    )


def _page_from(sheet: Sheet, old: Journal, *, is_secret: bool) -> Journal:
    """The secrets on the old page, which may be secret as a whole, did not travel, so they stay."""
    arrived = {block.replace(id=0, is_secret=False) for block in sheet.notes}
    secrets = (block for block in old if is_secret or block.is_secret)
    blocks = (*sheet.notes, *(each for each in secrets if each.replace(id=0, is_secret=False) not in arrived))
    return Journal.of(block.replace(id=n) for n, block in enumerate(blocks, 1))


def receive(
    state: State, roller: Roller, sent: SentCharacters, updates: Sequence[Update | None], notebook: Notebook
) -> Outcome:
    """`updates` has, for each one sent, what to update, or None to add them."""
    entries: list[Entry] = []
    pages = {}
    for who, update in zip(sent.characters, updates, strict=True):
        if update is None:
            outcome = _joined(state, roller, sent.as_here(state, who).character)
        else:
            known = state.character(update.character)
            outcome = _updated(state, known, sent.updated(state, known, who, update.fields))
        state = outcome.state
        entries += outcome.entries
        if update is None or "notes" in update.fields:
            subject = Subject("character", update.character if update else state.party[-1].id)
            pages[subject] = _page_from(who, notebook[subject], is_secret=state.is_secret(subject))
    label = ngettext("the arrival of {count} character", "the arrival of {count} characters", len(updates))
    if len(updates) == 1:
        name = sent.characters[0].display_name
        label = _("adding {name}", name=name) if updates[0] is None else _("updating {name}", name=name)
    pictures = {key: text.encode() for key, text in sent.pictures.items()}
    return Outcome(state, label, tuple(entries), pages=pages, pictures=pictures)
