"""The game's own pages in its book: chapters, starting pages and ready-made characters."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from pine_desktop.printing.book.style import BAND_ROOM, Column
from pine_desktop.printing.layout.block import Block, Bookmark
from pine_desktop.printing.layout.flow import paginate, together
from pine_desktop.printing.layout.page_parts import GUTTER, heading, writing_lines
from pine_desktop.printing.layout.prose import ProseColumn
from pine_desktop.printing.layout.style import ACCENT, CAPTION, ENTRY, HEADING
from pine_desktop.printing.layout.tables import table_blocks
from pine_desktop.printing.layout.typesetting import paragraph, shortened
from pine_desktop.printing.sheets.sheet_parts import SheetParts
from pine_desktop.rules.entries import Block as PageBlock
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.game.game import Game, table_key
from pine_desktop.rules.game.pages import GamePage, ReadyMade, picture_keys, placed_name
from pine_desktop.rules.state import State
from pine_desktop.text import dotted
from pine_desktop.translation import _
from pine_desktop.wording.story import CAST_KIND_TEXTS

READY_MADE = Bookmark(_("Ready-made characters"))

_SECRET = _("For the Guide only").upper()
_LABEL = CAPTION.scaled(0.8)
_SECRET_INDENT = 11
_ROOM_FOR_HEADINGS = 150  # above a table or a picture that shares their page
_LEVELS = {"heading": 1, "subheading": 2}


def _level(block: PageBlock) -> int:
    """3 for what is no heading."""
    return _LEVELS.get(block.style, 3) if isinstance(block, ProseEntry) else 3


def _without_bare_headings(blocks: Sequence[PageBlock]) -> list[PageBlock]:
    """Where all that stood under a heading was secret, the players' edition has no use for it."""
    kept: list[PageBlock] = []
    for block in reversed(blocks):
        if _level(block) == 3 or (kept and _level(kept[-1]) > _level(block)):
            kept.append(block)
    return kept[::-1]


def _label(text: str) -> Block:
    return Block(_LABEL.leading + 2, keep=True).write(text, _LABEL, 0, _LABEL.baseline)


def _ruled_off(blocks: Iterable[Block]) -> Iterator[Block]:
    """Indented, beside a rule that marks it as secret."""
    for block in chain([_label(_SECRET)], blocks):
        line = Block(block.height, block.keep).put(block, _SECRET_INDENT)
        yield line.line(1, 0, 0, block.height, ACCENT, 1.6)


def page_blocks(game: Game, page: GamePage, column: Column, height: float) -> Iterator[Block]:
    """`height` is a page's room for text."""
    tables, room = game.tables_by_key(), height - BAND_ROOM - _ROOM_FOR_HEADINGS
    pictures = {key: game.picture(key) for key in picture_keys([page])}
    blocks = [each for each in page.blocks if not isinstance(each, ProseEntry) or each.text.strip()]
    blocks = _without_bare_headings(blocks) if game.is_for_players else blocks

    def setting(block: PageBlock) -> tuple[bool, int]:
        is_table = table_key(placed_name(block)) in tables
        return block.is_secret and not page.is_secret, block.id if is_table else -1

    previous = None
    for (is_secret, table_id), neighbours in groupby(blocks, setting):
        run, width = list(neighbours), column.width - is_secret * _SECRET_INDENT
        if table_id < 0:
            lines = ProseColumn(column.text, width, room * 0.9).page(run, pictures)
        else:
            lines = table_blocks(tables[table_key(placed_name(run[0]))], frozenset(tables), width, room)
        if previous:
            is_heading = _level(previous) < 3
            yield Block(column.gap(0.4 if is_heading else 1.6 if _level(run[0]) < 3 else 1).height, keep=True)
        yield from _ruled_off(lines) if is_secret else lines
        previous = run[-1]
    yield column.gap()


def chapter_blocks(game: Game, page: GamePage, column: Column, height: float) -> Iterator[Block]:
    if page.is_secret:
        yield _label(_SECRET)
    yield from page_blocks(game, page, column, height)


def starting_pages(game: Game, column: Column, height: float) -> Iterator[Block]:
    for place, page in enumerate(game.starting_pages):
        title = list(
            paragraph(page.display_name, column.text.scaled(1.3).emphasised(bold=True), column.width)
        )
        title[0].put(Bookmark(page.display_name, 1, page.key))
        label = _label(dotted(CAST_KIND_TEXTS[page.kind].upper(), _SECRET if page.is_secret else ""))
        if place:
            label.line(0, -4, column.width)
        yield from together(
            [column.gap(1.2 if place else 0), label, *title, Block(2)], with_next=not page.is_blank
        )
        yield from page_blocks(game, page, column, height)


def ready_made_sheet(game: Game, page: ReadyMade, width: float, height: float) -> Iterator[Block]:
    """Page bodies: one, unless the notes are long."""
    parts = SheetParts(State(title="", game=game), page.sheet.character, half=False)
    across, gap = (width - GUTTER) / 2, Block(9)
    top = Block().put(READY_MADE) if page is game.characters[0] else Block()
    top.put(Bookmark(page.display_name, 1, page.key)).add(_label(_SECRET) if page.is_secret else Block())
    top.add(parts.identity(width), gap, parts.abilities(width), gap, parts.condition(width), Block(5))
    top.put(
        parts.lined("equipment", _("Signature equipment"), across, 3 * ENTRY.leading, page.equipment),
        0,
        top.height,
    )
    top.add(parts.nemesis(across), gap, x=across + GUTTER).add(heading(_("Notes"), width))
    notes = page_blocks(game, page, Column(width, is_leaflet=True), height)
    return paginate(
        chain([top], notes, parts.overflow.in_full(width)),
        height,
        head=shortened(page.display_name, HEADING, width).add(Block(6)),
        fill=lambda room: writing_lines(width, room),
    )
