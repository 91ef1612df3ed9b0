"""The solo page: the loop, the oracle, sparks, plots and clocks, and then the tables that those call."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from pine_desktop.printing.layout.block import Block
from pine_desktop.printing.layout.flow import beside, paginate
from pine_desktop.printing.layout.page_parts import (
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
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.layout.style import STRONG, Style
from pine_desktop.printing.layout.tables import packed_tables, table_blocks
from pine_desktop.printing.layout.typesetting import passage
from pine_desktop.printing.sheets import solo_parts, solo_scheme
from pine_desktop.rules.state import State
from pine_desktop.text import cut_short
from pine_desktop.translation import _
from pine_desktop.wording.schemes import scheme_summary

_PLOT = Style("serif", 9.8, 13)
_GAP = 12
_LONGEST_SCHEME = 400


def _blocks(state: State, width: float, height: float) -> Iterator[Block]:
    game, overflow, across = state.game, Overflow(), (width - GUTTER) / 2
    keys = frozenset(game.tables_by_key())
    sparks = solo_parts.spark_tables(game)
    yield masthead(game, state.display_name, width, overflow)
    yield page_title(_("Playing solo"), _("No Guide? Go round the loop, and let the dice answer."), width)
    yield solo_parts.loop(width).add(Block(_GAP), solo_parts.oracle(game, width), Block(_GAP))
    if sparks:
        yield heading(_("Sparks"), width, _("Roll on both, and make of it what you will."))
        action, subject = (table_blocks(table, keys, across, height / 2) for table in sparks)
        yield from beside((0, action), (across + GUTTER, subject))
    if game.has_plots:
        calls = (
            _("Each name in brackets is one of the tables that follow.")
            if solo_parts.tables_called(game, game.patterns)
            else ""
        )
        yield heading(_("Plots"), width, f"{solo_parts.plot_aside(game)} {calls}".strip())
        yield from solo_parts.plots(game, _PLOT, width, 2)
        yield Block(_GAP - 2)
    yield solo_parts.clocks(width)
    yield from overflow.in_full(width)


def _later_blocks(state: State, width: float, height: float) -> Iterator[Block]:
    """Schemes, and every table that is rolled on and is not on the first page."""
    game, room = state.game, height
    sparks, schemes = solo_parts.spark_tables(game), solo_scheme.scheme_tables(game)
    if schemes:
        rules = solo_scheme.scheme_rules(game, width).add(Block(_GAP / 2))
        if summary := scheme_summary(state):
            rules.add(passage(cut_short(summary, _LONGEST_SCHEME), STRONG, width))
        yield rules.add(Block(_GAP))
        room -= rules.height
    texts = [*game.patterns, *(row.text for table in (*sparks, *schemes) for row in table.rows)]
    called = [table for table in solo_parts.tables_called(game, texts) if table not in (*sparks, *schemes)]
    yield from packed_tables([*schemes, *called], frozenset(game.tables_by_key()), width, height, room)


def solo_pages(state: State, paper: Paper) -> Iterator[Block]:
    width, height = text_width(paper), text_height(paper)
    bodies = paginate(_blocks(state, width, height), height, fill=partial(room_for_notes, width))
    if later := list(_later_blocks(state, width, height)):
        bodies = chain(bodies, paginate(later, height))
    return loose_pages(bodies, paper, CREDIT, _("Playing solo"))
