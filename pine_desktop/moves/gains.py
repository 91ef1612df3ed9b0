"""Taking or declining what a campaign's built-in game has gained."""

from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.game.gains import Gains, gains, parts_of
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State


def on_offer(state: State, built_in: Game | None, *, with_declined: bool = False) -> Gains | None:
    skipped = state.known_parts if with_declined else state.known_parts + state.declined_parts
    return gains(state.game, built_in, skipped) if built_in else None


def with_parts_known(state: State, built_in: Game | None) -> State:
    """Records the built-in game's present parts, so that none that the player deletes is offered again."""
    if built_in is None:
        return state
    parts = (part for part in parts_of(built_in) if part not in state.declined_parts)
    return state.replace(known_parts=tuple(dict.fromkeys((*state.known_parts, *parts))))


def add_new_tables(state: State, built_in: Game, *, with_declined: bool = False) -> Outcome:
    if (new := on_offer(state, built_in, with_declined=with_declined)) is None:
        raise Refusal("This game has no new tables.")
    game = state.game.replace(
        tables=(*state.game.tables, *new.tables), roles=state.game.roles.replace(**new.roles)
    )
    state = state.replace(game=game, declined_parts=() if with_declined else state.declined_parts)
    return Outcome(with_parts_known(state, built_in), "adding the new tables")


def decline_new_tables(state: State, built_in: Game) -> Outcome:
    if new := on_offer(state, built_in):
        state = state.replace(declined_parts=state.declined_parts + new.parts)
    return Outcome(with_parts_known(state, built_in), "declining the new tables")
