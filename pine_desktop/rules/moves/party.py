"""Making and editing characters."""

from collections.abc import Sequence
from typing import Literal

from pine_desktop.rules.character import Build, Character
from pine_desktop.rules.dice import Roller
from pine_desktop.rules.entries import Entry, NemesisEntry
from pine_desktop.rules.moves.outcome import Outcome, record, refuse_if, typed, why_waiting
from pine_desktop.rules.state import State, without
from pine_desktop.rules.table_roll import roll_text
from pine_desktop.rules.values import LINE_LIMIT

TextField = Literal["name", "player", "pronouns", "concept", "equipment", "notes"]
PRONOUNS = ("she/her", "he/him", "they/them")
_TRIES_FOR_A_FRESH_ONE = 12


def _dealt_in(state: State, roller: Roller, character: Character, label: str) -> Outcome:
    """Draws a nemesis for someone joining a session that is under way."""
    candidates = [nemesis for nemesis in state.drawable if not state.foe(nemesis.id).is_beaten]
    if character.nemesis is not None or character.sitting_out or not candidates:
        return Outcome(state, label)
    nemesis = roller.pick(candidates)
    state = state.with_characters(character.replace(nemesis=nemesis.id))
    if not character.name.strip():
        return Outcome(state, label)
    return record(state, label, NemesisEntry(event="drawn", nemesis=nemesis.name, who=character.display_name))


def _join(state: State, roller: Roller, character: Character, label: str, *, deal: bool) -> Outcome:
    character = character.replace(id=state.next_id, nemesis=None, sitting_out=False)
    state = state.replace(party=(*state.party, character), next_id=state.next_id + 1)
    return _dealt_in(state, roller, character, label) if deal else Outcome(state, label)


def add_character(state: State, roller: Roller) -> Outcome:
    return _join(state, roller, Character(id=0), "new character", deal=state.session > 0)


def import_character(state: State, roller: Roller, newcomer: Character) -> Outcome:
    """Someone from another campaign joins, and draws a nemesis from this game."""
    return _join(state, roller, newcomer, f"adding {newcomer.display_name}", deal=True)


def import_characters(state: State, roller: Roller, newcomers: Sequence[Character]) -> Outcome:
    """As one move, so that it undoes as one."""
    entries: list[Entry] = []
    for newcomer in newcomers:
        outcome = import_character(state, roller, newcomer)
        state = outcome.state
        entries += outcome.entries
    label = outcome.label if len(newcomers) == 1 else f"adding {len(newcomers)} characters"
    return Outcome(state, label, tuple(entries))


def duplicate_character(state: State, roller: Roller, character_id: int) -> Outcome:
    original = state.character(character_id)
    copy = original.replace(name=f"{original.display_name[: LINE_LIMIT - 7]} (copy)")
    return _join(state, roller, copy, "duplicating a character", deal=state.session > 0)


def _fresh(state: State, roller: Roller, table: str, taken: set[str]) -> str:
    """A result that nobody in the party has, if the table has one to give."""
    for _ in range(_TRIES_FOR_A_FRESH_ONE):
        if (text := roll_text(state.game, roller.unseen(), table)) not in taken:
            break
    return text


def surprise(state: State, roller: Roller, character_id: int | None = None) -> Outcome:
    """Makes a whole character: in place of that one if it is still blank, else a new one."""
    roles, party = state.game.roles, state.party
    made = {
        "name": _fresh(state, roller, roles.names, {c.name for c in party}),
        "concept": _fresh(state, roller, roles.concepts, {c.concept for c in party}),
        "equipment": _fresh(state, roller, roles.equipment, {c.equipment for c in party}),
        "pronouns": roller.pick(PRONOUNS),
    }
    dice = roller.pick(roller.pick(list(Build)).spreads)
    label = "surprise character"
    if character_id is None or not (blank := state.character(character_id)).is_blank:
        character = Character(id=0, dice=dice).replace(**made)
        return _join(state, roller, character, label, deal=state.session > 0)
    refuse_if(why_waiting(state, character_id))
    made["pronouns"] = blank.pronouns or made["pronouns"]
    return Outcome(state.with_characters(blank.with_dice(dice).replace(**made)), label)


def delete_character(state: State, character_id: int) -> Outcome:
    refuse_if(why_waiting(state, character_id))
    label = f"deleting {state.character(character_id).display_name}"
    last_roll = None if state.last_roll and state.last_roll.involves(character_id) else state.last_roll
    return Outcome(state.replace(party=without(state.party, character_id), last_roll=last_roll), label)


def sit_out(state: State, roller: Roller, character_id: int, sitting_out: bool) -> Outcome:
    refuse_if(why_waiting(state, character_id))
    character = state.character(character_id).replace(sitting_out=sitting_out)
    label = "sitting out" if sitting_out else "rejoining"
    state = state.with_characters(character)
    return _dealt_in(state, roller, character, label) if state.session else Outcome(state, label)


def write(state: State, character_id: int, field: TextField, text: str) -> Outcome:
    character = state.character(character_id)
    written = state.with_characters(character.replace(**{field: text}))
    return typed(written, f"typing in {field}", (character_id, field), getattr(character, field), text)


def roll_equipment(state: State, roller: Roller, character_id: int) -> Outcome:
    text = _fresh(state, roller, state.game.roles.equipment, {c.equipment for c in state.party})
    return write(state, character_id, "equipment", text)._replace(
        label="rolling equipment", run=None, keystroke=None
    )


def set_portrait(state: State, character_id: int, portrait: str) -> Outcome:
    character = state.character(character_id).replace(portrait=portrait)
    return Outcome(state.with_characters(character), "new portrait" if portrait else "removing the portrait")


def _free_to_change(state: State, character_id: int) -> Character:
    refuse_if(why_waiting(state, character_id))
    return state.character(character_id)


def choose_build(state: State, character_id: int, build: Build) -> Outcome:
    character = _free_to_change(state, character_id)
    if character.build is not build:
        state = state.with_characters(character.with_dice(build.dice))
    return Outcome(state, "changing build")


def swap_dice(state: State, character_id: int, first: int, second: int) -> Outcome:
    character = _free_to_change(state, character_id)
    dice = list(character.dice)
    dice[first], dice[second] = dice[second], dice[first]
    return Outcome(state.with_characters(character.replace(dice=dice)), "swapping dice")


def correct(
    state: State, character_id: int, field: Literal["stress", "damage", "boon", "helped"], value: int
) -> Outcome:
    character = _free_to_change(state, character_id).replace(**{field: value})
    return Outcome(
        state.with_characters(character), f"correcting {'recovery' if field == 'helped' else field}"
    )


def rename_campaign(state: State, title: str) -> Outcome:
    return Outcome(state.replace(title=title), "renaming the campaign", run="title")
