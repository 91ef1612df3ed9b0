"""Wording for the oracle, tables, twists, threads and the cards of clocks."""

from pine_desktop.rules import entries as e
from pine_desktop.rules.dice.display import Display
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.entries.story import ChosenBy
from pine_desktop.rules.story.clock import ClockKind, Ending
from pine_desktop.rules.story.oracle import Answer, Likelihood, OracleResult
from pine_desktop.text import dotted, isolated, signed
from pine_desktop.translation import _, ngettext, pgettext, shown
from pine_desktop.wording.description import Description, Tone, faces_text, group_of

ANSWER_TEXTS = {
    Answer.NO_AND: _("No, and…"),
    Answer.NO: _("No"),
    Answer.NO_BUT: _("No, but…"),
    Answer.YES_BUT: _("Yes, but…"),
    Answer.YES: _("Yes"),
    Answer.YES_AND: _("Yes, and…"),
}
LIKELIHOOD_TEXTS = {likelihood: likelihood.text for likelihood in Likelihood}
_ODDS_ON_CARDS = {
    Likelihood.UNLIKELY: _("unlikely"),
    Likelihood.EVEN: Likelihood.EVEN.text,
    Likelihood.LIKELY: _("likely"),
}
CLOCK_KIND_TEXTS = {
    ClockKind.STORY: _("Story clock"),
    ClockKind.PROGRESS: _("Progress clock"),
    ClockKind.MYSTERY: _("Mystery"),
    ClockKind.TRACK: _("Progress track"),
}
ENDING_TEXTS = {
    Ending.FAILURE: _("Failure"),
    Ending.MISS: pgettext("ending", "Miss"),
    Ending.COMPLICATION: _("Success with a complication"),
    Ending.WEAK_HIT: _("Weak hit"),
    Ending.SUCCESS: _("Success"),
    Ending.STRONG_HIT: _("Strong hit"),
    Ending.DONE: pgettext("ending", "Done"),
}
ENDING_TONES: dict[Ending, Tone] = {
    Ending.FAILURE: "bad",
    Ending.MISS: "bad",
    Ending.COMPLICATION: "mixed",
    Ending.WEAK_HIT: "mixed",
    Ending.SUCCESS: "good",
    Ending.STRONG_HIT: "good",
    Ending.DONE: "good",
}
CAST_KIND_TEXTS = {"person": _("Person"), "place": _("Place"), "clue": _("Clue"), "note": _("Note")}
CHOSEN_BY_TEXTS: dict[ChosenBy, str] = {"roll": "", "reroll": _("rerolled"), "hand": _("picked by hand")}
_THREAD_EVENTS = {
    "opened": _("New thread"),
    "closed": _("Thread tied up"),
    "reopened": _("Thread reopened"),
    "picked": _("A thread at random"),
}
_CLOCK_EVENTS = {
    ClockKind.STORY: {
        "started": _("Story clock started"),
        "reopened": _("Story clock reopened"),
        "ended": _("Story clock ended"),
    },
    ClockKind.PROGRESS: {
        "started": _("Progress clock started"),
        "reopened": _("Progress clock reopened"),
        "ended": _("Progress clock ended"),
    },
    ClockKind.MYSTERY: {
        "started": _("Mystery started"),
        "reopened": _("Mystery reopened"),
        "ended": _("Mystery ended"),
    },
    ClockKind.TRACK: {
        "started": _("Progress track started"),
        "reopened": _("Progress track reopened"),
        "ended": _("Progress track ended"),
    },
}


def quoted(text: str) -> str:
    """Players' text among our words."""
    return _("“{text}”", text=isolated(text))


def pair_name(sides: int, bonus: int) -> str:
    """Such as "2d6−1"."""
    return f"2d{sides}" + (signed(bonus) if bonus else "")


def answer_text(omen: OracleResult) -> str:
    return omen.words or ANSWER_TEXTS[omen.answer]


def oracle_dice(omen: OracleResult) -> Display:
    return Display((group_of(omen.throw, kept=omen.kept),), answer_text(omen))


def oracle_lead(question: str, omen: OracleResult) -> str:
    return dotted(question, _ODDS_ON_CARDS[omen.likelihood], faces_text(omen.throw))


def describe_clock(entry: e.ClockEntry) -> Description:
    title, count = isolated(entry.title), _("{filled} of {size}", filled=entry.after, size=entry.size)
    if entry.clock is ClockKind.MYSTERY:
        count = ngettext(
            "{count} clue, complexity {size}",
            "{count} clues, complexity {size}",
            entry.after,
            size=entry.size,
        )
    if entry.event == "moved":
        return Description("card", entry.note, title, f"{entry.before} → {count}")
    if entry.ending is None:
        lead = _CLOCK_EVENTS[entry.clock][entry.event]
        return Description("card", lead, title, count, label=lead)
    ending, lead, dice = ENDING_TEXTS[entry.ending], dotted(title, count), None
    if entry.throw:
        rolled = f"{pair_name(entry.throw.sides[0], entry.bonus)} ({faces_text(entry.throw)})"
        is_track = entry.clock is ClockKind.TRACK
        total = str(sum(entry.throw.faces) + entry.bonus).replace("-", "−")
        lead = dotted(lead, rolled if is_track else f"{rolled} = {total}")
        dice = Display((group_of(entry.throw, plus=entry.bonus),), ending if is_track else total)
    return Description("card", lead, f"{ending}.", entry.note, ENDING_TONES[entry.ending], dice, title)


def describe_drawn(lead: str, text: str, *throws: Throw | None, chosen_by: ChosenBy = "roll") -> Description:
    seen, label = [throw for throw in throws if throw], dotted(lead, CHOSEN_BY_TEXTS[chosen_by])
    dice = Display(tuple(map(group_of, seen))) if seen else None
    whole_lead = dotted(lead, CHOSEN_BY_TEXTS[chosen_by], *map(faces_text, seen))
    return Description("card", whole_lead, text, dice=dice, label=label)


def describe_oracle(entry: e.OracleEntry) -> Description:
    lead, omen = oracle_lead(entry.question or _("The oracle"), entry.omen), entry.omen
    label = _ODDS_ON_CARDS[omen.likelihood]
    return Description("card", lead, answer_text(omen), dice=oracle_dice(omen), label=label)


def describe_spark(entry: e.SparkEntry) -> Description:
    text = f"{entry.action} {entry.subject}"
    return describe_drawn(_("Spark"), text, *entry.throws, chosen_by=entry.chosen_by)


def describe_table(entry: e.TableEntry) -> Description:
    return describe_drawn(shown(entry.table), entry.text, entry.throw, chosen_by=entry.chosen_by)


def describe_twist(entry: e.TwistEntry) -> Description:
    words = describe_drawn(_("Twist"), entry.text, *entry.throws, chosen_by=entry.chosen_by)
    return words._replace(
        tail=_("It involves {name}.", name=quoted(entry.involves)) if entry.involves else ""
    )


def describe_thread(entry: e.ThreadEntry) -> Description:
    lead = _THREAD_EVENTS[entry.event]
    return Description("card", lead, entry.text, label=lead)


def describe_plot(entry: e.PlotEntry) -> Description:
    if not entry.text:
        return Description("card", _("Story"), entry.title, label=_("Story"))
    return describe_drawn(_("Plot"), entry.text, entry.throw)
