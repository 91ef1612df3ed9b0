"""Help that needs no roll by a character, and the full rest."""

from pine_desktop.moves.consequences import sheet_changes, sheets_after
from pine_desktop.moves.outcome import Outcome, record, refuse_if, why_waiting
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import RecoveryEntry, RestEntry
from pine_desktop.rules.roll import Condition
from pine_desktop.rules.state import State
from pine_desktop.rules.story.oracle import Likelihood, OracleResult, consult
from pine_desktop.translation import _


def why_no_help(state: State, character: Character) -> str:
    if character.sitting_out:
        return _("{name} is sitting out.", name=character.display_name)
    if character.helped:
        return _("{name} has had this session’s help already.", name=character.display_name)
    if not character.is_hurt:
        return _("{name} has no stress or damage to recover from.", name=character.display_name)
    return why_waiting(state, character.id)


def helpers_for(state: State, character_id: int) -> tuple[Character, ...]:
    return tuple(other for other in state.present if other.id != character_id and not other.is_out)


def _played(state: State, label: str, entry: RecoveryEntry | RestEntry) -> Outcome:
    before = [state.character(was.id) for was in entry.before]
    after = sheets_after(entry, before)
    return record(state.with_characters(*after), label, entry.replace(changes=sheet_changes(before, after)))


def _help(state: State, before: Character, omen: OracleResult | None) -> Outcome:
    entry = RecoveryEntry(who=before.display_name, omen=omen, before=(Condition.of(before),))
    return _played(state, _("help for {name}", name=before.display_name), entry)


def help_works(state: State, character_id: int) -> Outcome:
    character = state.character(character_id)
    refuse_if(why_no_help(state, character))
    return _help(state, character, None)


def help_by_oracle(
    state: State, roller: Roller, character_id: int, likelihood: Likelihood = Likelihood.EVEN
) -> Outcome:
    character = state.character(character_id)
    refuse_if(why_no_help(state, character))
    return _help(state, character, consult(state.game, roller, likelihood))


def full_rest(state: State) -> Outcome:
    """Time passes for the whole party, those sitting out too, and leaves the last roll behind."""
    refuse_if(why_waiting(state))
    entry = RestEntry(before=tuple(map(Condition.of, state.party)))
    return _played(state.replace(last_roll=None), _("full rest"), entry)
