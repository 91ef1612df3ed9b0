from pine_desktop.rules.tables.calls import call_problems, loop_through, redirected, some_of, users_of
from pine_desktop.rules.tables.table import listed_table
from tests.tables import game_with


def test_unknown_names_are_reported_once_each():
    table = listed_table("Note", ["{Villain} and {Vilain}", "{Vilain} again"])
    assert call_problems(table, game_with(table).tables_by_key()) == [
        "No table is called {Vilain}, so it stays as written"
    ]


def test_the_shortest_loop_is_named_on_each_of_its_tables_and_no_other():
    a, b, c = listed_table("A", ["{c}", "{B}"]), listed_table("B", ["{a}"]), listed_table("C", ["{B}"])
    outside, selfish = listed_table("D", ["{A}"]), listed_table("E", ["{E}"])
    tables = game_with(a, b, c, outside, selfish).tables_by_key()
    assert call_problems(a, tables) == ["A loop, which a roll cuts short: A → B → A"]
    assert loop_through(c, tables) == ["C", "B", "A", "C"]
    assert loop_through(outside, tables) == []
    assert loop_through(selfish, tables) == ["E", "E"]


def test_a_deep_chain_with_countless_paths_is_walked_once():
    count = 3000
    chain = [
        listed_table(f"T{n}", [f"{{T{(n + 1) % count}}} {{T{min(n + 2, count - 1)}}}"]) for n in range(count)
    ]
    (problem,) = call_problems(chain[0], game_with(*chain).tables_by_key())
    assert problem.endswith("→ … → T0")


def test_users_are_generators_plots_and_other_tables():
    game = game_with(listed_table("Note", ["{equipment} {Crime} {Note}"]))
    assert {"signature equipment", "“Note”"} <= set(users_of(game, "Equipment"))
    assert "plot 5" in users_of(game, "Crime")
    assert users_of(game, "Note") == []


def test_names_can_swap_and_are_taken_literally():
    assert redirected("{A} {b} {c}", {"a": r"B\1", "b": "A"}) == r"{B\1} {A} {c}"


def test_a_long_list_of_names_is_cut():
    assert some_of(list("abcdefgh")) == "a, b, c, d, e, f and 2 more"
