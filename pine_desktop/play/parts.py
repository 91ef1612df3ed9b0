"""The parts of a campaign that undo apart: the play, the game, and each page with its title."""

from collections.abc import Iterable, Set
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple, Self

from pydantic import ValidationError

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.notebook import Page
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import Subject
from pine_desktop.storage.document import Document
from pine_desktop.translation import _


class Area(Enum):
    PLAY = auto()  # the journal, and all of the state that no other part has
    GAME = auto()


Part = Area | Subject

_PAGE_FIELDS = ("cast", "other_names", "page_secrecy")  # lists whose items each belong to a page
_PLAY_FIELDS = tuple(name for name in State.model_fields if name not in (*_PAGE_FIELDS, "game", "next_id"))
_NEEDED = _(
    "Undo stops here, because a later change to a page, the game or the play rests on this. Undo that first."
)


class Snapshot(NamedTuple):
    """A campaign as it was. Only the pages that matter are kept, since a notebook may have thousands."""

    state: State
    journal: Journal
    pages: dict[Subject, Page | None]

    @classmethod
    def of(cls, document: Document, parts: Iterable[Part]) -> Self:
        pages = {part: document.notebook.pages.get(part) for part in parts if isinstance(part, Subject)}
        return cls(document.state, document.journal, pages)


def _figures(state: State) -> set[Subject]:
    """The subjects that the play and the game own."""
    party = {Subject("character", each.id) for each in state.party}
    return party | {Subject("nemesis", each.id) for each in state.game.nemeses}


def without_leftovers(before: State, document: Document) -> Document:
    """Takes out the page and names of any subject that has gone, so that none passes to a later one."""
    state = document.state
    if state is before:
        return document
    gone = _figures(before) - _figures(state)
    if len(state.cast) < len(before.cast):
        gone |= {each.subject for each in before.cast} - {each.subject for each in state.cast}
    if not gone:
        return document
    lists = {
        name: [each for each in getattr(state, name) if each.subject not in gone] for name in _PAGE_FIELDS
    }
    return replace(
        document, state=state.replace(**lists), notebook=document.notebook.with_pages(dict.fromkeys(gone))
    )


def changed_parts(before: Snapshot, after: Document) -> set[Part]:
    """Of the pages' texts, only those in the snapshot are compared."""
    old, new = before.state, after.state
    parts: set[Part] = {
        subject for subject, page in before.pages.items() if after.notebook.pages.get(subject) != page
    }
    if before.journal is not after.journal and before.journal != after.journal:
        parts.add(Area.PLAY)
    if old is new:
        return parts
    if any(getattr(old, name) != getattr(new, name) for name in _PLAY_FIELDS):
        parts.add(Area.PLAY)
    if old.game != new.game:
        parts.add(Area.GAME)
    for name in _PAGE_FIELDS:
        if (one := getattr(old, name)) != (other := getattr(new, name)):
            shared = set(map(id, one)) & set(map(id, other))
            was, now = (
                {each.subject: each for each in items if id(each) not in shared} for items in (one, other)
            )
            parts |= {key for key in was.keys() | now.keys() if was.get(key) != now.get(key)}
    return parts | (_figures(old) ^ _figures(new))


def _state_with(now: State, then: State, parts: Set[Part], journal: Journal) -> State:
    fields: dict[str, Any] = dict(
        (then if Area.PLAY in parts else now).__dict__, game=(then if Area.GAME in parts else now).game
    )
    for name in _PAGE_FIELDS:
        fields[name] = getattr(now, name)
        if any(isinstance(part, Subject) for part in parts):
            order = {each.subject: place for place, each in enumerate(getattr(then, name))}
            items = [each for each in getattr(then, name) if each.subject in parts]
            items += [each for each in getattr(now, name) if each.subject not in parts]
            fields[name] = sorted(items, key=lambda each: order.get(each.subject, len(order)))
    clocks = {None, *(clock.id for clock in fields["clocks"])}
    fields["cast"] = [
        each if each.mystery in clocks else each.replace(mystery=None) for each in fields["cast"]
    ]
    roll = fields["last_roll"]  # which keeps the id after its own
    highest_entry = max(journal.highest_id, roll.entry + 1 if roll else 0)
    ids = (each.id for name in ("party", "clocks", "threads", "cast") for each in fields[name])
    fields["next_id"] = max([then.next_id, highest_entry + 1, *(each + 1 for each in ids)])
    return State(**fields)


def with_parts(document: Document, then: Snapshot, parts: Set[Part]) -> Document:
    """The document with those parts as the snapshot has them. Refuses if the rest cannot do without them."""
    journal = then.journal if Area.PLAY in parts else document.journal
    try:
        state = _state_with(document.state, then.state, parts, journal)
    except ValidationError:
        raise Refusal(_NEEDED) from None
    notebook = document.notebook.with_pages({key: page for key, page in then.pages.items() if key in parts})
    if any(subject in notebook.pages for subject in _figures(document.state) - _figures(state)):
        raise Refusal(_NEEDED)
    return Document(
        document.state if state == document.state else state, journal, notebook, document.pictures
    )
