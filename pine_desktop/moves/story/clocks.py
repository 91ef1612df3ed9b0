"""Starting, filling and ending clocks."""

from pine_desktop.moves.outcome import Outcome, record, refuse_if
from pine_desktop.rules.dice.throws import DiceRequest, Roller
from pine_desktop.rules.entries import ClockEntry, PlotEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State, with_replaced, without
from pine_desktop.rules.story.clock import Clock, ClockKind, Ending
from pine_desktop.translation import _
from pine_desktop.wording.story import CLOCK_KIND_TEXTS, quoted

_ADDING_LABELS = {
    ClockKind.STORY: _("new story clock"),
    ClockKind.PROGRESS: _("new progress clock"),
    ClockKind.MYSTERY: _("new mystery"),
    ClockKind.TRACK: _("new progress track"),
}


def clock_entry(state: State, clock: Clock, event: str, **details: object) -> ClockEntry:
    progress = state.progress(clock)
    facts = {
        "clock_id": clock.id,
        "clock": clock.kind,
        "title": clock.title,
        "size": clock.size,
        "before": progress,
        "after": progress,
    }
    return ClockEntry.model_validate({"event": event, **facts, **details})


def _with(state: State, clock: Clock) -> State:
    return state.replace(clocks=with_replaced(state.clocks, clock))


def running(state: State, clock_id: int) -> Clock:
    clock = state.clock(clock_id)
    if clock.ending:
        raise Refusal(_("{title} has ended. Reopen it to go on.", title=quoted(clock.title)))
    return clock


def with_new_clock(state: State, kind: ClockKind, title: str, size: int) -> tuple[State, ClockEntry]:
    clock = Clock(id=state.next_id, kind=kind, title=title.strip() or CLOCK_KIND_TEXTS[kind], size=size)
    state = state.replace(clocks=(*state.clocks, clock), next_id=state.next_id + 1)
    return state, clock_entry(state, clock, "started")


def add_clock(state: State, kind: ClockKind, title: str, size: int) -> Outcome:
    state, entry = with_new_clock(state, kind, title, size)
    return record(state, _ADDING_LABELS[kind], entry)


def fill(state: State, clock_id: int, segments: int = 1, note: str = "") -> Outcome:
    """Fills segments, or empties them when negative."""
    clock = running(state, clock_id)
    if clock.kind is ClockKind.MYSTERY:
        raise Refusal(_("A mystery moves when a clue is tied to it."))
    filled = max(0, min(clock.size, clock.filled + segments))
    if filled == clock.filled:
        title = quoted(clock.title)
        raise Refusal(
            _("{title} is already full.", title=title)
            if segments > 0
            else _("{title} is already empty.", title=title)
        )
    entries = [clock_entry(state, clock, "moved", after=filled, note=note.strip())]
    clock = clock.replace(filled=filled)
    if clock.kind is ClockKind.PROGRESS and filled == clock.size:
        clock = clock.replace(ending=Ending.DONE)
        entries.append(clock_entry(state, clock, "ended", ending=Ending.DONE))
    return record(_with(state, clock), _("moving a clock"), *entries)


def why_not_resolvable(state: State, clock: Clock) -> str:
    if not clock.dice:
        return _("A progress clock ends when it is full, with no roll.")
    needed = clock.steps_needed(state.progress(clock))
    return (
        _("Fill {needed} more before {title} can end.", needed=needed, title=quoted(clock.title))
        if needed
        else ""
    )


def resolve(state: State, roller: Roller, clock_id: int) -> Outcome:
    clock = running(state, clock_id)
    refuse_if(why_not_resolvable(state, clock))
    progress = state.progress(clock)
    (throw,) = roller.throw(DiceRequest(clock.title, clock.dice))
    ending = clock.ending_for(progress, throw.faces)
    entry = clock_entry(state, clock, "ended", throw=throw, bonus=clock.bonus(progress), ending=ending)
    return record(_with(state, clock.replace(ending=ending)), _("ending a clock"), entry)


def reopen(state: State, clock_id: int) -> Outcome:
    clock = state.clock(clock_id)
    if clock.ending is None:
        raise Refusal(_("{title} is still running.", title=quoted(clock.title)))
    # A full progress clock would be done again at once.
    filled = min(clock.filled, clock.size - 1) if clock.kind is ClockKind.PROGRESS else clock.filled
    clock = clock.replace(ending=None, filled=filled)
    return record(_with(state, clock), _("reopening a clock"), clock_entry(state, clock, "reopened"))


def rename_clock(state: State, clock_id: int, title: str, heading: PlotEntry | None = None) -> Outcome:
    """A story's heading in the journal takes the title too."""
    clock = state.clock(clock_id)
    clock = clock.replace(title=title.strip() or clock.title)
    headings = (heading.replace(title=clock.title),) if heading else ()
    return Outcome(_with(state, clock), _("renaming a clock"), headings)


def delete_clock(state: State, clock_id: int) -> Outcome:
    cast = (member.replace(mystery=None) if member.mystery == clock_id else member for member in state.cast)
    after = state.replace(clocks=without(state.clocks, clock_id), cast=tuple(cast))
    if (earlier := after.story_clock) != state.story_clock and (earlier is None or earlier.ending):
        after = after.replace(story_start=clock_id)  # or a story that is over would be the present one again
    return Outcome(after, _("deleting a clock"))
