"""What the tray announces when an entry's dice stop."""

from pine_desktop.rules import entries as e
from pine_desktop.rules.character import OUT_AT
from pine_desktop.rules.dice.contest import Choice, Tier
from pine_desktop.rules.dice.display import Display, Milestone, MilestoneKind, Verdict
from pine_desktop.text import cut_short, dotted, isolated
from pine_desktop.translation import _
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
    match entry.tier, entry.choice:
        case Tier.TRIUMPH, None:
            return _("{name} gets it in style, and picks a reward", name=who), _("pick a reward")
        case Tier.TRIUMPH, Choice.BOON:
            return _("{name} gets it in style, and takes a boon", name=who), _("a boon")
        case Tier.TRIUMPH, _:
            return _("{name} gets it in style, and sheds 1 stress", name=who), _("−1 stress")
        case Tier.SUCCESS, _:
            return _("{name} gets it", name=who), _("gets it")
        case Tier.MIXED, None:
            return _("{name} gets it at a cost, or misses", name=who), _("pay, or miss")
        case Tier.MIXED, Choice.GET_IT if is_damaged:
            return _("{name} gets it, and takes 1 damage", name=who), _("gets it, +1 damage")
        case Tier.MIXED, Choice.GET_IT:
            return _("{name} gets it, and takes 1 stress", name=who), _("gets it, +1 stress")
        case Tier.MIXED, _ if entry.stakes and entry.standing and entry.standing.scheme > entry.stakes.filled:
            return _("{name} misses, and the scheme gains 1", name=who), _("misses, scheme +1")
        case Tier.MIXED, _:
            return _("{name} misses, and the story moves on", name=who), _("misses")
        case _ if is_damaged:
            return _("{name} fails in style, and takes 1 damage", name=who), _("+1 damage")
        case _:
            return _("{name} fails in style, and takes 1 stress", name=who), _("+1 stress")


def _milestones(entry: e.RollEntry) -> tuple[Milestone, ...]:
    found = list(showdown_milestones(entry))
    for change in entry.changes:
        if change.what == "animosity" and change.after == 0:
            found.append(Milestone(MilestoneKind.BEATEN, _("{name} is beaten!", name=_short(change.name))))
        elif change.what == "damage" and change.after == OUT_AT:
            found.append(Milestone(MilestoneKind.OUT, _("{name} is out!", name=_short(change.name))))
    return tuple(found)


def roll_verdict(entry: e.RollEntry) -> Verdict:
    if entry.is_struck:
        return Verdict(_("Struck out"), _("This roll does not count"), _("does not count"))
    if entry.tier is None and entry.is_shared:
        return Verdict(
            call_text(entry), _("Set the difficulty, and throw the Guide’s die"), _("the Guide’s turn")
        )
    if entry.tier is None:
        return Verdict(call_text(entry), _("Call it out to the Guide"), _("call it out"))
    sentence, brief = consequence(entry)
    detail = dotted(
        sentence, _("damage rules out {tier}", tier=entry.lowered_from.text) if entry.lowered_from else ""
    )
    return Verdict(entry.tier.text.upper(), detail, brief, entry.tier, _milestones(entry))


def _labelled(dice: Display, entry: e.Entry, words: Description) -> Display:
    """Any dice but a Pine roll's: what they were for goes beside them, and what they gave on the banner."""
    title, source = words.headline.removesuffix("."), words.label
    match entry:
        case e.DiceEntry(band=None):
            return dice  # its formula and its total say it all
        case e.DiceEntry(band=band) if band:
            return dice._replace(verdict=Verdict(ENDING_TEXTS[band], look=_LOOKS.get(words.tone)))
        case e.OracleEntry():
            source = dotted(_("The oracle"), LIKELIHOOD_TEXTS[entry.omen.likelihood])  # never the question
        case e.ClockEntry():
            source = entry.title
        case e.TableEntry():
            title = entry.text.strip() or _("(a blank row)")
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
            dice = omen._replace(groups=(omen.groups[0]._replace(label=_("The oracle chooses")),))
        dice = dice._replace(verdict=roll_verdict(entry))
    else:
        dice = _labelled(dice, entry, words)
    return dice._replace(entry=entry.id)
