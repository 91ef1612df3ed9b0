import shutil

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pine_desktop.moves import nemeses, party, seat, secrets
from pine_desktop.moves.story import clocks, oracles, plots
from pine_desktop.moves.text import writing
from pine_desktop.play.campaign_store import CampaignStore
from pine_desktop.play.public_view import public_view
from pine_desktop.rules.dice.contest import Difficulty
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.storage.format.campaign_file import write_campaign
from pine_desktop.ui.players_screen.screen import PlayersScreen
from pine_desktop.ui.players_screen.window import PlayersWindow
from tests.campaigns import MABEL, Playing, club
from tests.pages import write_page, write_private_notes
from tests.ui.players_screen.full_table import PLAYERS, full_table


def players_window():
    shown = [
        each
        for each in QApplication.topLevelWidgets()
        if isinstance(each, PlayersWindow) and each.isVisible()
    ]
    return shown[0] if shown else None


def all_words(window):
    """Everything in its accessibility tree, in view or not."""

    def walk(interface):
        for kind in (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value):
            yield interface.text(kind)
        for index in range(interface.childCount()):
            yield from walk(interface.child(index))

    return "\n".join(filter(None, walk(QAccessible.queryAccessibleInterface(window))))


@pytest.fixture
def app(driver):
    app = driver.start_with(full_table().document)
    app.tab("Dice")
    app.press("Ctrl+Shift+P")
    return app


@pytest.fixture
def screen(app):
    return players_window()


def test_its_key_opens_and_closes_it_and_it_never_takes_the_keyboard(app, screen):
    assert screen.windowTitle().startswith("Players")
    assert screen.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    QTest.mouseClick(screen.tray, Qt.MouseButton.LeftButton)
    assert QApplication.focusWidget().window() is app.window
    app.press("Ctrl+Shift+P")
    assert players_window() is None


def test_given_the_keyboard_as_on_wayland_it_passes_on_typing_and_shortcuts(app, screen, qtbot):
    app.tab("Journal")
    app.press("Ctrl+End")
    writer = QApplication.focusWidget()
    QApplication.sendEvent(screen, QEvent(QEvent.Type.WindowActivate))
    qtbot.waitUntil(lambda: QApplication.focusWidget() is writer)
    QTest.keyClicks(screen, "Fog")
    assert app.controller.journal[-1].text.endswith("Fog")
    QTest.keySequence(screen, "Ctrl+Shift+P")
    assert players_window() is None


def test_moving_it_keeps_it_shown_and_filling_its_monitor(app, screen):
    screen.switch_full_screen()
    PlayersScreen.of(app.window, app.settings).move_to_next_monitor()
    assert players_window() is screen and screen.isFullScreen()


def test_it_shows_the_party_the_nemeses_the_shown_clock_and_the_set_up(app, screen):
    app.press("2")
    app.click("Smarts d8")
    app.pick("Against nobody", "Harbourmaster")
    words = all_words(screen)
    for expected in (
        *(f"{name} · {player} · Stress 0" for name, player in PLAYERS.items()),
        "Harbourmaster · Hates Mabel Quill and Otto Brandt · Animosity 3",
        "The tide comes in · 4 of 6",
        "Otto Brandt to roll",
        "Smarts d8 vs Average d8, against Harbourmaster",
    ):
        assert expected in words


def test_nothing_private_reaches_its_pixels_or_its_accessibility_tree(app, screen):
    app.script(6, 2)
    app.press("Ctrl+Return")
    pixels, words = screen.grab().toImage(), all_words(screen)
    assert "SUCCESS" in words and "secret" not in words
    controller = app.controller
    controller.do(clocks.add_clock, ClockKind.MYSTERY, "A secret mystery", 3)
    hidden = app.state.clocks[-1].id
    app.settings.instant_dice = False
    for act in (
        lambda: controller.do(write_private_notes, "A secret note"),
        lambda: controller.do(write_page, MABEL, "A secret past"),
        lambda: controller.do(writing.new_scene, "A secret scene"),
        lambda: (app.tab("Journal"), app.type("A secret line")),
        lambda: controller.do(clocks.fill, app.state.clocks[1].id, 1, "A secret step"),
        lambda: controller.roll(clocks.resolve, hidden),
        lambda: controller.roll(oracles.roll_on_table, "Hooks"),
        lambda: controller.roll(oracles.spark),
        lambda: controller.roll(plots.roll_plot),
        lambda: controller.roll(oracles.ask_oracle, "Is the secret out?", Likelihood.EVEN),
        lambda: controller.do(nemeses.set_ready, 5, True),
        controller.undo,
    ):
        before = controller.campaign.document
        act()
        assert controller.campaign.document != before
        assert not screen.tray.is_moving
        controller.gate.skip()
        app.settle()
        assert all_words(screen) == words and screen.grab().toImage() == pixels


def test_a_roll_leaves_with_undo_and_comes_back_with_redo(app, screen):
    app.script(6, 2)
    app.press("Ctrl+Return", "Ctrl+Z")
    assert "SUCCESS" not in all_words(screen)
    app.press("Ctrl+Y")
    assert "SUCCESS" in all_words(screen)


def test_nobody_is_called_to_roll_while_a_choice_waits(app, screen):
    app.script(3, 4)
    app.press("Ctrl+Return")
    app.pick("Other dice", "d20")
    assert "to roll" not in all_words(screen)


def test_a_clocks_ending_leaves_when_the_clock_is_made_secret(app, screen):
    clock = app.state.clocks[1].id
    app.controller.do(clocks.fill, clock, 6)
    app.controller.do(seat.show_clock, clock, True)
    app.controller.roll(clocks.resolve, clock)
    assert "secret" in screen.tray.accessibleDescription()
    app.controller.do(secrets.set_clock_secret, clock, True)
    assert "secret" not in all_words(screen)


def test_the_oracles_answer_shows_once_revealed_and_without_its_question(app, screen):
    app.script(5)
    app.controller.roll(oracles.ask_oracle, "Is the secret out?", Likelihood.EVEN)
    app.settle()
    assert "Yes" not in all_words(screen)
    app.click("Show the players")
    assert "Yes" in all_words(screen) and "secret" not in all_words(screen)


def test_a_table_roll_shows_when_the_guide_says_and_its_reroll_does_not(app, screen):
    (entry,) = app.controller.roll(oracles.roll_on_table, "Hooks").entries
    app.settle()
    assert entry.text not in all_words(screen)
    app.click("Show the players")
    assert entry.text in all_words(screen) and not app.controller.journal[-1].is_secret
    app.press("Ctrl+Z")
    assert entry.text not in all_words(screen) and app.controller.journal[-1].is_secret
    app.press("Ctrl+Y")
    assert entry.text in all_words(screen)
    app.controller.roll(oracles.reroll, entry)
    assert screen.tray.display is None


def test_a_roll_that_is_made_secret_leaves_the_screen(app, screen):
    app.script(6, 2)
    app.press("Ctrl+Return")
    journal = app.controller.journal
    app.controller.do(secrets.set_entries_secret, journal, range(len(journal) - 1, len(journal)), True)
    assert screen.tray.display is None and "SUCCESS" not in all_words(screen)


def test_a_nemesis_made_ready_in_secret_shows_only_when_brought_on(app, screen):
    nemesis = app.state.game.nemesis(5)
    app.controller.do(nemeses.set_ready, 5, True)
    app.controller.do(nemeses.correct_animosity, 5, 3)
    app.controller.do(nemeses.set_ready, 6, True)
    app.controller.roll(nemeses.start_session, {each.id: 1 for each in app.state.party})
    app.settle()
    assert nemesis.name not in all_words(screen) and not public_view(app.controller.document).state.grudges
    assert [each.nemesis.id for each in app.state.targets] == [1]
    app.click(f"Bring on {nemesis.name}")
    assert f"{nemesis.name} · Animosity 3" in all_words(screen)
    app.press("Ctrl+Z")
    assert nemesis.name not in all_words(screen)


def test_both_trays_throw_together_and_nothing_shows_before_they_stop(app, screen):
    tray, before = app.window.workspace.tab.tray.tray, all_words(screen)
    app.settings.instant_dice = False
    app.click("Crushing")
    app.script(1, 12)
    app.click(app.window.workspace.tab.controls.roll)
    assert screen.tray.is_moving and tray.is_moving and screen.tray.display == tray.display
    assert "Stress 1" not in all_words(screen) + before and "DISASTER" not in all_words(screen)
    app.press("Escape")
    assert screen.tray.is_playing_effect and not screen.tray.is_moving
    assert "Ana · Stress 1" in all_words(screen) and "DISASTER" in all_words(screen)
    app.press("2")
    assert screen.tray.display is None and "Otto Brandt to roll" in all_words(screen)


@pytest.mark.parametrize("how", ["close", "switch"])
def test_dice_in_flight_land_when_the_screen_or_the_campaign_goes(app, screen, how):
    app.settings.instant_dice = False
    controller = app.controller
    app.press("Space")
    if how == "close":
        screen.close()
    else:
        app.window.screens.open_example()
    controller.gate.skip()
    assert controller.state.last_roll


def test_it_outlives_a_change_of_campaign_and_closes_with_the_window(app, screen):
    write_campaign(path := app.folder / "Other.pinecampaign", club().document)
    app.window.open_file(path)
    app.settle()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert (
        players_window() is screen and "Mabel Quill" in all_words(screen) and "Fitz" not in all_words(screen)
    )
    app.window.close()
    assert players_window() is None


def test_it_remembers_its_place_and_whether_it_fills_the_monitor(app, screen):
    screen.setGeometry(40, 60, 640, 400)
    app.restart()
    app.press("Ctrl+Shift+P")
    assert players_window().size().toTuple() == (640, 400)
    QTest.mouseDClick(players_window().windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(200, 100))
    app.press("Ctrl+Shift+P", "Ctrl+Shift+P")
    assert players_window().isFullScreen()


def test_twenty_rolls_for_five_characters_agree_in_both_windows(app, screen):
    tiers = set()
    screen.resize(screen.minimumSize())
    for turn in range(20):
        app.press(str(turn % 5 + 1))
        app.controller.planner.set_plan(
            app.controller.planner.plan._replace(difficulty=list(Difficulty)[turn // 4])
        )
        app.press("Ctrl+Return")
        if app.state.open_roll:
            app.press("Ctrl+T" if turn % 2 else "Ctrl+L")
        roll, who = app.state.last_roll, app.controller.selected
        tiers.add(roll.tier)
        assert screen.tray.display == app.window.workspace.tab.tray.tray.display
        assert screen.tray.display.verdict.look is roll.tier and roll.setup.character == who.id
        assert f"{who.name} · {who.player} · Stress {who.stress}" in all_words(screen)
    assert len(tiers) == 4


def test_it_goes_blank_when_its_campaign_is_thrown_away(app, screen, monkeypatch):
    monkeypatch.setattr("pine_desktop.ui.saving.desktop.move_to_trash", lambda path: path.unlink())
    app.press("Ctrl+Shift+O")
    app.pick("More for the campaign*", "Move to the trash")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app.settle()
    assert screen.isVisible() and "Mabel" not in all_words(screen)


def test_the_guides_buttons_fit_the_smallest_window(app, screen):
    app.window.resize(911, 512)
    app.controller.roll(oracles.roll_on_table, "Hooks")
    app.settle()
    assert app.find("Show the players") and app.window.width() == 911


def test_it_follows_a_campaign_that_is_reloaded(app, screen, qtbot):
    shutil.copyfile(path := app.folder / "Club.pinecampaign", copy := app.folder / "Copy.pinecampaign")
    laptop = CampaignStore(copy, app.folder / "laptop")
    playing = Playing(laptop.document)
    playing.do(party.write, MABEL, "name", "Mabel Renamed")
    laptop.save(playing.document)
    shutil.copyfile(copy, app.folder / "arriving").replace(path)
    qtbot.waitUntil(lambda: "Mabel Renamed" in all_words(screen), timeout=30_000)
    assert players_window() is screen
