"""Dice as the tray and the journal's cards show them."""

from typing import NamedTuple


class Group(NamedTuple):
    """One side's dice."""

    sides: tuple[int, ...]
    faces: tuple[int, ...]
    label: str = ""
    kept: int | None = None  # the index of the die that counts; None when all do
    plus: int = 0
    guide: bool = False  # the Guide's or the opposition's dice, in their own colour


class Display(NamedTuple):
    groups: tuple[Group, ...]  # left to right
    caption: str = ""  # shown once the dice stop, such as "5 < 7"
