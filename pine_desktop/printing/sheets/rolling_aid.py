"""How to roll, as the sheet and the Guide's page both show it."""

from pine_desktop.printing.layout.block import CENTRE, RIGHT, Block
from pine_desktop.printing.layout.ornaments import die, wash
from pine_desktop.printing.layout.style import ACCENT, BODY, INK, SMALL, STRONG, TERM, WHITE
from pine_desktop.printing.layout.typesetting import passage
from pine_desktop.rules.character import OUT_AT
from pine_desktop.rules.dice.contest import TIER_EFFECT, TIER_WHEN, Difficulty, Tier, is_crossed_out
from pine_desktop.translation import _
from pine_desktop.wording.terms import DIFFICULTY_TEXTS, TIER_TEXTS

PLAYER_ROLLS = _(
    "Roll the ability’s die, plus one per advantage, and keep the highest. Helpful equipment "
    "steps them all up a size. So does a boon."
)
GUIDE_ROLLS = _(
    "The Guide rolls one die, a size up for each disadvantage. For either side, a step past d12 is +1."
)


def crossed_out_at(tier: Tier) -> int | None:
    """The least damage that crosses the row out."""
    return next((damage for damage in range(OUT_AT) if is_crossed_out(tier, damage)), None)


def damage_labels() -> list[str]:
    """What each point of damage costs."""
    return [_("No Triumph"), _("No Success"), _("Out")]


def ladder(width: float, size: float) -> Block:
    """The Guide's die for each difficulty."""
    block = Block(size + 13)
    step = width / len(Difficulty)
    block.line(step / 2, size / 2, width - step)
    for place, difficulty in enumerate(Difficulty):
        x = step * (place + 0.5)
        block.put(die(difficulty.sides, size, fill=WHITE), x, size / 2)
        block.write(DIFFICULTY_TEXTS[difficulty], STRONG.scaled(0.9), x, size + 10, CENTRE, room=step - 1)
    return block


def how_to_roll(width: float) -> Block:
    """The two sides' rolls in words, beside the ladder."""
    left = width - 222
    words = passage(PLAYER_ROLLS, BODY, left).add(Block(3), passage(GUIDE_ROLLS, BODY, left))
    steps = ladder(width - left - 14, 34)
    return Block(max(words.height, steps.height) + 7).put(words).put(steps, left + 14, 1)


def results(width: float, damage: int, *, narrow: bool = False) -> Block:
    """The four rows, struck through where the damage has crossed them out."""
    table = Block()
    for place, tier in enumerate(Tier):
        row = Block(22.5 if narrow else 21)
        if place % 2 == 0:
            row.put(wash(width, row.height))
        middle = row.height / 2
        row.write(TIER_TEXTS[tier], TERM, 6, middle + 3.6, room=49 if narrow else 57)
        end = width - 5
        if at := crossed_out_at(tier):
            note = _("Crossed out at damage {damage}", damage=at)
            row.write(note, SMALL, end, 9.5 if narrow else middle + 3, RIGHT)
            end -= SMALL.width(note) + 5
        if narrow:
            row.write(TIER_WHEN[tier], SMALL, 58, 9.5, room=end - 58)
            row.write(TIER_EFFECT[tier], BODY, 58, 19.3, room=width - 61)
        else:
            row.write(TIER_WHEN[tier], BODY, 66, middle + 3, room=width * 0.455 - 71)
            row.write(TIER_EFFECT[tier], STRONG, width * 0.455, middle + 3, room=end - width * 0.455)
        if is_crossed_out(tier, damage):
            row.line(3, middle + 0.3, 50 if narrow else width - 98, color=INK, weight=0.9)
            if narrow:
                row.line(56, 16.6, min(BODY.width(TIER_EFFECT[tier]) + 4, width - 57), color=INK, weight=0.7)
        table.add(row)
    return table.line(0, 0, width, color=ACCENT).line(0, table.height, width, color=ACCENT)
