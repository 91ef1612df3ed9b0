"""Someone makes a game, pastes in a spark table, and hands the game to a friend."""

from pine_desktop.rules.moves import oracles

VERBS = "\n".join(f"{tens}{ones} Verb{tens}{ones}" for tens in range(1, 7) for ones in range(1, 7))


def test_a_game_is_built_shared_and_played(driver, tmp_path):
    app = driver.start()
    app.click("Start The Gullwick Mysteries")

    def retype(field, text):
        app.find(field).setFocus()
        app.press("Ctrl+A")
        app.type(text)

    app.tab("Tables")
    app.click("New table")
    app.type("Relic")
    app.press("Return")
    app.paste("holy spanner\nunsinkable wimple")
    app.click("Replace")

    app.press("Ctrl+F")
    app.type("action")
    app.pick("More for this table", "Replace by pasting")
    app.paste(VERBS)
    app.click("Replace")

    app.click("Edit the game…")
    retype("Title", "Moon Nuns")
    retype("Ability 1", "Piety")
    app.find("Parts of the game").setFocus()
    app.press("Right")
    app.click("+ Add a nemesis")
    app.type("The Space Bishop")
    app.find("Parts of the game").setFocus()
    app.press("Right")
    retype("Plot 1", "{Villain} has stolen a {Relic}.")
    app.click("Save")

    app.will_choose_file(tmp_path / "Moon Nuns")
    app.menu("File", "Save the game")
    made = app.state.game

    app.will_choose_file(tmp_path / "Moon Nuns.pinegame")
    app.menu("File", "Open…")
    app.restart()
    game = app.state.game
    assert (app.state.title, game) == ("Moon Nuns", made)
    assert (game.abilities[0].name, game.nemeses[-1].name) == ("Piety", "The Space Bishop")
    assert game.plots[0] == "{Villain} has stolen a {Relic}."
    app.script(4, 3, 6, 4)
    (spark,) = app.controller.roll(oracles.spark).entries
    assert (spark.action, spark.subject) == ("Verb43", "Water")

    app.tab("Tables")
    app.script(2)
    app.press("End", "Return")
    assert "unsinkable wimple" in app.text()
