"""The solo page: the loop, the oracle, sparks, plots and clocks, and then the tables that those call."""

from collections.abc import Iterator
from functools import partial

from pine_desktop.printing import solo_parts
from pine_desktop.printing.block import Block
from pine_desktop.printing.flow import beside, paginate
from pine_desktop.printing.page_parts import (
    CREDIT,
    GUTTER,
    Overflow,
    heading,
    loose_pages,
    masthead,
    page_title,
    room_for_notes,
    text_height,
    text_width,
)
from pine_desktop.printing.paper import Paper
from pine_desktop.printing.style import Style
from pine_desktop.printing.tables import table_blocks
from pine_desktop.rules.state import State

_PLOT = Style("serif", 9.8, 13)
_GAP = 14


def _blocks(state: State, width: float, height: float) -> Iterator[Block]:
    game, overflow, across = state.game, Overflow(), (width - GUTTER) / 2
    keys = game.tables_by_key()
    sparks = [game.table(name) for name in (game.roles.action, game.roles.subject) if game.has_sparks]
    yield masthead(game, state.display_name, width, overflow)
    yield page_title("Playing solo", "No Guide? Go round the loop, and let the dice answer.", width)
    yield solo_parts.loop(width).add(Block(_GAP), solo_parts.oracle(game, width), Block(_GAP))
    if sparks:
        yield heading("Sparks", width, "Roll on both, and make of it what you will.")
        action, subject = (table_blocks(table, keys, across, height / 2) for table in sparks)
        yield from beside((0, action), (across + GUTTER, subject))
    if game.has_plots:
        calls = (
            "Each name in bold is one of the tables that follow."
            if solo_parts.tables_called(game, game.patterns)
            else ""
        )
        yield heading("Plots", width, f"{solo_parts.plot_aside(game)} {calls}".strip())
        yield from solo_parts.plots(game, _PLOT, width, 2)
        yield Block(_GAP - 2)
    yield solo_parts.clocks(width)
    yield from overflow.in_full(width)
    yield Block(_GAP)
    texts = [*game.patterns, *(row.text for table in sparks for row in table.rows)]
    for table in solo_parts.tables_called(game, texts):
        if table not in sparks:
            yield from table_blocks(table, keys, width, height)


def solo_pages(state: State, paper: Paper) -> Iterator[Block]:
    width, height = text_width(paper), text_height(paper)
    bodies = paginate(_blocks(state, width, height), height, fill=partial(room_for_notes, width))
    return loose_pages(bodies, paper, CREDIT, "Playing solo")
