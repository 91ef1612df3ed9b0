"""What the cast's views say about a subject."""

from pine_desktop.rules.entries import PlotEntry, SceneEntry
from pine_desktop.rules.names import Subject
from pine_desktop.rules.state import State
from pine_desktop.rules.text import dotted
from pine_desktop.rules.wording.entries import describe
from pine_desktop.rules.wording.story import CAST_KIND_TEXTS
from pine_desktop.storage.journal import Journal


def kind_text(state: State, subject: Subject) -> str:
    if subject.kind != "member":
        return "Character" if subject.kind == "character" else "Nemesis"
    member = state.cast_member(subject.id)
    return dotted(CAST_KIND_TEXTS[member.kind], "retired" if member.is_retired else "")


def note_text(state: State, subject: Subject) -> str:
    if subject.kind == "character":
        character = state.character(subject.id)
        return character.concept or character.notes
    if subject.kind == "nemesis":
        return state.game.nemesis(subject.id).motive
    return state.cast_member(subject.id).notes


def heading_text(journal: Journal, index: int | None) -> str:
    if index is None:
        return "The opening"
    entry = journal[index]
    if isinstance(entry, SceneEntry):
        return entry.title or f"Session {entry.session}, scene {entry.number}"
    return (entry.title or "The plot") if isinstance(entry, PlotEntry) else describe(entry).headline
