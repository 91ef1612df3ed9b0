"""A lone player goes from an empty campaign to an epilogue without touching the mouse."""

from pine_desktop.rules.state import State
from pine_desktop.rules.story.clock import Ending
from pine_desktop.storage.document import Document
from pine_desktop.wording.entries import describe
from tests.campaigns import default_game


def test_from_plot_to_ending(driver, tmp_path):
    driver.settings.shows_first_steps = True
    app = driver.start_with(Document(State(title="Alone", game=default_game())))

    def say(*lines, dice=()):
        app.script(*dice)
        for line in lines:
            app.type(line)
            app.press("Return")

    def roll(command, *dice):
        say(command, dice=dice)
        app.press("Ctrl+Return")

    def tab_to(name):
        for _ in range(80):
            if app.find(name).hasFocus():
                return
            app.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    app.press("Ctrl+3")
    assert "The Gullwick Mysteries" in app.text()
    say("/")  # what is suggested stands first in the menu: a hero
    say("/", dice=(1,))  # a nemesis
    assert [foe.nemesis.name for foe in app.state.nemeses_in_play] == ["Harbourmaster"]

    say("/", dice=(1,) * 7)  # a plot
    tab_to("Reroll Landmark")
    say("", dice=(1, 2))
    tab_to("The story’s title")
    app.type("Crabs")
    app.press("Tab", "Left", "Shift+Tab", "Return")
    assert [(clock.title, clock.size) for clock in app.state.clocks] == [("Crabs", 6)]
    assert [member.name for member in app.state.cast] == ["A retired stage magician", "The pier"]

    say("/no more hints", "/scene", "The pier", "The planks are clicking.")
    app.type("?Is he here?")
    app.press("Up")
    say("", dice=(2, 5))
    say("", "I lift a plank.")
    roll("/action crushing", 1, 12)
    say("/", "A boot comes down on my fingers.", "/fill He keeps them under the pier")
    assert app.state.party[0].stress == 1

    roll("/charm easy", 6, 6)
    say("/fill", "/scene The theatre")
    roll("/smarts", 2, 3)
    app.press("Ctrl+T")  # Mixed, and the first choice is to get it
    say("/fill The trapdoor key", "/fill")
    assert app.state.nemeses_in_play[0].animosity == 1
    say("/against harb")
    assert "Harbourmaster is beaten!" in [describe(entry).headline for entry in app.controller.journal]

    say("/end", dice=(3, 3))
    assert app.state.clocks[0].ending is Ending.COMPLICATION
    say("/", dice=(4, 3, 6, 4))
    say("/", "The crabs stay. The sea does not.", "/")
    assert app.state.party[0].stress == 0

    app.press("Ctrl+E")
    tab_to("PDF")
    app.press("Right", "Right", "Right")
    app.will_choose_file(tmp_path / "story.html")
    app.press("Return")
    assert "The crabs stay." in (tmp_path / "story.html").read_text(encoding="utf-8")

    told = [describe(entry).headline for entry in app.restart().controller.journal if entry.kind != "scheme"]
    assert told[:10] == [
        "Session 1",
        "A retired stage magician is threatening to unleash a plague of hermit crabs on the pier.",
        "Crabs",
        "Scene 1 · The pier",
        "The planks are clicking.",
        "Yes",
        "I lift a plank.",
        "Disaster: fails in style.",
        "Harbourmaster enters the story.",
        "A boot comes down on my fingers.",
    ]
    assert told[-5:] == [
        "Success with a complication.",
        "Lose Water",
        "Scene 3 · Epilogue",
        "The crabs stay. The sea does not.",
        "A full rest.",
    ]
