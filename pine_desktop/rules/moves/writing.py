"""Writing in the journal, and mending what was written."""

from pine_desktop.rules.entries import ClockEntry, Entry, OracleEntry, ProseEntry, SceneEntry, Step
from pine_desktop.rules.moves.outcome import Outcome, record, refuse_if, why_waiting
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State


def _words(text: str) -> str:
    if not text.strip():
        raise Refusal("Write something first.")
    return text.strip()


def add_prose(state: State, text: str, step: Step | None = None) -> Outcome:
    return record(state, "writing", ProseEntry(text=_words(text), step=step))


def new_scene(state: State, title: str = "", is_epilogue: bool = False) -> Outcome:
    entry = SceneEntry(
        session=state.session, number=state.scene + 1, title=title.strip(), is_epilogue=is_epilogue
    )
    return record(state.replace(scene=entry.number), "new scene", entry)


def edit_prose(state: State, entry: ProseEntry, text: str) -> Outcome:
    return Outcome(state, "editing the journal", (entry.replace(text=_words(text)),))


def relabel_prose(state: State, entry: ProseEntry, step: Step | None) -> Outcome:
    return Outcome(state, "editing the journal", (entry.replace(step=step),))


def edit_question(state: State, entry: OracleEntry, question: str) -> Outcome:
    return Outcome(state, "editing the journal", (entry.replace(question=question.strip()),))


def edit_note(state: State, entry: ClockEntry, note: str) -> Outcome:
    return Outcome(state, "editing the journal", (entry.replace(note=note.strip()),))


def retitle_scene(state: State, entry: SceneEntry, title: str) -> Outcome:
    return Outcome(state, "retitling a scene", (entry.replace(title=title.strip()),))


def why_undeletable(state: State, entry: Entry) -> str:
    if entry.kind == "session":
        return "A session’s heading stays, since exports and printing divide the journal by it."
    return why_waiting(state) if state.last_roll and state.last_roll.entry == entry.id else ""


def delete_entry(state: State, entry: Entry) -> Outcome:
    """Takes out the record only; what it did to sheets and clocks stays."""
    refuse_if(why_undeletable(state, entry))
    if state.last_roll and state.last_roll.entry == entry.id:
        state = state.replace(last_roll=None)
    if isinstance(entry, SceneEntry) and (entry.session, entry.number) == (state.session, state.scene):
        state = state.replace(scene=max(0, state.scene - 1))
    return Outcome(state, "deleting an entry", deleted=(entry.id,))
