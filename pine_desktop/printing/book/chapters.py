"""What is in a game's book, in order. Whatever the game leaves out has no chapter."""

from collections.abc import Callable, Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from pine_desktop.moves.story.plots import roll_plot
from pine_desktop.printing.book import character as book_character
from pine_desktop.printing.book import rules as book_rules
from pine_desktop.printing.book.style import BAND_ROOM, Column, example_panel, index_line, table_index
from pine_desktop.printing.book.written import READY_MADE, chapter_blocks, starting_pages
from pine_desktop.printing.layout.block import LEFT, Block, Bookmark
from pine_desktop.printing.layout.flow import together
from pine_desktop.printing.layout.page_parts import heading
from pine_desktop.printing.layout.style import ACCENT, BODY, SMALL, Style
from pine_desktop.printing.layout.tables import bookmark_of, packed_tables, table_blocks
from pine_desktop.printing.layout.typesetting import fits, paragraph, passage
from pine_desktop.printing.sheets import solo_parts, solo_scheme
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.game.sharing import placed_keys
from pine_desktop.rules.state import State
from pine_desktop.rules.tables.calls import calls_of
from pine_desktop.rules.tables.table import Table
from pine_desktop.text import folded, isolated
from pine_desktop.translation import _

SHEET = Bookmark(_("Character sheet"))
WELCOME = Bookmark(_("Welcome"))
CREDITS = Bookmark(_("Credits"))

_PREMISE = Style("italic", 13, 18.5, ACCENT)
_CONTENTS = Style("serif", 10.6, 18)
_SOURCES = _(
    "The rules are those of Pine, from the Pine SRD (thecloudtender.com), in our own words and with our own "
    "rulings where it is silent."
)
_SOLO_SOURCE = _("The solo procedures are from Pine Shallows, by Peter Eijk.")
_UNOFFICIAL = _(
    "This book is unofficial, and was laid out by Pine Desktop. Drop its PDF on that app to play it there."
)


class Chapter(NamedTuple):
    bookmark: Bookmark
    blocks: Iterator[Block]
    example: Callable[[Game, Column], Block | None] | None = (
        None  # for the foot of the page, if there is room
    )


def _plots(game: Game, column: Column) -> Iterator[Block]:
    tables = solo_parts.tables_called(game, game.patterns)
    calls = _("For each name in brackets, roll on that table and put in what you get.") if tables else ""
    yield from column.say(
        "",
        " ".join(
            filter(None, (_("Every story needs something to go wrong."), solo_parts.plot_aside(game), calls))
        ),
    )
    yield column.gap(0.6)
    yield from solo_parts.plots(game, column.text, column.width, column.gap(1.1).height)
    if tables and not column.is_leaflet:
        yield from column.heading(_("Their tables"), _("and pages"))
        yield from table_index(tables, column.width)


def _example_plot(game: Game, column: Column) -> Block | None:
    if not solo_parts.tables_called(game, game.patterns):
        return None
    plot = roll_plot(State(title="", game=game), Roller(Random(game.title))).state.plot
    return example_panel([(plot.text, column.text.emphasised(italic=True))], column.width) if plot else None


def _prompts(game: Game) -> Iterator[tuple[str, list[Table]]]:
    if game.has_sparks:
        yield (
            _("For a spark of an idea, roll on both of these."),
            solo_parts.spark_tables(game),
        )
    if hooks := game.generator("hooks"):
        yield _("To open a scene, roll a hook."), [hooks]
    if complications := game.generator("complications"):
        yield (
            _(
                "For a twist, roll this and a d6. On a 1 it involves a loose end; "
                "on a 2, someone you have met; on a 3, your nemesis."
            ),
            [complications],
        )


def _when_stuck(game: Game, width: float) -> Iterator[Block]:
    if prompts := list(_prompts(game)):
        yield heading(_("When you are stuck"), width)
        for words, tables in prompts:
            row = passage(words, BODY, width - 112)
            links = Block().add(*(index_line(bookmark_of(each), BODY, 100, 12) for each in tables))
            yield Block(max(row.height, links.height) + 2).put(row).put(links, width - 100)
        yield Block(10)


def _solo(game: Game, column: Column) -> Iterator[Block]:
    width = column.width
    lead = column.say("", _("With no Guide, roll for both sides and go round these three steps."))
    yield from together(lead, with_next=True)
    yield solo_parts.loop(width).add(Block(13), solo_parts.oracle(game, width), Block(13))
    yield from _when_stuck(game, width)
    yield solo_parts.clocks(width)
    if game.roles.schemes:
        yield Block(13)
        yield solo_scheme.scheme_rules(game, width).add(Block(8))
        yield from table_index(solo_scheme.scheme_tables(game), width)


def _solo_in_brief(game: Game, column: Column) -> Iterator[Block]:
    """The solo rules as text alone, for when there is no room to draw the loop and the clocks."""
    yield from column.say_with_lead(
        _("**With no Guide,** roll for both sides. Frame a scene, act in it, and resolve it.")
    )
    yield from column.say(_("The oracle."), solo_parts.ODDS)
    yield solo_parts.oracle_faces(game, column.width).add(column.gap(1.4))
    yield from column.say_with_lead(
        _(
            "**A story clock** is a circle of 6, 8 or 10 segments. Fill one for each real step forward. "
            "From half full on, you may end the story with 2d6: add 1 if it is over half full, or 2 "
            "instead if at most one is empty."
        ),
    )
    yield solo_parts.endings(11, column.width).add(column.gap(1.4))
    for place, rule in enumerate(solo_scheme.RULES if game.roles.schemes else ()):
        yield from column.say("" if place else _("Schemes."), rule)
    yield from _when_stuck(game, column.width)


def _tables(game: Game, tables: list[Table], column: Column, height: float) -> Iterator[Block]:
    notes = []
    if any(table.formula.digits for table in game.tables):
        notes.append(_("For a d66, roll two d6s: one for the tens and one for the ones."))
    if any(table.dice == "d666" for table in game.tables):
        notes.append(_("A d666 has a third, for the hundreds."))
    keys = frozenset(game.tables_by_key())
    if any(key in keys for table in game.tables for key in calls_of(table)):
        notes.append(_("A name in brackets is another table to roll on."))
    intro = Block().add(*column.say("", " ".join(notes))) if notes else Block()
    intro.keep = True
    yield intro
    if column.is_leaflet:
        for table in tables:
            yield from table_blocks(table, keys, column.width, height)
    else:
        yield from packed_tables(tables, keys, column.width, height, height - BAND_ROOM - intro.height)


def chapters(game: Game, column: Column, height: float) -> Iterator[Chapter]:
    """The chapters between the contents and the sheet. `height` is a page's room for text."""
    making = book_character.making_a_character(game, column)
    yield Chapter(Bookmark(_("Making a character")), making, book_character.example_character)
    yield Chapter(Bookmark(_("How to play")), book_rules.rolling(game, column))
    yield Chapter(Bookmark(_("Stress and recovery")), book_rules.stress(game, column))
    if game.nemeses:
        yield Chapter(
            Bookmark(_("Nemeses") if game.nemeses[1:] else _("The nemesis")), book_rules.nemeses(game, column)
        )
    for page in game.chapters:
        if not page.is_blank:
            yield Chapter(
                Bookmark(page.display_name, key=page.key), chapter_blocks(game, page, column, height)
            )
    if game.starting_pages:
        yield Chapter(
            Bookmark(_("For the notebook"), key="starting pages"), starting_pages(game, column, height)
        )
    if game.has_plots:
        yield Chapter(Bookmark(_("Plots")), _plots(game, column), _example_plot)
    if solo_parts.has_solo_page(game):
        solo = _solo if column.has_examples else _solo_in_brief
        yield Chapter(Bookmark(_("Playing solo")), solo(game, column))
    placed = placed_keys(game.pages)
    if rest := [table for key, table in game.tables_by_key().items() if key not in placed]:
        yield Chapter(Bookmark(_("Tables")), _tables(game, rest, column, height))


def _opening(game: Game, column: Column, rest: list[Chapter]) -> Iterator[Block]:
    if fits(game.premise, _PREMISE, column.width, 8):
        yield from paragraph(game.premise, _PREMISE, column.width)
        yield column.gap(1.4 if game.premise.strip() else 0)
    else:
        yield from column.prose(game.premise)
    yield from column.say_with_lead(
        _("**You need** pencils, a sheet each, and a few each of d4, d6, d8, d10 and d12.")
    )
    yield from column.heading(_("Contents"))
    for bookmark in (
        *(chapter.bookmark for chapter in rest),
        *([READY_MADE] if game.characters else []),
        SHEET,
    ):
        yield index_line(bookmark, _CONTENTS, column.width, _CONTENTS.leading)
    if game.tables:
        index = table_index(sorted(game.tables, key=lambda table: folded(table.name)), column.width)
        yield from together(chain(column.heading(_("The tables")), index))


def opening(game: Game, column: Column, rest: list[Chapter]) -> Chapter:
    """The premise and the contents."""
    return Chapter(WELCOME, _opening(game, column, rest))


def credit_lines(game: Game, width: float, style: Style = SMALL, align: float = LEFT) -> Iterator[Block]:
    own = _("By {author}.", author=isolated(game.author.strip().rstrip("."))) if game.author.strip() else ""
    sources = f"{_SOURCES} {_SOLO_SOURCE}" if solo_parts.has_solo_page(game) else _SOURCES
    edition = _("Edition {edition}.", edition=game.edition) if game.edition > 1 else ""
    for text in (" ".join(filter(None, (own, edition, game.licence))), f"{sources} {_UNOFFICIAL}"):
        if text.strip():
            yield from paragraph(text, style, width, align)
            yield Block(style.leading / 2)
