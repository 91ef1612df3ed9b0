"""The solo page: the loop, the oracle, sparks, plots, and clocks to fill in."""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest
from math import ceil, cos, sin, tau

from PySide6.QtCore import QRectF

from pine_desktop.drawing.shapes import dial_slices
from pine_desktop.printing.block import CENTRE, Block, Shape
from pine_desktop.printing.flow import beside, paginate, together
from pine_desktop.printing.guide_page import page_title, room_for_notes
from pine_desktop.printing.ornaments import frame, pips
from pine_desktop.printing.page_parts import (
    CREDIT,
    Overflow,
    heading,
    loose_pages,
    masthead,
    text_height,
    text_width,
    writing_lines,
)
from pine_desktop.printing.paper import Paper
from pine_desktop.printing.sheet_parts import GUTTER
from pine_desktop.printing.style import BODY, GREEN, HEADING, NUMBER, SMALL, STRONG, TERM, Style
from pine_desktop.printing.typesetting import paragraph, passage
from pine_desktop.rules.clock import BANDS, SIZES, Clock, ClockKind, band
from pine_desktop.rules.game import Game
from pine_desktop.rules.state import State
from pine_desktop.rules.table import Table, span_text
from pine_desktop.rules.table_roll import CALL
from pine_desktop.rules.wording.entries import STEP_PROMPTS

_ODDS = (
    "Ask a yes-or-no question and roll a d6. If yes is likely, roll two and keep the better answer; if it is "
    "unlikely, the worse. “And” strengthens an answer, and “but” weakens it."
)
_CLOCKS = (
    "Fill a segment for each real step forward, clockwise from the top. From half full on, you may choose "
    "to end the story: roll 2d6, and add the number in the last segment that you filled."
)
_PLOT = Style("serif", 9.8, 13)
_TABLE_NAME = Style("serif", 10.5, 16, bold=True)
_ROWS_IN_A_BAND = 12
_GAP = 16


def _loop(width: float) -> Block:
    across, block = (width - 2 * GUTTER) / 3, Block(40)
    for place, (step, question) in enumerate(STEP_PROMPTS.items()):
        x = place * (across + GUTTER)
        block.put(frame(across, 40, 5), x).write(step.capitalize(), HEADING, x + across / 2, 18, CENTRE)
        block.write(question, BODY, x + across / 2, 31, CENTRE)
        if place:
            block.write("→", NUMBER, x - GUTTER / 2, 23, CENTRE)
    return block


def _oracle(game: Game, width: float) -> Block:
    answers, step = Block(20), width / len(game.oracle)
    for place, answer in enumerate(game.oracle):
        answers.put(pips(place + 1, 20), place * step).write(answer, TERM, place * step + 26, 14)
    return heading("The oracle", width).add(passage(_ODDS, BODY, width), Block(5), answers)


def _spark_table(table: Table, width: float) -> Iterator[Block]:
    """In as many columns as its words allow, read downward in bands."""
    longest = nlargest(40, (row.text[:80] for row in table.rows), key=len)
    numbers = nlargest(40, (span_text(row.min, row.max) for row in table.rows), key=len)
    indent = min(max(map(NUMBER.width, numbers), default=0) + 5, width / 2)
    widest = max(map(BODY.width, longest), default=0)
    columns = max(1, min(3, int(width // (indent + widest + 4))))
    across = width / columns
    yield from paragraph(f"{table.name} ({table.dice})", _TABLE_NAME, width)
    for start in range(0, len(table.rows), _ROWS_IN_A_BAND * columns):
        rows = table.rows[start : start + _ROWS_IN_A_BAND * columns]
        down = ceil(len(rows) / columns)
        lines: list[list[Block]] = [[] for _ in range(columns)]
        for place, row in enumerate(rows):
            number = paragraph(span_text(row.min, row.max), NUMBER, indent)
            lines[place // down] += beside(
                (0, number), (indent, paragraph(row.text, BODY, across - indent - 3))
            )
        if start and columns > 1:
            yield Block(BODY.leading)
        yield from beside(*((place * across, column) for place, column in enumerate(lines)))


def _plots(game: Game, width: float) -> Iterator[Block]:
    patterns = [CALL.sub(r"[\1]", pattern) for pattern in game.plots]
    for face, text in enumerate([*patterns, "Roll two different plots, and combine them."], 1):
        yield from beside(
            (0, [Block(13).put(pips(face, 11), 0, 1)]), (18, paragraph(text, _PLOT, width - 18))
        )
        yield Block(2)


def _dial(size: int, radius: float) -> Block:
    """Each segment from which the clock can be resolved shows its bonus."""
    clock, dial = Clock(id=0, kind=ClockKind.STORY, title="", size=size), Block()
    for filled, piece in enumerate(dial_slices(size, QRectF(-radius, -radius, 2 * radius, 2 * radius)), 1):
        dial.put(Shape(piece, GREEN, 0.8))
        if not clock.steps_needed(filled):
            turn = tau * (filled - 0.5) / size
            x, y = sin(turn) * radius * 0.72, -cos(turn) * radius * 0.72
            dial.write(f"+{clock.bonus(filled)}", SMALL, x, y + 2.6, CENTRE)
    return dial


def _clocks(width: float) -> Block:
    bands, x = Block(BODY.leading), 0.0
    for ending in BANDS:
        totals = [total for total in range(2, 13) if band(total) is ending]
        span = {BANDS[0]: f"{totals[-1]} or less", BANDS[-1]: f"{totals[0]} or more"}
        label = span.get(ending, span_text(totals[0], totals[-1]))
        bands.write(label, NUMBER, x, NUMBER.baseline)
        x += NUMBER.width(label) + 5
        bands.write(ending.capitalize(), STRONG, x, STRONG.baseline)
        x += STRONG.width(ending.capitalize()) + 18
    across, radius = (width - 2 * GUTTER) / 3, 38
    dials = Block(2 * radius)
    for place, size in enumerate(SIZES[ClockKind.STORY]):
        x = place * (across + GUTTER)
        dials.put(_dial(size, radius), x + radius, radius)
        x += 2 * radius + 8
        dials.write(f"Goal, in {size} steps", SMALL, x, 9).put(
            writing_lines(across - 2 * radius - 8, 68), x, 8
        )
    return Block().add(
        heading("Story clocks", width), passage(_CLOCKS, BODY, width), Block(3), bands, Block(8), dials
    )


def _blocks(state: State, width: float) -> Iterator[Block]:
    game, overflow, across = state.game, Overflow(), (width - GUTTER) / 2
    yield masthead(game.title, state.display_name, width, overflow)
    yield page_title("Playing solo", "No Guide? Go round the loop, and let the dice answer.", width)
    yield _loop(width).add(Block(_GAP), _oracle(game, width), Block(_GAP))
    yield heading("Sparks", width, "Roll on both, and make of it what you will.")
    action, subject = (
        _spark_table(game.table(name), across) for name in (game.roles.action, game.roles.subject)
    )
    yield from beside((0, action), (across + GUTTER, subject))
    yield Block(_GAP)
    yield heading("Plots", width, "Roll a d6, then roll or invent each term in brackets.")
    yield from together(_plots(game, width))
    yield Block(_GAP - 2)
    yield _clocks(width)
    yield from overflow.in_full(width)


def solo_pages(state: State, paper: Paper) -> Iterator[Block]:
    width = text_width(paper)
    bodies = paginate(_blocks(state, width), text_height(paper), fill=partial(room_for_notes, width))
    return loose_pages(bodies, paper, CREDIT, "Playing solo")
