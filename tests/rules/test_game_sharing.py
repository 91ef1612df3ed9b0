import random

from pine_desktop.drawing.colors import contrast, ink_on, legible_on
from pine_desktop.rules.game.game import empty_game
from pine_desktop.rules.game.sharing import shared_game
from pine_desktop.rules.tables.table import listed_table


def test_what_points_at_an_unshared_table_is_left_out_with_it():
    game = empty_game()
    game = game.replace(
        tables=(
            listed_table("Loot", ["From a book", "{Hoard}"]).replace(is_shared=False),
            listed_table("Hoard", ["{loot}", "Gold"]),
            listed_table("Lair", ["A cave of {Hoard}", "A hut"]),
            listed_table("Names", ["Bo", "Jo"]),
        ),
        plots=("{Names} finds {Lair}.", "", "{Names} is late."),
        roles=game.roles.replace(names="Names", equipment="Hoard"),
    )
    shared = shared_game(game)
    assert [table.name for table in shared.tables] == ["Names"]
    assert shared.patterns == ("{Names} is late.",)
    assert (shared.generator("names").name, shared.generator("equipment")) == ("Names", None)
    assert shared_game(shared) is shared


def test_any_colour_is_made_legible_and_a_legible_one_is_kept():
    assert round(contrast("#000000", "#ffffff")) == 21
    assert legible_on("#1d5c48", "#ffffff") == "#1d5c48"
    dice = random.Random(1)
    for color in (f"#{dice.randrange(1 << 24):06x}" for _ in range(200)):
        assert contrast(ink_on(color), color) >= 4.5
        for ground in ("#ffffff", "#1d2723"):
            assert contrast(legible_on(color, ground), ground) >= 4.5
