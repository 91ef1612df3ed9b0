"""Wording for rolls, nemeses and recovery."""

from collections.abc import Iterable

from pine_desktop.rules import entries as e
from pine_desktop.rules.character import OUT_AT
from pine_desktop.rules.dice.contest import Choice, Pool, Tier, choices_of, gets_it
from pine_desktop.rules.dice.display import Display
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.story.clock import Ending
from pine_desktop.rules.story.short_names import short_names
from pine_desktop.text import dotted, isolated, listed
from pine_desktop.translation import _, shown
from pine_desktop.wording.description import Description, Tone, faces_text, group_of
from pine_desktop.wording.schemes import scheme_changes, showdown_ending
from pine_desktop.wording.story import ENDING_TONES, answer_text, oracle_dice, oracle_lead
from pine_desktop.wording.terms import TRACK_TEXTS

TIER_TONES: dict[Tier, Tone] = {
    Tier.TRIUMPH: "good",
    Tier.SUCCESS: "good",
    Tier.MIXED: "mixed",
    Tier.DISASTER: "bad",
}
_CHANGES = {
    "stress": _("{name}: stress {before} → {after}"),
    "damage": _("{name}: damage {before} → {after}"),
    "animosity": _("{name}: animosity {before} → {after}"),
}
_STANDINGS = {
    "stress": _("stress {value}"),
    "damage": _("damage {value}"),
    "animosity": _("animosity {value}"),
}
_BANDS = {
    Ending.FAILURE: _("{total}: failure."),
    Ending.COMPLICATION: _("{total}: success with a complication."),
    Ending.SUCCESS: _("{total}: success."),
    Ending.MISS: _("{total}: miss."),
    Ending.WEAK_HIT: _("{total}: weak hit."),
    Ending.STRONG_HIT: _("{total}: strong hit."),
    Ending.DONE: _("{total}: done."),
}


def changes_text(changes: Iterable[e.Change], subject: str = "") -> str:
    """The subject's own changes need no name."""

    def one(change: e.Change) -> str:
        form = (
            TRACK_TEXTS[change.what] + " {before} → {after}"
            if change.name == subject
            else _CHANGES[change.what]
        )
        text = form.format(name=isolated(change.name), before=change.before, after=change.after)
        is_out = change.what == "damage" and change.after == OUT_AT
        return _("{change}, out", change=text) if is_out else text

    return dotted(*map(one, changes))


def call_text(entry: e.RollEntry) -> str:
    """What a player tells a Guide who rolls elsewhere, such as "7, on a d10"."""
    die = Pool(1, entry.player.sides[0], entry.player_plus)
    return _("{roll}, on a {die}", roll=max(entry.player.faces) + die.plus, die=die)


def _roll_headline(entry: e.RollEntry) -> str:
    if entry.is_struck:
        return _("Struck out: this roll does not count.")
    if entry.tier is None:
        return f"{call_text(entry)}."
    result = {
        Tier.TRIUMPH: _("Triumph: gets it in style, and a boon.")
        if entry.choice is Choice.BOON
        else _("Triumph: gets it in style."),
        Tier.SUCCESS: _("Success: gets it."),
        Tier.MIXED: _("Mixed: gets it, at a cost.")
        if gets_it(entry.tier, entry.choice)
        else _("Mixed: misses."),
        Tier.DISASTER: _("Disaster: fails in style."),
    }[entry.tier]
    if entry.choice is None and choices_of(entry.tier):
        result = _("{tier}: a choice is waiting.", tier=entry.tier.text)
    return f"{result} {showdown_ending(entry)}".rstrip()


def roll_verdict(entry: e.RollEntry, tier: Tier) -> str:
    """What the headline says after the tier, with no full stop."""
    if entry.is_struck:
        return _("This roll does not count")
    verdict = {
        Tier.TRIUMPH: _("Gets it in style, and a boon")
        if entry.choice is Choice.BOON
        else _("Gets it in style"),
        Tier.SUCCESS: _("Gets it"),
        Tier.MIXED: _("Gets it, at a cost") if gets_it(tier, entry.choice) else _("Misses"),
        Tier.DISASTER: _("Fails in style"),
    }[tier]
    if entry.choice is None and choices_of(tier):
        verdict = _("A choice is waiting")
    return ". ".join(filter(None, (verdict, showdown_ending(entry)))).removesuffix(".")


def _roll_dice(entry: e.RollEntry) -> Display:
    best = max(entry.player.faces)
    player = group_of(entry.player, entry.who, best, entry.player_plus)
    if entry.guide is None or entry.totals is None:
        return Display((player,))
    mine, theirs = entry.totals
    sign = "=" if mine == theirs else ">" if mine > theirs else "<"
    guide = group_of(entry.guide, _("Guide"), None, entry.guide_plus, guide=True)
    return Display((player, guide), f"{mine} {sign} {theirs}")


def roll_changes(entry: e.RollEntry) -> str:
    return dotted(changes_text(entry.changes, entry.who), *scheme_changes(entry))


def _standing(entry: e.RollEntry, change: e.Change) -> str:
    """Bare, it would read as the roller's."""
    is_helped = change.name != entry.who and change.what != "animosity"
    text = _STANDINGS[change.what].format(value=change.after)
    return _("{name}: {text}", name=_short(change.name), text=text) if is_helped else text


def _short(name: str) -> str:
    return isolated(next(iter(short_names(name)), name))


def _side_text(pool: Pool, throw: Throw) -> str:
    """Such as "2d8 (3, 5)", or with steps past d12 "d12+2 (8) = 10"."""
    faces = faces_text(throw)
    text = _("{dice} (best {faces})", dice=pool, faces=faces) if throw.unreported else f"{pool} ({faces})"
    return f"{text} = {max(throw.faces) + pool.plus}" if pool.plus else text


def describe_roll(entry: e.RollEntry) -> Description:
    contest = label = isolated(entry.ability)
    contest += f" {_side_text(entry.pool, entry.player)}"
    if entry.guide and entry.difficulty:
        against = entry.difficulty.text
        label = _("{player} vs {guide}", player=label, guide=against)
        if entry.disadvantages:
            against = _("{difficulty} up {steps},", difficulty=against, steps=entry.disadvantages)
        guide = Pool(1, entry.guide.sides[0], entry.guide_plus)
        contest = _(
            "{player} vs {guide}", player=contest, guide=f"{against} {_side_text(guide, entry.guide)}"
        )
    aids = [aid for aid in (shown(entry.gear), (_("a boon") if entry.boon else "")) if aid]
    lead = dotted(
        entry.who,
        contest,
        _("with {aids}", aids=listed(aids)) if aids else "",
        entry.target and _("against {name}", name=isolated(entry.target)),
        entry.helping and _("helping {name}", name=isolated(entry.helping)),
    )
    tail = dotted(
        _("{tier}, lowered by damage", tier=entry.lowered_from.text) if entry.lowered_from else "",
        _("The oracle chose ({faces})", faces=faces_text(entry.omen.throw)) if entry.omen else "",
        roll_changes(entry),
    )
    tone = TIER_TONES[entry.tier] if entry.tier and not entry.is_struck else "plain"
    return Description(
        "card",
        lead,
        _roll_headline(entry),
        tail,
        tone,
        _roll_dice(entry),
        dotted(
            _short(entry.who),
            label,
            entry.helping and _("helping {name}", name=_short(entry.helping)),
            *(_standing(entry, change) for change in entry.changes),
            *scheme_changes(entry, in_brief=True),
        ),
    )


def describe_nemesis(entry: e.NemesisEntry) -> Description:
    nemesis, who = isolated(entry.nemesis), isolated(entry.who)
    headline, tail = {
        "drawn": (_("{nemesis} has it in for {name}.", nemesis=nemesis, name=who), ""),
        "brought in": (_("{name} enters the story.", name=nemesis), ""),
        "beaten": (
            _("{name} is beaten!", name=nemesis),
            _("{name} had the last word.", name=who) if who else "",
        ),
        "retired": (_("{name} is retired for good.", name=nemesis), ""),
        "back on the list": (_("{name} is back on the list.", name=nemesis), ""),
    }[entry.event]
    tone: Tone = "good" if entry.event == "beaten" else "plain"
    return Description("card", _("Nemesis"), headline, tail, tone, label=_("Nemesis"))


def describe_recovery(entry: e.RecoveryEntry) -> Description:
    label, changes = _("Help for {name}", name=isolated(entry.who)), changes_text(entry.changes, entry.who)
    if entry.omen is None:
        return Description("card", label, _("The help works."), changes, "good", label=label)
    worked = entry.omen.answer.is_yes
    answer = answer_text(entry.omen).removesuffix("…")
    headline = (
        _("{answer}: the help works.", answer=answer)
        if worked
        else _("{answer}: the help fails.", answer=answer)
    )
    tone: Tone = "good" if worked else "bad"
    lead, dice = oracle_lead(label, entry.omen), oracle_dice(entry.omen)
    return Description("card", lead, headline, changes, tone, dice, label)


def describe_dice(entry: e.DiceEntry) -> Description:
    total, label = str(entry.total).replace("-", "−"), entry.formula
    dice = Display((group_of(entry.throw, label, entry.kept, entry.modifier),), total)
    lead = f"{label} ({faces_text(entry.throw)})"
    if entry.band is None:
        return Description("card", lead, total, dice=dice, label=label)
    return Description(
        "card",
        lead,
        _BANDS[entry.band].format(total=total),
        "",
        ENDING_TONES[entry.band],
        dice,
        label,
    )


def describe_rest(entry: e.RestEntry) -> Description:
    changes = changes_text(entry.changes)
    return Description("card", _("Time passes"), _("A full rest."), changes, "good", label=_("Time passes"))


def describe_difficulty(entry: e.DifficultyEntry) -> Description:
    lead, dice = dotted(_("Difficulty"), faces_text(entry.throw)), Display((group_of(entry.throw),))
    return Description("card", lead, entry.difficulty.text, dice=dice, label=_("Difficulty"))
