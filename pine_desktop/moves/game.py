"""Editing a game, on the shelf or in a campaign: all of it but what is in its tables."""

from typing import Literal

from pine_desktop.moves.outcome import Outcome, refuse_if, typed, why_target_waits
from pine_desktop.rules.game.checks import missing_tables
from pine_desktop.rules.game.game import (
    DEFAULT_ABILITIES,
    MOST_NEMESES,
    PLOT_PATTERNS,
    UNNAMED_NEMESIS,
    Nemesis,
    table_key,
)
from pine_desktop.rules.state import State
from pine_desktop.rules.story.oracle import Answer
from pine_desktop.rules.tables.table import CastKind, Table, listed_table
from pine_desktop.translation import _

GameText = Literal["title", "premise", "author", "licence"]

_TEXT_LABELS = {
    "title": _("typing the game’s title"),
    "premise": _("typing the premise"),
    "author": _("typing the author’s name"),
    "licence": _("typing the credit line"),
}
_YIELDS: dict[str, CastKind] = {"names": "person", "villain": "person"}


def _with(state: State, **changes: object) -> State:
    return state.replace(game=state.game.replace(**changes))


def type_in_game(state: State, field: GameText, text: str) -> Outcome:
    label, before = _TEXT_LABELS[field], getattr(state.game, field)
    return typed(_with(state, **{field: text}), label, ("game", field), before, text)


def _typed_over(stand_in: str, text: str) -> str:
    """Rolls and cards need a name at every moment, even while its field is empty."""
    return text if text.strip() else stand_in


def type_ability(state: State, index: int, field: Literal["name", "hint"], text: str) -> Outcome:
    abilities = list(state.game.abilities)
    before = getattr(abilities[index], field)
    stored = _typed_over(DEFAULT_ABILITIES[index][0], text) if field == "name" else text
    abilities[index] = abilities[index].replace(**{field: stored})
    after = _with(state, abilities=tuple(abilities))
    return typed(after, _("typing an ability"), ("ability", index, field), before, stored)


def type_nemesis(state: State, index: int, field: Literal["name", "motive"], text: str) -> Outcome:
    """Typing just past the end of the list adds a nemesis."""
    nemeses = list(state.game.nemeses)
    if index >= len(nemeses):
        if not text.strip():
            return Outcome(state, _("typing a nemesis"))
        refuse_if(
            _("A game has up to {most} nemeses.", most=MOST_NEMESES) if len(nemeses) >= MOST_NEMESES else ""
        )
        index, before = len(nemeses), ""
        nemeses.append(Nemesis(id=1 + max((each.id for each in nemeses), default=0), name=UNNAMED_NEMESIS))
    else:
        before = getattr(nemeses[index], field)
    stored = _typed_over(UNNAMED_NEMESIS, text) if field == "name" else text
    nemeses[index] = nemeses[index].replace(**{field: stored})
    after = _with(state, nemeses=tuple(nemeses))
    return typed(after, _("typing a nemesis"), ("nemesis", index, field), before, stored)


def why_nemesis_stays(state: State, nemesis_id: int) -> str:
    if len(state.game.nemeses) == 1:
        return _("A game needs at least one nemesis.")
    return why_target_waits(state, nemesis_id)


def remove_nemesis(state: State, nemesis_id: int) -> Outcome:
    """It leaves no trace in play, so a later nemesis with its id inherits nothing."""
    name, roll, target = state.game.nemesis(nemesis_id).name, state.last_roll, state.target
    refuse_if(why_nemesis_stays(state, nemesis_id))
    scheme = state.scheme
    after = state.replace(
        scheme=scheme.replace(owner=None) if scheme and scheme.owner == nemesis_id else scheme,
        party=tuple(who.replace(nemesis=None) if who.nemesis == nemesis_id else who for who in state.party),
        grudges=tuple(each for each in state.grudges if each.nemesis != nemesis_id),
        retired=tuple(each for each in state.retired if each != nemesis_id),
        last_roll=None if roll and roll.setup.target == nemesis_id else roll,
        target=None if target and target.nemesis == nemesis_id else target,
    )
    nemeses = tuple(each for each in state.game.nemeses if each.id != nemesis_id)
    return Outcome(_with(after, nemeses=nemeses), _("removing {name}", name=name))


def type_plot(state: State, index: int, text: str) -> Outcome:
    plots = [*state.game.plots, *[""] * (PLOT_PATTERNS - len(state.game.plots))]
    before, plots[index] = plots[index], text
    while plots and not plots[-1]:
        plots.pop()
    after = _with(state, plots=tuple(plots))
    if not after.game.has_plots:
        after = after.replace(plot=None)
    return typed(after, _("typing a plot"), ("plot pattern", index), before, text)


def _blank_table(name: str, yields: CastKind | None = None) -> Table:
    return listed_table(name, [""] * 6, yields=yields)


def make_called_tables(state: State, index: int) -> Outcome:
    """Blank tables for the names that one plot calls in vain."""
    game = state.game
    names = [name for pattern in game.plots[index : index + 1] for name in missing_tables(game, pattern)]
    return Outcome(
        _with(state, tables=(*game.tables, *map(_blank_table, names))), _("making a plot’s tables")
    )


def set_generator(state: State, role: str, table_name: str) -> Outcome:
    """No name leaves the generator out. A name that no table has yet makes a blank one."""
    game = state.game
    tables = game.tables
    if table_name and table_key(table_name) not in game.tables_by_key():
        tables = (*tables, _blank_table(table_name, _YIELDS.get(role)))
    after = _with(state, tables=tables, roles=game.roles.replace(**{role: table_name}))
    return Outcome(after, _("choosing a generator’s table") if table_name else _("leaving out a generator"))


def put_answer(state: State, face: int, answer: Answer) -> Outcome:
    """It swaps places with the answer that was on that face, counted from 0."""
    answers = list(state.game.oracle)
    answers[answers.index(answer)], answers[face] = answers[face], answer
    return Outcome(_with(state, oracle=tuple(answers)), _("reordering the oracle"))


def type_answer(state: State, answer: Answer, text: str) -> Outcome:
    """With no text, the answer goes by Pine's own words."""
    before = state.game.answer_words
    words = {key: each for key, each in (before | {answer: text}).items() if each}
    after = _with(state, answer_words=words)
    return typed(after, _("rewording the oracle"), ("answer", answer), before.get(answer, ""), text)


def set_color(state: State, color: str) -> Outcome:
    return Outcome(_with(state, color=color), _("changing the game’s colour"))


def set_cover(state: State, cover: str) -> Outcome:
    return Outcome(_with(state, cover=cover), _("changing the cover") if cover else _("removing the cover"))
