"""Wording for a scheme: its cards, its part in a roll, and how it stands."""

from pine_desktop.rules import entries as e
from pine_desktop.rules.dice.display import Display, Milestone, MilestoneKind, Verdict
from pine_desktop.rules.state import State
from pine_desktop.rules.story.scheme import SCHEME_SIZE
from pine_desktop.text import dotted, isolated
from pine_desktop.wording.description import Description, faces_text, group_of


def describe_scheme(entry: e.SchemeEntry) -> Description:
    owner, label = isolated(entry.owner), "Scheme"
    match entry.event:
        case "interrupts" if entry.throw:
            lead = f"Rolled {faces_text(entry.throw)}, with the scheme at {entry.before}"
            dice = Display((group_of(entry.throw, guide=True),))
            return Description("card", lead, f"{owner} interrupts.", entry.move, "bad", dice, label)
        case "showdown":
            lead = "The next roll is against them, and Hard or worse"
            return Description("card", lead, f"A showdown with {owner}!", entry.aim, "bad", label=label)
        case "begun":
            return Description("card", label, f"{owner} has a scheme.", entry.aim, label=label)
        case "changed":
            return Description("card", label, f"{owner} has a new plan.", entry.aim, label=label)
        case "dropped":
            return Description("card", label, "The scheme is dropped.", entry.aim, label=label)
        case _:
            moved = f"{entry.before} → {entry.after} of {SCHEME_SIZE}"
            return Description("card", moved, "The scheme", label=moved)


def showdown_display(entry: e.SchemeEntry) -> Display:
    """For the tray, which announces a showdown with no dice."""
    return Display((), verdict=Verdict("SHOWDOWN", f"with {isolated(entry.owner)}"), entry=entry.id)


def showdown_milestones(entry: e.RollEntry) -> tuple[Milestone, ...]:
    if entry.stakes is None or not entry.stakes.is_showdown:
        return ()
    if entry.gets_it:
        return (Milestone(MilestoneKind.SHOWDOWN_WON, "Showdown won!"),)
    return (Milestone(MilestoneKind.SHOWDOWN, "Showdown lost" if entry.ends_showdown else "Showdown!"),)


def showdown_ending(entry: e.RollEntry) -> str:
    """Empty for any other roll, and while its choice is open."""
    if not entry.ends_showdown:
        return ""
    return (
        "The showdown is won." if entry.gets_it else "The showdown is lost, and the aim comes true in part."
    )


def scheme_changes(entry: e.RollEntry, *, in_brief: bool = False) -> list[str]:
    """Such as "Scheme 3 → 4", or in brief "scheme 4"."""
    if entry.stakes is None or entry.standing is None:
        return []
    forms = ("scheme {1}", "story clock {1}") if in_brief else ("Scheme {} → {}", "Story clock {} → {}")
    changes = zip(forms, entry.stakes.before, entry.standing, strict=True)
    return [form.format(before, after) for form, before, after in changes if before != after]


def outlook(state: State) -> str:
    """What the running scheme will do next."""
    if (scheme := state.running_scheme) is None:
        return ""
    if scheme.owner is None or scheme.owner in state.retired:
        return "It needs a new owner"
    if state.active_owner is None:
        return "Resting this session"
    if scheme.is_showdown_due or (state.open_roll and state.open_roll.is_showdown):
        return "Showdown now"
    if scheme.is_full:
        return "Showdown next scene"
    return f"{scheme.filled} in {SCHEME_SIZE} to interrupt"


def scheme_summary(state: State) -> str:
    """The running scheme in one line. Empty if there is none."""
    if (scheme := state.running_scheme) is None:
        return ""
    owner = isolated(state.game.nemesis(scheme.owner).name) if scheme.owner else ""
    title = f"{owner}’s scheme" if owner else "The scheme"
    return dotted(f"{title}: {isolated(scheme.aim)}", f"{scheme.filled} of {SCHEME_SIZE}", outlook(state))
