"""One plain sentence for why a roll came out as it did, and for the game's own words."""

from pine_desktop.rules.dice.contest import Pool, Tier
from pine_desktop.rules.entries import RollEntry
from pine_desktop.translation import _

ANIMOSITY_EXPLAINED = _("Animosity is how many successes against a nemesis it takes to beat them.")
BOON_EXPLAINED = _("A boon makes the next roll’s die one size bigger.")
_LOWERED = {
    Tier.TRIUMPH: _("Your {mine} is beyond the Guide’s {theirs_die}, but damage rules out a Triumph."),
    Tier.SUCCESS: _("Your {mine} holds against the Guide’s {theirs}, but damage rules out a Success."),
}
_REASONS = {
    Tier.TRIUMPH: _("Your {mine} is above anything the Guide’s {theirs_die} can roll."),
    Tier.SUCCESS: _("Your {mine} beats the Guide’s {theirs}."),
    Tier.MIXED: _("The Guide’s {theirs} beats your {mine}, but your {mine_die} could have matched it."),
    Tier.DISASTER: _("The Guide’s {theirs} is above anything your {mine_die} can roll."),
}
_TIE = _("Your {mine} matches the Guide’s {theirs}, and a tie is yours.")


def reason_for(entry: RollEntry) -> str:
    """Empty unless both sides' dice are known."""
    if entry.tier is None or entry.guide is None or entry.totals is None or entry.is_struck:
        return ""
    mine, theirs = entry.totals
    sentence = _TIE if mine == theirs else _REASONS[entry.tier]
    return (_LOWERED[entry.lowered_from] if entry.lowered_from else sentence).format(
        mine=mine,
        theirs=theirs,
        mine_die=Pool(1, entry.player.sides[0], entry.player_plus),
        theirs_die=Pool(1, entry.guide.sides[0], entry.guide_plus),
    )


def verdict_explained(entry: RollEntry) -> str:
    """The reason, and what a boon is while one is on offer."""
    has_boon = entry.tier is Tier.TRIUMPH and entry.choice is None and not entry.is_struck
    return " ".join(filter(None, (reason_for(entry), BOON_EXPLAINED if has_boon else "")))
