"""Making and editing characters."""

from typing import Literal

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.outcome import Outcome, record, refuse_if, typed, why_waiting
from pine_desktop.moves.secrets import set_page_secret
from pine_desktop.rules.character import Build, Character
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import NemesisEntry
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State, without
from pine_desktop.rules.story.cast import Subject
from pine_desktop.rules.tables.rolling import roll_text
from pine_desktop.rules.values import LINE_LIMIT
from pine_desktop.translation import _, pgettext

TextField = Literal["name", "player", "pronouns", "concept", "equipment"]
PRONOUNS = (_("she/her"), _("he/him"), _("they/them"))
_TYPING_LABELS = {
    "name": _("typing in name"),
    "player": _("typing in player"),
    "pronouns": _("typing in pronouns"),
    "concept": _("typing in concept"),
    "equipment": _("typing in equipment"),
}
_CORRECTING_LABELS = {
    "stress": _("correcting stress"),
    "damage": _("correcting damage"),
    "boon": _("correcting boon"),
    "helped": _("correcting recovery"),
}
_TRIES_FOR_A_FRESH_ONE = 12
_IDENTITIES = 2**63


def _dealt_in(state: State, roller: Roller, character: Character, label: str) -> Outcome:
    """Draws a nemesis for someone joining a session under way, unless the Guide deals them elsewhere."""
    candidates = [nemesis for nemesis in state.drawable if not state.standing_of(nemesis.id).is_beaten]
    is_dealt_here = state.session > 0 and state.seat is not Seat.PLAYER
    if character.nemesis is not None or character.sitting_out or not candidates or not is_dealt_here:
        return Outcome(state, label)
    nemesis = roller.pick(candidates)
    state = state.with_characters(character.replace(nemesis=nemesis.id))
    if not character.name.strip():
        return Outcome(state, label)
    return record(state, label, NemesisEntry(event="drawn", nemesis=nemesis.name, who=character.display_name))


def join(
    state: State, roller: Roller, character: Character, label: str, *, keeps_identity: bool = False
) -> Outcome:
    character = character.replace(id=state.next_id, nemesis=None, sitting_out=False)
    state = state.replace(party=(*state.party, character), next_id=state.next_id + 1)
    outcome = _dealt_in(state, roller, character, label)
    if keeps_identity:
        return outcome
    identity = f"{roller.face(_IDENTITIES):016x}"
    character = outcome.state.character(character.id).replace(identity=identity)
    return outcome._replace(state=outcome.state.with_characters(character))


def add_character(state: State, roller: Roller) -> Outcome:
    return join(state, roller, Character(id=0), _("new character"))


def duplicate_character(state: State, roller: Roller, character_id: int, notes: Journal) -> Outcome:
    original = state.character(character_id)
    copy = original.replace(name=f"{original.display_name[: LINE_LIMIT - 7]} (copy)")
    outcome = join(state, roller, copy, _("duplicating a character"))
    subject, was_secret = (
        Subject("character", outcome.state.party[-1].id),
        state.is_secret(Subject("character", character_id)),
    )
    after = set_page_secret(outcome.state, subject, True).state if was_secret else outcome.state
    return outcome._replace(state=after, pages={subject: notes})


def _fresh(state: State, roller: Roller, table: str, taken: set[str]) -> str:
    """A result that nobody in the party has, if the table has one to give."""
    for _unused in range(_TRIES_FOR_A_FRESH_ONE):
        if (text := roll_text(state.game, roller.unseen(), table, language=state.language)) not in taken:
            break
    return text


def can_surprise(game: Game) -> bool:
    return bool(game.roles.names or game.roles.concepts or game.roles.equipment)


def why_no_surprise(game: Game) -> str:
    return "" if can_surprise(game) else _("This game has no tables to roll a character on.")


def surprise(state: State, roller: Roller, character_id: int | None = None) -> Outcome:
    """Rolls what the game has tables for: on that character if they are still blank, else on a new one."""
    refuse_if(why_no_surprise(state.game))
    tables = {
        "name": state.game.roles.names,
        "concept": state.game.roles.concepts,
        "equipment": state.game.roles.equipment,
    }
    made = {
        field: _fresh(state, roller, table, {getattr(who, field) for who in state.party})
        for field, table in tables.items()
        if table
    }
    made["pronouns"] = roller.pick(PRONOUNS)
    dice = roller.pick(roller.pick(list(Build)).spreads)
    label = _("surprise character")
    if character_id is None or not (blank := state.character(character_id)).is_blank:
        character = Character(id=0, dice=dice).replace(**made)
        return join(state, roller, character, label)
    refuse_if(why_waiting(state, character_id))
    made["pronouns"] = blank.pronouns or made["pronouns"]
    return Outcome(state.with_characters(blank.with_dice(dice).replace(**made)), label)


def delete_character(state: State, character_id: int) -> Outcome:
    refuse_if(why_waiting(state, character_id))
    label = _("deleting {name}", name=state.character(character_id).display_name)
    last_roll = None if state.last_roll and state.last_roll.involves(character_id) else state.last_roll
    return Outcome(state.replace(party=without(state.party, character_id), last_roll=last_roll), label)


def sit_out(state: State, roller: Roller, character_id: int, sitting_out: bool) -> Outcome:
    refuse_if(why_waiting(state, character_id))
    character = state.character(character_id).replace(sitting_out=sitting_out)
    label = pgettext("undo", "sitting out") if sitting_out else _("rejoining")
    state = state.with_characters(character)
    return _dealt_in(state, roller, character, label)


def write(state: State, character_id: int, field: TextField, text: str) -> Outcome:
    character = state.character(character_id)
    changed = character.replace(**{field: text})
    if changed.lasting_identity != character.lasting_identity:  # they are still who the old name said
        changed = changed.replace(identity=character.lasting_identity)
    written = state.with_characters(changed)
    return typed(written, _TYPING_LABELS[field], (character_id, field), getattr(character, field), text)


def roll_equipment(state: State, roller: Roller, character_id: int) -> Outcome:
    if not state.game.roles.equipment:
        raise Refusal(_("This game has no table of equipment."))
    text = _fresh(state, roller, state.game.roles.equipment, {c.equipment for c in state.party})
    return write(state, character_id, "equipment", text)._replace(
        label=_("rolling equipment"), run=None, keystroke=None
    )


def set_portrait(state: State, character_id: int, portrait: str) -> Outcome:
    character = state.character(character_id).replace(portrait=portrait)
    return Outcome(
        state.with_characters(character), _("new portrait") if portrait else _("removing the portrait")
    )


def _free_to_change(state: State, character_id: int) -> Character:
    refuse_if(why_waiting(state, character_id))
    return state.character(character_id)


def choose_build(state: State, character_id: int, build: Build) -> Outcome:
    character = _free_to_change(state, character_id)
    if character.build is not build:
        state = state.with_characters(character.with_dice(build.dice))
    return Outcome(state, _("changing build"))


def swap_dice(state: State, character_id: int, first: int, second: int) -> Outcome:
    character = _free_to_change(state, character_id)
    dice = list(character.dice)
    dice[first], dice[second] = dice[second], dice[first]
    return Outcome(state.with_characters(character.replace(dice=dice)), _("swapping dice"))


def correct(
    state: State, character_id: int, field: Literal["stress", "damage", "boon", "helped"], value: int
) -> Outcome:
    character = _free_to_change(state, character_id).replace(**{field: value})
    return Outcome(state.with_characters(character), _CORRECTING_LABELS[field])


def rename_campaign(state: State, title: str) -> Outcome:
    return Outcome(state.replace(title=title), _("renaming the campaign"), run="title")
