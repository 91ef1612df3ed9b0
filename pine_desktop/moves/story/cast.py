"""The people, places and clues of the story."""

from collections.abc import Iterable
from typing import NamedTuple

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.names import NameIndex, name_index
from pine_desktop.journal.notebook import Notebook
from pine_desktop.journal.plain_text import paragraphs_from
from pine_desktop.moves import game, party
from pine_desktop.moves.outcome import Outcome, record, refuse_if
from pine_desktop.moves.story.clocks import clock_entry, running
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import TableEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State, with_replaced, without
from pine_desktop.rules.story.cast import (
    MOST_OTHER_NAMES,
    PRIVATE_NOTES,
    CastMember,
    OtherNames,
    PageKind,
    Subject,
)
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.rules.story.plot import capitalised
from pine_desktop.rules.tables.table import CastKind
from pine_desktop.translation import _, number, stored
from pine_desktop.wording.story import quoted

_LONGEST_NAME = 120


class _KindWords(NamedTuple):
    needs_name: str
    adding: str
    becoming: str
    deleting: str


class _PickWords(NamedTuple):
    none_yet: str
    table: str
    picking: str


_WORDS = {
    "person": _KindWords(
        _("The person needs a name."), _("new person"), _("making {name} a person"), _("deleting a person")
    ),
    "place": _KindWords(
        _("The place needs a name."), _("new place"), _("making {name} a place"), _("deleting a place")
    ),
    "clue": _KindWords(
        _("The clue needs a name."), _("new clue"), _("making {name} a clue"), _("deleting a clue")
    ),
    "note": _KindWords(
        _("The note needs a name."), _("new note"), _("making {name} a note"), _("deleting a note")
    ),
}
_PICKS = {
    "person": _PickWords(_("Add a person first."), stored("A person at random"), _("picking a person")),
    "place": _PickWords(_("Add a place first."), stored("A place at random"), _("picking a place")),
    "clue": _PickWords(_("Add a clue first."), stored("A clue at random"), _("picking a clue")),
}


def name_and_notes(result: str) -> tuple[str, str]:
    """Splits a table's result, which may read "Name: description"."""
    name, _unused, notes = result.strip().partition(": ")
    if len(name) > _LONGEST_NAME or "\n" in name:
        name, notes = name.partition("\n")[0][:_LONGEST_NAME].rstrip() + "…", result
    return capitalised(name), capitalised(notes.strip())


def is_known(state: State, name: str) -> bool:
    """Whether a character, a nemesis or one of the cast has that name."""
    return name_index(state).subject_called(name) is not None


def _check_mystery(state: State, mystery: int | None) -> None:
    if mystery is not None and state.clock(mystery).kind is not ClockKind.MYSTERY:
        raise Refusal(_("Clues are tied to mysteries, and that clock is not one."))


def with_member(state: State, kind: PageKind, name: str, mystery: int | None = None) -> State:
    if not name.strip():
        raise Refusal(_WORDS[kind].needs_name)
    mystery = mystery if kind == "clue" else None
    _check_mystery(state, mystery)
    member = CastMember(id=state.next_id, kind=kind, name=name.strip(), mystery=mystery)
    return state.replace(cast=(*state.cast, member), next_id=state.next_id + 1)


def _with(state: State, member: CastMember) -> State:
    return state.replace(cast=with_replaced(state.cast, member))


def _without(state: State, member_id: int) -> State:
    others = (each for each in state.other_names if each.subject != Subject("member", member_id))
    return state.replace(cast=without(state.cast, member_id), other_names=tuple(others))


def _with_cards(before: State, after: State, label: str, clue: str, loss: str = "") -> Outcome:
    """Leaves a card for each running mystery that gained or lost the clue."""
    cards = []
    for clock_id in sorted({member.mystery for member in (*before.cast, *after.cast) if member.mystery}):
        clock = after.clock(clock_id)
        was, now = before.progress(clock), after.progress(clock)
        if now > was:
            running(after, clock.id)
        if now != was and not clock.ending:
            note = clue if now > was else loss or _("Ruled out: {clue}", clue=clue)
            cards.append(clock_entry(after, clock, "moved", before=was, note=note))
    return record(after, label, *cards)


def add_member(
    state: State, kind: PageKind, name: str, notes: str = "", mystery: int | None = None
) -> Outcome:
    after = with_member(state, kind, name, mystery)
    outcome = _with_cards(state, after, _WORDS[kind].adding, name.strip())
    return outcome._replace(pages={after.cast[-1].subject: Journal.of(paragraphs_from(notes.strip()))})


def private_notes(state: State) -> Subject | None:
    return next(
        (each.subject for each in state.cast if each.kind == "note" and each.name == PRIVATE_NOTES), None
    )


def begin_private_notes(state: State) -> Outcome:
    """They are secret in any seat."""
    after = with_member(state, "note", PRIVATE_NOTES)
    return Outcome(_with(after, after.cast[-1].replace(is_secret=True)), _("starting the private notes"))


def add_result(state: State, kind: CastKind, result: str, mystery: int | None = None) -> Outcome:
    name, notes = name_and_notes(result)
    if name and is_known(state, name):
        raise Refusal(_("{name} is already in the story.", name=quoted(name)))
    return add_member(state, kind, name, notes, mystery)


def set_kind(state: State, member_id: int, kind: PageKind) -> Outcome:
    member = state.cast_member(member_id)
    after = _with(state, member.replace(kind=kind, mystery=member.mystery if kind == "clue" else None))
    return _with_cards(state, after, _WORDS[kind].becoming.format(name=member.name), member.name)


def tie_clue(state: State, member_id: int, mystery: int | None) -> Outcome:
    member = state.cast_member(member_id)
    if member.kind != "clue":
        raise Refusal(_("Only a clue can be tied to a mystery."))
    _check_mystery(state, mystery)
    return _with_cards(state, _with(state, member.replace(mystery=mystery)), _("tying a clue"), member.name)


def with_other_names(state: State, subject: Subject, names: Iterable[str]) -> State:
    distinct = tuple(dict.fromkeys(filter(None, map(str.strip, names))))
    if len(distinct) > MOST_OTHER_NAMES:
        raise Refusal(
            _(
                "That makes {names} other names, and the limit is {most}.",
                names=number(len(distinct)),
                most=MOST_OTHER_NAMES,
            )
        )
    others = (each for each in state.other_names if each.subject != subject)
    return state.replace(other_names=(*others, OtherNames(kind=subject.kind, id=subject.id, names=distinct)))


def set_other_names(state: State, subject: Subject, names: Iterable[str]) -> Outcome:
    return Outcome(
        with_other_names(state, subject, names), _("changing other names"), run=("other names", subject)
    )


def why_not_named(names: NameIndex, subject: Subject, name: str) -> str:
    if not name.strip():
        return _("A name cannot be blank.")
    if (holder := names.subject_called(name)) and holder != subject:
        if holder.kind == subject.kind == "member":
            return _("{name} is already in the story. If they are one, merge them.", name=quoted(name))
        return _("{name} is already in the story.", name=quoted(name))
    return ""


def with_name(state: State, subject: Subject, name: str) -> State:
    if subject.kind == "character":
        return party.write(state, subject.id, "name", name).state
    if subject.kind == "nemesis":
        index = state.game.nemeses.index(state.game.nemesis(subject.id))
        return game.type_nemesis(state, index, "name", name).state
    return _with(state, state.cast_member(subject.id).replace(name=name))


def set_retired(state: State, member_id: int, is_retired: bool) -> Outcome:
    member = state.cast_member(member_id)
    label = (
        _("retiring {name}", name=member.name) if is_retired else _("bringing back {name}", name=member.name)
    )
    return Outcome(_with(state, member.replace(is_retired=is_retired)), label)


def merge(state: State, notebook: Notebook, member_id: int, into_id: int) -> Outcome:
    """The two turn out to be one, who has the names and pages of both. What was secret stays so."""
    gone, kept = state.cast_member(member_id), state.cast_member(into_id)
    if gone is kept:
        raise Refusal(_("Choose somebody else to merge with."))
    index, subject = name_index(state), kept.subject
    names = (*index.other_names(subject), *index.all_names(gone.subject))
    is_secret = kept.is_secret or gone.is_secret  # that the two are one may be the secret
    text, added = notebook[subject], notebook[gone.subject]
    if added != text:
        text = text.spliced(
            len(text), len(text), [each.replace(id=n) for n, each in enumerate(added, text.highest_id + 1)]
        )
    mystery = (kept.mystery or gone.mystery) if kept.kind == "clue" else None
    merged = kept.replace(
        mystery=mystery, is_secret=is_secret, is_retired=kept.is_retired and gone.is_retired
    )
    after = _with(_without(state, member_id), merged)
    after = with_other_names(after, subject, (name for name in names if name != kept.name))
    return _with_cards(
        state,
        after,
        _("merging {name}", name=gone.name),
        gone.name,
        _("The same as {name}: {clue}", name=kept.name, clue=gone.name),
    )._replace(pages={subject: text})


def delete_member(state: State, member_id: int) -> Outcome:
    member = state.cast_member(member_id)
    return _with_cards(state, _without(state, member_id), _WORDS[member.kind].deleting, member.name)


def _drawable(state: State, kind: CastKind) -> list[CastMember]:
    return [member for member in state.cast if member.kind == kind and not member.is_retired]


def why_no_pick(state: State, kind: CastKind) -> str:
    return "" if _drawable(state, kind) else _PICKS[kind].none_yet


def pick_member(state: State, roller: Roller, kind: CastKind) -> Outcome:
    refuse_if(why_no_pick(state, kind))
    member = roller.pick(_drawable(state, kind))
    entry = TableEntry(table=_PICKS[kind].table, text=member.name, is_secret=member.is_secret)
    return record(state, _PICKS[kind].picking, entry)
