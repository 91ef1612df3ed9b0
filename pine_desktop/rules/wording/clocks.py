"""Wording for where a clock stands, and what its roll would be."""

from pine_desktop.rules.clock import Clock, ClockKind
from pine_desktop.rules.text import dotted, signed
from pine_desktop.rules.wording.story import pair_name


def standing(clock: Clock, progress: int) -> str:
    """Such as "5 of 8 · rolls 2d6+1"."""
    if clock.kind is ClockKind.MYSTERY:
        count = f"{progress} clue{'s' if progress != 1 else ''}, complexity {clock.size}"
    else:
        count = f"{progress} of {clock.size}"
    if clock.ending:
        return dotted(clock.ending.capitalize(), count)
    if needed := clock.steps_needed(progress):
        return dotted(count, f"{needed} more to {'resolve' if clock.dice else 'finish'}")
    return dotted(count, f"rolls {pair_name(clock.dice[0], clock.bonus(progress))}")


def outlooks(clock: Clock, progress: int) -> list[tuple[str, int]]:
    """The amounts of progress whose odds are worth showing: now, and the next at which it can be rolled."""
    if clock.ending or not clock.dice:
        return []
    needed = clock.steps_needed(progress)
    shown = [] if needed else [("Now", progress)]
    if clock.kind is ClockKind.MYSTERY or progress < clock.size:
        later = progress + max(1, needed)
        shown.append((f"At {later}", later))
    has_bonus = clock.kind is not ClockKind.TRACK
    return [(when + (f" ({signed(clock.bonus(at))})" if has_bonus else ""), at) for when, at in shown]
