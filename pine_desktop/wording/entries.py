"""The one wording of every kind of entry."""

from typing import assert_never

from pine_desktop.rules import entries as e
from pine_desktop.text import dotted, isolated, listed
from pine_desktop.translation import _
from pine_desktop.wording.description import Description
from pine_desktop.wording.rolls import (
    describe_dice,
    describe_difficulty,
    describe_nemesis,
    describe_recovery,
    describe_rest,
    describe_roll,
)
from pine_desktop.wording.schemes import describe_scheme
from pine_desktop.wording.story import (
    describe_clock,
    describe_oracle,
    describe_plot,
    describe_spark,
    describe_table,
    describe_thread,
    describe_twist,
)
from pine_desktop.wording.terms import STEP_TEXTS

STEP_PROMPTS: dict[e.Step, str] = {
    "frame": _("Where are we, and what is going on?"),
    "interact": _("What do you do?"),
    "resolve": _("How does it turn out?"),
}


def is_bookkeeping(entry: e.Entry, words: Description) -> bool:
    """Such cards step back, so that answers and results stand out from the page."""
    return words.tone == "plain" and isinstance(entry, e.CardEntry) and not entry.stands_out


def describe(entry: e.Entry) -> Description:
    match entry:
        case e.SessionEntry():
            hated: dict[str, list[str]] = {}
            for draw in entry.draws:
                hated.setdefault(draw.nemesis, []).append(draw.character)
            grudges = (
                _("{nemesis} has it in for {names}", nemesis=isolated(nemesis), names=listed(names))
                for nemesis, names in hated.items()
            )
            return Description(
                "session",
                "",
                dotted(_("Session {number}", number=entry.number), entry.title),
                dotted(*grudges),
            )
        case e.SceneEntry():
            return Description("scene", "", dotted(_("Scene {number}", number=entry.number), entry.title))
        case e.ProseEntry():
            return Description("prose", STEP_TEXTS[entry.step] if entry.step else "", entry.text)
        case e.PictureEntry():
            return Description("prose", _("Picture"), entry.caption)
        case e.RollEntry():
            return describe_roll(entry)
        case e.NemesisEntry():
            return describe_nemesis(entry)
        case e.RecoveryEntry():
            return describe_recovery(entry)
        case e.RestEntry():
            return describe_rest(entry)
        case e.DifficultyEntry():
            return describe_difficulty(entry)
        case e.OracleEntry():
            return describe_oracle(entry)
        case e.SparkEntry():
            return describe_spark(entry)
        case e.TableEntry():
            return describe_table(entry)
        case e.TwistEntry():
            return describe_twist(entry)
        case e.SchemeEntry():
            return describe_scheme(entry)
        case e.ThreadEntry():
            return describe_thread(entry)
        case e.PlotEntry():
            return describe_plot(entry)
        case e.ClockEntry():
            return describe_clock(entry)
        case e.DiceEntry():
            return describe_dice(entry)
        case _:
            assert_never(entry)
