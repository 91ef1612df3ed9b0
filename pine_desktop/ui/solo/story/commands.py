"""The story's lines in the / menu, and in a card's own menu."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from pine_desktop.moves.story import cast, clocks, oracles, plots, threads, twists
from pine_desktop.play.story_lookup import latest_made
from pine_desktop.rules.entries import Entry, ProseEntry, SparkEntry, TableEntry, TwistEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.editor.menus.command import Command
from pine_desktop.ui.names.adding import CAST_KINDS, add_or_ask, add_result, present_mystery
from pine_desktop.ui.solo.clocks.clock_dialog import new_clock
from pine_desktop.ui.solo.clocks.scheme_dial import scheme_commands
from pine_desktop.ui.solo.story.oracle_card import SPARK_HINT, TWIST_HINT, tables_for_play
from pine_desktop.ui.solo.story.thread_list import new_thread
from pine_desktop.ui.widgets.choice_dialog import choose_row
from pine_desktop.wording.clocks import standing
from pine_desktop.wording.entries import describe
from pine_desktop.wording.story import quoted

_MOST_LISTED = 30  # clocks or threads, the latest first
_KEYWORDS = {
    "person": pgettext("slash command", "person"),
    "place": pgettext("slash command", "place"),
    "clue": pgettext("slash command", "clue"),
}
_ADD = {"person": _("Add a person"), "place": _("Add a place"), "clue": _("Add a clue")}
_ADD_AS = {"person": _("Add as a person"), "place": _("Add as a place"), "clue": _("Add as a clue")}
_PICK = {
    "person": _("Pick a person at random"),
    "place": _("Pick a place at random"),
    "clue": _("Pick a clue at random"),
}
_TABLE = pgettext("slash command", "table {name}")


def _prompts(controller: CampaignController) -> Iterator[Command]:
    game = controller.state.game
    if game.has_sparks:
        yield Command(_("Spark"), partial(controller.roll, oracles.spark), SPARK_HINT)
    if game.roles.complications:
        yield Command(_("Twist"), partial(controller.roll, twists.twist), TWIST_HINT)
    if game.roles.hooks:
        hook = partial(controller.roll, oracles.roll_on_table, game.roles.hooks)
        yield Command(_("Hook"), hook, _("Something to open a scene with"))


def _clocks(controller: CampaignController, parent: QWidget) -> Iterator[Command]:
    state = controller.state
    for clock in state.running_clocks[:_MOST_LISTED]:
        if clock.kind is not ClockKind.MYSTERY and clock.filled < clock.size:
            fill = partial(controller.do, clocks.fill, clock.id, 1)
            yield Command(
                _("Fill {title}", title=quoted(clock.title)),
                fill,
                keyword=pgettext("slash command", "fill"),
                takes=pgettext("what a command takes", "what was gained"),
            )
        if clock.dice:
            end, odds = (
                partial(controller.roll, clocks.resolve, clock.id),
                standing(clock, state.progress(clock)),
            )
            yield Command(
                _("End {title}", title=quoted(clock.title)),
                end,
                odds,
                pgettext("slash command", "end"),
                aliases=(pgettext("slash command", "resolve"),),
            )
    new = partial(new_clock, controller, parent)
    yield Command(
        _("New clock…"),
        new,
        keyword=pgettext("slash command", "clock"),
        takes=pgettext("what a command takes", "title"),
    )
    yield Command(
        _("New mystery…"),
        partial(new, kind=ClockKind.MYSTERY),
        keyword=pgettext("slash command", "mystery"),
        takes=pgettext("what a command takes", "question"),
    )
    if state.game.has_plots and state.seat is not Seat.PLAYER:
        yield Command(
            _("New plot"),
            partial(controller.roll, plots.roll_plot),
            _("Starts a story and its clock"),
            pgettext("slash command", "plot"),
        )
    yield Command(
        _("A story of my own…"),
        partial(new, kind=ClockKind.STORY),
        keyword=pgettext("slash command", "story"),
        takes=pgettext("what a command takes", "title"),
    )


def _threads(controller: CampaignController, parent: QWidget) -> Iterator[Command]:
    yield Command(
        _("New thread"),
        partial(new_thread, controller, parent),
        keyword=pgettext("slash command", "thread"),
        takes=pgettext("what a command takes", "a loose end"),
    )
    if open_threads := controller.state.open_threads:
        yield Command(_("Pick a thread at random"), partial(controller.roll, threads.pick_thread))
    for thread in open_threads[::-1][:_MOST_LISTED]:
        tick = partial(controller.do, threads.tick_thread, thread.id)
        yield Command(
            _("Tie up {thread}", thread=quoted(thread.text)),
            tick,
            _("Thread"),
            pgettext("slash command", "tick"),
        )


def _cast(controller: CampaignController) -> Iterator[Command]:
    state = controller.state
    for clock in state.story_mysteries[:_MOST_LISTED]:
        tie = partial(add_or_ask, controller, "clue", clock.id)
        yield Command(
            _("Add a clue to {title}", title=quoted(clock.title)),
            tie,
            keyword=pgettext("slash command", "clue"),
            takes=pgettext("what a command takes", "what was found"),
        )
    for kind in CAST_KINDS:
        yield Command(
            _ADD[kind],
            partial(add_or_ask, controller, kind, None),
            keyword=_KEYWORDS[kind],
            takes=pgettext("what a command takes", "name"),
        )
    for kind in (kind for kind in CAST_KINDS if not cast.why_no_pick(state, kind)):
        pick = partial(controller.roll, cast.pick_member, kind)
        yield Command(_PICK[kind], pick)
    find = partial(controller.run_action, ActionKey.FIND_PAGE)
    yield Command(
        _("Find or make a page…"),
        find,
        _("In the notebook"),
        pgettext("slash command", "page"),
        aliases=(pgettext("slash command", "cast"),),
    )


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
            yield Command(
                table.name,
                roll,
                _("Table, {dice}", dice=table.dice),
                _TABLE.format(name=table.name),
                aliases=(f"table {table.name}",),
            )


def _pick(controller: CampaignController, entry: oracles.DrawnEntry, part: int, index: int) -> None:
    controller.roll(oracles.pick_by_hand, entry, part, index)


def _redraws(controller: CampaignController, entry: Entry) -> Iterator[Command]:
    tables = oracles.tables_behind(controller.state.game, entry)
    if tables and isinstance(entry, oracles.DrawnEntry):
        result = describe(entry).headline
        yield Command(_("Reroll"), partial(controller.roll, oracles.reroll, entry), result)
        for part, table in enumerate(tables):
            pick = partial(_pick, controller, entry, part)
            title = (
                _("Pick by hand from {table}…", table=quoted(table.name))
                if tables[1:]
                else _("Pick by hand…")
            )
            yield Command(title, partial(choose_row, controller.host, table, pick), result)


def entry_commands(controller: CampaignController, entry: Entry) -> Iterator[Command]:
    yield from _redraws(controller, entry)
    if isinstance(entry, TableEntry | SparkEntry):
        result = describe(entry).headline
        for kind in CAST_KINDS if not cast.is_known(controller.state, cast.name_and_notes(result)[0]) else ():
            add = partial(add_result, controller, kind, result, present_mystery(controller))
            yield Command(_ADD_AS[kind], add)
    if isinstance(entry, TableEntry | TwistEntry):
        yield Command(
            _("Keep as a thread"), partial(controller.do, threads.add_thread, describe(entry).headline)
        )
