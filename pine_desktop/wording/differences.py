"""How two copies of a character differ, in words."""

from itertools import zip_longest
from typing import Any, NamedTuple

from pine_desktop.rules.character import Character
from pine_desktop.rules.character_sending import FIELDS
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.sheet import Sheet
from pine_desktop.text import cut_short, isolated
from pine_desktop.translation import _, pgettext
from pine_desktop.wording.entries import describe

_LONGEST_QUOTED = 60
_TITLES = {
    "name": _("Name"),
    "player": _("Player"),
    "pronouns": _("Pronouns"),
    "concept": _("Concept"),
    "equipment": _("Equipment"),
    "dice": _("Abilities"),
    "notes": _("Notes"),
    "portrait": _("Portrait"),
    "stress": _("Stress"),
    "damage": _("Damage"),
    "boon": _("Boon"),
    "helped": _("Recovery"),
    "nemesis": _("Nemesis"),
}


class Difference(NamedTuple):
    field: str
    title: str
    mine: str
    theirs: str


def _quoted(text: str, other: str) -> str:
    """A long text is quoted from near where it parts from the other."""
    start = 0
    if max(len(text), len(other)) > _LONGEST_QUOTED:
        unlike = (at for at, (one, another) in enumerate(zip_longest(text, other)) if one != another)
        start = max(0, next(unlike, 0) - _LONGEST_QUOTED // 6)
    line = cut_short(" ".join(text[start:].split()), _LONGEST_QUOTED)
    return _("“{text}”", text=("…" if start else "") + isolated(line)) if line else _("Nothing")


def _notes_text(who: Character) -> str:
    blocks = who.notes if isinstance(who, Sheet) else ()
    return "\n".join(describe(block).headline for block in blocks)


def _value_text(game: Game, field: str, who: Character, other: Character) -> str:
    value: Any = getattr(who, field, ())
    match field:
        case "dice":
            return ", ".join(
                f"{isolated(each.name)} d{sides}" for each, sides in zip(game.abilities, value, strict=True)
            )
        case "stress" | "damage":
            return str(value)
        case "boon":
            return _("A boon") if value else _("No boon")
        case "helped":
            return pgettext("recovery", "Used") if value else pgettext("recovery", "Not used")
        case "nemesis":
            return game.nemesis(value).name if value else pgettext("nemesis", "None")
        case "portrait":
            return _("A picture") if value else _("No picture")
        case "notes":
            return _quoted(_notes_text(who), _notes_text(other))
    return _quoted(value, getattr(other, field))


def differences(game: Game, mine: Character, theirs: Character) -> list[Difference]:
    return [
        Difference(
            field,
            _TITLES[field],
            _value_text(game, field, mine, theirs),
            _value_text(game, field, theirs, mine),
        )
        for field in FIELDS
        if getattr(mine, field, ()) != getattr(theirs, field, ())
    ]
