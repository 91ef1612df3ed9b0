from functools import partial
from itertools import pairwise

import pytest

from pine_desktop.moves import tables
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.story import oracles
from pine_desktop.moves.tables import ImportedTable
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.plot import Plot, Term
from pine_desktop.rules.tables.edits import with_text
from pine_desktop.rules.tables.table import MOST_ROWS, listed_table
from pine_desktop.rules.values import LINE_LIMIT
from tests.campaigns import Playing
from tests.tables import texts


@pytest.fixture
def playing():
    return Playing()


def rename(playing, old, new):
    playing.do(tables.edit_table, old, lambda table: table.replace(name=new))


def add(playing, *listed):
    playing.do(tables.import_tables, [ImportedTable(listed_table(name, rows)) for name, rows in listed])


def await_plot(playing, table):
    terms = (Term(table=table, text="the vicar"),)
    plot = Plot(throw=Throw(sides=(6,), faces=(1,)), patterns=(f"Beware {{{table}}}.",), terms=terms)
    playing.do(lambda state: Outcome(state.replace(plot=plot), "plot"))


def names(playing):
    return [table.name for table in playing.state.game.tables]


def test_new_and_duplicated_tables_get_names_of_their_own(playing):
    playing.do(tables.new_table)
    playing.do(tables.new_table)
    playing.do(tables.duplicate_table, "names")
    assert names(playing)[:2] + names(playing)[-2:] == ["Names", "Names 2", "New table", "New table 2"]
    assert playing.state.game.table("Names 2").rows == playing.state.game.table("Names").rows


def test_a_table_with_the_longest_name_can_be_duplicated(playing):
    add(playing, ("x" * LINE_LIMIT, "ab"))
    playing.do(tables.duplicate_table, "x" * LINE_LIMIT)
    assert names(playing)[-1].endswith("x 2")


def test_renaming_is_followed_by_rows_plots_roles_and_the_waiting_plot(playing):
    add(playing, ("Note", ["From {villain}, not {Villains}"]))
    await_plot(playing, "Villain")
    before = playing.state
    rename(playing, "Villain", "Baddie")
    game, plot = playing.state.game, playing.state.plot
    assert texts(game.table("Note")) == ["From {Baddie}, not {Villains}"]
    assert game.plots[0].startswith("{Baddie} ")
    assert game.roles.villain == "Baddie"
    assert (plot.patterns, plot.terms[0].table, plot.text) == (
        ("Beware {Baddie}.",),
        "Baddie",
        "Beware the vicar.",
    )
    playing.undo()
    assert playing.state == before


@pytest.mark.parametrize(
    ("name", "why"), [("CRIME", "already a table"), ("", "needs a name"), ("{x}", "braces")]
)
def test_a_bad_name_is_refused(playing, name, why):
    with pytest.raises(Refusal, match=why):
        rename(playing, "Villain", name)


def test_deleting_a_table_in_use_is_refused_with_its_users(playing):
    add(playing, ("Pets", "ab"), ("Note", ["{pets}"]))
    for name, user in (("Pets", "“Note”"), ("Crime", "plot 5")):
        with pytest.raises(Refusal, match=user):
            playing.do(tables.delete_table, name)
    playing.do(tables.delete_table, "Note")
    await_plot(playing, "Pets")
    with pytest.raises(Refusal, match="plot that is waiting"):
        playing.do(tables.delete_table, "Pets")


def test_deleting_a_generator_s_table_leaves_that_generator_out(playing):
    playing.do(tables.delete_table, "action")
    assert (playing.state.game.roles.action, playing.state.game.has_sparks) == ("", False)


def test_a_table_that_only_calls_itself_can_be_deleted(playing):
    add(playing, ("Loop", ["{Loop}"]))
    playing.do(tables.delete_table, "Loop")
    assert "Loop" not in names(playing)


def test_a_run_of_typing_undoes_as_one(playing):
    before = playing.state
    for was, text in pairwise(["Ann", "Z", "Zo", "Zoe"]):
        typing = tables.Typing("visit", was, text)
        playing.do(tables.edit_table, "Names", partial(with_text, index=0, text=text), typing)
    assert texts(playing.state.game.table("Names"))[0] == "Zoe"
    playing.undo()
    assert playing.state == before


def test_an_import_never_overwrites_and_its_tables_still_call_each_other(playing):
    villain = playing.state.game.table("Villain")
    add(playing, ("villain", "ab"), ("Villain", "cd"), ("Note", ["{Villain} at {Location}"]))
    assert names(playing)[-3:] == ["villain 2", "Villain 3", "Note"]
    assert playing.state.game.table("Villain") == villain
    assert texts(playing.state.game.table("Note")) == ["{villain 2} at {Location}"]


def test_a_replaced_table_keeps_its_name_place_and_uses(playing):
    before = names(playing)
    imported = [
        ImportedTable(listed_table("Verbs", ["Juggle"]), "action"),
        ImportedTable(listed_table("Kids", "ab"), "Names"),
    ]
    playing.do(tables.import_tables, imported)
    assert names(playing) == before
    assert playing.state.game.table("Names").yields == "person"
    assert playing.roll(oracles.spark).entries[0].action == "Juggle"


def test_two_tables_cannot_replace_the_same_one(playing):
    with pytest.raises(Refusal, match="both replace"):
        playing.do(tables.import_tables, [ImportedTable(listed_table(name, "ab"), "Action") for name in "AB"])


def test_the_row_limit_holds(playing):
    with pytest.raises(Refusal, match="limit is 20,000"):
        add(playing, ("Huge", "x" * MOST_ROWS))
