"""The Guide's page: the rules, and the game's nemeses with boxes for their animosity."""

from collections.abc import Iterator
from functools import partial

from pine_desktop.printing.layout.block import Block
from pine_desktop.printing.layout.flow import beside, paginate, together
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
from pine_desktop.printing.layout.style import BODY, NUMBER, SMALL, TERM
from pine_desktop.printing.layout.typesetting import paragraph, passage
from pine_desktop.printing.sheets.rolling_aid import how_to_roll, results
from pine_desktop.printing.sheets.sheet_parts import animosity_boxes
from pine_desktop.rules.character import OUT_AT
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.text import dotted, listed
from pine_desktop.translation import _

_BOXES = 6
_RULES = {
    _("Choices"): _(
        "On a Triumph the player chooses. On a Mixed result you do: they get it and take the stress, "
        "or they miss and the story moves on. A boon is spent on the next roll, whatever comes of it."
    ),
    _("Stress and damage"): _(
        "Stress taken at the maximum is damage. A row that damage has crossed out counts as the "
        "next one down. At damage {out} a character is out, and cannot roll until they recover a "
        "point.",
        out=OUT_AT,
    ),
    _("Recovery"): _(
        "Once a session each character can be helped, by a friend or a kindly NPC. If the help "
        "works, damage and stress each drop by 1. A full rest between stories clears both."
    ),
}
_NEMESES = _(
    "Each character draws one at the start of every session. Animosity starts at 1, plus 1 for each "
    "character who drew that nemesis. Tick one off for each success against them: at 0 they are beaten. "
    "One that nobody drew has animosity 1 if you bring them in."
)


def _rules(width: float) -> Block:
    across, block = (width - 2 * GUTTER) / 3, Block()
    for place, (title, text) in enumerate(_RULES.items()):
        column = heading(title, across).add(passage(text, BODY, across))
        block.put(column, place * (across + GUTTER))
        block.height = max(block.height, column.height)
    return block


def _abilities(state: State, width: float) -> Iterator[Block]:
    across = (width - 2 * GUTTER) / 3
    columns = (
        (
            place * (across + GUTTER),
            [*paragraph(ability.name, TERM, across), *paragraph(ability.hint, BODY, across)],
        )
        for place, ability in enumerate(state.game.abilities)
    )
    return beside(*columns)


def _nemesis(state: State, number: int, nemesis_id: int, width: float) -> Iterator[Block]:
    foe = state.standing_of(nemesis_id)
    is_counted = foe.is_in_play and state.seat is not Seat.PLAYER
    track = width - _BOXES * 14 + 3
    boxes = max(foe.starting, foe.animosity)
    ticked, spare = (boxes - foe.animosity, 0) if is_counted else (0, _BOXES - boxes)
    standing = dotted(
        (_("Drawn by {names}", names=listed([who.display_name for who in foe.hates])) if foe.hates else ""),
        (_("Animosity {level}", level=foe.animosity) if is_counted else ""),
    )
    marks = Block(12)
    if boxes <= _BOXES:
        marks.put(animosity_boxes(boxes, ticked, 11, spare=spare), 0, 1)
    motive = [*paragraph(foe.nemesis.motive, BODY, track - 120), *paragraph(standing, NUMBER, track - 120)]
    yield Block(4)
    yield from beside(
        (0, [passage(str(number), NUMBER, 18)]),
        (17, paragraph(foe.nemesis.name, TERM, 92)),
        (114, motive),
        (track, [marks]),
    )
    yield Block(4).line(0, 4, width)


def _blocks(state: State, width: float) -> Iterator[Block]:
    overflow = Overflow()
    yield masthead(state.game, state.display_name, width, overflow)
    yield page_title(
        _("The Guide’s page"), _("Ask for a roll when there is danger, or failing would be fun."), width
    )
    yield heading(_("Abilities"), width, _("You have the last word on which one fits."))
    yield from _abilities(state, width)
    yield Block(13)
    yield heading(_("Rolling"), width).add(how_to_roll(width), results(width, 0), Block(15))
    yield _rules(width)
    yield Block(13)
    count = len(state.drawable)
    intro = heading(_("Nemeses"), width, _("Roll a d{sides}, or pick.", sides=count) if count > 1 else "")
    intro.add(passage(_NEMESES, BODY, width - 110), Block(5))
    intro.write(_("Animosity"), SMALL, width - _BOXES * 14 + 3, intro.height - 5)
    yield intro.line(0, intro.height, width)
    for number, nemesis in enumerate(state.drawable, 1):
        yield from together(_nemesis(state, number, nemesis.id, width))
    yield from overflow.in_full(width)


def guide_pages(state: State, paper: Paper) -> Iterator[Block]:
    width = text_width(paper)
    bodies = paginate(_blocks(state, width), text_height(paper), fill=partial(room_for_notes, width))
    return loose_pages(bodies, paper, CREDIT, _("The Guide’s page"))
