"""Editing the campaign's game: all of it but the tables."""

from contextlib import suppress
from dataclasses import dataclass, fields, replace
from itertools import count
from typing import NamedTuple, Self

from pydantic import ValidationError

from pine_desktop.rules.game import MOST_NEMESES, Ability, Answer, Game, Nemesis, Roles
from pine_desktop.rules.moves.outcome import Outcome, refuse_if, why_target_waits
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State


class NemesisDraft(NamedTuple):
    id: int | None  # None for a newcomer
    name: str
    motive: str


@dataclass(frozen=True)
class GameDraft:
    """What the editor holds, which need not be a legal game yet."""

    title: str
    premise: str
    abilities: tuple[tuple[str, str], ...]  # names and hints
    nemeses: tuple[NemesisDraft, ...]
    plots: tuple[str, ...]
    oracle: tuple[Answer, ...]
    roles: Roles

    @classmethod
    def of(cls, game: Game) -> Self:
        abilities = tuple((ability.name, ability.hint) for ability in game.abilities)
        nemeses = tuple(NemesisDraft(nemesis.id, nemesis.name, nemesis.motive) for nemesis in game.nemeses)
        return cls(game.title, game.premise, abilities, nemeses, game.plots, game.oracle, game.roles)


def _is_filled(draft: NemesisDraft) -> bool:
    return bool(draft.id or draft.name.strip() or draft.motive.strip())


def _nemeses(game: Game, drafts: tuple[NemesisDraft, ...]) -> tuple[Nemesis, ...]:
    # Above every id of the old list, so that a newcomer never inherits a removed one's enemies.
    fresh = count(max(nemesis.id for nemesis in game.nemeses) + 1)
    filled = list(filter(_is_filled, drafts))
    if len(filled) > MOST_NEMESES:
        raise Refusal(f"A game has up to {MOST_NEMESES} nemeses.")
    return tuple(
        Nemesis(id=d.id or next(fresh), name=d.name.strip(), motive=d.motive.strip()) for d in filled
    )


def _forgetting(state: State, gone: set[int]) -> State:
    for nemesis_id in gone:
        refuse_if(why_target_waits(state, nemesis_id))
    roll = state.last_roll
    return state.replace(
        party=tuple(who.replace(nemesis=None) if who.nemesis in gone else who for who in state.party),
        grudges=tuple(grudge for grudge in state.grudges if grudge.nemesis not in gone),
        retired=tuple(nemesis_id for nemesis_id in state.retired if nemesis_id not in gone),
        last_roll=None if roll and roll.setup.target in gone else roll,
    )


def edit_game(state: State, draft: GameDraft) -> Outcome:
    if not draft.title.strip():
        raise Refusal("The game needs a title.")
    for number, pattern in enumerate(draft.plots, 1):
        if not pattern.strip():
            raise Refusal(f"Plot {number} needs a pattern.")
    game = state.game.replace(
        title=draft.title.strip(),
        premise=draft.premise,
        abilities=tuple(Ability(name=name.strip(), hint=hint.strip()) for name, hint in draft.abilities),
        nemeses=_nemeses(state.game, draft.nemeses),
        plots=tuple(pattern.strip() for pattern in draft.plots),
        oracle=draft.oracle,
        roles=draft.roles,
    )
    gone = {nemesis.id for nemesis in state.game.nemeses} - {nemesis.id for nemesis in game.nemeses}
    return Outcome(_forgetting(state, gone).replace(game=game), "editing the game")


def _with_blanks_filled(draft: GameDraft, old: GameDraft) -> GameDraft:
    names = {nemesis.id: nemesis.name for nemesis in old.nemeses}
    abilities = zip(draft.abilities, old.abilities, strict=True)
    return replace(
        draft,
        abilities=tuple((name.strip() or was, hint) for (name, hint), (was, _) in abilities),
        nemeses=tuple(
            each._replace(name=each.name.strip() or names.get(each.id, "Unnamed"))
            for each in draft.nemeses
            if _is_filled(each)
        ),
        plots=tuple(plot.strip() or was for plot, was in zip(draft.plots, old.plots, strict=True)),
    )


def keep_unfinished_game(state: State, draft: GameDraft) -> Outcome:
    """Takes every legal part of the draft, and leaves the others as they were."""
    kept = GameDraft.of(state.game)
    draft = _with_blanks_filled(draft, kept)
    for part in fields(GameDraft):
        with suppress(Refusal, ValidationError):
            edit_game(state, more := replace(kept, **{part.name: getattr(draft, part.name)}))
            kept = more
    return edit_game(state, kept)
