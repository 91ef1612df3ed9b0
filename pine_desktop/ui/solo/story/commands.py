"""The story's lines in the / menu, and in a card's own menu."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from pine_desktop.moves.story import cast, clocks, oracles, plots, threads, twists
from pine_desktop.play.story_lookup import latest_made
from pine_desktop.rules.entries import Entry, ProseEntry, SparkEntry, TableEntry, TwistEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.editor.command import Command
from pine_desktop.ui.names.adding import CAST_KINDS, add_or_ask, add_result, present_mystery
from pine_desktop.ui.solo.clocks.clock_dialog import new_clock
from pine_desktop.ui.solo.clocks.scheme_dial import scheme_commands
from pine_desktop.ui.solo.story.oracle_card import SPARK_HINT, TWIST_HINT, tables_for_play
from pine_desktop.ui.solo.story.thread_list import new_thread
from pine_desktop.ui.widgets.choice_dialog import choose_row
from pine_desktop.wording.clocks import standing
from pine_desktop.wording.entries import describe
from pine_desktop.wording.story import CAST_KIND_TEXTS, quoted

_MOST_LISTED = 30  # clocks or threads, the latest first


def _prompts(controller: CampaignController) -> Iterator[Command]:
    game = controller.state.game
    if game.has_sparks:
        yield Command("Spark", partial(controller.roll, oracles.spark), SPARK_HINT)
    if game.roles.complications:
        yield Command("Twist", partial(controller.roll, twists.twist), TWIST_HINT)
    if game.roles.hooks:
        hook = partial(controller.roll, oracles.roll_on_table, game.roles.hooks)
        yield Command("Hook", hook, "Something to open a scene with")


def _clocks(controller: CampaignController, parent: QWidget) -> Iterator[Command]:
    state = controller.state
    for clock in state.running_clocks[:_MOST_LISTED]:
        if clock.kind is not ClockKind.MYSTERY and clock.filled < clock.size:
            fill = partial(controller.do, clocks.fill, clock.id, 1)
            yield Command(f"Fill {quoted(clock.title)}", fill, keyword="fill", takes="what was gained")
        if clock.dice:
            end, odds = (
                partial(controller.roll, clocks.resolve, clock.id),
                standing(clock, state.progress(clock)),
            )
            yield Command(f"End {quoted(clock.title)}", end, odds, "end", aliases=("resolve",))
    new = partial(new_clock, controller, parent)
    yield Command("New clock…", new, keyword="clock", takes="title")
    yield Command("New mystery…", partial(new, kind=ClockKind.MYSTERY), keyword="mystery", takes="question")
    if state.game.has_plots and state.seat is not Seat.PLAYER:
        yield Command(
            "New plot", partial(controller.roll, plots.roll_plot), "Starts a story and its clock", "plot"
        )
    yield Command("A story of my own…", partial(new, kind=ClockKind.STORY), keyword="story", takes="title")


def _threads(controller: CampaignController, parent: QWidget) -> Iterator[Command]:
    yield Command(
        "New thread", partial(new_thread, controller, parent), keyword="thread", takes="a loose end"
    )
    if open_threads := controller.state.open_threads:
        yield Command("Pick a thread at random", partial(controller.roll, threads.pick_thread))
    for thread in open_threads[::-1][:_MOST_LISTED]:
        tick = partial(controller.do, threads.tick_thread, thread.id)
        yield Command(f"Tie up {quoted(thread.text)}", tick, "Thread", "tick")


def _cast(controller: CampaignController) -> Iterator[Command]:
    state = controller.state
    for clock in state.story_mysteries[:_MOST_LISTED]:
        tie = partial(add_or_ask, controller, "clue", clock.id)
        yield Command(f"Add a clue to {quoted(clock.title)}", tie, keyword="clue", takes="what was found")
    for kind in CAST_KINDS:
        noun = CAST_KIND_TEXTS[kind].lower()
        yield Command(
            f"Add a {noun}", partial(add_or_ask, controller, kind, None), keyword=noun, takes="name"
        )
    for kind in (kind for kind in CAST_KINDS if not cast.why_no_pick(state, kind)):
        pick = partial(controller.roll, cast.pick_member, kind)
        yield Command(f"Pick a {CAST_KIND_TEXTS[kind].lower()} at random", pick)
    find = partial(controller.run_action, ActionKey.FIND_PAGE)
    yield Command("Find or make a page…", find, "In the notebook", "page", aliases=("cast",))


def story_commands(controller: CampaignController, parent: QWidget) -> Iterator[Command]:
    yield from _prompts(controller)
    yield from _clocks(controller, parent)
    yield from scheme_commands(controller, parent)
    yield from _threads(controller, parent)
    yield from _cast(controller)
    if last_card := next(
        (entry for entry in latest_made(controller.journal) if not isinstance(entry, ProseEntry)), None
    ):
        yield from _redraws(controller, last_card)
    for tables in tables_for_play(controller):
        for table in tables:
            roll = partial(controller.roll, oracles.roll_on_table, table.name)
            yield Command(table.name, roll, f"Table, {table.dice}", f"table {table.name}")


def _pick(controller: CampaignController, entry: oracles.DrawnEntry, part: int, index: int) -> None:
    controller.roll(oracles.pick_by_hand, entry, part, index)


def _redraws(controller: CampaignController, entry: Entry) -> Iterator[Command]:
    tables = oracles.tables_behind(controller.state.game, entry)
    if tables and isinstance(entry, oracles.DrawnEntry):
        result = describe(entry).headline
        yield Command("Reroll", partial(controller.roll, oracles.reroll, entry), result)
        for part, table in enumerate(tables):
            pick = partial(_pick, controller, entry, part)
            title = f"Pick by hand from {quoted(table.name)}…" if tables[1:] else "Pick by hand…"
            yield Command(title, partial(choose_row, controller.host, table, pick), result)


def entry_commands(controller: CampaignController, entry: Entry) -> Iterator[Command]:
    yield from _redraws(controller, entry)
    if isinstance(entry, TableEntry | SparkEntry):
        result = describe(entry).headline
        for kind in CAST_KINDS if not cast.is_known(controller.state, cast.name_and_notes(result)[0]) else ():
            add = partial(add_result, controller, kind, result, present_mystery(controller))
            yield Command(f"Add as a {CAST_KIND_TEXTS[kind].lower()}", add)
    if isinstance(entry, TableEntry | TwistEntry):
        yield Command(
            "Keep as a thread", partial(controller.do, threads.add_thread, describe(entry).headline)
        )
