import pytest

from pine_desktop.rules.game import Answer
from pine_desktop.rules.moves import rolling
from pine_desktop.rules.roll import Setup
from pine_desktop.storage.game_file import read_game
from pine_desktop.ui.games import sharing
from pine_desktop.ui.games.editor import open_game_editor
from tests.campaigns import HARBOURMASTER, MABEL


def open_at(app, page=""):
    open_game_editor(app.controller, app.window, page)
    app.settle()


def retype(app, field, text):
    app.find(field).setFocus()
    app.press("Ctrl+A", "Delete")
    app.type(text)


def test_edits_on_every_page_are_saved_as_one_step(app):
    before = app.state
    app.menu("Edit", "Edit the game")
    retype(app, "Title", "Moon Nuns")
    retype(app, "Ability 2", "Zoom")
    for act in (
        lambda: retype(app, "Nemesis 1", "The Bishop"),
        lambda: (retype(app, "Plot 3", "Find "), app.pick("Call a table in plot 3", "Clues")),
        lambda: app.pick("On a 1*", "Yes, and"),
        lambda: app.pick("Table for a spark’s subject*", "Creature"),
    ):
        app.find("Parts of the game").setFocus()
        app.press("Right")
        act()
    app.click("Save")
    game = app.state.game
    assert (game.title, game.abilities[1].name, game.plots[2]) == ("Moon Nuns", "Zoom", "Find {Clues}")
    assert (game.oracle[0], game.oracle[5], game.roles.subject) == (Answer.YES_AND, Answer.NO_AND, "Creature")
    assert app.state.foes[0].nemesis.name == "The Bishop"
    app.press("Ctrl+Z")
    assert app.state == before


def test_closing_with_edits_says_so_first(app):
    open_at(app)
    app.press("Escape")
    assert app.front is app.window
    open_at(app)
    retype(app, "Title", "Moon")
    app.front.close()
    assert "not kept yet" in app.text()
    app.type(" Nuns")
    app.press("Escape")
    assert app.find("Title").text() == "Moon Nuns"
    app.click("Discard changes")
    assert (app.front, app.controller.campaign.undo_label) == (app.window, None)


def test_a_refused_save_keeps_the_editor_open(app):
    open_at(app)
    retype(app, "Ability 1", "")
    app.press("Return")
    assert "needs a name" in app.toast()
    assert app.find("Ability 1").text() == ""


def test_a_nemesis_in_play_is_removed_and_another_added(app):
    open_at(app, "Nemeses")
    app.click("Remove nemesis 1")
    assert "Mabel Quill and Otto Brandt will be left with no nemesis." in app.text()
    app.click("+ Add a nemesis")
    app.type("The Vicar")
    app.press("Tab")
    app.type("Wants the hall back")
    app.press("Return")
    assert app.state.game.nemeses[-1].motive == "Wants the hall back"
    assert not app.state.foes


def test_the_target_of_an_open_choice_cannot_be_removed(app):
    app.script(1, 5)
    app.controller.roll(rolling.throw, Setup(character=MABEL, target=HARBOURMASTER))
    open_at(app, "Nemeses")
    with pytest.raises(AssertionError, match="waiting for its choice"):
        app.click("Remove nemesis 1")
    assert app.find("Remove nemesis 2").isEnabled()


def test_an_unknown_call_in_a_plot_is_reported(app):
    open_at(app, "Plots")
    assert "No table is called" not in app.text()
    app.type("{Vilain}", into="Plot 2")
    assert "No table is called {Vilain}" in app.text()


def test_save_and_share_writes_the_edited_game(app, tmp_path):
    open_at(app)
    retype(app, "Title", "Moon Nuns")
    app.will_choose_file(tmp_path / "nuns")
    app.click("Save and share…")
    assert read_game(tmp_path / "nuns.pinegame") == app.state.game
    assert app.state.game.title == "Moon Nuns"


def test_a_failed_save_is_reported(app, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setattr(sharing, "ask_save", lambda *asked: tmp_path / "file" / "game.pinegame")
    app.menu("File", "Save the game")
    assert "The game was not saved" in app.text()
