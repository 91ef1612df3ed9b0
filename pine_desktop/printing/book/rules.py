"""Pine's rules as a game's book tells them, with that game's names."""

from collections.abc import Iterator

from pine_desktop.printing.book.style import Column
from pine_desktop.printing.layout.block import CENTRE, RIGHT, Block
from pine_desktop.printing.layout.flow import beside, together
from pine_desktop.printing.layout.ornaments import box, die, wash
from pine_desktop.printing.layout.style import ACCENT, BODY, GREY, HEADING, SMALL, STRONG, TERM
from pine_desktop.printing.layout.typesetting import paragraph, passage
from pine_desktop.printing.sheets.rolling_aid import damage_labels, ladder
from pine_desktop.rules.character import OUT_AT, Build
from pine_desktop.rules.dice.contest import LADDER, Tier
from pine_desktop.rules.game.game import Game
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.wording.terms import TIER_TEXTS

_RESULTS = {
    Tier.TRIUMPH: (
        _("You beat the best that the Guide could have rolled."),
        _("You get it, in style. Choose: lose 1 stress, or take a boon for your next roll."),
    ),
    Tier.SUCCESS: (_("You match or beat the Guide’s roll."), _("You get it.")),
    Tier.MIXED: (
        _("The Guide is higher, but you could have matched it."),
        _("The Guide chooses: you get it and take 1 stress, or you miss and the story moves on."),
    ),
    Tier.DISASTER: (
        _("The Guide beats the best that you could have rolled."),
        _("You fail, in style, and take 1 stress."),
    ),
}


def _results(column: Column) -> Block:
    table, width = Block(), column.width
    style, padding = (BODY.scaled(0.92), 2) if column.is_leaflet else (BODY.scaled(1.02), 6)
    for place, (tier, (when, effect)) in enumerate(_RESULTS.items()):
        left = passage(when, style.colored(GREY), width * 0.34)
        right = passage(effect, style, width * 0.64 - 68)
        row = Block(max(left.height, right.height) + 2 * padding)
        if place % 2 == 0:
            row.put(wash(width, row.height))
        row.write(TIER_TEXTS[tier], TERM.colored(ACCENT), 5, row.height / 2 + 3.6, room=49)
        for words, x in ((left, 57), (right, width * 0.36 + 64)):
            row.put(words, x, (row.height - words.height) / 2)
        table.add(row)
    return table.line(0, 0, width, color=ACCENT, weight=1).line(0, table.height, width, color=ACCENT)


def rolling(game: Game, column: Column) -> Iterator[Block]:
    first, second, third = (isolated(ability.name.strip()) for ability in game.abilities)
    yield from column.say(
        "",
        _(
            "One of you is the Guide, who plays the world. Everyone else says what their character "
            "does. When there is danger, or failing would be fun, the Guide asks for a roll and "
            "decides whether it takes {first}, {second} or {third}.",
            first=first,
            second=second,
            third=third,
        ),
    )
    yield from column.say_with_lead(
        _(
            "**You roll** that ability’s die, and one more like it for each advantage that you have. Keep "
            "the highest. Helpful signature equipment makes them all one size larger, and so does a boon."
        ),
    )
    yield from column.say_with_lead(
        _(
            "**The Guide rolls** one die for the difficulty, a size larger for each disadvantage. For "
            "either of you, every step past a d12 is +1 instead."
        ),
    )
    inset = column.width * 0.12
    yield Block().add(
        column.gap(0.5), ladder(column.width - 2 * inset, 25 if column.is_leaflet else 42), x=inset
    )
    yield column.gap(2)
    yield _results(column)
    yield column.gap()


def _tracks(width: float) -> Block:
    """Full stress spilling into damage."""
    block, side, most = Block(62).put(wash(width, 62, radius=5)), 20, Build.SPECIALIST.max_stress
    x = width / 2 - 140
    block.write(_("Stress"), STRONG, x, 15).write(_("Damage"), STRONG, x + 120, 15)
    for place in range(most):
        block.put(box(side, True, round_=True), x + place * (side + 6), 21)
    block.write("→", HEADING.in_sans.colored(ACCENT), x + 96, 36, CENTRE)
    for place, label in enumerate(damage_labels()):
        block.put(box(side, place == 0), x + 120 + place * 60, 21).write(
            label, SMALL, x + 120 + place * 60, 52, room=56
        )
    return block


def _stress_and_recovery(column: Column) -> Iterator[Block]:
    yield from column.say_with_lead(
        _("**Stress** fills up to your build’s limit. Past that, each point is damage instead.")
    )
    yield from column.say_with_lead(
        _(
            "**Damage** spoils your best results. At 1, a Triumph is only a Success. At 2, nothing is "
            "better than Mixed. At {out} you are out, and cannot roll until you recover.",
            out=OUT_AT,
        ),
    )
    if column.has_examples:
        yield _tracks(column.width)
        yield column.gap(1.4)
    yield from column.say_with_lead(
        _(
            "**Recovery** takes someone else’s help, and they may have to roll for it. Each character gets "
            "one try a session, even if they are out. If it works, damage and stress both drop by 1. A "
            "full rest between stories clears them."
        ),
    )


def _example(game: Game, column: Column) -> Iterator[Block]:
    ability = isolated(game.abilities[1].name.strip())
    yield from column.heading(_("A roll, for example"))
    yield from column.say(
        "",
        _(
            "Your {ability} is a d8, and you have one advantage, so you roll two d8s: 3 and 7. You "
            "keep the 7. The Guide says that it is Hard, and rolls a d10.",
            ability=ability,
        ),
    )
    for face, tier, why in (
        (5, Tier.SUCCESS, _("Your 7 is at least as high.")),
        (8, Tier.MIXED, _("It is higher, but a d8 could have matched it.")),
        (10, Tier.DISASTER, _("No d8 can reach that.")),
    ):
        row = (
            Block(29)
            .put(die(8, 23, "7", fill=ACCENT), 12, 14)
            .write(_("against"), SMALL, 53, 17, RIGHT, room=28)
        )
        row.put(die(10, 23, str(face)), 70, 14).write(
            TIER_TEXTS[tier], TERM.colored(ACCENT), 92, 17.5, room=49
        )
        yield row.write(why, BODY, 144, 17.5, room=column.width - 144)
    yield column.gap(0.5)
    yield from column.say("", _("Had it been Easy, your 7 would beat anything on a d6: a Triumph."))


def stress(game: Game, column: Column) -> Iterator[Block]:
    yield from _stress_and_recovery(column)
    if column.has_examples:
        yield from _example(game, column)


def _nemesis(number: int, game: Game, column: Column) -> list[Block]:
    nemesis, count = game.nemeses[number - 1], len(game.nemeses)
    size = 15 if column.is_leaflet else 30
    x, width = size + 9, column.width - size - 9
    if column.is_leaflet:
        lines = list(
            beside(
                (x, paragraph(nemesis.name, TERM, 88)), (x + 94, paragraph(nemesis.motive, BODY, width - 94))
            )
        )
    else:
        motive = paragraph(nemesis.motive, column.text.emphasised(italic=True), width)
        lines = list(beside((x, [*paragraph(nemesis.name, HEADING.scaled(0.95), width), *motive])))
        lines.append(Block(max(0, size - sum(line.height for line in lines))))
    drawn = die(count if count in LADDER else 6, size, str(number), fill=ACCENT)
    return [Block().put(drawn, size / 2, 6 if column.is_leaflet else size / 2), *lines]


def nemeses(game: Game, column: Column) -> Iterator[Block]:
    count = len(game.nemeses)
    how = _("At the start of every session, each character picks a nemesis, or draws lots for one.")
    if count == 1:
        how = _("At the start of every session, each character gets this nemesis.")
    elif count in (*LADDER, 20, 100):
        how = _(
            "At the start of every session, each character rolls a d{sides} for a nemesis, or picks one.",
            sides=count,
        )
    animosity = _(
        "A nemesis picks on those who drew them, and has 1 animosity, plus 1 for each of those. "
        "Whenever anyone gets what they rolled for against the nemesis, take 1 off. At 0 they are "
        "beaten, until the next session."
    )
    yield from column.say("", f"{how} {animosity}")
    for number in range(1, count + 1):
        rule = Block().line(0, 0, column.width)
        yield from together([rule, column.gap(0.85), *_nemesis(number, game, column)])
        yield column.gap(0.85)
