"""The rules of schemes and costs, for the solo page and the book."""

from PySide6.QtCore import QRectF

from pine_desktop.drawing.shapes import dial_slices
from pine_desktop.printing.layout.block import Block, Shape
from pine_desktop.printing.layout.page_parts import heading, writing_lines
from pine_desktop.printing.layout.style import ACCENT, BODY, SMALL
from pine_desktop.printing.layout.typesetting import passage
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.story.scheme import SCHEME_SIZE
from pine_desktop.rules.tables.table import Table
from pine_desktop.translation import _

RULES = (
    _(
        "A nemesis is after something: the one in the villain’s part, or else your own. Roll or write "
        "their aim. The scheme gains 1 when you miss a Mixed result and 2 on a Disaster, and loses 1 when "
        "you get it against its owner. It rests while they are beaten."
    ),
    _(
        "As each scene after the first begins, roll a d6. At or under the number filled, the owner "
        "interrupts: roll their move, and make the scene’s first roll against them. Above it, the scheme "
        "gains 1."
    ),
    _(
        "If it is full, the scene is a showdown instead. The next roll is against the owner, and Hard or "
        "harder. If you do not get it, the story clock loses 2 and the aim comes true in part. Either way, "
        "empty the scheme."
    ),
)
_COSTS = _("When a roll brings stress or damage, a cost can say what that looks like. It changes no number.")
_RADIUS = 28


def scheme_tables(game: Game) -> list[Table]:
    """Empty for a game without schemes."""
    roles = ("schemes", "moves", "costs") if game.roles.schemes else ()
    return list({table.name: table for role in roles if (table := game.generator(role))}.values())


def scheme_rules(game: Game, width: float) -> Block:
    """With a dial to fill in."""
    block = heading(_("Schemes"), width, _("Our addition, so that something pushes back."))
    for text in (*RULES, _COSTS) if game.roles.costs else RULES:
        block.add(passage(text, BODY, width), Block(4))
    dial, side = Block(2 * _RADIUS + 4), 2 * _RADIUS
    for piece in dial_slices(SCHEME_SIZE, QRectF(0, 4, side, side)):
        dial.put(Shape(piece, ACCENT, 0.8))
    dial.write(_("Owner and aim"), SMALL, side + 8, 13).put(writing_lines(width - side - 8, 48), side + 8, 12)
    return block.add(dial)
