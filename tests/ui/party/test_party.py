import pytest
from PySide6.QtWidgets import QScrollArea

from pine_desktop.moves import nemeses, party, rolling
from pine_desktop.rules.roll import Setup
from tests.campaigns import HARBOURMASTER, MABEL, OTTO, club


def knock_out(app):
    app.controller.do(party.correct, MABEL, "stress", 3)
    app.controller.do(party.correct, MABEL, "damage", 3)


def test_a_session_deals_the_nemeses_shown(app):
    app.script(2, 3)
    app.click("Start next session…")
    app.script(4)
    app.click("Reroll for Mabel Quill")
    name = app.state.game.nemesis(4).name
    app.pick("Otto Brandt’s nemesis", f"4. {name}")
    assert f"Animosity: {name} 3" in app.text()
    app.press("Return")
    assert (
        app.state.session,
        [(standing.nemesis.id, standing.animosity) for standing in app.state.nemeses_in_play],
    ) == (2, [(4, 3)])


def test_bringing_in_beating_and_retiring(app):
    name = app.state.game.nemesis(2).name
    app.pick("More about nemeses", f"Bring in 2. {name}")
    app.click(app.find(f"{name}’s animosity"))
    app.click("Retire")
    assert app.state.retired == (2,) and f"{name}, retired" in app.text()
    assert app.state.standing_of(HARBOURMASTER).animosity == 3


def test_another_character_rolls_for_the_help(app):
    knock_out(app)
    app.click("Out! What now?…")
    app.pick("Who rolls?", "Otto")
    assert app.controller.selected.id == OTTO and "To help Mabel Quill" in app.text()
    app.script(6, 2)
    app.press("Space")
    assert app.state.character(MABEL).damage == 2


def test_being_out_alone_with_the_help_used_is_no_dead_end(app):
    app.controller.do(party.delete_character, OTTO)
    knock_out(app)
    app.press("Ctrl+Shift+H")
    app.script(1)
    app.pick("Ask the oracle", "50/50")
    assert "the help fails" in app.toast()
    app.click("Out! What now?…")
    assert "help already" in app.find("It works").accessibleDescription()
    app.pick("Play as", "A new character")
    assert app.controller.selected.id != MABEL
    app.click("Mabel Quill")
    app.click("Out! What now?…")
    app.click("Take a full rest")
    assert not app.state.character(MABEL).is_hurt


def crowd(*drawn):
    """The club, and a newcomer for each of those nemeses."""
    game = club()
    for nemesis in drawn:
        game.roll(party.add_character, faces=[nemesis])
    return game.document


def is_wholly_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def scrolls(app, within):
    return [bool(area.verticalScrollBar().maximum()) for area in app.visible(QScrollArea, within)]


def test_five_characters_and_their_nemeses_fit_a_laptop(driver):
    app = driver.start_with(crowd(2, 3, 4))
    assert scrolls(app, app.window.workspace.panel) == [False, False]
    app.click("Start next session…")
    assert scrolls(app, app.front) == [False]


def test_eight_characters_stay_in_view_and_six_nemeses_scroll_to_the_one_that_changed(driver):
    app = driver.start_with(crowd(2, 3, 4, 5, 6, 6), size=(1024, 600))
    app.tab("Dice")
    app.press("8")
    assert (len(app.state.party), len(app.state.nemeses_in_play)) == (8, 6)
    assert app.window.size().toTuple() == (1024, 600)
    for name in ("Mabel Quill", "Roll Smarts, d8", "+ New character", "Harbourmaster’s animosity"):
        assert is_wholly_in_view(app.find(name)), name
    app.script(6, 2)
    app.controller.roll(rolling.throw, Setup(character=OTTO, target=6))
    app.settle()
    assert is_wholly_in_view(app.find(f"{app.state.game.nemesis(6).name}’s animosity"))


def test_a_closed_card_tells_the_condition(app):
    for field, value in (("stress", 2), ("damage", 3), ("boon", True)):
        app.controller.do(party.correct, OTTO, field, value)
    assert app.find("Otto Brandt").accessibleDescription() == "Stress 2 of 4 · Damage 3 · Out · Boon"


def test_an_open_choice_takes_the_place_of_the_next_session(app):
    app.script(2, 6)
    app.controller.roll(rolling.throw, Setup(character=MABEL))
    app.settle()
    app.click("A choice is waiting…")
    app.click("Miss it*")
    assert app.find("Start next session…").isEnabled()


@pytest.mark.parametrize(("animosity", "most"), [(4, 4), (6, 99)])
def test_a_great_animosity_is_a_number_instead_of_pips(app, animosity, most):
    app.controller.do(nemeses.correct_animosity, HARBOURMASTER, animosity)
    app.settle()
    counter = app.find("Harbourmaster’s animosity")
    assert (counter.value(), counter.maximum()) == (animosity, most)


def test_a_hasty_enter_does_not_rest_the_party(app):
    app.controller.do(party.correct, OTTO, "damage", 2)
    app.press("Ctrl+Shift+H", "Return")
    assert app.front is app.window and app.state.character(OTTO).damage == 2


def test_deleting_a_character_chooses_a_neighbour_and_undo_replaces_the_notice(app):
    app.click("+ New character")
    app.pick("More for this character", "Delete")
    assert app.controller.selected.id == OTTO and "is deleted" in app.toast()
    app.click("Undo")
    assert app.toast().startswith("Undone: deleting")
