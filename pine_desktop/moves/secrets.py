"""What is secret: the Guide's defaults, and hiding or revealing one thing."""

from typing import TypeVar

from pine_desktop.journal.journal import Journal, id_of, is_secret_line
from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.entries import ENTRY_CLASSES, ClockEntry, Entry, HeadingEntry, PlotEntry, ThreadEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State, with_replaced
from pine_desktop.rules.story.cast import CastMember, PageSecrecy, Subject
from pine_desktop.rules.story.clock import Clock
from pine_desktop.rules.story.thread import Thread
from pine_desktop.translation import _

Item = TypeVar("Item", Clock, Thread, CastMember)

_GUIDES_KINDS = tuple(kind for kind in ENTRY_CLASSES.values() if kind.is_guides_secret)


def _label(is_secret: bool) -> str:
    return _("making it secret") if is_secret else _("revealing it")


def set_entries_secret(state: State, text: Journal, indexes: range, is_secret: bool) -> Outcome:
    changing = (index for index in indexes if is_secret_line(text.line(index)) != is_secret)
    return Outcome(state, _label(is_secret), secrecy=dict.fromkeys(changing, is_secret))


def set_clock_secret(state: State, clock_id: int, is_secret: bool) -> Outcome:
    """One that a Guide reveals goes on the players' screen."""
    is_shown = not is_secret and state.seat is Seat.GUIDE
    clock = state.clock(clock_id).replace(is_secret=is_secret, is_shown=is_shown)
    return Outcome(state.replace(clocks=with_replaced(state.clocks, clock)), _label(is_secret))


def set_thread_secret(state: State, thread_id: int, is_secret: bool) -> Outcome:
    thread = state.thread(thread_id).replace(is_secret=is_secret)
    return Outcome(state.replace(threads=with_replaced(state.threads, thread)), _label(is_secret))


def set_page_secret(state: State, subject: Subject, is_secret: bool) -> Outcome:
    if subject.kind == "member":
        member = state.cast_member(subject.id).replace(is_secret=is_secret)
        return Outcome(state.replace(cast=with_replaced(state.cast, member)), _label(is_secret))
    others = (each for each in state.page_secrecy if each.subject != subject)
    decided = PageSecrecy(kind=subject.kind, id=subject.id, is_secret=is_secret)
    return Outcome(state.replace(page_secrecy=(*others, decided)), _label(is_secret))


def _hidden_from(first_id: int, items: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple(
        item.replace(is_secret=True)
        if item.id >= first_id and not (isinstance(item, Clock) and item.is_shown)
        else item
        for item in items
    )


def _with_new_ones_hidden(state: State, first_id: int, hides_plot: bool = True) -> State:
    changes: dict[str, object] = {
        name: _hidden_from(first_id, items)
        for name in ("clocks", "threads", "cast")
        if (items := getattr(state, name)) and items[-1].id >= first_id
    }
    if hides_plot and state.plot and not state.plot.is_secret:
        changes["plot"] = state.plot.replace(is_secret=True)
    return state.replace(**changes) if changes else state


def _after_the_guide(before: State, state: State) -> State:
    """Leaving the seat reveals nothing, so what was secret only by default is now marked so."""
    for nemesis in state.game.nemeses:
        subject = Subject("nemesis", nemesis.id)
        state = set_page_secret(state, subject, before.is_secret(subject)).state
    return state.replace(unguided_since=state.next_id)


def _owner(state: State, entry: Entry) -> Clock | Thread | None:
    """The clock or thread that a card tells of."""
    if isinstance(entry, ClockEntry):
        return next((clock for clock in state.clocks if clock.id == entry.clock_id), None)
    if isinstance(entry, ThreadEntry):
        fitting = (
            each
            for each in state.threads
            if each.id == entry.thread_id or (not entry.thread_id and each.text == entry.text)
        )
        return next(fitting, None)
    return None


def _names_secret_clue(state: State, entry: Entry) -> bool:
    if not (isinstance(entry, ClockEntry) and entry.note):
        return False
    return any(each.is_secret and each.kind == "clue" and each.name in entry.note for each in state.cast)


def _is_secret_by_default(before: State, state: State, entry: Entry) -> bool:
    if owner := _owner(state, entry):
        return owner.is_secret or _names_secret_clue(before, entry) or _names_secret_clue(state, entry)
    if isinstance(entry, PlotEntry) and before.plot and before.plot.is_secret:
        return True
    return state.seat is Seat.GUIDE and (
        entry.is_guides_secret or isinstance(entry, ClockEntry | ThreadEntry)
    )


def _cards_following(before: State, state: State, journal: Journal) -> dict[int, bool]:
    """Old cards whose clock or thread has been hidden or revealed, or whose author has become the Guide."""
    was = {each.id: each.is_secret for items in (before.clocks, before.threads) for each in items}
    changed = {
        each.id
        for items in (state.clocks, state.threads)
        for each in items
        if was.get(each.id, each.is_secret) != each.is_secret
    }
    takes_seat = state.seat is Seat.GUIDE and before.seat is not Seat.GUIDE
    guides = journal.indexes_of(*_GUIDES_KINDS) if takes_seat else ()
    secrecy = {index: True for index in guides if id_of(journal.line(index)) >= before.unguided_since}
    for index in journal.indexes_of(ClockEntry, ThreadEntry) if changed or takes_seat else ():
        entry = journal[index]
        owner = _owner(state, entry)
        if owner.id in changed if owner else takes_seat and entry.id >= before.unguided_since:
            secrecy[index] = _is_secret_by_default(before, state, entry)
    return secrecy


def with_secrets_kept(before: State, journal: Journal, outcome: Outcome, is_from_secret: bool) -> Outcome:
    """Every move's outcome goes through this, so that no move has to know who may see what.

    A move made from a secret text or card may carry its words, so what it makes is secret in any seat.
    """
    state = outcome.state
    rewritten = () if state.game is before.game else set(state.game.nemeses) - set(before.game.nemeses)
    # Or undoing the change of seat would reveal what a Guide wrote there.
    for subject in (*outcome.pages, *(Subject("nemesis", each.id) for each in rewritten)):
        is_undecided = subject.kind == "nemesis" and all(
            each.subject != subject for each in state.page_secrecy
        )
        if is_undecided and state.seat is Seat.GUIDE:
            state = set_page_secret(state, subject, True).state
    if state is before and not outcome.entries:
        return outcome
    if state.seat is Seat.GUIDE:
        # On taking the seat, all that was made since it was last left counts as new.
        state = _with_new_ones_hidden(
            state, before.next_id if before.seat is Seat.GUIDE else before.unguided_since
        )
    elif before.seat is Seat.GUIDE:
        state = _after_the_guide(before, state)
    elif is_from_secret or (before.plot and before.plot.is_secret and state.plot != before.plot):
        state = _with_new_ones_hidden(state, before.next_id, hides_plot=state.plot != before.plot)
    entries, is_amending_a_secret = [], False
    for entry in outcome.entries:
        index = journal.index_of(entry.id)
        # A new card that follows from a secret one would give it away.
        is_secret = is_amending_a_secret if index is None else journal[index].is_secret
        is_amending_a_secret |= is_secret
        if index is None or (outcome.dice and entry.is_guides_secret):  # a reroll is a new secret
            is_secret = is_secret or _is_secret_by_default(before, state, entry)
        if index is None and is_from_secret:  # the party's dice hold no words, and stay public
            is_secret |= entry.is_guides_secret or isinstance(entry, ClockEntry | ThreadEntry | HeadingEntry)
        entries.append(entry.replace(is_secret=True) if is_secret else entry)
    secrecy = {**_cards_following(before, state, journal), **outcome.secrecy}
    return outcome._replace(state=state, entries=tuple(entries), secrecy=secrecy)
