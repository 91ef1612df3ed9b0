"""Nothing but a deliberate act moves the keyboard from a page to the journal."""

import pytest

from pine_desktop.moves.story import cast
from tests.pages import open_page, private_notes
from tests.ui.pages.steps import MORE, keyboard, prose


@pytest.fixture
def guide(app):
    app.menu("Play", "As the Guide")
    app.press("Ctrl+Shift+G")
    app.type("The butler")
    return app


def is_in_journal(app, word):
    return any(word.encode() in line for line in app.controller.journal.lines())


@pytest.mark.parametrize(
    "keys",
    [
        *("Ctrl+B", "Ctrl+I", "Ctrl+K", "Ctrl+S", "Ctrl+Shift+L", "Ctrl+Shift+A", "Alt+Left", "Alt+Up"),
        *("Tab", "Tab Tab", "Ctrl+F Escape", "Ctrl+Shift+J Escape", "Ctrl+Shift+K Escape", "Ctrl+R Escape"),
        *("Ctrl+Z", "Ctrl++"),
    ],
)
def test_after_a_slip_the_typing_goes_on_in_the_notes(guide, keys):
    guide.press(*keys.split())
    guide.type(" zanzibar")
    assert "zanzibar" in private_notes(guide) and not is_in_journal(guide, "anzibar")


def test_a_roll_leaves_the_keyboard_on_the_page(guide):
    guide.script(6, 2)
    guide.press("Ctrl+R", "Ctrl+Return")
    guide.type(" zanzibar")
    assert guide.controller.journal[-1].kind == "roll" and private_notes(guide) == "The butler zanzibar"


@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_tab_goes_round_the_page(guide, key):
    pane, seen = guide.find("Notebook page"), set()
    for _ in range(12):
        guide.press(key)
        assert pane.isAncestorOf(guide.window.focusWidget())
        seen.add(keyboard())
    assert {"Title", "Private notes", MORE, "Close the page", "Reveal the page"} <= seen


def test_undoing_too_far_sends_no_typing_to_the_journal(guide):
    guide.press(*["Ctrl+Z"] * 2)
    assert cast.private_notes(guide.state) is None
    guide.type("zanzibar")
    assert not is_in_journal(guide, "anzibar")


def test_going_from_page_to_page_never_passes_through_the_journal(guide):
    before = prose(guide)
    guide.type(" and Edna")
    guide.press("Ctrl+K")
    guide.type("one")
    guide.press("Alt+Left")
    guide.type(" two")
    open_page(guide, "lido")
    guide.type("three")
    assert (private_notes(guide), prose(guide)) == ("The butler and Edna two", before)
