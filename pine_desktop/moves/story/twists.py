"""Rolling a twist."""

from collections.abc import Sequence

from pine_desktop.moves.outcome import Outcome, record
from pine_desktop.rules.dice.throws import DiceRequest, Roller
from pine_desktop.rules.entries import TwistEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.tables.rolling import roll_tables
from pine_desktop.translation import _, pgettext


def _candidates(state: State, face: int) -> Sequence[tuple[str, bool]]:
    """What a twist may involve, and whether each is secret."""
    if face == 1:
        return [(thread.text, thread.is_secret) for thread in state.open_threads]
    if face == 2:
        return [
            (each.name, each.is_secret) for each in state.cast if not each.is_retired and each.kind != "note"
        ]
    return [(foe.nemesis.name, False) for foe in state.targets] if face == 3 else []


def rolled_twist(state: State, roller: Roller) -> TwistEntry:
    table = state.game.generator("complications")
    if table is None:
        raise Refusal(_("This game has no table of complications."))
    (result,) = roll_tables(state.game, roller, table, language=state.language)
    (throw,) = roller.throw(DiceRequest(_("What it involves"), (6,)))
    candidates = _candidates(state, throw.faces[0])
    involves, is_secret = roller.pick(candidates) if candidates else ("", False)
    return TwistEntry(
        text=result.text,
        involves=involves,
        involves_secret=is_secret,
        throws=tuple(filter(None, (result.throw, throw))),
    )


def twist(state: State, roller: Roller) -> Outcome:
    return record(state, pgettext("undo", "twist"), rolled_twist(state, roller))
