"""Character sheets, filled in or blank: one to a page, or two."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain, islice

from pine_desktop.journal.plain_text import plain_text
from pine_desktop.printing.layout.block import Block
from pine_desktop.printing.layout.flow import paginate, whole
from pine_desktop.printing.layout.ornaments import dashes
from pine_desktop.printing.layout.page_parts import (
    GUTTER,
    MARGIN,
    footer,
    heading,
    loose_pages,
    masthead,
    text_height,
    text_width,
    writing_lines,
    written,
)
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.layout.prose import ProseColumn
from pine_desktop.printing.layout.style import ENTRY, HEADING, SMALL, Style
from pine_desktop.printing.layout.typesetting import fits, shortened, squeezed
from pine_desktop.printing.sheets.rolling_aid import GUIDE_ROLLS, PLAYER_ROLLS, how_to_roll, ladder, results
from pine_desktop.printing.sheets.sheet_parts import SheetParts
from pine_desktop.rules.character import Character
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.sheet import Sheet
from pine_desktop.rules.state import State
from pine_desktop.text import dotted
from pine_desktop.translation import _

_HALF_TOP, _HALF_FOOT = 24, 36
_NOTES = Style("serif", 10.5, 14.5)
_FOOTNOTE = _("Pine Desktop · an unofficial sheet for Pine")


def _dateline(state: State, who: Character | None) -> str:
    return (
        dotted(state.display_name, (_("Session {session}", session=state.session) if state.session else ""))
        if who
        else ""
    )


def _continued(who: Character | None, width: float) -> Block:
    return shortened(who.display_name if who else "", HEADING, width).add(Block(6))


def _is_plain(who: Sheet) -> bool:
    """Whether the notes can stand on ruled lines."""
    return all(
        isinstance(block, ProseEntry) and block.style == "plain" and not (block.italic or block.bold)
        for block in who.notes
    )


def _notes(who: Sheet, pictures: Mapping[str, bytes], width: float, tallest: float) -> Iterator[Block]:
    if _is_plain(who):
        return written(plain_text(who.notes), width)
    return chain([Block(4, keep=True)], ProseColumn(_NOTES, width, tallest).page(who.notes, pictures))


def full_sheet(
    state: State, who: Sheet | None, paper: Paper, pictures: Mapping[str, bytes]
) -> Iterator[Block]:
    width, parts, filled = text_width(paper), SheetParts(state, who, half=False), who or Sheet(id=0)
    across = (width - GUTTER) / 2
    top = masthead(state.game, _dateline(state, who) or _("Character sheet"), width, parts.overflow)
    gap = Block(text_height(paper) / 14 - 35)  # a little more air on the taller paper
    top.add(Block(16), parts.identity(width), gap, parts.abilities(width))
    top.add(gap, parts.condition(width), gap)
    top.put(
        parts.lined("equipment", _("Signature equipment"), across, 3 * ENTRY.leading, filled.equipment),
        0,
        top.height,
    )
    top.add(parts.nemesis(across), x=across + GUTTER)
    top.add(gap, heading(_("Rolling"), width), how_to_roll(width), results(width, filled.damage))
    top.add(gap, heading(_("Notes"), width))
    top.height -= 3
    blocks = chain([top], _notes(filled, pictures, width, 300), parts.overflow.in_full(width))
    bodies = paginate(
        blocks, text_height(paper), head=_continued(who, width), fill=partial(parts.ruled, "notes", width)
    )
    return loose_pages(bodies, paper, _FOOTNOTE, _("Character sheet"))


def book_sheet(game: Game, width: float, height: float) -> Block:
    """A blank sheet on one small page. Text is shortened to fit, since the book has it in full."""
    parts, across, gap = (
        SheetParts(State(title="", game=game), None, half=False),
        (width - GUTTER) / 2,
        Block(9),
    )
    page = masthead(game, _("Character sheet"), width, parts.overflow)
    page.add(gap, parts.identity(width), gap, parts.abilities(width), gap, parts.condition(width), Block(5))
    page.put(
        parts.lined("equipment", _("Signature equipment"), across, 3 * ENTRY.leading, ""), 0, page.height
    )
    page.add(parts.nemesis(across), gap, x=across + GUTTER)
    table = results(width, 0, narrow=True).add(gap)
    if page.height + table.height <= height:
        page.add(table)
    if (room := height - page.height - 12) >= ENTRY.leading:
        page.add(parts.lined("notes", _("Notes"), width, room, ""))
    return page


def _short_notes(
    parts: SheetParts, who: Sheet, pictures: Mapping[str, bytes], width: float, room: float
) -> tuple[Block, bool]:
    """The notes in a half sheet's small space, and whether they fit there."""
    text = plain_text(who.notes)
    if _is_plain(who) and fits(text, ENTRY, width, int(room // ENTRY.leading)):
        return parts.lined("notes", _("Notes"), width, room, text), True
    has_pictures = not all(isinstance(block, ProseEntry) for block in who.notes)
    is_short, blocks = whole(ProseColumn(_NOTES.scaled(0.75), width).page(who.notes, pictures), room - 3)
    if is_short and not has_pictures:
        return heading(_("Notes"), width).add(*blocks), True
    return parts.lined("notes", _("Notes"), width, room, _("They follow in full.")), False


def _half_sheet(
    state: State, who: Sheet | None, paper: Paper, pictures: Mapping[str, bytes], place: int
) -> Iterator[Block]:
    width, parts, filled = (
        text_width(paper),
        SheetParts(state, who, half=True, place=place),
        who or Sheet(id=0),
    )
    height = paper.height / 2 - _HALF_TOP - _HALF_FOOT
    right = 288
    left = width - right - GUTTER
    top = parts.identity(width).add(
        Block(7), parts.abilities(width), Block(7), parts.condition(width), Block(3)
    )
    own = parts.lined("equipment", _("Signature equipment"), left, 20, filled.equipment)
    own.add(Block(7), parts.nemesis(left), Block(7))
    notes, is_short = _short_notes(parts, filled, pictures, left, height - top.height - own.height - 10)
    own.add(notes)
    rules = squeezed(f"{PLAYER_ROLLS} {GUIDE_ROLLS}", SMALL, right, 3)
    rules.add(Block(2), ladder(right, 22), Block(2), results(right, filled.damage, narrow=True))
    top.put(own, 0, top.height).put(rules, left + GUTTER, top.height)
    top.height = height
    titles = dotted(state.game.display_name, _dateline(state, who))
    foot = footer(
        parts.overflow.fit(_("Game"), titles, SMALL, width - 110), width, _("Pine Desktop · unofficial")
    )
    in_full = chain([heading(_("Notes, in full"), width)], _notes(filled, pictures, width, height - 110))
    blocks = chain([top], () if is_short else in_full, parts.overflow.in_full(width))
    for body in paginate(blocks, height, head=_continued(who, width), fill=partial(writing_lines, width)):
        yield Block().put(body, MARGIN, _HALF_TOP).put(foot, MARGIN, _HALF_TOP + height + 5)


def half_sheets(
    state: State, party: Iterable[Sheet | None], paper: Paper, pictures: Mapping[str, bytes]
) -> Iterator[Block]:
    """Two to a page, with a line to cut along."""
    halves = chain.from_iterable(
        _half_sheet(state, who, paper, pictures, place % 2) for place, who in enumerate(party)
    )
    while pair := list(islice(halves, 2)):
        page = Block().put(dashes(paper.width - 36), 18, paper.height / 2)
        for place, half in enumerate(pair):
            page.put(half, 0, place * paper.height / 2)
        yield page
