"""Wording for where a clock stands, and what its roll would be."""

from pine_desktop.rules.story.clock import Clock, ClockKind
from pine_desktop.text import counted, dotted
from pine_desktop.wording.story import ENDING_TEXTS, pair_name


def progress_text(clock: Clock, progress: int) -> str:
    return counted(progress, "clue") if clock.kind is ClockKind.MYSTERY else f"{progress} of {clock.size}"


def _chance(clock: Clock, progress: int) -> str:
    return f"{float(clock.chance_of_success(progress)):.0%}"


def standing(clock: Clock, progress: int) -> str:
    """Such as "5 of 8 · 72% to succeed, 83% at 7"."""
    count = progress_text(clock, progress)
    if clock.ending:
        return dotted(ENDING_TEXTS[clock.ending], count)
    if needed := clock.steps_needed(progress):
        return dotted(count, f"{needed} more {'before it can end' if clock.dice else 'to finish'}")
    odds = f"{_chance(clock, progress)} to succeed"
    if (better := clock.next_better(progress)) is not None:
        odds += f", {_chance(clock, better)} {'with' if clock.kind is ClockKind.MYSTERY else 'at'} {better}"
    return dotted(count, odds)


def outlook_now(clock: Clock, progress: int) -> str:
    """The shortest that is worth saying under a dial, which shows the count itself."""
    if needed := clock.steps_needed(progress):
        return f"{needed} more before it can end"
    return f"{_chance(clock, progress)} to succeed now"


def roll_text(clock: Clock, progress: int) -> str:
    if clock.kind is ClockKind.TRACK:
        return f"Rolls 2d10. Each die under {progress} is a hit."
    reason = f", for {progress_text(clock, progress)} against complexity {clock.size}"
    pair = pair_name(clock.dice[0], clock.bonus(progress))
    roll = pair + reason if clock.kind is ClockKind.MYSTERY else pair
    return f"Rolls {roll}. Success takes 7, or 10 with no catch."


def outlooks(clock: Clock, progress: int) -> list[tuple[str, int]]:
    """The amounts of progress whose odds are worth showing: now, and the next that improves on it."""
    if clock.ending or not clock.dice:
        return []
    shown = [] if clock.steps_needed(progress) else [("Now", progress)]
    if (better := clock.next_better(progress)) is not None:
        shown.append((progress_text(clock, better), better))
    return shown
