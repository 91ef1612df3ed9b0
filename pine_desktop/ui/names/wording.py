"""What the cast's views say about a subject."""

from typing import NamedTuple

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.names import Subject
from pine_desktop.rules.entries import PlotEntry, SceneEntry
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.text import dotted
from pine_desktop.wording.entries import describe
from pine_desktop.wording.story import CAST_KIND_TEXTS


class Facts(NamedTuple):
    kind: str
    note: str


def member_facts(member: CastMember) -> Facts:
    return Facts(dotted(CAST_KIND_TEXTS[member.kind], "retired" if member.is_retired else ""), member.notes)


def facts_about(state: State, subject: Subject) -> Facts:
    if subject.kind == "character":
        character = state.character(subject.id)
        return Facts("Character", dotted(character.concept, character.notes))
    if subject.kind == "nemesis":
        return Facts("Nemesis", state.game.nemesis(subject.id).motive)
    return member_facts(state.cast_member(subject.id))


def heading_text(journal: Journal, index: int | None) -> str:
    if index is None:
        return "The opening"
    entry = journal[index]
    if isinstance(entry, SceneEntry):
        return entry.title or f"Session {entry.session}, scene {entry.number}"
    return (entry.title or "The plot") if isinstance(entry, PlotEntry) else describe(entry).headline
