"""Puts pages into a game's colour."""

from collections.abc import Iterable, Iterator

from pine_desktop.drawing.colors import legible_on, mixed
from pine_desktop.printing.layout.block import Block, Run, Shape
from pine_desktop.printing.layout.style import ACCENT, GREY, HAIRLINE, TINT, WHITE


def inks_of(color: str) -> dict[str, str]:
    """Maps the three inks to shades of the colour. The accent is legible in small type on the tint."""
    tint = mixed(color, WHITE, 0.9)
    accent = legible_on(color, tint)
    return {ACCENT: accent, TINT: tint, HAIRLINE: mixed(mixed(accent, GREY, 0.5), WHITE, 0.58)}


def recolor(page: Block, inks: dict[str, str]) -> Block:
    for place, mark in enumerate(page.marks):
        # Marks are replaced, not changed in place, since pages share them.
        if isinstance(mark, Run) and mark.style.color in inks:
            page.marks[place] = Run(mark.text, mark.style.colored(inks[mark.style.color]), mark.direction)
        elif isinstance(mark, Shape):
            color, fill = inks.get(mark.color or "", mark.color), inks.get(mark.fill or "", mark.fill)
            page.marks[place] = Shape(mark.path, color, mark.weight, fill, mark.dashed)
    return page


def in_color(pages: Iterable[Block], color: str) -> Iterator[Block]:
    inks = inks_of(color)
    return (recolor(page, inks) for page in pages)
