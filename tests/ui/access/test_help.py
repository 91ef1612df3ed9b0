import re

import pytest
from PySide6.QtGui import QKeySequence

from pine_desktop.storage.builtin import game_paths, resource
from pine_desktop.storage.format.game_file import read_game
from pine_desktop.ui.help.text import credits_markdown, help_markdown
from pine_desktop.ui.help.viewer import HelpWindow
from pine_desktop.ui.widgets.text import key_text

# Some words from each point on which the sources are silent.
RULINGS = (
    *("more or fewer than three", "switch build", "Anybody’s success", "a success is any roll"),
    *(
        "swaps nemesis",
        "A boon, which you earn",
        "never cancel out",
        "steps beyond a d12",
        "uses up the boon",
    ),
    *("only the tier", "With real dice", "Mixed in every way", "damage you had", "a try that fails"),
    *(
        "full rest",
        "six answers",
        "alphabetical",
        "two plots are different",
        "Twists",
        "how hard something is",
    ),
    *("Nearly full", "free to reopen", "Schemes are", "Costs are", "alongside it", "4, 6, 8, 10 or 12"),
)


def test_each_ruling_is_marked_as_ours(qapp):
    marked = [line for line in help_markdown([]).splitlines() if line.startswith("**Our ruling:**")]
    assert [[ruling for ruling in RULINGS if ruling in line] for line in marked] == [
        [each] for each in RULINGS
    ]


def test_the_help_names_each_game_and_gives_credit(qapp):
    assert all(read_game(path).title in help_markdown([]) for path in game_paths())
    sources = ("Pine SRD", "thecloudtender.com", "Pine Shallows", "Peter Eijk", "Allen M. Hall", "Lonelog")
    for words in (*sources, "Brindlewood Bay", "Ironsworn", "unofficial", "no endorsement", "no licence"):
        assert words in credits_markdown()


@pytest.mark.parametrize("name", ["app", "rules", "keys"])
def test_keys_are_written_so_that_each_system_names_them(qapp, name):
    text = resource("help", f"{name}.md").read_text(encoding="utf-8")
    assert "Ctrl" not in re.sub("`.+?`", "", text)
    assert all(QKeySequence(keys).toString() == keys for keys in re.findall("`(.+?)`", text))


def test_the_help_lists_the_menus_shortcuts(app):
    app.press("Ctrl+/")
    rules = app.window.findChild(HelpWindow)
    text = rules.page.toPlainText()
    assert rules.contents.currentItem().text() == "Keyboard"
    assert f"{key_text('Ctrl+2')}\nDice\n" in text and f"{key_text('Ctrl++')} or " in text
    assert "`" not in text and text.count("**") == 2  # those that show how to type bold
