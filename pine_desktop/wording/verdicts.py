"""What the tray announces when an entry's dice stop."""

from pine_desktop.rules import entries as e
from pine_desktop.rules.character import OUT_AT
from pine_desktop.rules.dice.contest import Choice, Tier
from pine_desktop.rules.dice.display import Display, Milestone, MilestoneKind, Verdict
from pine_desktop.text import cut_short, dotted, isolated
from pine_desktop.wording.description import Description, Tone
from pine_desktop.wording.entries import describe
from pine_desktop.wording.rolls import call_text
from pine_desktop.wording.schemes import showdown_display, showdown_milestones
from pine_desktop.wording.story import ENDING_TEXTS, LIKELIHOOD_TEXTS, oracle_dice

_LONGEST_TITLE = 200
_LONGEST_NAME = 26  # or it would crowd out what happened
_LOOKS: dict[Tone, Tier] = {"good": Tier.SUCCESS, "mixed": Tier.MIXED, "bad": Tier.DISASTER}


def _short(name: str) -> str:
    return isolated(cut_short(name, _LONGEST_NAME))


def consequence(entry: e.RollEntry) -> tuple[str, str]:
    """As a sentence, and in a word or two."""
    who = _short(entry.who)
    is_damaged = any(change.what == "damage" and change.after > change.before for change in entry.changes)
    cost = "1 damage" if is_damaged else "1 stress"
    match entry.tier, entry.choice:
        case Tier.TRIUMPH, None:
            return f"{who} gets it in style, and picks a reward", "pick a reward"
        case Tier.TRIUMPH, Choice.BOON:
            return f"{who} gets it in style, and takes a boon", "a boon"
        case Tier.TRIUMPH, _:
            return f"{who} gets it in style, and sheds 1 stress", "−1 stress"
        case Tier.SUCCESS, _:
            return f"{who} gets it", "gets it"
        case Tier.MIXED, None:
            return f"{who} gets it at a cost, or misses", "pay, or miss"
        case Tier.MIXED, Choice.GET_IT:
            return f"{who} gets it, and takes {cost}", f"gets it, +{cost}"
        case Tier.MIXED, _ if entry.stakes and entry.standing and entry.standing.scheme > entry.stakes.filled:
            return f"{who} misses, and the scheme gains 1", "misses, scheme +1"
        case Tier.MIXED, _:
            return f"{who} misses, and the story moves on", "misses"
        case _:
            return f"{who} fails in style, and takes {cost}", f"+{cost}"


def _milestones(entry: e.RollEntry) -> tuple[Milestone, ...]:
    found = list(showdown_milestones(entry))
    for change in entry.changes:
        if change.what == "animosity" and change.after == 0:
            found.append(Milestone(MilestoneKind.BEATEN, f"{_short(change.name)} is beaten!"))
        elif change.what == "damage" and change.after == OUT_AT:
            found.append(Milestone(MilestoneKind.OUT, f"{_short(change.name)} is out!"))
    return tuple(found)


def roll_verdict(entry: e.RollEntry) -> Verdict:
    if entry.is_struck:
        return Verdict("Struck out", "This roll does not count", "does not count")
    if entry.tier is None and entry.is_shared:
        return Verdict(call_text(entry), "Set the difficulty, and throw the Guide’s die", "the Guide’s turn")
    if entry.tier is None:
        return Verdict(call_text(entry), "Call it out to the Guide", "call it out")
    sentence, brief = consequence(entry)
    detail = dotted(sentence, f"damage rules out {entry.lowered_from.title()}" if entry.lowered_from else "")
    return Verdict(entry.tier.upper(), detail, brief, entry.tier, _milestones(entry))


def _labelled(dice: Display, entry: e.Entry, words: Description) -> Display:
    """Any dice but a Pine roll's: what they were for goes beside them, and what they gave on the banner."""
    title, source = words.headline.removesuffix("."), words.label
    match entry:
        case e.DiceEntry(band=None):
            return dice  # its formula and its total say it all
        case e.DiceEntry(band=band) if band:
            return dice._replace(verdict=Verdict(ENDING_TEXTS[band], look=_LOOKS.get(words.tone)))
        case e.OracleEntry():
            source = dotted("The oracle", LIKELIHOOD_TEXTS[entry.omen.likelihood])  # never the question
        case e.ClockEntry():
            source = entry.title
        case e.TableEntry():
            title = entry.text.strip() or "(a blank row)"
    verdict = Verdict(cut_short(title, _LONGEST_TITLE), look=_LOOKS.get(words.tone))
    first, *others = dice.groups
    caption = dice.caption if isinstance(entry, e.ClockEntry) and entry.bonus else ""
    return Display((first._replace(label=source), *others), caption, verdict)


def tray_dice(entry: e.Entry) -> Display | None:
    """The entry's dice with their verdict. None if it has no dice."""
    if isinstance(entry, e.SchemeEntry) and entry.event == "showdown":
        return showdown_display(entry)
    words = describe(entry)
    if (dice := words.dice) is None:
        return None
    if isinstance(entry, e.RollEntry):
        if entry.omen:
            omen = oracle_dice(entry.omen)
            dice = omen._replace(groups=(omen.groups[0]._replace(label="The oracle chooses"),))
        dice = dice._replace(verdict=roll_verdict(entry))
    else:
        dice = _labelled(dice, entry, words)
    return dice._replace(entry=entry.id)
