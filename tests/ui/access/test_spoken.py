"""What a screen reader is told about tables, games, backups and the help."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication

from pine_desktop.rules.dice.contest import Difficulty
from pine_desktop.ui.controller.roll_keys import CHOICE_KEYS
from pine_desktop.ui.help import viewer
from pine_desktop.ui.widgets.text import key_text
from tests.ui.games.steps import turn_to


@pytest.fixture
def said(monkeypatch):
    lines = []

    def listen(event):
        is_announcement = isinstance(event, QAccessibleAnnouncementEvent)
        lines.append(event.message() if is_announcement else event.object().accessibleName())

    # The offscreen platform has no screen reader to switch on.
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    return lines


def test_a_search_of_the_tables_says_what_it_finds(app, said):
    app.tab("Tables")
    app.press("Ctrl+F")
    app.type("rope lad")
    assert said[-1] == "Equipment · d66 · 1 row found · 1 of 1"
    app.press("Return")
    assert said[-1] == "Rope ladder"
    app.type("zz")
    assert said[-1].startswith("No table or row has that.")


def test_the_preview_says_what_it_read_and_what_is_wrong(app, said):
    app.tab("Tables")
    app.paste("1-2 Rain\n2-3 Fog\n5-6 Frogs")
    description = QApplication.focusWidget().accessibleDescription()
    assert "d6 · 3 rows" in description
    assert description.endswith("Nothing for 4. Two rows for 2.")
    app.click("Mend")
    assert said == ["The table has no problems now."]


def test_the_game_editor_says_what_an_edit_has_led_to(app, said):
    app.menu("Edit", "Edit the game")
    turn_to(app, "Plots")
    app.type("{Nobody}", into="Plot 1")
    assert "Nobody" in app.find("Plot 1").accessibleDescription()
    turn_to(app, "Nemeses")
    drawn = app.state.game.nemeses.index(app.state.game.nemesis(app.state.party[0].nemesis))
    app.click(f"Remove nemesis {drawn + 1}")
    assert "with no nemesis" in said[-1]


def test_a_backup_is_read_out_whole(app):
    app.menu("File", "Restore a backup")
    spoken = app.find("Backups").currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken.endswith(f", session 1, entries {len(app.controller.journal)}, On opening")


def test_the_help_has_a_caret_that_follows_the_contents_and_the_search(app, said):
    app.tab("Dice")
    app.press("F1")
    rules = app.window.findChild(viewer.HelpWindow)
    assert QAccessible.queryAccessibleInterface(rules.page).role() is QAccessible.Role.EditableText
    assert rules.page.textInteractionFlags() & Qt.TextInteractionFlag.TextSelectableByKeyboard
    assert rules.page.isReadOnly() and rules.page.textCursor().block().text() == "Rolling"
    field = app.find("Search the rules", within=rules)
    field.insert("Ironsworn")
    field.returnPressed.emit()
    assert rules.contents.currentItem().text() == "Credits"
    assert said[-1] == rules.page.textCursor().block().text() and "Ironsworn" in said[-1]


def roll_from_the_page(app, *faces):
    app.tab("Solo")
    app.press("Ctrl+R")
    app.script(*faces)
    app.press("Ctrl+Return")


def test_a_waiting_choice_is_told_with_its_keys(app, said):
    roll_from_the_page(app, 2, 5)
    heard = " ".join(said)
    assert "Mixed" in heard and all(key_text(keys) in heard for keys in CHOICE_KEYS), heard


def test_a_result_is_told_before_the_suggestion_that_follows_from_it(app, said):
    app.controller.planner.set_plan(app.controller.planner.plan._replace(difficulty=Difficulty.CRUSHING))
    roll_from_the_page(app, 2, 12)
    app.settle()
    result, suggestion = said[-2:]
    assert "fails in style" in result and "nemesis" in suggestion, said


def test_a_new_card_is_announced_and_not_also_reported_as_typing(app, said):
    app.tab("Solo")
    app.press("Ctrl+End")
    inserted = []
    QApplication.focusWidget().document().contentsChange.connect(lambda *change: inserted.append(change[2]))
    app.type("?Locked")
    assert sum(inserted) >= len("Locked")
    inserted.clear()
    app.press("Return")
    assert sum("Locked" in line for line in said) == 1
    assert not any(inserted)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Orca needs it")
def test_the_journal_is_reported_again_once_its_menu_has_closed(app, said, qtbot):
    app.tab("Solo")
    app.press("Ctrl+End")
    app.press("Ctrl+Shift+K")
    said.clear()
    QApplication.activePopupWidget().close()
    qtbot.waitUntil(lambda: "Journal" in said)
