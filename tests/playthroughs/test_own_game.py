"""Someone makes a game from nothing, and a friend starts a campaign from the PDF of its book."""

import re

from pypdf import PdfReader

from pine_desktop.moves.story import oracles
from pine_desktop.rules.game.editions import for_campaign
from tests.campaigns import default_game
from tests.driving import Driver
from tests.ui.games.steps import edited, retype, turn_to

VERBS = "\n".join(f"{tens}{ones} Verb{tens}{ones}" for tens in range(1, 7) for ones in range(1, 7))


def fill(app, rows):
    app.paste(rows)
    app.click("Replace")


def make_bull_run(app):
    app.click("Make your own game")
    app.type("Bull Run")
    app.type("You are minotaurs, and the ferry leaves on Friday.", into="Premise")
    for number, name in enumerate(("Moo", "Charge", "Ruminate"), 1):
        retype(app, f"Ability {number}", name)
    app.click("Add a nemesis")
    app.type("Theseus")
    turn_to(app, "Plots")
    app.type("Someone has mislaid {Relic}.")
    app.click("Make the tables for plot 1")
    fill(app, "the wool\nthe timetable")
    for purpose, rows in (("a spark’s action", VERBS), ("a spark’s subject", "Hedge\nHorn")):
        turn_to(app, "Generators")
        app.pick(f"Table for {purpose}*", "A new table")
        fill(app, rows)
    turn_to(app, "Cover")
    app.type("Pasiphae")
    app.click("Rust")


def traces_of_gullwick(text):
    game = default_game()
    words = ["Gullwick", "Mabel", "Charm", "Smarts", *(nemesis.name for nemesis in game.nemeses)]
    return [word for word in words if re.search(rf"\b{word}\b", text)]


def test_a_game_is_made_printed_and_played(driver, tmp_path):
    app = driver.start()
    make_bull_run(app)
    assert "Ready to play and to print." in app.text()
    made = edited(app)
    app.click("Print the book…")
    app.will_choose_file(book := tmp_path / "Bull Run.pdf")
    app.click("Save as PDF…")
    while not book.exists():
        app.settle()
    app.quit()
    printed = " ".join(page.extract_text() for page in PdfReader(book).pages)
    assert "Theseus" in printed and "the timetable" in printed
    assert traces_of_gullwick(printed + made.model_dump_json()) == []

    (tmp_path / "friend").mkdir()
    friend = Driver(tmp_path / "friend")
    driver.window = friend.start(book).window  # so that it is closed even if the test fails
    friend.press("Return")
    assert (friend.state.title, friend.state.game) == ("Bull Run", for_campaign(made))
    for tab in ("Sheet", "Dice", "Solo", "Tables"):
        friend.tab(tab)
        assert traces_of_gullwick(friend.text()) == []
    friend.script(4, 3, 2)
    spark = friend.controller.roll(oracles.spark).entries[0]
    assert (spark.action, spark.subject) == ("Verb43", "Horn")
