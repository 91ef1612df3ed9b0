"""An edition’s items on the page: prose in a column, and rolls set apart with their dice in the margin."""

from collections.abc import Iterator
from itertools import chain

from pine_desktop.exporting.items import Card, Heading, Item, Paragraph
from pine_desktop.printing.layout.block import CENTRE, RIGHT, Block, Bookmark
from pine_desktop.printing.layout.flow import together
from pine_desktop.printing.layout.ornaments import die
from pine_desktop.printing.layout.prose import ProseColumn
from pine_desktop.printing.layout.style import ACCENT, CAPTION, GREY, HAIRLINE, TITLE, WHITE, Style
from pine_desktop.printing.layout.typesetting import paragraph, run_in
from pine_desktop.rules.dice.display import Display
from pine_desktop.translation import _
from pine_desktop.wording.description import Description

COLUMN = 372

PROSE = Style("serif", 11.5, 17)
ASIDE = Style("italic", 11, 15.5, GREY)
_PROSE_COLUMN = ProseColumn(PROSE, COLUMN)
_CHAPTER = TITLE.scaled(0.8)
_SESSION = Style("serif", 17, 22, bold=True)
_SCENE = Style("serif", 13.5, 18, ACCENT, bold=True)
_STEP = CAPTION.scaled(0.8)
_LEAD = Style("sans", 8.4, 12, GREY)
_VERDICT = Style("sans", 9.6, 13, bold=True)
_TAIL = Style("sans", 8.8, 12)
_CARD_INSET, _FIRST_LINE_INDENT = 12, 16
_DIE = 17
_DICE_IN_THE_MARGIN = 4


def bookmark_of(heading: Heading) -> Bookmark:
    return Bookmark(heading.text, heading.depth, heading.anchor)


def _centred(label: str, title: str, style: Style) -> Iterator[Block]:
    """A label with no title takes the title’s place."""
    if title:
        yield from paragraph(label.upper(), CAPTION, COLUMN, CENTRE)
    yield from paragraph(title or label, style, COLUMN, CENTRE)


def chapter_opening(label: str, title: str, bookmark: Bookmark | None = None) -> Iterator[Block]:
    """A chapter's heading, for the top of a page."""
    yield Block(56).put(bookmark) if bookmark else Block(56)
    yield from _centred(label, title, _CHAPTER)
    rules = Block(34).line(COLUMN / 2 - 26, 12, 52, color=ACCENT, weight=1.4)
    yield rules.line(COLUMN / 2 - 26, 15, 52, color=ACCENT, weight=0.4)


def _heading(heading: Heading) -> Iterator[Block]:
    if not heading.text:
        yield Block(38, keep=True).write("*   *   *", PROSE.colored(ACCENT), COLUMN / 2, 26, CENTRE)
    elif heading.is_chapter:
        yield from chapter_opening(heading.label, heading.title, bookmark_of(heading))
    else:
        is_scene = heading.kind == "scene"
        yield Block(16 if is_scene else 24, keep=True)
        title = paragraph(heading.text, _SCENE, COLUMN)
        lines = title if is_scene else _centred(heading.label, heading.title, _SESSION)
        yield from together(chain([Block().put(bookmark_of(heading))], lines, [Block(5)]), with_next=True)
    if heading.note:
        yield from together(
            chain(paragraph(heading.note, ASIDE, COLUMN, CENTRE), [Block(10)]), with_next=True
        )


def _dice(line: Block, display: Display) -> None:
    """The dice that counted. The words give them all, so a handful, or dice that need a +N, are left out."""
    shown = [
        die(sides, _DIE, face) if group.guide else die(sides, _DIE, face, fill=WHITE)
        for group in display.groups
        for place, sides in enumerate(group.sides)
        if group.counts(place) and (face := group.signed_numeral(place))
    ]
    if len(shown) <= _DICE_IN_THE_MARGIN and not any(group.plus for group in display.groups):
        for place, drawn in enumerate(reversed(shown)):
            line.put(drawn, -8 - _DIE / 2 - place * (_DIE + 2), 12)


def _card(words: Description) -> Iterator[Block]:
    width = COLUMN - _CARD_INSET
    verdict = run_in(words.headline, _VERDICT, words.tail, _TAIL, width)
    lines = chain(paragraph(words.lead, _LEAD, width), verdict)
    for place, text in enumerate(lines):
        line = Block().add(text, x=_CARD_INSET)
        line.line(1, 0, 0, line.height, ACCENT if words.dice else HAIRLINE, 1.2)
        if place == 0 and words.dice:
            _dice(line, words.dice)
        yield line


def _runs_on(item: Item | None) -> bool:
    return isinstance(item, Paragraph) and item.style == "plain" and len(item.lines) == 1


def item_blocks(item: Item, previous: Item | None, *, with_dice: bool) -> Iterator[Block]:
    """With no cards among them, paragraphs are set as in a novel: indented, and with no space between."""
    if isinstance(item, Heading):
        yield from _heading(item)
        return
    is_indented = not with_dice and _runs_on(previous) and _runs_on(item)
    if not (is_indented or isinstance(previous, Heading)):
        yield _PROSE_COLUMN.gap(previous, item)
    if isinstance(item, Card):
        yield from together(_card(item.words))
        return
    label = (_("Aside") if item.style == "aside" else item.step) if isinstance(item, Paragraph) else ""
    for place, line in enumerate(_PROSE_COLUMN.item(item, _FIRST_LINE_INDENT if is_indented else 0)):
        if place == 0 and label:
            line.write(label.upper(), _STEP, -9, PROSE.baseline, RIGHT)
        yield line
