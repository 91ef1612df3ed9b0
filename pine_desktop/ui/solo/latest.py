"""The end of the journal: all that the tab reads after a move."""

from collections.abc import Sequence

from pine_desktop.rules.entries import ClockEntry, Entry, ProseEntry, SceneEntry, Step
from pine_desktop.storage.journal import Journal

_LOOKED_BACK = 60


def latest_entries(journal: Journal) -> list[Entry]:
    """Newest first."""
    return list(journal.latest(_LOOKED_BACK))


def present_scene(latest: Sequence[Entry]) -> SceneEntry | None:
    heading = next((entry for entry in latest if entry.kind in ("scene", "session")), None)
    return heading if isinstance(heading, SceneEntry) else None


def step_called_for(latest: Sequence[Entry]) -> Step | None:
    """Where the entries leave the loop: a scene wants framing, and a roll or an ending wants its outcome."""
    for entry in latest:
        if entry.kind in ("scene", "session"):
            return "frame"
        if entry.kind == "roll" or (isinstance(entry, ClockEntry) and entry.ending):
            return "resolve"
        if isinstance(entry, ProseEntry) and entry.step:
            return entry.step
    return None


def step_in_force(latest: Sequence[Entry]) -> Step | None:
    """The label that prose written now would stand under."""
    for entry in latest:
        if entry.kind in ("scene", "session"):
            break
        if isinstance(entry, ProseEntry) and entry.step:
            return entry.step
    return None
