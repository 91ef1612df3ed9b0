"""Journal entries on the page: prose in a column, and rolls set apart with their dice in the margin."""

from collections.abc import Iterator
from itertools import chain

from pine_desktop.printing.block import CENTRE, RIGHT, Block
from pine_desktop.printing.flow import together
from pine_desktop.printing.ornaments import die, grove
from pine_desktop.printing.style import CAPTION, GREEN, GREY, HAIRLINE, TITLE, WHITE, Style
from pine_desktop.printing.typesetting import paragraph, run_in
from pine_desktop.rules.display import Display
from pine_desktop.rules.wording.description import Description

COLUMN = 372

PROSE = Style("serif", 11.5, 16.5)
ASIDE = Style("italic", 11, 15.5, GREY)
_CHAPTER = TITLE.scaled(0.8)
_SCENE = Style("serif", 15, 20, bold=True)
_STEP = CAPTION.scaled(0.8)
_LEAD = Style("sans", 8.4, 12, GREY)
_VERDICT = Style("sans", 9.6, 13, bold=True)
_TAIL = Style("sans", 8.8, 12)
_INDENT = 12
_DIE = 17
_DICE_IN_THE_MARGIN = 4


def chapter(title: str, under: str = "") -> Iterator[Block]:
    yield (
        Block(52, keep=True)
        .put(grove(24), COLUMN / 2, 42)
        .line(COLUMN / 2 - 44, 42, 88, color=GREEN, weight=0.8)
    )
    yield from paragraph(title, _CHAPTER, COLUMN, CENTRE)
    yield from paragraph(under, ASIDE, COLUMN, CENTRE)
    yield Block(14)


def _dice(line: Block, display: Display) -> None:
    """The dice that counted. The words beside them give every face, so a big handful is left out."""
    shown = [
        die(sides, _DIE, str(face)) if group.guide else die(sides, _DIE, str(face), fill=WHITE)
        for group in display.groups
        for place, (sides, face) in enumerate(zip(group.sides, group.faces, strict=True))
        if group.kept in (None, place)
    ]
    if len(shown) <= _DICE_IN_THE_MARGIN:
        for place, drawn in enumerate(reversed(shown)):
            line.put(drawn, -8 - _DIE / 2 - place * (_DIE + 2), 12)


def _card(words: Description) -> Iterator[Block]:
    width = COLUMN - _INDENT
    verdict = run_in(words.headline, _VERDICT, words.tail, _TAIL, width)
    lines = chain(paragraph(words.lead, _LEAD, width), verdict)
    for place, text in enumerate(lines):
        line = Block().add(text, x=_INDENT)
        line.line(1, 0, 0, line.height, GREEN if words.dice else HAIRLINE, 1.2)
        if place == 0 and words.dice:
            _dice(line, words.dice)
        yield line


def _prose(words: Description) -> Iterator[Block]:
    """Its first two lines stay on one page, and so do its last two."""
    held: list[Block] = []
    for place, line in enumerate(paragraph(words.headline, PROSE, COLUMN)):
        if place == 0:
            line.keep = True
            line.write(words.lead.upper(), _STEP, -9, PROSE.baseline, RIGHT)
        held.append(line)
        if len(held) > 2:
            yield held.pop(0)
    yield from together(held)


def entry_blocks(words: Description) -> Iterator[Block]:
    if words.form == "session":
        yield from chapter(words.headline, words.tail)
    elif words.form == "scene":
        yield Block(12, keep=True)
        yield from together(paragraph(words.headline, _SCENE, COLUMN), with_next=True)
        yield Block(5, keep=True)
    else:
        yield from _prose(words) if words.form == "prose" else together(_card(words))
        yield Block(8)
