"""Adding, moving and removing whole entries of the journal."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.outcome import Outcome, Splice, record, refuse_if, why_waiting
from pine_desktop.rules.entries import Entry, PlotEntry, ProseEntry, SceneEntry, SessionEntry, Spans, Step
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State, with_replaced
from pine_desktop.translation import _

Replacement = tuple[int, int, str]  # a start, an end, and the text that takes its place


def new_scene(state: State, title: str = "", is_epilogue: bool = False) -> Outcome:
    entry = SceneEntry(
        session=state.session, number=state.scene + 1, title=title.strip(), is_epilogue=is_epilogue
    )
    return record(state.replace(scene=entry.number), _("new scene"), entry)


def start_scene_at(state: State, index: int, title: str = "", is_secret: bool = False) -> Outcome:
    """Puts a heading above that entry."""
    outcome = new_scene(state, title)
    scene_as_it_was = outcome.state.replace(scene=state.scene)  # the numbering puts it right
    headings = tuple(each.replace(is_secret=is_secret) for each in outcome.entries)
    return Outcome(scene_as_it_was, outcome.label, splices=(Splice(index, index, headings),))


def relabel_prose(state: State, entry: ProseEntry, step: Step | None) -> Outcome:
    return Outcome(state, _("changing a paragraph’s step"), (entry.replace(step=step),))


def why_undeletable(state: State, entry: Entry) -> str:
    if isinstance(entry, SessionEntry):
        return _("A session’s heading stays, since exports and printing divide the journal by it.")
    return why_waiting(state) if state.last_roll and state.last_roll.entry == entry.id else ""


def forgetting(state: State, deleted: Iterable[Entry]) -> State:
    """A roll whose card has gone can no longer be changed."""
    if state.last_roll and any(entry.id == state.last_roll.entry for entry in deleted):
        return state.replace(last_roll=None)
    return state


def delete_entry(state: State, entry: Entry) -> Outcome:
    """Takes out the record only; what it did to sheets and clocks stays."""
    refuse_if(why_undeletable(state, entry))
    return Outcome(forgetting(state, (entry,)), _("deleting an entry"), deleted=(entry.id,))


def first_place(journal: Journal) -> int:
    """Nothing goes above the first session's heading, where it would belong to no session."""
    return 1 if len(journal) and isinstance(journal[0], SessionEntry) else 0


def move_entries(state: State, journal: Journal, start: int, stop: int, before: int) -> Outcome:
    """Puts those from `start` up to `stop` above the entry at `before`."""
    entries = tuple(journal[index] for index in range(start, stop))
    if any(isinstance(entry, SessionEntry) for entry in entries):
        raise Refusal(_("A session’s heading stays where the session began."))
    if start <= before <= stop or not first_place(journal) <= before <= len(journal):
        return Outcome(state, _("moving an entry"))
    to = before if before < start else before - len(entries)
    return Outcome(state, _("moving an entry"), splices=(Splice(start, stop, ()), Splice(to, to, entries)))


def following_title(state: State, old: Entry, new: Entry) -> State:
    """A story and its clock have one title."""
    if isinstance(old, PlotEntry) and isinstance(new, PlotEntry) and old.title != new.title:
        for clock in state.clocks:
            if clock.id == new.clock_id and (title := new.title.strip()):
                return state.replace(clocks=with_replaced(state.clocks, clock.replace(title=title)))
    return state


def with_replacements(entry: Entry, field: str, replacements: Sequence[Replacement]) -> Entry:
    """They must be in order. In prose, each takes the emphasis of what it replaces."""
    text = getattr(entry, field)
    parts, place = [], 0
    for start, end, new in replacements:
        parts += [text[place:start], new]
        place = end
    changes: dict[str, object] = {field: "".join(parts) + text[place:]}
    if isinstance(entry, ProseEntry):
        changes |= {name: _moved_spans(getattr(entry, name), replacements) for name in ("italic", "bold")}
    return entry.replace(**changes)


def _moved_spans(spans: Spans, replacements: Sequence[Replacement]) -> Spans:
    starts = [start for start, _words, _unused in replacements]
    shifts = list(accumulate((len(new) - (end - start) for start, end, new in replacements), initial=0))

    def moved(edge: int) -> int:
        """An edge within a replacement goes to its end."""
        count = bisect_left(starts, edge)
        return (max(edge, replacements[count - 1][1]) if count else edge) + shifts[count]

    joined: list[tuple[int, int]] = []
    for start, end in ((moved(start), moved(end)) for start, end in spans):
        if joined and joined[-1][1] == start:
            start = joined.pop()[0]
        if start < end:
            joined.append((start, end))
    return tuple(joined)
