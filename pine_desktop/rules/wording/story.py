"""Wording for the oracle, tables and clocks."""

from pine_desktop.rules import entries as e
from pine_desktop.rules.clock import ClockKind, Ending
from pine_desktop.rules.dice import Throw
from pine_desktop.rules.display import Display
from pine_desktop.rules.oracle import OracleResult
from pine_desktop.rules.text import dotted, signed
from pine_desktop.rules.wording.description import Description, Tone, faces_text, group_of

ENDING_TONES: dict[Ending, Tone] = {
    Ending.FAILURE: "bad",
    Ending.MISS: "bad",
    Ending.COMPLICATION: "mixed",
    Ending.WEAK_HIT: "mixed",
    Ending.SUCCESS: "good",
    Ending.STRONG_HIT: "good",
    Ending.DONE: "good",
}


def pair_name(sides: int, bonus: int) -> str:
    """Such as "2d6−1"."""
    return f"2d{sides}" + (signed(bonus) if bonus else "")


def answer_text(omen: OracleResult) -> str:
    return f"{omen.answer}…" if "," in omen.answer else str(omen.answer)


def oracle_dice(omen: OracleResult) -> Display:
    return Display((group_of(omen.throw, kept=omen.kept),), answer_text(omen))


def oracle_lead(question: str, omen: OracleResult) -> str:
    return dotted(question, omen.likelihood, faces_text(omen.throw))


def describe_clock(entry: e.ClockEntry) -> Description:
    is_mystery = entry.clock is ClockKind.MYSTERY
    kind = entry.clock.capitalize()
    scale = (
        f"clue{'s' if entry.after != 1 else ''}, complexity {entry.size}"
        if is_mystery
        else f"of {entry.size}"
    )
    if entry.event == "moved":
        return Description("card", entry.note, entry.title, f"{entry.before} → {entry.after} {scale}")
    if entry.ending is None:
        return Description("card", f"{kind} {entry.event}", entry.title, f"{entry.after} {scale}")
    lead, dice = dotted(entry.title, f"{entry.after} {scale}"), None
    if entry.throw:
        rolled = f"{pair_name(entry.throw.sides[0], entry.bonus)} ({faces_text(entry.throw)})"
        is_track = entry.clock is ClockKind.TRACK
        total = str(sum(entry.throw.faces) + entry.bonus).replace("-", "−")
        lead = dotted(lead, rolled if is_track else f"{rolled} = {total}")
        dice = Display(
            (group_of(entry.throw, plus=entry.bonus),), entry.ending.capitalize() if is_track else total
        )
    return Description(
        "card", lead, f"{entry.ending.capitalize()}.", entry.note, ENDING_TONES[entry.ending], dice
    )


def describe_drawn(lead: str, text: str, *throws: Throw | None) -> Description:
    seen = [throw for throw in throws if throw]
    dice = Display(tuple(map(group_of, seen))) if seen else None
    return Description("card", dotted(lead, *map(faces_text, seen)), text, dice=dice, label=lead)


def describe_oracle(entry: e.OracleEntry) -> Description:
    lead, omen = oracle_lead(entry.question or "The oracle", entry.omen), entry.omen
    return Description("card", lead, answer_text(omen), dice=oracle_dice(omen), label=omen.likelihood)


def describe_table(entry: e.TableEntry) -> Description:
    return describe_drawn(entry.table, entry.text, entry.throw)


def describe_twist(entry: e.TwistEntry) -> Description:
    return describe_drawn("Twist", entry.text, *entry.throws)._replace(tail=entry.involves)


def describe_thread(entry: e.ThreadEntry) -> Description:
    lead = f"Thread {entry.event}"
    return Description("card", lead, entry.text, label=lead)


def describe_plot(entry: e.PlotEntry) -> Description:
    return describe_drawn("Plot", entry.text, entry.throw)
