"""What is kept from open dialogs when the app is told to stop."""

import pytest

from pine_desktop.rules.values import LINE_LIMIT
from pine_desktop.ui.games.editor import open_game_editor
from pine_desktop.ui.saving.unfinished import keep_unfinished
from pine_desktop.ui.tables.importer import ask_for_paste
from tests.tables import texts


def test_every_legal_part_of_a_half_edited_game_is_kept(app):
    before = app.state.game
    open_game_editor(app.controller, app.window)
    app.settle()
    for field, text in (("Title", "x" * (LINE_LIMIT + 1)), ("Ability 1", ""), ("Ability 2", "Zoom")):
        app.find(field).setText(text)
    app.find("Parts of the game").setCurrentIndex(1)
    app.click("+ Add a nemesis")
    app.press("Tab")
    app.type("Wants the moon")
    keep_unfinished(app.window)
    game = app.state.game
    assert (game.title, game.abilities[0], game.abilities[1].name) == (
        before.title,
        before.abilities[0],
        "Zoom",
    )
    assert game.nemeses[:-1] == before.nemeses
    assert (game.nemeses[-1].name, game.nemeses[-1].motive) == ("Unnamed", "Wants the moon")


@pytest.mark.parametrize("is_previewed", [False, True])
def test_a_typed_table_is_added_and_replaces_nothing(app, is_previewed):
    before = app.state.game.tables
    ask_for_paste(app.controller, app.window, "Action")
    app.settle()
    app.find("Table text").insertPlainText("Rain\nFog")
    if is_previewed:
        app.click("Preview")
    keep_unfinished(app.window)
    assert app.state.game.tables[:-1] == before
    assert texts(app.state.game.tables[-1]) == ["Rain", "Fog"]


def test_a_dialog_that_was_typed_in_is_saved(app):
    app.menu("File", "Rename")
    app.type("Moon Nuns")
    keep_unfinished(app.window)
    assert app.state.title == "Moon Nuns"


@pytest.mark.parametrize(
    ("menu", "item"), [("Play", "Start the next"), ("Edit", "Edit the game"), ("File", "Restore a backup")]
)
def test_a_dialog_that_was_only_opened_does_nothing(app, menu, item):
    app.menu(menu, item)
    dialog = app.front
    keep_unfinished(app.window)
    assert (app.front, app.controller.campaign.undo_label) == (dialog, None)
