"""Moving a whole scene, and giving it a synopsis."""

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.outline import section_end
from pine_desktop.moves.outcome import Outcome, Splice
from pine_desktop.moves.text.writing import first_place, move_entries
from pine_desktop.rules.entries import HeadingEntry, SceneEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.translation import _

ONLY_SCENES_MOVE = _("Only scenes move. A story or a session stays where it began.")


def set_synopsis(state: State, journal: Journal, scene_id: int, synopsis: str) -> Outcome:
    index = journal.index_of(scene_id)
    if index is None or not isinstance(scene := journal[index], SceneEntry):
        raise Refusal(_("That scene is no longer in the journal."))
    changed = scene.replace(synopsis=" ".join(synopsis.split()))
    return Outcome(state, _("changing a synopsis"), splices=(Splice(index, index + 1, (changed,)),))


def move_scene(state: State, journal: Journal, index: int, before: int) -> Outcome:
    """Puts the scene whose heading is at `index`, with all that is under it, above the entry at `before`."""
    if not journal.is_a(index, SceneEntry):
        raise Refusal(ONLY_SCENES_MOVE)
    before = max(before, first_place(journal))
    if before < len(journal) and not journal.is_a(before, HeadingEntry):
        before = section_end(journal, before)  # or it would take in what stands there
    moved = move_entries(state, journal, index, section_end(journal, index), before)
    return moved._replace(label=_("moving a scene"))


def step_scene(state: State, journal: Journal, index: int, by: int) -> Outcome:
    """Past the heading above it, or with a positive step past the one below."""
    end = section_end(journal, index)
    before = section_end(journal, end) if by > 0 else journal.last_of(HeadingEntry, before=index)
    moved = move_scene(state, journal, index, index if before is None else before)
    if not moved.splices:
        raise Refusal(
            _("This scene is the last already.") if by > 0 else _("This scene is the first already.")
        )
    return moved
