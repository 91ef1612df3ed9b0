"""The steps that lead a new lone player from a hero to the first segment filled."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from pine_desktop.moves.party import can_surprise
from pine_desktop.rules.entries import ClockEntry, Entry, OracleEntry, PlotEntry, RollEntry, SceneEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.text import isolated
from pine_desktop.translation import _

StepKey = Literal["hero", "nemesis", "plot", "frame", "question", "roll", "fill"]
STEP_KEYS: tuple[StepKey, ...] = get_args(StepKey)
FIRST_QUESTION = _("Is anybody watching?")

_MOST_CARDS = 40  # a campaign with more is no longer new


class FirstStep(NamedTuple):
    key: StepKey
    sentence: str
    button: str


def _is_new(state: State, latest: Sequence[Entry]) -> bool:
    has_progress = any(isinstance(entry, ClockEntry) and entry.event != "started" for entry in latest)
    is_underway = any(clock.filled or clock.ending for clock in state.clocks)
    return state.session <= 1 and len(latest) <= _MOST_CARDS and not (has_progress or is_underway)


def first_steps(state: State, latest: Sequence[Entry]) -> Iterator[FirstStep]:
    """Those that can be taken now, in order. `latest` has the entries last made, newest first."""
    if state.seat is not Seat.SOLO or not _is_new(state, latest):
        return
    hero = next(iter(state.present), None)
    name = isolated(hero.display_name) if hero else ""
    if not state.party:
        button = _("Roll up a hero") if can_surprise(state.game) else _("Make a hero")
        yield FirstStep("hero", _("First, the story needs somebody to happen to."), button)
    elif hero and not state.session and state.drawable:
        yield FirstStep(
            "nemesis",
            _(
                "Somebody has it in for {name}: a nemesis, whose animosity is how many successes it takes "
                "to beat them.",
                name=name,
            ),
            _("Draw a nemesis"),
        )
    if state.story_clock is None:
        sentence = _("Now for some trouble: a plot, with a clock that counts your way to its ending.")
        yield FirstStep("plot", sentence, _("Roll a plot") if state.game.has_plots else _("Start a story…"))
        return
    plot = next((entry.id for entry in latest if isinstance(entry, PlotEntry)), 0)
    since = {type(entry) for entry in latest if entry.id > plot}
    if since.isdisjoint((SceneEntry, OracleEntry, RollEntry)):
        sentence = _("Frame the first scene: write a line about where you are and what is going on.")
        yield FirstStep(
            "frame", sentence, _("Give me an opening") if state.game.roles.hooks else _("Start the scene")
        )
    if since.isdisjoint((OracleEntry, RollEntry)):
        sentence = _(
            "When you don’t know what is true, start a line with ? and the oracle answers yes or no."
        )
        yield FirstStep("question", sentence, _("Ask “{question}”", question=FIRST_QUESTION))
    if hero and RollEntry not in since:
        sentence = _(
            "When {name} tries something risky, click a die on the left to roll against the Guide.", name=name
        )
        yield FirstStep("roll", sentence, _("Try a roll"))
    sentence = _("Each real step forward fills a segment of the story’s clock, and brings its ending nearer.")
    yield FirstStep("fill", sentence, _("Fill the first segment"))
