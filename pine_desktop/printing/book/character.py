"""The book's chapter on making a character."""

from collections.abc import Iterator
from random import Random

from pine_desktop.printing.book.style import Column, example_panel, index_line
from pine_desktop.printing.layout.block import CENTRE, Block
from pine_desktop.printing.layout.flow import beside, together
from pine_desktop.printing.layout.ornaments import die, frame, wash
from pine_desktop.printing.layout.page_parts import GUTTER
from pine_desktop.printing.layout.style import ACCENT, BODY, HEADING, SMALL, TERM, WHITE, Style
from pine_desktop.printing.layout.tables import bookmark_of
from pine_desktop.printing.layout.typesetting import paragraph
from pine_desktop.rules.character import Build
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.story.plot import capitalised
from pine_desktop.rules.tables.rolling import roll_text
from pine_desktop.text import dotted
from pine_desktop.translation import _

_STEP = Style("sans", 9.5, 0, WHITE, bold=True)
_INDENT = 23


def _step(number: int, text: str, column: Column) -> Iterator[Block]:
    first, *others = column.say_with_lead(text, indent=_INDENT)
    top = column.text.leading / 2 - 7.5
    yield first.put(wash(15, 15, ACCENT, 7.5), 0, top).write(str(number), _STEP, 7.5, top + 10.8, CENTRE)
    yield from others


def _or_roll(game: Game, roles: tuple[str, ...], column: Column) -> Iterator[Block]:
    if tables := list(dict.fromkeys(filter(None, map(game.generator, roles)))):
        line, start = Block(12).write(_("Or roll on"), SMALL, _INDENT, BODY.baseline, room=41), _INDENT + 44
        across = (column.width - start - GUTTER) / 2
        for place, table in enumerate(tables):
            line.put(index_line(bookmark_of(table), BODY, across, 12), start + place * (across + GUTTER))
        yield line
        yield column.gap()
    yield column.gap(0.6)


def _abilities(game: Game, column: Column) -> Iterator[Block]:
    across = (column.width - _INDENT - 16) / 3
    name = (TERM if column.is_leaflet else HEADING).colored(ACCENT)
    columns = [
        (
            _INDENT + place * (across + 8),
            [*paragraph(each.name, name, across, CENTRE), *paragraph(each.hint, BODY, across, CENTRE)],
        )
        for place, each in enumerate(game.abilities)
    ]
    yield from together(beside(*columns))


def _builds(column: Column) -> Block:
    across, size = (column.width - _INDENT - 8) / 2, 22 if column.is_leaflet else 34
    cards = Block(size + 12 if column.is_leaflet else size + 42)
    for place, build in enumerate(Build):
        card = Block().put(frame(across, cards.height, 4))
        if column.is_leaflet:
            card.write(build.title, TERM, 8, 15, room=across - 3 * size - 20).write(
                _("{most} stress", most=build.max_stress), SMALL, 8, 26
            )
            start, y = across - 2.5 * size - 10, cards.height / 2
        else:
            card.write(build.title, TERM, across / 2, 17, CENTRE)
            card.write(
                _("Takes up to {most} stress", most=build.max_stress), SMALL, across / 2, size + 34, CENTRE
            )
            start, y = across / 2 - size - 2, 23 + size / 2
        for step, sides in enumerate(build.dice):
            card.put(die(sides, size), start + step * (size + 2), y)
        cards.put(card, _INDENT + place * (across + 8))
    return cards


def making_a_character(game: Game, column: Column) -> Iterator[Block]:
    yield from _step(
        1,
        _("**Say who you are.** Give yourself a name, and a concept: the whole of you in one line."),
        column,
    )
    yield from _or_roll(game, ("names", "concepts"), column)
    yield from _step(
        2, _("**Choose a build,** and give one of its dice to each of your three abilities."), column
    )
    yield from _abilities(game, column)
    yield column.gap()
    yield _builds(column)
    yield column.gap(2)
    yield from _step(
        3,
        _(
            "**Take your signature equipment:** the one thing that you are never without. Whenever it "
            "helps, your dice are a size larger."
        ),
        column,
    )
    yield from _or_roll(game, ("equipment",), column)
    if not column.is_leaflet:
        yield from _step(
            4,
            _(
                "**Write it all down** on a copy of the sheet at the back. "
                "The one thing left is a nemesis, and you get a new one at the start of every session."
            ),
            column,
        )


def example_character(game: Game, column: Column) -> Block | None:
    """Rolled on the game's tables, the same each time."""
    roller, roles = Roller(Random(game.title)), game.roles
    if not roles.names:
        return None
    name, concept, equipment = (
        roll_text(game, roller, table) if table else ""
        for table in (roles.names, roles.concepts, roles.equipment)
    )
    dice = (
        f"{ability.name} d{sides}"
        for ability, sides in zip(game.abilities, roller.pick(Build.SPECIALIST.spreads), strict=True)
    )
    texts = (
        (name, HEADING),
        (concept, column.text.emphasised(italic=True)),
        (dotted(*dice, capitalised(equipment)), BODY.scaled(1.05)),
    )
    return example_panel(texts, column.width)
