"""What would follow from correcting a roll, in words."""

from collections.abc import Iterator, Sequence

from pine_desktop.rules.dice.contest import Choice
from pine_desktop.rules.entries import Entry
from pine_desktop.rules.state import State
from pine_desktop.text import isolated
from pine_desktop.wording.entries import describe

CHOICE_NAMES = {
    Choice.BOON: "Take a boon",
    Choice.RELIEF: "Lose 1 stress",
    Choice.GET_IT: "Get it, at a cost",
    Choice.MISS: "Miss it",
}


def _changes(before: State, after: State) -> Iterator[str]:
    for was, now in zip(before.party, after.party, strict=True):
        name = isolated(now.display_name)
        if was.stress != now.stress:
            yield f"{name}: stress {was.stress} → {now.stress}"
        if was.damage != now.damage:
            yield f"{name}: damage {was.damage} → {now.damage}"
        if was.is_out != now.is_out:
            yield f"{name} is out." if now.is_out else f"{name} is no longer out."
        if was.boon != now.boon:
            yield f"{name} has a boon." if now.boon else f"{name} no longer has a boon."
        if was.helped != now.helped:
            yield f"{name} has had this session’s help." if now.helped else f"{name} can be helped again."
    for nemesis in after.game.nemeses:
        name = isolated(nemesis.name)
        old, new = (state.standing_of(nemesis.id).animosity for state in (before, after))
        if old != new:
            yield f"{name}: animosity {old} → {new}"
        if bool(old) != bool(new):
            yield f"{name} is no longer beaten." if new else f"{name} is beaten."


def what_follows(before: State, after: State, rewritten: Sequence[Entry]) -> list[str]:
    """`rewritten` has the corrected roll, and then the later cards that change with it."""
    changes = list(_changes(before, after)) or ["Stress, damage, boons and animosity end up as they are now."]
    later = ["Later rolls keep their dice and results."] if rewritten[1:] else []
    return [describe(rewritten[0]).headline, *changes, *later]
