import pytest

from pine_desktop.moves import party
from pine_desktop.rules.dice.contest import Tier
from tests.campaigns import MABEL, Playing


@pytest.fixture
def player(driver):
    """One all-rounder, and no session."""
    playing = Playing()
    playing.roll(party.add_character)
    playing.do(party.write, MABEL, "name", "Mabel")
    app = driver.start_with(playing.document)
    app.pick("Seat: On my own", "As a player")
    app.tab("Dice")
    return app


def roll(app, face):
    app.script(face)
    app.press("Ctrl+Return")
    return app.controller.dice.verdict.title


def test_five_rolls_with_a_guide_elsewhere(player):
    app = player
    assert roll(app, 7) == "7, on a d8"
    app.type("3")
    app.press("Return")
    assert app.state.last_roll.tier is Tier.SUCCESS

    roll(app, 2)
    app.type("11")
    app.press("Return")
    assert "A d8 gives 1 to 8" in app.toast()
    app.pick("The Guide’s die", "d12, Crushing")
    app.click("Use it")
    assert (app.state.last_roll.tier, app.controller.selected.stress) == (Tier.DISASTER, 1)
    assert not app.toast()

    roll(app, 4)
    app.click("Mixed")
    app.press("Ctrl+T")
    assert app.controller.selected.stress == 2

    roll(app, 8)
    app.click("Disaster")
    app.press("Ctrl+Z")
    app.click("Triumph")
    app.press("Ctrl+T")
    assert (app.controller.selected.stress, app.controller.selected.boon) == (2, True)

    assert roll(app, 10) == "10, on a d10"
    app.tab("Sheet")
    app.restart()
    app.click("What did the Guide say?…")
    app.pick("Or just the result", "Success")
    tiers = [entry.tier for entry in app.controller.journal if entry.kind == "roll"]
    assert tiers == [Tier.SUCCESS, Tier.DISASTER, Tier.MIXED, Tier.TRIUMPH, Tier.SUCCESS]
    assert (app.state.session, app.controller.selected.boon) == (0, False)


def test_my_nemesis_needs_no_session_and_has_no_animosity(player):
    nemesis = player.state.game.nemesis(3)
    player.pick("My nemesis", f"3. {nemesis.name}")
    assert (player.controller.selected.nemesis, player.state.session) == (3, 0)
    assert nemesis.motive in player.text()
    for tab in ("Dice", "Sheet", "Journal"):
        player.tab(tab)
        names = " ".join(widget.accessibleName() for widget in player.visible())
        assert "animosity" not in (player.text() + names).lower()


def test_the_next_session_renews_help_and_deals_nobody(player):
    player.controller.do(party.correct, MABEL, "helped", True)
    player.click("Start next session…")
    player.press("Return")
    assert (player.controller.selected.helped, player.controller.selected.nemesis) == (False, None)
