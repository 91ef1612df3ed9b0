"""Wording for a scheme: its cards, its part in a roll, and how it stands."""

from pine_desktop.rules import entries as e
from pine_desktop.rules.dice.display import Display, Milestone, MilestoneKind, Verdict
from pine_desktop.rules.state import State
from pine_desktop.rules.story.scheme import SCHEME_SIZE
from pine_desktop.text import dotted, isolated
from pine_desktop.translation import _, pgettext
from pine_desktop.wording.description import Description, faces_text, group_of


def describe_scheme(entry: e.SchemeEntry) -> Description:
    owner, label = isolated(entry.owner), _("Scheme")
    match entry.event:
        case "interrupts" if entry.throw:
            lead = _(
                "Rolled {faces}, with the scheme at {filled}",
                faces=faces_text(entry.throw),
                filled=entry.before,
            )
            dice = Display((group_of(entry.throw, guide=True),))
            return Description(
                "card", lead, _("{name} interrupts.", name=owner), entry.move, "bad", dice, label
            )
        case "showdown":
            lead = _("The next roll is against them, and Hard or worse")
            return Description(
                "card", lead, _("A showdown with {name}!", name=owner), entry.aim, "bad", label=label
            )
        case "begun":
            return Description("card", label, _("{name} has a scheme.", name=owner), entry.aim, label=label)
        case "changed":
            return Description("card", label, _("{name} has a new plan.", name=owner), entry.aim, label=label)
        case "dropped":
            return Description("card", label, _("The scheme is dropped."), entry.aim, label=label)
        case _:
            moved = _(
                "{before} → {after} of {size}", before=entry.before, after=entry.after, size=SCHEME_SIZE
            )
            return Description("card", moved, _("The scheme"), label=moved)


def showdown_display(entry: e.SchemeEntry) -> Display:
    """For the tray, which announces a showdown with no dice."""
    return Display(
        (),
        verdict=Verdict(_("SHOWDOWN"), pgettext("showdown", "with {name}", name=isolated(entry.owner))),
        entry=entry.id,
    )


def showdown_milestones(entry: e.RollEntry) -> tuple[Milestone, ...]:
    if entry.stakes is None or not entry.stakes.is_showdown:
        return ()
    if entry.gets_it:
        return (Milestone(MilestoneKind.SHOWDOWN_WON, _("Showdown won!")),)
    return (Milestone(MilestoneKind.SHOWDOWN, _("Showdown lost") if entry.ends_showdown else _("Showdown!")),)


def showdown_ending(entry: e.RollEntry) -> str:
    """Empty for any other roll, and while its choice is open."""
    if not entry.ends_showdown:
        return ""
    return (
        _("The showdown is won.")
        if entry.gets_it
        else _("The showdown is lost, and the aim comes true in part.")
    )


def scheme_changes(entry: e.RollEntry, *, in_brief: bool = False) -> list[str]:
    """Such as "Scheme 3 → 4", or in brief "scheme 4"."""
    if entry.stakes is None or entry.standing is None:
        return []
    forms = (
        (_("scheme {after}"), _("story clock {after}"))
        if in_brief
        else (_("Scheme {before} → {after}"), _("Story clock {before} → {after}"))
    )
    changes = zip(forms, entry.stakes.before, entry.standing, strict=True)
    return [form.format(before=before, after=after) for form, before, after in changes if before != after]


def outlook(state: State) -> str:
    """What the running scheme will do next."""
    if (scheme := state.running_scheme) is None:
        return ""
    if scheme.owner is None or scheme.owner in state.retired:
        return _("It needs a new owner")
    if state.active_owner is None:
        return _("Resting this session")
    if scheme.is_showdown_due or (state.open_roll and state.open_roll.is_showdown):
        return _("Showdown now")
    if scheme.is_full:
        return _("Showdown next scene")
    return _("{filled} in {size} to interrupt", filled=scheme.filled, size=SCHEME_SIZE)


def scheme_summary(state: State) -> str:
    """The running scheme in one line. Empty if there is none."""
    if (scheme := state.running_scheme) is None:
        return ""
    owner = isolated(state.game.nemesis(scheme.owner).name) if scheme.owner else ""
    aim = isolated(scheme.aim)
    title = _("{name}’s scheme: {aim}", name=owner, aim=aim) if owner else _("The scheme: {aim}", aim=aim)
    return dotted(title, _("{filled} of {size}", filled=scheme.filled, size=SCHEME_SIZE), outlook(state))
