"""Words an entry, once, for cards, exports, search and print."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, assert_never

from pine_desktop.rules import entries as e
from pine_desktop.rules.character import OUT_AT
from pine_desktop.rules.clock import ClockKind, Ending
from pine_desktop.rules.contest import CHOICES, Choice, Pool, Tier, gets_it
from pine_desktop.rules.dice import Throw
from pine_desktop.rules.display import Display, Group
from pine_desktop.rules.oracle import Omen

Tone = Literal["plain", "good", "mixed", "bad"]

TIER_TONES: dict[Tier, Tone] = {
    Tier.TRIUMPH: "good",
    Tier.SUCCESS: "good",
    Tier.MIXED: "mixed",
    Tier.DISASTER: "bad",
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
STEP_PROMPTS: dict[e.Step, str] = {
    "frame": "Where are we, and what is going on?",
    "interact": "What do you do?",
    "resolve": "How does it turn out?",
}


class Words(NamedTuple):
    """A card reads: a quiet `lead` line, then a bold `headline` and its `tail`.

    Sessions and scenes have their title as the headline; prose has its step as the lead.
    """

    form: Literal["session", "scene", "prose", "card"]
    lead: str
    headline: str
    tail: str = ""
    tone: Tone = "plain"
    dice: Display | None = None

    def __str__(self) -> str:
        return "\n".join(filter(None, (self.lead, " ".join(filter(None, (self.headline, self.tail))))))


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def cut_short(text: str, most: int) -> str:
    return text[:most] + "…" * (len(text) > most)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def pair_name(sides: int, bonus: int) -> str:
    """Such as "2d6−1"."""
    return f"2d{sides}" + (signed(bonus) if bonus else "")


def _faces(throw: Throw) -> str:
    return ", ".join(map(str, throw.faces)) + (", real dice" if throw.real else "")


def _group(
    throw: Throw, label: str = "", kept: int | None = None, plus: int = 0, guide: bool = False
) -> Group:
    index = None if kept is None else throw.faces.index(kept)
    return Group(throw.sides, throw.faces, label, index, plus, guide)


def _changes(changes: Iterable[e.Change], subject: str = "") -> str:
    """The subject's own changes need no name."""

    def one(change: e.Change) -> str:
        what = change.what.capitalize() if change.name == subject else f"{change.name}: {change.what}"
        is_out = change.what == "damage" and change.after == OUT_AT
        return f"{what} {change.before} → {change.after}{', out' * is_out}"

    return dotted(*map(one, changes))


def answer_text(omen: Omen) -> str:
    return f"{omen.answer}…" if "," in omen.answer else str(omen.answer)


def omen_dice(omen: Omen) -> Display:
    return Display((_group(omen.throw, kept=omen.kept),), answer_text(omen))


def _omen_lead(question: str, omen: Omen) -> str:
    return dotted(question, omen.likelihood, _faces(omen.throw))


def _roll_verdict(entry: e.RollEntry) -> str:
    if entry.choice is None and entry.tier in CHOICES:
        return "a choice is waiting"
    outcome = {
        Tier.TRIUMPH: "gets it in style" + (", and a boon" if entry.choice is Choice.BOON else ""),
        Tier.SUCCESS: "gets it",
        Tier.MIXED: "gets it, at a cost" if gets_it(entry.tier, entry.choice) else "misses",
        Tier.DISASTER: "fails in style",
    }
    return outcome[entry.tier]


def roll_dice(who: str, player: Throw, player_plus: int, guide: Throw, guide_plus: int) -> Display:
    best = max(player.faces)
    mine, theirs = best + player_plus, guide.faces[0] + guide_plus
    sign = "=" if mine == theirs else ">" if mine > theirs else "<"
    groups = (_group(player, who, best, player_plus), _group(guide, "Guide", None, guide_plus, guide=True))
    return Display(groups, f"{mine} {sign} {theirs}")


def roll_changes(entry: e.RollEntry) -> str:
    return _changes(entry.changes, entry.who)


def _roll(entry: e.RollEntry) -> Words:
    player = Pool(len(entry.player.sides), entry.player.sides[0], entry.player_plus)
    guide = Pool(1, entry.guide.sides[0], entry.guide_plus)
    against = entry.difficulty.title() + (f" up {entry.disadvantages}," if entry.disadvantages else "")
    aids = [aid for aid in (entry.gear, "a boon" * entry.boon) if aid]
    lead = dotted(
        entry.who,
        f"{entry.ability} {player} ({_faces(entry.player)}) vs {against} {guide} ({_faces(entry.guide)})",
        f"with {listed(aids)}" if aids else "",
        entry.target and f"against {entry.target}",
        entry.helping and f"helping {entry.helping}",
    )
    tail = dotted(
        f"{entry.lowered_from.title()}, lowered by damage" if entry.lowered_from else "",
        f"The oracle chose ({_faces(entry.omen.throw)})" if entry.omen else "",
        roll_changes(entry),
    )
    dice = roll_dice(entry.who, entry.player, entry.player_plus, entry.guide, entry.guide_plus)
    headline = f"{entry.tier.title()}: {_roll_verdict(entry)}."
    return Words("card", lead, headline, tail, TIER_TONES[entry.tier], dice)


def _nemesis(entry: e.NemesisEntry) -> Words:
    headline, tail = {
        "drawn": (f"{entry.nemesis} has it in for {entry.who}.", ""),
        "brought in": (f"{entry.nemesis} enters the story.", ""),
        "beaten": (f"{entry.nemesis} is beaten!", f"{entry.who} had the last word." * bool(entry.who)),
        "retired": (f"{entry.nemesis} is retired for good.", ""),
        "back on the list": (f"{entry.nemesis} is back on the list.", ""),
    }[entry.event]
    return Words("card", "Nemesis", headline, tail, "good" if entry.event == "beaten" else "plain")


def _recovery(entry: e.RecoveryEntry) -> Words:
    lead, changes = f"Help for {entry.who}", _changes(entry.changes, entry.who)
    if entry.omen is None:
        return Words("card", lead, "The help works.", changes, "good")
    worked = entry.omen.answer.is_yes
    headline = f"{answer_text(entry.omen).removesuffix('…')}: the help {'works' if worked else 'fails'}."
    tone: Tone = "good" if worked else "bad"
    return Words("card", _omen_lead(lead, entry.omen), headline, changes, tone, omen_dice(entry.omen))


def _clock(entry: e.ClockEntry) -> Words:
    is_mystery = entry.clock is ClockKind.MYSTERY
    kind = entry.clock.capitalize()
    scale = f"clue{'s' * (entry.after != 1)}, complexity {entry.size}" if is_mystery else f"of {entry.size}"
    if entry.event == "moved":
        return Words("card", entry.note, entry.title, f"{entry.before} → {entry.after} {scale}")
    if entry.ending is None:
        return Words("card", f"{kind} {entry.event}", entry.title, f"{entry.after} {scale}")
    lead, dice = dotted(entry.title, f"{entry.after} {scale}"), None
    if entry.throw:
        rolled = f"{pair_name(entry.throw.sides[0], entry.bonus)} ({_faces(entry.throw)})"
        is_track = entry.clock is ClockKind.TRACK
        total = str(sum(entry.throw.faces) + entry.bonus).replace("-", "−")
        lead = dotted(lead, rolled if is_track else f"{rolled} = {total}")
        dice = Display(
            (_group(entry.throw, plus=entry.bonus),), entry.ending.capitalize() if is_track else total
        )
    return Words("card", lead, f"{entry.ending.capitalize()}.", entry.note, ENDING_TONES[entry.ending], dice)


def _free_roll(entry: e.DiceEntry) -> Words:
    dice = Display((_group(entry.throw, entry.formula, plus=entry.modifier),), str(entry.total))
    lead = f"{entry.formula} ({_faces(entry.throw)})"
    if entry.band is None:
        return Words("card", lead, str(entry.total), dice=dice)
    return Words("card", lead, f"{entry.total}: {entry.band}.", "", ENDING_TONES[entry.band], dice)


def _drawn(lead: str, text: str, *throws: Throw | None) -> Words:
    seen = [throw for throw in throws if throw]
    dice = Display(tuple(map(_group, seen))) if seen else None
    return Words("card", dotted(lead, *map(_faces, seen)), text, dice=dice)


def is_bookkeeping(entry: e.Entry, words: Words) -> bool:
    """Such cards step back, so that answers and results stand out from the page."""
    return words.tone == "plain" and entry.kind not in ("oracle", "spark", "plot")


def word(entry: e.Entry) -> Words:
    match entry:
        case e.SessionEntry():
            hated: dict[str, list[str]] = {}
            for draw in entry.draws:
                hated.setdefault(draw.nemesis, []).append(draw.character)
            grudges = (f"{nemesis} has it in for {listed(names)}" for nemesis, names in hated.items())
            return Words("session", "", f"Session {entry.number}", dotted(*grudges))
        case e.SceneEntry():
            return Words("scene", "", dotted(f"Scene {entry.number}", entry.title))
        case e.ProseEntry():
            return Words("prose", (entry.step or "").capitalize(), entry.text)
        case e.RollEntry():
            return _roll(entry)
        case e.NemesisEntry():
            return _nemesis(entry)
        case e.RecoveryEntry():
            return _recovery(entry)
        case e.RestEntry():
            return Words("card", "Time passes", "A full rest.", _changes(entry.changes), "good")
        case e.OracleEntry():
            lead = _omen_lead(entry.question or "The oracle", entry.omen)
            return Words("card", lead, answer_text(entry.omen), dice=omen_dice(entry.omen))
        case e.SparkEntry():
            return _drawn("Spark", f"{entry.action} {entry.subject}", *entry.throws)
        case e.TableEntry():
            return _drawn(entry.table, entry.text, entry.throw)
        case e.PlotEntry():
            return _drawn("Plot", entry.text, entry.throw)
        case e.ClockEntry():
            return _clock(entry)
        case e.DiceEntry():
            return _free_roll(entry)
        case _:
            assert_never(entry)
