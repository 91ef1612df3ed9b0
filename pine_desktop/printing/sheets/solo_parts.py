"""What the solo page and the book both show of playing alone, at any width."""

from collections.abc import Iterable, Iterator
from math import cos, sin, tau

from PySide6.QtCore import QRectF

from pine_desktop.drawing.shapes import dial_slices
from pine_desktop.printing.layout.block import CENTRE, LEFT, Block, Shape
from pine_desktop.printing.layout.flow import beside, together
from pine_desktop.printing.layout.ornaments import frame, pips
from pine_desktop.printing.layout.page_parts import GUTTER, heading, writing_lines
from pine_desktop.printing.layout.style import ACCENT, BODY, HEADING, NUMBER, SMALL, STRONG, TERM, Style
from pine_desktop.printing.layout.tables import with_calls
from pine_desktop.printing.layout.typesetting import fits, passage, rich_paragraph, shortened
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.story.clock import BANDS, SIZES, Clock, ClockKind, band
from pine_desktop.rules.tables.calls import calls_in, calls_of
from pine_desktop.rules.tables.table import Table, span_text
from pine_desktop.translation import _
from pine_desktop.wording.entries import STEP_PROMPTS
from pine_desktop.wording.story import ANSWER_TEXTS, ENDING_TEXTS
from pine_desktop.wording.terms import STEP_TEXTS

ODDS = _(
    "Ask a yes-or-no question and roll a d6. If yes is likely, roll two and keep the better answer; if it is "
    "unlikely, the worse. “And” strengthens an answer, and “but” weakens it."
)
_CLOCKS = _(
    "Fill a segment for each real step forward, clockwise from the top. From half full on, you may choose "
    "to end the story: roll 2d6, and add the number in the last segment that you filled."
)
_WIDE = 400


def has_solo_page(game: Game) -> bool:
    return game.has_plots or game.has_sparks


def spark_tables(game: Game) -> list[Table]:
    return [game.table(game.roles.action), game.table(game.roles.subject)] if game.has_sparks else []


def tables_called(game: Game, texts: Iterable[str]) -> list[Table]:
    """The tables that the texts call, then those that these tables call, and so on."""
    known, keys = game.tables_by_key(), list(calls_in(texts))
    seen = set(keys)
    for key in keys:
        further = [other for other in calls_of(known[key]) if other not in seen] if key in known else []
        seen.update(further)
        keys += further
    return [known[key] for key in keys if key in known]


def loop(width: float) -> Block:
    across = (width - 2 * GUTTER) / 3
    questions = [passage(question, BODY, across - 12, CENTRE) for question in STEP_PROMPTS.values()]
    block = Block(28 + max(question.height for question in questions))
    for place, (step, question) in enumerate(zip(STEP_PROMPTS, questions, strict=True)):
        x = place * (across + GUTTER)
        block.put(frame(across, block.height, 5), x).write(
            STEP_TEXTS[step], HEADING, x + across / 2, 18, CENTRE
        )
        block.put(question, x + 6, 22)
        if place:
            block.write("→", NUMBER, x - GUTTER / 2, block.height / 2 + 3, CENTRE)
    return block


def oracle_faces(game: Game, width: float) -> Block:
    answers, step = Block(), width / len(game.oracle)
    for place, answer in enumerate(game.oracle):
        text, x, is_wide = game.words_for(answer) or ANSWER_TEXTS[answer], place * step, width > _WIDE
        room = step - (28 if is_wide else 2)
        style = TERM if fits(text, TERM, room) else TERM.scaled(0.75)
        words = shortened(text, style, room, 5, LEFT if is_wide else CENTRE)
        left, top = (26, max(0, 10.5 - words.height / 2)) if is_wide else (1, 22)
        answers.put(pips(place + 1, 20), x if is_wide else x + step / 2 - 10).put(words, x + left, top)
        answers.height = max(answers.height, 20, top + words.height)
    return answers


def oracle(game: Game, width: float) -> Block:
    return heading(_("The oracle"), width).add(
        passage(ODDS, BODY, width), Block(5), oracle_faces(game, width)
    )


def plot_aside(game: Game) -> str:
    count = len(game.patterns)
    return {1: "", 5: _("Roll a d6.")}.get(count, _("Roll a d6 until it shows one of these."))


def plots(game: Game, style: Style, width: float, gap: float) -> Iterator[Block]:
    rows, keys = list(enumerate(game.patterns, 1)), game.tables_by_key()
    if len(rows) == 1:
        yield from rich_paragraph(with_calls(rows[0][1], style, keys), width)
        yield Block(gap)
        return
    side = style.leading - 2
    for face, text in (*rows, (6, _("Roll two different plots, and combine them."))):
        words = rich_paragraph(with_calls(text, style, keys), width - side - 8)
        yield from together(
            beside((0, [Block(style.leading).put(pips(face, side), 0, 1)]), (side + 8, words))
        )
        yield Block(gap)


def _dial(size: int, radius: float) -> Block:
    """Each segment from which the clock can be resolved shows its bonus."""
    clock, dial = Clock(id=0, kind=ClockKind.STORY, title="", size=size), Block()
    for filled, piece in enumerate(dial_slices(size, QRectF(-radius, -radius, 2 * radius, 2 * radius)), 1):
        dial.put(Shape(piece, ACCENT, 0.8))
        if not clock.steps_needed(filled):
            turn = tau * (filled - 0.5) / size
            x, y = sin(turn) * radius * 0.72, -cos(turn) * radius * 0.72
            dial.write(f"+{clock.bonus(filled)}", SMALL, x, y + 2.6, CENTRE)
    return dial


def endings(gap: float, width: float) -> Block:
    labels = {}
    for ending in BANDS:
        totals = [total for total in range(2, 13) if band(total) is ending]
        span = {
            BANDS[0]: _("{total} or less", total=totals[-1]),
            BANDS[-1]: _("{total} or more", total=totals[0]),
        }
        labels[span.get(ending, span_text(totals[0], totals[-1]))] = ENDING_TEXTS[ending]
    needed = sum(NUMBER.width(label) + STRONG.width(text) for label, text in labels.items())
    scale = min(1, (width - 15 - 2 * gap) / needed)
    bands, x = Block(BODY.leading), 0.0
    for label, text in labels.items():
        for words, style, space in ((label, NUMBER, 5), (text, STRONG, gap)):
            bands.write(words, style.scaled(scale), x, style.baseline)
            x += style.scaled(scale).width(words) + space
    return bands


def clocks(width: float) -> Block:
    is_wide, across = width > _WIDE, (width - 2 * GUTTER) / 3
    radius = 38 if is_wide else 31
    dials = Block(2 * radius if is_wide else 2 * radius + 11)
    for place, size in enumerate(SIZES[ClockKind.STORY]):
        x = place * (across + GUTTER)
        if is_wide:
            dials.put(_dial(size, radius), x + radius, radius)
            x += 2 * radius + 8
            dials.write(_("Goal, in {size} steps", size=size), SMALL, x, 9, room=across - 2 * radius - 8).put(
                writing_lines(across - 2 * radius - 8, 68), x, 8
            )
        else:
            dials.put(_dial(size, radius), x + across / 2, radius)
            dials.write(_("A story in {size} steps", size=size), SMALL, x + across / 2, dials.height, CENTRE)
    words = passage(_CLOCKS, BODY, width).add(Block(3), endings(18 if is_wide else 11, width))
    return Block().add(heading(_("Story clocks"), width), words, Block(8), dials)
