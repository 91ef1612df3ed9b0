"""What an entry says, in parts that cards, exports, search and print each set in their own way."""

from typing import Literal, NamedTuple

from pine_desktop.rules.dice.display import Display, Group
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.translation import _

Tone = Literal["plain", "good", "mixed", "bad"]


class Description(NamedTuple):
    """A card reads: a quiet `lead` line, then a bold `headline` and its `tail`.

    Sessions and scenes have their title as the headline; prose has its step as the lead.
    """

    form: Literal["session", "scene", "prose", "card"]
    lead: str
    headline: str
    tail: str = ""
    tone: Tone = "plain"
    dice: Display | None = None
    label: str = ""  # stands for the lead on a one-line card: no dice, and nothing that is edited there

    def __str__(self) -> str:
        return "\n".join(filter(None, (self.lead, " ".join(filter(None, (self.headline, self.tail))))))


def faces_text(throw: Throw) -> str:
    group = group_of(throw)
    faces = ", ".join(map(group.signed_numeral, range(len(group.faces))))
    return _("{faces}, real dice", faces=faces) if throw.real else faces


def group_of(
    throw: Throw, label: str = "", kept: int | None = None, plus: int = 0, guide: bool = False
) -> Group:
    index = None if kept is None else throw.faces.index(kept)
    group = Group(throw.sides, throw.faces, label, index, plus, guide)
    if not throw.formula:
        return group
    dice = list(enumerate(throw.dice))
    return group._replace(
        sides=tuple(6 if die.term.is_fudge else die.term.sides for _unused, die in dice),
        dropped=tuple(place for place, die in dice if not die.is_kept),
        taken_away=tuple(place for place, die in dice if die.term.sign < 0),
        fudge=tuple(place for place, die in dice if die.term.is_fudge),
    )
