"""Wording for rolls, nemeses and recovery."""

from collections.abc import Iterable

from pine_desktop.rules import entries as e
from pine_desktop.rules.character import OUT_AT
from pine_desktop.rules.contest import CHOICES, Choice, Pool, Tier, gets_it
from pine_desktop.rules.dice import Throw
from pine_desktop.rules.display import Display
from pine_desktop.rules.text import dotted, isolated, listed
from pine_desktop.rules.wording.description import Description, Tone, faces_text, group_of
from pine_desktop.rules.wording.story import ENDING_TONES, answer_text, oracle_dice, oracle_lead

TIER_TONES: dict[Tier, Tone] = {
    Tier.TRIUMPH: "good",
    Tier.SUCCESS: "good",
    Tier.MIXED: "mixed",
    Tier.DISASTER: "bad",
}


def changes_text(changes: Iterable[e.Change], subject: str = "") -> str:
    """The subject's own changes need no name."""

    def one(change: e.Change) -> str:
        what = change.what.capitalize() if change.name == subject else f"{change.name}: {change.what}"
        is_out = change.what == "damage" and change.after == OUT_AT
        return f"{what} {change.before} → {change.after}{', out' if is_out else ''}"

    return dotted(*map(one, changes))


def _roll_verdict(entry: e.RollEntry) -> str:
    if entry.choice is None and entry.tier in CHOICES:
        return "a choice is waiting"
    outcome = {
        Tier.TRIUMPH: "gets it in style" + (", and a boon" if entry.choice is Choice.BOON else ""),
        Tier.SUCCESS: "gets it",
        Tier.MIXED: "gets it, at a cost" if gets_it(entry.tier, entry.choice) else "misses",
        Tier.DISASTER: "fails in style",
    }
    return outcome[entry.tier]


def roll_dice(who: str, player: Throw, player_plus: int, guide: Throw, guide_plus: int) -> Display:
    best = max(player.faces)
    mine, theirs = best + player_plus, guide.faces[0] + guide_plus
    sign = "=" if mine == theirs else ">" if mine > theirs else "<"
    groups = (
        group_of(player, who, best, player_plus),
        group_of(guide, "Guide", None, guide_plus, guide=True),
    )
    return Display(groups, f"{mine} {sign} {theirs}")


def roll_changes(entry: e.RollEntry) -> str:
    return changes_text(entry.changes, entry.who)


def describe_roll(entry: e.RollEntry) -> Description:
    player = Pool(len(entry.player.sides), entry.player.sides[0], entry.player_plus)
    guide = Pool(1, entry.guide.sides[0], entry.guide_plus)
    against = entry.difficulty.title() + (f" up {entry.disadvantages}," if entry.disadvantages else "")
    aids = [aid for aid in (entry.gear, ("a boon" if entry.boon else "")) if aid]
    lead = dotted(
        entry.who,
        f"{entry.ability} {player} ({faces_text(entry.player)}) "
        f"vs {against} {guide} ({faces_text(entry.guide)})",
        f"with {listed(aids)}" if aids else "",
        entry.target and f"against {entry.target}",
        entry.helping and f"helping {entry.helping}",
    )
    tail = dotted(
        f"{entry.lowered_from.title()}, lowered by damage" if entry.lowered_from else "",
        f"The oracle chose ({faces_text(entry.omen.throw)})" if entry.omen else "",
        roll_changes(entry),
    )
    dice = roll_dice(entry.who, entry.player, entry.player_plus, entry.guide, entry.guide_plus)
    headline = f"{entry.tier.title()}: {_roll_verdict(entry)}."
    label = dotted(entry.who, f"{isolated(entry.ability)} vs {entry.difficulty.title()}")
    return Description("card", lead, headline, tail, TIER_TONES[entry.tier], dice, label)


def describe_nemesis(entry: e.NemesisEntry) -> Description:
    headline, tail = {
        "drawn": (f"{entry.nemesis} has it in for {entry.who}.", ""),
        "brought in": (f"{entry.nemesis} enters the story.", ""),
        "beaten": (f"{entry.nemesis} is beaten!", f"{entry.who} had the last word." if entry.who else ""),
        "retired": (f"{entry.nemesis} is retired for good.", ""),
        "back on the list": (f"{entry.nemesis} is back on the list.", ""),
    }[entry.event]
    return Description("card", "Nemesis", headline, tail, "good" if entry.event == "beaten" else "plain")


def describe_recovery(entry: e.RecoveryEntry) -> Description:
    lead, changes = f"Help for {entry.who}", changes_text(entry.changes, entry.who)
    if entry.omen is None:
        return Description("card", lead, "The help works.", changes, "good")
    worked = entry.omen.answer.is_yes
    headline = f"{answer_text(entry.omen).removesuffix('…')}: the help {'works' if worked else 'fails'}."
    tone: Tone = "good" if worked else "bad"
    return Description(
        "card", oracle_lead(lead, entry.omen), headline, changes, tone, oracle_dice(entry.omen)
    )


def describe_dice(entry: e.DiceEntry) -> Description:
    dice = Display((group_of(entry.throw, entry.formula, plus=entry.modifier),), str(entry.total))
    lead = f"{entry.formula} ({faces_text(entry.throw)})"
    if entry.band is None:
        return Description("card", lead, str(entry.total), dice=dice)
    return Description("card", lead, f"{entry.total}: {entry.band}.", "", ENDING_TONES[entry.band], dice)


def describe_rest(entry: e.RestEntry) -> Description:
    return Description("card", "Time passes", "A full rest.", changes_text(entry.changes), "good")


def describe_difficulty(entry: e.DifficultyEntry) -> Description:
    lead, dice = dotted("Difficulty", faces_text(entry.throw)), Display((group_of(entry.throw),))
    return Description("card", lead, entry.difficulty.title(), dice=dice, label="Difficulty")
