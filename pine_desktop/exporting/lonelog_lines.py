"""Each kind of entry in Lonelog’s notation.

The notation has no escapes, so signs that mean something in it are replaced in the player’s text.
"""

from collections.abc import Iterable

from pine_desktop.exporting.items import one_line
from pine_desktop.rules import entries as e
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.formula import Formula
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.game.game import Game, table_key
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.rules.story.oracle import Likelihood, OracleResult
from pine_desktop.rules.story.scheme import SCHEME_SIZE
from pine_desktop.translation import _, pgettext
from pine_desktop.wording.description import group_of
from pine_desktop.wording.entries import describe
from pine_desktop.wording.rolls import roll_verdict
from pine_desktop.wording.story import CHOSEN_BY_TEXTS, ENDING_TEXTS, LIKELIHOOD_TEXTS, answer_text
from pine_desktop.wording.terms import DIFFICULTY_TEXTS, TIER_TEXTS, TRACK_TEXTS

_SIGNS = str.maketrans({"[": "(", "]": ")", "|": "/", "`": "'", "\u2068": "", "\u2069": ""})
_BRACKETS = str.maketrans("()", "{}")

_NEMESIS_EVENTS = {
    "brought in": pgettext("a nemesis", "brought in"),
    "beaten": pgettext("a nemesis", "beaten"),
    "retired": pgettext("a nemesis", "retired"),
    "back on the list": pgettext("a nemesis", "back on the list"),
}


def _plain(text: str) -> str:
    return one_line(text.translate(_SIGNS)).replace("->", "→").replace("=>", "⇒")


def _in_brackets(text: str) -> str:
    return "(" + _plain(text).translate(_BRACKETS) + ")"


def _note(*texts: str) -> str:
    return _in_brackets(" ".join(["note:", *texts]))


def _tag(kind: str, *parts: str) -> str:
    return f"[{kind}:{'|'.join(filter(None, map(_plain, parts)))}]"


def cast_tag(member: CastMember, notes: str = "") -> str:
    if member.kind == "clue":
        return _note(_("clue: {name}", name=member.name), f"– {notes}" if notes else "")
    return _tag("N" if member.kind == "person" else "L", member.name, notes)


def character_tag(who: Character, game: Game) -> str:
    dice = (f"{ability.name} d{sides}" for ability, sides in zip(game.abilities, who.dice, strict=True))
    gear = f"Gear:{who.equipment}" if who.equipment else ""
    return _tag("PC", who.display_name, *dice, f"Stress {who.stress}", f"Damage {who.damage}", gear)


def _faces(throw: Throw) -> str:
    return ",".join(map(group_of(throw).numeral, range(len(throw.faces)))).replace("−", "-")


def _how_chosen(entry: e.TableEntry | e.SparkEntry | e.TwistEntry) -> list[str]:
    return [_note(how)] if (how := CHOSEN_BY_TEXTS[entry.chosen_by]) else []


def _dice(throw: Throw, plus: int = 0) -> str:
    """Such as "2d8+1=3,5"."""
    formula = throw.formula or Formula(throw.sides + throw.sides[:1] * throw.unreported, plus)
    dice = f"{formula}={_faces(throw)}"
    return _("{dice} (the highest)", dice=dice) if throw.unreported else dice


def _value_tag(change: e.Change, value: str) -> str:
    return _tag("N" if change.what == "animosity" else "PC", change.name, TRACK_TEXTS[change.what] + value)


class StartingValues:
    """Gives each change a value to apply to: the first time, and after a new session or a correction."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], int] = {}

    def before(self, entry: e.Entry) -> list[str]:
        tags = []
        for change in entry.changes if isinstance(entry, e.RollEntry | e.RecoveryEntry | e.RestEntry) else ():
            if self._known.get((change.name, change.what)) != change.before:
                tags.append(_value_tag(change, f" {change.before}"))
            self._known[change.name, change.what] = change.after
        return [" ".join(tags)] if tags else []


def _consequence(text: str, changes: Iterable[e.Change] = ()) -> list[str]:
    tags = (_value_tag(change, f"{change.after - change.before:+}") for change in changes)
    words = " ".join(filter(None, (_plain(text), *tags)))
    return [f"=> {words}"] if words else []


def _oracle(question: str, omen: OracleResult) -> list[str]:
    odds = "" if omen.likelihood is Likelihood.EVEN else f" ({LIKELIHOOD_TEXTS[omen.likelihood]})"
    answer = answer_text(omen).replace("…", "...")
    return [f"? {_plain(question) or _('Yes or no?')}{odds}", f"d: {_dice(omen.throw)} -> {answer}"]


def _roll(entry: e.RollEntry) -> list[str]:
    against = _("against {name}", name=entry.target) if entry.target else ""
    helping = _("helping {name}", name=entry.helping) if entry.helping else ""
    aids = ", ".join(filter(None, (_plain(entry.gear), _("boon") if entry.boon else "")))
    contest = _dice(entry.player, entry.player_plus) + (f" [{aids}]" if aids else "")
    if entry.guide and entry.difficulty:
        contest += f" vs {DIFFICULTY_TEXTS[entry.difficulty]} {_dice(entry.guide, entry.guide_plus)}"
    action = f"@{_in_brackets(entry.who)} {_plain(f'{entry.ability} {against} {helping}')}"
    if entry.tier is None:
        return [action, f"d: {contest}"]
    tier = TIER_TEXTS[entry.tier]
    if entry.lowered_from:
        tier = _("{tier} ({rolled}, lowered by damage)", tier=tier, rolled=TIER_TEXTS[entry.lowered_from])
    verdict = roll_verdict(entry, entry.tier)
    return [
        action,
        f"d: {contest} -> {tier}",
        *(_oracle(_("Do they get it?"), entry.omen) if entry.omen else ()),
        *_consequence(verdict, entry.changes),
        *_scheme_changes(entry),
    ]


def _scheme_clock(filled: int) -> str:
    return _tag("Clock", f"{_('Scheme')} {filled}/{SCHEME_SIZE}")


def _scheme_changes(entry: e.RollEntry) -> list[str]:
    if entry.stakes is None or entry.standing is None or entry.standing == entry.stakes.before:
        return []
    lost = entry.stakes.story_filled - entry.standing.story
    return [
        f"=> {_scheme_clock(entry.standing.scheme)}",
        *([_note(_("the story clock loses {count}", count=lost))] if lost else []),
    ]


def _scheme(entry: e.SchemeEntry) -> list[str]:
    clock, headline = _scheme_clock(entry.after), _plain(describe(entry).headline)
    if entry.throw:
        move = [f"tbl: {_('Nemesis moves')} -> {_plain(entry.move)}"] if entry.move.strip() else []
        return [clock, f"d: {_dice(entry.throw)} vs {entry.before} -> {headline}", *move]
    if entry.event == "moved":
        return [clock]
    if entry.event == "dropped":
        return [_note(_("the scheme is dropped"))]
    return [f"=> {headline} {_tag('N', entry.owner, _('scheme: {aim}', aim=entry.aim))} {clock}"]


def _table(entry: e.TableEntry, game: Game) -> str:
    """Only the game knows whether two dice were a d66 or were added."""
    table, rolled = game.tables_by_key().get(table_key(entry.table)), ""
    if entry.throw and table and not entry.throw.formula and table.formula.sides == entry.throw.sides:
        rolled = f" {table.dice}={table.formula.total(entry.throw.faces)}"
    elif entry.throw:
        rolled = f" {_dice(entry.throw)}"
    return f"tbl: {_plain(entry.table)}{rolled} -> {_plain(entry.text)}"


def _clock(entry: e.ClockEntry) -> list[str]:
    track = _tag("Track", f"{entry.title} {entry.after}/{entry.size}")
    if entry.event == "reopened":
        return [f"{track} {_note(pgettext('a clock', 'reopened'))}"]
    if entry.ending is None:
        return [f"=> {_plain(entry.note)} {track}" if entry.note.strip() else track]
    rolled = f"d: {_dice(entry.throw, entry.bonus)} " if entry.throw else ""
    return [track, f"{rolled}-> {ENDING_TEXTS[entry.ending]}", *_consequence(entry.note)]


def notation(entry: e.Entry, game: Game) -> list[str]:
    """The entry's lines: none for prose or a heading, and a note for what Lonelog has no sign for."""
    match entry:
        case e.ProseEntry(style="aside") if entry.text.strip():
            return [_note(entry.text)]
        case e.ProseEntry() | e.PictureEntry() | e.SceneEntry():
            return []
        case e.SessionEntry():
            return [
                _tag("N", draw.nemesis, _("nemesis of {name}", name=draw.character)) for draw in entry.draws
            ]
        case e.RollEntry():
            return _roll(entry)
        case e.OracleEntry():
            return _oracle(entry.question, entry.omen)
        case e.TableEntry():
            return [_table(entry, game), *_how_chosen(entry)]
        case e.SparkEntry():
            return [
                f"gen: {_('Spark')} -> {_plain(entry.action)} / {_plain(entry.subject)}",
                *_how_chosen(entry),
            ]
        case e.PlotEntry():
            begins = _note(
                _("a story begins: {title}", title=entry.title) if entry.title else _("a story begins")
            )
            return [begins, *([f"gen: {_('Plot')} -> {_plain(entry.text)}"] if entry.text.strip() else [])]
        case e.TwistEntry():
            result = " / ".join(filter(None, map(_plain, (entry.text, entry.involves))))
            return [f"gen: {_('Twist')} -> {result}", *_how_chosen(entry)]
        case e.SchemeEntry():
            return _scheme(entry)
        case e.ClockEntry():
            return _clock(entry)
        case e.ThreadEntry():
            tag = _tag("Thread", entry.text, "Closed" if entry.event == "closed" else "Open")
            return [f"tbl: {_('Threads')} -> {tag}" if entry.event == "picked" else tag]
        case e.DiceEntry():
            band = f", {ENDING_TEXTS[entry.band]}" if entry.band else ""
            return [f"d: {_plain(entry.formula)}={_faces(entry.throw)} -> {entry.total}{band}"]
        case e.DifficultyEntry():
            return [f"tbl: {_('Difficulty')} {_dice(entry.throw)} -> {DIFFICULTY_TEXTS[entry.difficulty]}"]
        case e.NemesisEntry():
            return [
                _tag(
                    "N",
                    entry.nemesis,
                    _("nemesis of {name}", name=entry.who)
                    if entry.event == "drawn"
                    else _NEMESIS_EVENTS[entry.event],
                )
            ]
        case e.RecoveryEntry():
            asked = (
                _oracle(_("Does the help for {name} work?", name=entry.who), entry.omen) if entry.omen else []
            )
            return [
                *(asked or [_note(_("help for {name}", name=entry.who))]),
                *_consequence("", entry.changes),
            ]
        case e.RestEntry():
            return [_note(_("a full rest")), *_consequence("", entry.changes)]
        case _:
            return [_note(str(describe(entry)))]
