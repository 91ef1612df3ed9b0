"""What would follow from correcting a roll, in words."""

from collections.abc import Iterator, Sequence

from pine_desktop.rules.dice.contest import Choice
from pine_desktop.rules.entries import Entry
from pine_desktop.rules.state import State
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.wording.entries import describe

CHOICE_NAMES = {
    Choice.BOON: _("Take a boon"),
    Choice.RELIEF: _("Lose 1 stress"),
    Choice.GET_IT: _("Get it, at a cost"),
    Choice.MISS: _("Miss it"),
}


def _changes(before: State, after: State) -> Iterator[str]:
    for was, now in zip(before.party, after.party, strict=True):
        name = isolated(now.display_name)
        if was.stress != now.stress:
            yield _("{name}: stress {before} → {after}", name=name, before=was.stress, after=now.stress)
        if was.damage != now.damage:
            yield _("{name}: damage {before} → {after}", name=name, before=was.damage, after=now.damage)
        if was.is_out != now.is_out:
            yield _("{name} is out.", name=name) if now.is_out else _("{name} is no longer out.", name=name)
        if was.boon != now.boon:
            yield (
                _("{name} has a boon.", name=name)
                if now.boon
                else _("{name} no longer has a boon.", name=name)
            )
        if was.helped != now.helped:
            yield (
                _("{name} has had this session’s help.", name=name)
                if now.helped
                else _("{name} can be helped again.", name=name)
            )
    for nemesis in after.game.nemeses:
        name = isolated(nemesis.name)
        old, new = (state.standing_of(nemesis.id).animosity for state in (before, after))
        if old != new:
            yield _("{name}: animosity {before} → {after}", name=name, before=old, after=new)
        if bool(old) != bool(new):
            yield _("{name} is no longer beaten.", name=name) if new else _("{name} is beaten.", name=name)


def what_follows(before: State, after: State, rewritten: Sequence[Entry]) -> list[str]:
    """`rewritten` has the corrected roll, and then the later cards that change with it."""
    changes = list(_changes(before, after)) or [
        _("Stress, damage, boons and animosity end up as they are now.")
    ]
    later = [_("Later rolls keep their dice and results.")] if rewritten[1:] else []
    return [describe(rewritten[0]).headline, *changes, *later]
