"""What lists and cards say about a subject."""

from itertools import islice
from typing import NamedTuple

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.names import Subject, name_index
from pine_desktop.journal.plain_text import plain_text
from pine_desktop.rules.entries import PlotEntry, SceneEntry
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document
from pine_desktop.text import dotted
from pine_desktop.translation import _, pgettext
from pine_desktop.wording.entries import describe
from pine_desktop.wording.story import CAST_KIND_TEXTS

_OPENING_BLOCKS = 6


class Facts(NamedTuple):
    kind: str
    note: str


def kind_text(state: State, subject: Subject) -> str:
    if subject.kind != "member":
        return _("Character") if subject.kind == "character" else _("Nemesis")
    member = state.cast_member(subject.id)
    return dotted(CAST_KIND_TEXTS[member.kind], pgettext("a page", "retired") if member.is_retired else "")


def title_of(state: State, subject: Subject) -> str:
    if subject.kind == "member":
        return state.cast_member(subject.id).display_name
    return name_index(state).named[subject].name.strip() or _("Untitled")


def facts_about(document: Document, subject: Subject) -> Facts:
    """The note is how its page begins."""
    state, opening = document.state, plain_text(islice(document.notebook[subject], _OPENING_BLOCKS))
    if subject.kind == "character":
        opening = dotted(state.character(subject.id).concept, opening)
    elif subject.kind == "nemesis":
        opening = dotted(state.game.nemesis(subject.id).motive, opening)
    return Facts(kind_text(state, subject), opening)


def heading_text(journal: Journal, index: int | None) -> str:
    if index is None:
        return _("The opening")
    entry = journal[index]
    if isinstance(entry, SceneEntry):
        return entry.title or _("Session {session}, scene {scene}", session=entry.session, scene=entry.number)
    return (entry.title or _("The plot")) if isinstance(entry, PlotEntry) else describe(entry).headline
