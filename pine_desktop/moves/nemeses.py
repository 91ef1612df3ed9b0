"""Sessions, and the nemeses dealt at the start of each."""

from collections.abc import Mapping
from typing import Literal

from pine_desktop.moves.outcome import Outcome, record, refuse_if, why_target_waits, why_waiting
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import Draw, NemesisEntry, SessionEntry
from pine_desktop.rules.game.game import Nemesis
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import NemesisRecord, State
from pine_desktop.translation import _


def _on_the_list(state: State, nemesis_id: int) -> Nemesis:
    nemesis = state.game.nemesis(nemesis_id)
    if nemesis_id in state.retired:
        raise Refusal(_("{name} is retired from the list.", name=nemesis.name))
    return nemesis


def roll_nemesis(state: State, roller: Roller) -> int | None:
    """None when every nemesis is retired."""
    return roller.pick(state.drawable).id if state.drawable else None


def why_no_session(state: State) -> str:
    return why_waiting(state) or ("" if state.present else _("A session needs a character. Add one first."))


def start_session(state: State, roller: Roller, picks: Mapping[int, int | None] | None = None) -> Outcome:
    """`picks` gives characters their nemeses. Anyone present without one rolls, if the Guide is here."""
    refuse_if(why_no_session(state))
    party, draws = [], []
    for character in state.party:
        drawn = None if character.sitting_out else (picks or {}).get(character.id)
        if drawn is None and not character.sitting_out and state.seat is not Seat.PLAYER:
            drawn = roll_nemesis(state, roller)
        party.append(character.replace(nemesis=drawn, helped=False))
        if drawn is not None:
            draws.append(Draw(character=character.display_name, nemesis=_on_the_list(state, drawn).name))
    number = state.session + 1
    ready = [each.record for each in state.ready_nemeses]  # a Guide prepares before the session starts
    state = state.replace(session=number, scene=0, party=party, grudges=ready, last_roll=None)
    return record(
        state, _("starting session {number}", number=number), SessionEntry(number=number, draws=tuple(draws))
    )


def change_nemesis(state: State, character_id: int, nemesis_id: int) -> Outcome:
    refuse_if(why_waiting(state))
    character = state.character(character_id)
    if character.nemesis == nemesis_id:
        return Outcome(state, _("changing nemesis"))
    entry = NemesisEntry(
        event="drawn", nemesis=_on_the_list(state, nemesis_id).name, who=character.display_name
    )
    return record(state.with_characters(character.replace(nemesis=nemesis_id)), _("changing nemesis"), entry)


def _not_in_play(state: State, nemesis_id: int) -> str:
    name = _on_the_list(state, nemesis_id).name
    if state.standing_of(nemesis_id).is_in_play:
        raise Refusal(_("{name} is already in this session.", name=name))
    return name


def set_ready(state: State, nemesis_id: int, is_ready: bool) -> Outcome:
    """Its animosity can then be set. It leaves no card, and nobody can roll against it yet."""
    name = _not_in_play(state, nemesis_id)
    state = state.with_record(NemesisRecord(nemesis=nemesis_id, made_ready=is_ready))
    return Outcome(
        state, _("making {name} ready", name=name) if is_ready else _("putting {name} away", name=name)
    )


def add_to_session(state: State, nemesis_id: int) -> Outcome:
    """One that was made ready keeps the animosity that it was given."""
    name, standing = _not_in_play(state, nemesis_id), state.standing_of(nemesis_id)
    correction = standing.record.correction if standing.is_ready else 0
    state = state.with_record(NemesisRecord(nemesis=nemesis_id, brought_in=True, correction=correction))
    return record(state, _("bringing in {name}", name=name), NemesisEntry(event="brought in", nemesis=name))


def correct_animosity(state: State, nemesis_id: int, animosity: int) -> Outcome:
    refuse_if(why_target_waits(state, nemesis_id))
    _on_the_list(state, nemesis_id)
    standing = state.standing_of(nemesis_id)
    least = 1 if standing.is_ready else 0  # it cannot be beaten before it comes on
    correction = max(least, animosity) - (standing.starting - standing.record.scored)
    return Outcome(
        state.with_record(standing.record.replace(correction=correction)), _("correcting animosity")
    )


def retire(state: State, nemesis_id: int) -> Outcome:
    name = _on_the_list(state, nemesis_id).name
    refuse_if(why_target_waits(state, nemesis_id))
    if not state.standing_of(nemesis_id).is_beaten:
        raise Refusal(_("{name} can be retired once beaten.", name=name))
    return _relist(state, (*state.retired, nemesis_id), name, "retired")


def reinstate(state: State, nemesis_id: int) -> Outcome:
    retired = tuple(other for other in state.retired if other != nemesis_id)
    return _relist(state, retired, state.game.nemesis(nemesis_id).name, "back on the list")


def _relist(
    state: State, retired: tuple[int, ...], name: str, event: Literal["retired", "back on the list"]
) -> Outcome:
    return record(
        state.replace(retired=retired),
        _("changing the nemesis list"),
        NemesisEntry(event=event, nemesis=name),
    )


def enter_scene(state: State, nemesis_id: int) -> Outcome:
    """One that is already in the session keeps its animosity."""
    standing = state.standing_of(nemesis_id)
    if not standing.is_in_play:
        return add_to_session(state, nemesis_id)
    name = standing.nemesis.name
    if standing.is_beaten:
        raise Refusal(_("{name} is beaten, and stays away for the rest of the session.", name=name))
    return record(state, _("bringing on {name}", name=name), NemesisEntry(event="brought in", nemesis=name))
