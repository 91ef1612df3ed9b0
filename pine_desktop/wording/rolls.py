"""Wording for rolls, nemeses and recovery."""

from collections.abc import Iterable

from pine_desktop.rules import entries as e
from pine_desktop.rules.character import OUT_AT
from pine_desktop.rules.dice.contest import Choice, Pool, Tier, choices_of, gets_it
from pine_desktop.rules.dice.display import Display
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.story.short_names import short_names
from pine_desktop.text import dotted, isolated, listed
from pine_desktop.wording.description import Description, Tone, faces_text, group_of
from pine_desktop.wording.schemes import scheme_changes, showdown_ending
from pine_desktop.wording.story import ENDING_TEXTS, ENDING_TONES, answer_text, oracle_dice, oracle_lead

TIER_TONES: dict[Tier, Tone] = {
    Tier.TRIUMPH: "good",
    Tier.SUCCESS: "good",
    Tier.MIXED: "mixed",
    Tier.DISASTER: "bad",
}


def changes_text(changes: Iterable[e.Change], subject: str = "") -> str:
    """The subject's own changes need no name."""

    def one(change: e.Change) -> str:
        what = (
            change.what.capitalize() if change.name == subject else f"{isolated(change.name)}: {change.what}"
        )
        is_out = change.what == "damage" and change.after == OUT_AT
        return f"{what} {change.before} → {change.after}{', out' if is_out else ''}"

    return dotted(*map(one, changes))


def call_text(entry: e.RollEntry) -> str:
    """What a player tells a Guide who rolls elsewhere, such as "7, on a d10"."""
    die = Pool(1, entry.player.sides[0], entry.player_plus)
    return f"{max(entry.player.faces) + die.plus}, on a {die}"


def _roll_headline(entry: e.RollEntry) -> str:
    if entry.is_struck:
        return "Struck out: this roll does not count."
    if entry.tier is None:
        return f"{call_text(entry)}."
    outcome = {
        Tier.TRIUMPH: "gets it in style" + (", and a boon" if entry.choice is Choice.BOON else ""),
        Tier.SUCCESS: "gets it",
        Tier.MIXED: "gets it, at a cost" if gets_it(entry.tier, entry.choice) else "misses",
        Tier.DISASTER: "fails in style",
    }[entry.tier]
    is_open = entry.choice is None and choices_of(entry.tier)
    result = f"{entry.tier.title()}: {'a choice is waiting' if is_open else outcome}."
    return f"{result} {showdown_ending(entry)}".rstrip()


def _roll_dice(entry: e.RollEntry) -> Display:
    best = max(entry.player.faces)
    player = group_of(entry.player, entry.who, best, entry.player_plus)
    if entry.guide is None or entry.totals is None:
        return Display((player,))
    mine, theirs = entry.totals
    sign = "=" if mine == theirs else ">" if mine > theirs else "<"
    guide = group_of(entry.guide, "Guide", None, entry.guide_plus, guide=True)
    return Display((player, guide), f"{mine} {sign} {theirs}")


def roll_changes(entry: e.RollEntry) -> str:
    return dotted(changes_text(entry.changes, entry.who), *scheme_changes(entry))


def _standing(entry: e.RollEntry, change: e.Change) -> str:
    """Bare, it would read as the roller's."""
    is_helped = change.name != entry.who and change.what != "animosity"
    return (f"{_short(change.name)}: " if is_helped else "") + f"{change.what} {change.after}"


def _short(name: str) -> str:
    return isolated(next(iter(short_names(name)), name))


def _side_text(pool: Pool, throw: Throw) -> str:
    """Such as "2d8 (3, 5)", or with steps past d12 "d12+2 (8) = 10"."""
    text = f"{pool} ({'best ' if throw.unreported else ''}{faces_text(throw)})"
    return f"{text} = {max(throw.faces) + pool.plus}" if pool.plus else text


def describe_roll(entry: e.RollEntry) -> Description:
    contest = label = isolated(entry.ability)
    contest += f" {_side_text(entry.pool, entry.player)}"
    if entry.guide and entry.difficulty:
        against = entry.difficulty.title() + (f" up {entry.disadvantages}," if entry.disadvantages else "")
        guide = Pool(1, entry.guide.sides[0], entry.guide_plus)
        contest += f" vs {against} {_side_text(guide, entry.guide)}"
        label += f" vs {entry.difficulty.title()}"
    aids = [aid for aid in (entry.gear, ("a boon" if entry.boon else "")) if aid]
    lead = dotted(
        entry.who,
        contest,
        f"with {listed(aids)}" if aids else "",
        entry.target and f"against {isolated(entry.target)}",
        entry.helping and f"helping {isolated(entry.helping)}",
    )
    tail = dotted(
        f"{entry.lowered_from.title()}, lowered by damage" if entry.lowered_from else "",
        f"The oracle chose ({faces_text(entry.omen.throw)})" if entry.omen else "",
        roll_changes(entry),
    )
    tone = TIER_TONES[entry.tier] if entry.tier and not entry.is_struck else "plain"
    return Description(
        "card",
        lead,
        _roll_headline(entry),
        tail,
        tone,
        _roll_dice(entry),
        dotted(
            _short(entry.who),
            label,
            entry.helping and f"helping {_short(entry.helping)}",
            *(_standing(entry, change) for change in entry.changes),
            *scheme_changes(entry, in_brief=True),
        ),
    )


def describe_nemesis(entry: e.NemesisEntry) -> Description:
    nemesis, who = isolated(entry.nemesis), isolated(entry.who)
    headline, tail = {
        "drawn": (f"{nemesis} has it in for {who}.", ""),
        "brought in": (f"{nemesis} enters the story.", ""),
        "beaten": (f"{nemesis} is beaten!", f"{who} had the last word." if who else ""),
        "retired": (f"{nemesis} is retired for good.", ""),
        "back on the list": (f"{nemesis} is back on the list.", ""),
    }[entry.event]
    tone: Tone = "good" if entry.event == "beaten" else "plain"
    return Description("card", "Nemesis", headline, tail, tone, label="Nemesis")


def describe_recovery(entry: e.RecoveryEntry) -> Description:
    label, changes = f"Help for {isolated(entry.who)}", changes_text(entry.changes, entry.who)
    if entry.omen is None:
        return Description("card", label, "The help works.", changes, "good", label=label)
    worked = entry.omen.answer.is_yes
    headline = f"{answer_text(entry.omen).removesuffix('…')}: the help {'works' if worked else 'fails'}."
    tone: Tone = "good" if worked else "bad"
    lead, dice = oracle_lead(label, entry.omen), oracle_dice(entry.omen)
    return Description("card", lead, headline, changes, tone, dice, label)


def describe_dice(entry: e.DiceEntry) -> Description:
    total, label = str(entry.total).replace("-", "−"), entry.formula
    dice = Display((group_of(entry.throw, label, entry.kept, entry.modifier),), total)
    lead = f"{label} ({faces_text(entry.throw)})"
    if entry.band is None:
        return Description("card", lead, total, dice=dice, label=label)
    return Description(
        "card",
        lead,
        f"{total}: {ENDING_TEXTS[entry.band].lower()}.",
        "",
        ENDING_TONES[entry.band],
        dice,
        label,
    )


def describe_rest(entry: e.RestEntry) -> Description:
    changes = changes_text(entry.changes)
    return Description("card", "Time passes", "A full rest.", changes, "good", label="Time passes")


def describe_difficulty(entry: e.DifficultyEntry) -> Description:
    lead, dice = dotted("Difficulty", faces_text(entry.throw)), Display((group_of(entry.throw),))
    return Description("card", lead, entry.difficulty.title(), dice=dice, label="Difficulty")
