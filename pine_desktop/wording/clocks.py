"""Wording for where a clock stands, and what its roll would be."""

from pine_desktop.rules.story.clock import Clock, ClockKind
from pine_desktop.text import dotted
from pine_desktop.translation import _, ngettext, number
from pine_desktop.wording.story import ENDING_TEXTS, pair_name


def progress_text(clock: Clock, progress: int) -> str:
    if clock.kind is ClockKind.MYSTERY:
        return ngettext("{count} clue", "{count} clues", progress)
    return _("{filled} of {size}", filled=progress, size=clock.size)


def _chance(clock: Clock, progress: int) -> str:
    return _("{percent}%", percent=number(100 * float(clock.chance_of_success(progress))))


def standing(clock: Clock, progress: int) -> str:
    """Such as "5 of 8 · 72% to succeed, 83% at 7"."""
    count = progress_text(clock, progress)
    if clock.ending:
        return dotted(ENDING_TEXTS[clock.ending], count)
    if needed := clock.steps_needed(progress):
        if clock.dice:
            return dotted(count, outlook_now(clock, progress))
        return dotted(count, ngettext("{count} more to finish", "{count} more to finish", needed))
    chance = _chance(clock, progress)
    if (better := clock.next_better(progress)) is None:
        return dotted(count, _("{chance} to succeed", chance=chance))
    odds = (
        _("{chance} to succeed, {later} with {better}")
        if clock.kind is ClockKind.MYSTERY
        else _("{chance} to succeed, {later} at {better}")
    )
    return dotted(count, odds.format(chance=chance, later=_chance(clock, better), better=better))


def outlook_now(clock: Clock, progress: int) -> str:
    """The shortest that is worth saying under a dial, which shows the count itself."""
    if needed := clock.steps_needed(progress):
        return ngettext("{count} more before it can end", "{count} more before it can end", needed)
    return _("{chance} to succeed now", chance=_chance(clock, progress))


def roll_text(clock: Clock, progress: int) -> str:
    if clock.kind is ClockKind.TRACK:
        return _("Rolls 2d10. Each die under {progress} is a hit.", progress=progress)
    pair = pair_name(clock.dice[0], clock.bonus(progress))
    if clock.kind is ClockKind.MYSTERY:
        return ngettext(
            "Rolls {dice}, for {count} clue against complexity {size}. Success takes 7, or 10 with no catch.",
            "Rolls {dice}, for {count} clues against complexity {size}. Success takes 7, or 10 "
            "with no catch.",
            progress,
            dice=pair,
            size=clock.size,
        )
    return _("Rolls {dice}. Success takes 7, or 10 with no catch.", dice=pair)


def outlooks(clock: Clock, progress: int) -> list[tuple[str, int]]:
    """The amounts of progress whose odds are worth showing: now, and the next that improves on it."""
    if clock.ending or not clock.dice:
        return []
    shown = [] if clock.steps_needed(progress) else [(_("Now"), progress)]
    if (better := clock.next_better(progress)) is not None:
        shown.append((progress_text(clock, better), better))
    return shown
