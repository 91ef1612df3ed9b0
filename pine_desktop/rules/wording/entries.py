"""The one wording of every kind of entry."""

from typing import assert_never

from pine_desktop.rules import entries as e
from pine_desktop.rules.text import dotted, listed
from pine_desktop.rules.wording.description import Description
from pine_desktop.rules.wording.rolls import (
    changes_text,
    describe_dice,
    describe_nemesis,
    describe_recovery,
    describe_roll,
)
from pine_desktop.rules.wording.story import (
    answer_text,
    describe_clock,
    describe_drawn,
    oracle_dice,
    oracle_lead,
)

STEP_PROMPTS: dict[e.Step, str] = {
    "frame": "Where are we, and what is going on?",
    "interact": "What do you do?",
    "resolve": "How does it turn out?",
}


def is_bookkeeping(entry: e.Entry, words: Description) -> bool:
    """Such cards step back, so that answers and results stand out from the page."""
    return words.tone == "plain" and entry.kind not in ("oracle", "spark", "plot")


def describe(entry: e.Entry) -> Description:
    match entry:
        case e.SessionEntry():
            hated: dict[str, list[str]] = {}
            for draw in entry.draws:
                hated.setdefault(draw.nemesis, []).append(draw.character)
            grudges = (f"{nemesis} has it in for {listed(names)}" for nemesis, names in hated.items())
            return Description("session", "", f"Session {entry.number}", dotted(*grudges))
        case e.SceneEntry():
            return Description("scene", "", dotted(f"Scene {entry.number}", entry.title))
        case e.ProseEntry():
            return Description("prose", (entry.step or "").capitalize(), entry.text)
        case e.RollEntry():
            return describe_roll(entry)
        case e.NemesisEntry():
            return describe_nemesis(entry)
        case e.RecoveryEntry():
            return describe_recovery(entry)
        case e.RestEntry():
            return Description("card", "Time passes", "A full rest.", changes_text(entry.changes), "good")
        case e.OracleEntry():
            lead = oracle_lead(entry.question or "The oracle", entry.omen)
            return Description("card", lead, answer_text(entry.omen), dice=oracle_dice(entry.omen))
        case e.SparkEntry():
            return describe_drawn("Spark", f"{entry.action} {entry.subject}", *entry.throws)
        case e.TableEntry():
            return describe_drawn(entry.table, entry.text, entry.throw)
        case e.PlotEntry():
            return describe_drawn("Plot", entry.text, entry.throw)
        case e.ClockEntry():
            return describe_clock(entry)
        case e.DiceEntry():
            return describe_dice(entry)
        case _:
            assert_never(entry)
