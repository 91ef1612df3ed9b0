"""A whole game by clicks and keys, from the first start to reopening."""

from pine_desktop.rules.dice.contest import Choice, Tier
from pine_desktop.rules.story.clock import Ending
from tests.printing.pages import Pdf


def test_a_whole_game(driver):
    app = driver.start()
    app.type("The Low Tide Club", into="Campaign name")
    app.click("Start this game")

    app.click("Make my own")
    app.type("Mabel Quill")
    app.click("Specialist*")
    app.pick("Swap Action", "Take the d6")
    app.type("Grappling umbrella", into="Signature equipment")
    app.click("+ New character")
    app.type("Otto Brandt")
    assert [(c.name, c.dice) for c in app.state.party] == [
        ("Mabel Quill", (10, 6, 8)),
        ("Otto Brandt", (8, 8, 8)),
    ]

    app.script(1, 2)
    app.click("Start the first session…")
    app.pick("Otto Brandt’s nemesis", "1. Harbourmaster")
    app.click("Start session 1")
    assert app.state.nemeses_in_play[0].animosity == 3

    dice = app.tab("Dice")
    app.press("1")

    def roll(faces, tier, choice=None):
        app.script(*faces)
        app.click(dice.controls.roll)
        assert [lit for lit, line in dice.results.lines.items() if line.outcome] == [tier]
        if choice:
            app.click(choice)
        mabel = app.state.party[0]
        return mabel.stress, mabel.damage, mabel.boon, app.state.nemeses_in_play[0].animosity

    app.pick("Against nobody", "Harbourmaster")
    assert roll((2, 6), Tier.MIXED, "Miss it*") == (0, 0, False, 3)
    assert roll((2, 6), Tier.MIXED, "Get it: +1 stress, animosity −1") == (1, 0, False, 2)
    assert roll((10, 8), Tier.TRIUMPH, "Take a boon*") == (1, 0, True, 1)
    assert dice.controls.roll.text() == "Roll d12 vs d8 against Harbourmaster"
    assert roll((11, 1), Tier.TRIUMPH, "Catch your breath*") == (0, 0, False, 0)
    assert "Harbourmaster, beaten" in app.text() and not dice.controls.target.isVisible()
    assert roll((4, 4), Tier.SUCCESS) == (0, 0, False, 0)

    app.click("Crushing")
    hurt = [roll((1, 12), Tier.DISASTER)[:2] for _ in range(6)]
    assert hurt == [(1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (3, 3)]
    assert "is out" in dice.controls.roll.accessibleDescription() and not dice.controls.roll.isEnabled()
    assert app.controller.dice.verdict.milestones[0].text == "Mabel Quill is out!"
    assert [line.is_crossed_out for line in dice.results.lines.values()] == [True, True, False, False]
    app.click("Out! What now?…")
    app.click("It works")
    assert dice.controls.roll.isEnabled()

    app.tab("Solo")
    app.type("Mabel sits up.")
    app.press("Return")
    app.script(2, 5)
    app.click("Likely")
    assert app.controller.dice.verdict.title == "Yes"
    app.pick("Add", "A story of my own")
    app.type("Who drained the bay?")
    app.click("Start it")
    for _ in range(app.state.clocks[0].size // 2):
        app.press("Escape")
        app.type("/fill")
        app.press("Return")
    app.script(3, 4)
    app.click("Roll to end Who*")
    app.click("Undo")
    assert app.state.clocks[0].ending is None
    app.click("Redo")

    app.tab("Sheet")
    pdf = app.folder / "Mabel.pdf"
    app.click("Print or PDF…")
    app.will_choose_file(pdf)
    app.click("Save as PDF…")
    assert "Grappling umbrella" in Pdf(pdf).text

    state, journal = app.state, app.controller.journal
    app.restart()
    assert (app.state, app.controller.journal) == (state, journal)
    rolls = [entry for entry in app.controller.journal if entry.kind == "roll"]
    assert {entry.tier for entry in rolls} == set(Tier)
    assert {entry.choice for entry in rolls} == {None, *Choice}
    assert (app.find("Name").text(), app.find("Damage").value()) == ("Mabel Quill", 2)
    assert app.state.clocks[0].ending is Ending.COMPLICATION
