from pine_desktop.rules.moves import party
from tests.campaigns import HARBOURMASTER, MABEL, OTTO


def knock_out(app):
    app.stage.do(party.correct, MABEL, "stress", 3)
    app.stage.do(party.correct, MABEL, "damage", 3)


def test_a_session_deals_the_nemeses_shown(app):
    app.script(2, 3)
    app.click("Start next session…")
    app.script(4)
    app.click("Reroll for Mabel Quill")
    name = app.state.game.nemesis(4).name
    app.pick("Otto Brandt’s nemesis", name)
    assert f"Animosity: {name} 3" in app.text()
    app.press("Return")
    assert (app.state.session, [(foe.nemesis.id, foe.animosity) for foe in app.state.foes]) == (2, [(4, 3)])


def test_bringing_in_beating_and_retiring(app):
    name = app.state.game.nemesis(2).name
    app.pick("More about nemeses", f"Bring in {name}")
    app.click(app.find(f"{name}’s animosity"))
    app.click("Retire")
    assert app.state.retired == (2,) and "Beaten, and retired" in app.text()
    assert app.state.foe(HARBOURMASTER).animosity == 3


def test_another_character_rolls_for_the_help(app):
    knock_out(app)
    app.click("Out! What now?…")
    app.pick("Who rolls?", "Otto")
    assert app.stage.selected.id == OTTO and "To help Mabel Quill" in app.text()
    app.script(6, 2)
    app.press("Space")
    assert app.state.character(MABEL).damage == 2


def test_being_out_alone_with_the_help_used_is_no_dead_end(app):
    app.stage.do(party.delete_character, OTTO)
    knock_out(app)
    app.press("Ctrl+Shift+H")
    app.script(1)
    app.pick("Ask the oracle", "50/50")
    assert "the help fails" in app.toast()
    app.click("Out! What now?…")
    assert "help already" in app.find("It works").accessibleDescription()
    app.pick("Play as", "A new character")
    assert app.stage.selected.id != MABEL
    app.click("Mabel Quill")
    app.click("Out! What now?…")
    app.click("Take a full rest")
    assert not app.state.character(MABEL).is_hurt
