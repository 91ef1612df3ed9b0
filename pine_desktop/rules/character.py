"""A character. Only the seven legal ability spreads can be built."""

from enum import Enum
from hashlib import sha256
from itertools import permutations
from typing import Annotated, Self

from pydantic import Field, model_validator

from pine_desktop.rules.values import Count, Line, Time, Value
from pine_desktop.text import folded
from pine_desktop.translation import _

OUT_AT = 3
PORTRAIT_LIMIT = 100_000  # characters of base64
UNNAMED = _("Unnamed")

Spread = tuple[int, int, int]


class Build(Enum):
    ALL_ROUNDER = ((8, 8, 8), 4)
    SPECIALIST = ((10, 8, 6), 3)

    def __init__(self, dice: Spread, max_stress: int) -> None:
        self.dice = dice
        self.max_stress = max_stress

    @property
    def title(self) -> str:
        return _("All-rounder") if self is Build.ALL_ROUNDER else _("Specialist")

    @property
    def spreads(self) -> list[Spread]:
        return sorted({(a, b, c) for a, b, c in permutations(self.dice)}, reverse=True)


_BUILD_OF = {spread: build for build in Build for spread in build.spreads}


class Character(Value):
    id: Count
    identity: Annotated[str, Field(pattern=r"^[0-9a-f]{0,16}$")] = (
        ""  # the same in every campaign they are sent to
    )
    name: Line = ""
    player: Line = ""
    pronouns: Line = ""
    concept: Line = ""
    dice: Spread = Build.ALL_ROUNDER.dice  # in the order of the game's abilities
    stress: int = 0
    damage: int = 0
    boon: bool = False
    helped: bool = False  # this session's recovery is used
    equipment: Line = ""
    nemesis: int | None = None
    sitting_out: bool = False
    sent_at: Time = 0  # when the latest sheet that was taken for them was made
    portrait: Annotated[str, Field(max_length=PORTRAIT_LIMIT, pattern=r"^[A-Za-z0-9+/=]*$")] = ""

    @model_validator(mode="after")
    def _is_legal(self) -> Self:
        if self.dice not in _BUILD_OF:
            dice = ", ".join(f"d{sides}" for sides in self.dice)
            raise ValueError(
                _(
                    "{name} has {dice}, but abilities are d8, d8, d8, or d10, d8 and d6 in any order.",
                    name=self.display_name,
                    dice=dice,
                )
            )
        if not 0 <= self.stress <= self.max_stress:
            raise ValueError(
                _(
                    "{name} has {stress} stress, but the {build} build has 0 to {most}.",
                    name=self.display_name,
                    stress=self.stress,
                    build=self.build.title,
                    most=self.max_stress,
                )
            )
        if not 0 <= self.damage <= OUT_AT:
            raise ValueError(
                _(
                    "{name} has {damage} damage, but damage is 0 to {most}.",
                    name=self.display_name,
                    damage=self.damage,
                    most=OUT_AT,
                )
            )
        return self

    @property
    def display_name(self) -> str:
        return self.name.strip() or UNNAMED

    @property
    def lasting_identity(self) -> str:
        """One from a form or a version-1 file has none, and is known by the name that they came with."""
        name = folded(" ".join(self.name.split()))
        return self.identity or (sha256(name.encode()).hexdigest()[:16] if name else "")

    @property
    def initials(self) -> str:
        words = self.name.split()
        return "".join(word[0] for word in words[:1] + words[1:][-1:]).upper() or "?"

    @property
    def build(self) -> Build:
        return _BUILD_OF[self.dice]

    @property
    def max_stress(self) -> int:
        return self.build.max_stress

    @property
    def is_out(self) -> bool:
        return self.damage == OUT_AT

    @property
    def is_hurt(self) -> bool:
        return bool(self.stress or self.damage)

    @property
    def is_blank(self) -> bool:
        return not (self.name or self.concept or self.equipment or self.portrait)

    def with_dice(self, dice: Spread) -> Self:
        return self.replace(dice=dice, stress=min(self.stress, _BUILD_OF[dice].max_stress))

    def stressed(self) -> Self:
        if self.stress < self.max_stress:
            return self.replace(stress=self.stress + 1)
        return self.replace(damage=min(OUT_AT, self.damage + 1))

    def recovered(self) -> Self:
        return self.replace(stress=max(0, self.stress - 1), damage=max(0, self.damage - 1))
