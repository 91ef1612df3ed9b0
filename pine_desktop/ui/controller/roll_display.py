"""Which dice lie in the trays."""

from collections.abc import Iterator

from pine_desktop.journal.journal import Journal, id_of
from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.dice.display import Display
from pine_desktop.rules.entries import Entry, RollEntry
from pine_desktop.rules.state import State
from pine_desktop.wording.verdicts import tray_dice

_SEARCHED = 40


def entry_with_id(journal: Journal, entry_id: int) -> Entry | None:
    index = journal.index_of(entry_id)
    return None if index is None else journal[index]


def latest_made(journal: Journal) -> Iterator[Entry]:
    """The last few entries to be made, wherever on the page they went, the newest first."""
    at_end = {id_of(journal.line(index)): index for index in range(len(journal))[-_SEARCHED:]}
    ids = range(journal.highest_id, -1, -1)[:_SEARCHED]
    if not at_end or max(at_end) == journal.highest_id:  # as is usual, and saves a look through all of it
        return (journal[at_end[entry_id]] for entry_id in sorted(at_end, reverse=True))
    return filter(None, (entry_with_id(journal, entry_id) for entry_id in ids))


def with_verdict(outcome: Outcome) -> Outcome:
    """Gives newly thrown dice the verdict of the entry that records them, if there is one."""
    if outcome.dice is None:
        return outcome
    recorded = (tray_dice(entry) for entry in outcome.entries)
    return outcome._replace(dice=next(filter(None, recorded), outcome.dice))


def dice_to_show(outcome: Outcome) -> Display | None:
    """Those it threw, or those of the roll that it answered or changed, whatever has been rolled since."""
    rolls = (tray_dice(entry) for entry in outcome.entries if isinstance(entry, RollEntry))
    return outcome.dice or next(rolls, None)


def _up_to_date(dice: Display | None, journal: Journal) -> Display | None:
    """A choice changes their verdict, and deleting their entry takes them away."""
    if dice is None or dice.entry is None:
        return dice
    entry = entry_with_id(journal, dice.entry)
    return tray_dice(entry) if entry else None


def dice_in_tray(last_thrown: Display | None, state: State, journal: Journal) -> Display | None:
    """Those last thrown or, after a start or an undo, an open roll's or the latest in the journal."""
    if dice := _up_to_date(last_thrown, journal):
        return dice
    if state.open_roll and (entry := entry_with_id(journal, state.open_roll.entry)):
        return tray_dice(entry)
    return next(filter(None, (tray_dice(entry) for entry in latest_made(journal))), None)
