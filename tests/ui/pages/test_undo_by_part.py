"""Undo acts on the part that has the keyboard, and leaves the others alone."""

from pine_desktop.ui.controller.keys import TabKey
from tests.pages import notes_of, open_page, private_notes
from tests.ui.pages.steps import MORE, page_texts, prose, subject


def roll(app):
    app.script(6, 2)
    app.press("Ctrl+R", "Ctrl+Return")


def test_undoing_a_roll_leaves_the_note_typed_since(app):
    entries = len(app.controller.journal)
    roll(app)
    app.press("Ctrl+Shift+G")
    app.type("The butler")
    app.press("Escape", "Ctrl+Z", "Ctrl+Z")
    assert len(app.controller.journal) == entries
    roll(app)
    assert private_notes(app) == "The butler"


def test_a_page_undoes_and_redoes_apart_from_the_journal_and_other_pages(app):
    open_page(app, "Edna")
    app.type("Tall")
    open_page(app, "lido")
    app.type("Cold")
    app.press("Escape")
    app.type("Fog")
    open_page(app, "Edna")
    app.press(*["Ctrl+Z"] * 3)
    assert (page_texts(app, "Edna Sprocket"), page_texts(app, "The lido")[-1]) == (
        ["Swims at the lido."],
        "Cold",
    )
    app.press("Escape")
    app.type("gy")
    open_page(app, "Edna")
    app.press("Ctrl+Shift+Z")
    assert (page_texts(app, "Edna Sprocket")[-1], prose(app)[-1]) == ("Tall", "Foggy")


def test_undoing_the_making_of_a_page_cannot_take_what_was_written_on_it(app):
    open_page(app, "Plans")
    app.type("Rob the bank")
    app.press("Escape", *["Ctrl+Z"] * 4)
    assert page_texts(app, "Plans") == ["Rob the bank"]


def test_nor_can_undoing_the_making_of_a_character(app):
    app.tab("Sheet")
    app.click("+ New character")
    app.type("Owes us", into="Notes")
    app.tab("Dice")
    app.press("Ctrl+Z")
    assert notes_of(app, app.state.party[2]) == "Owes us" and "Undo stops here" in app.toast()


def test_a_deleted_page_comes_back_whole(app):
    open_page(app, "Edna")
    app.type("Tall")
    app.pick(MORE, "Delete")
    assert subject(app, "Edna Sprocket") is None
    app.press("Ctrl+Z")
    assert page_texts(app, "Edna Sprocket") == ["Swims at the lido.", "Tall"]


def test_on_the_sheet_it_shows_the_journal_before_taking_words_from_it(app):
    app.type("Fog")
    app.tab("Sheet")
    app.find("Concept").setFocus()
    app.press("Ctrl+Z")
    assert "Fog" not in prose(app) and app.controller.tab is TabKey.JOURNAL


def test_in_the_sheets_notes_it_leaves_the_journal(app):
    app.type("Fog")
    app.tab("Sheet")
    app.type("Tall", into="Notes")
    app.press("Ctrl+Z", "Ctrl+Z")
    assert (notes_of(app), prose(app)[-1], app.controller.tab) == ("", "Fog", TabKey.SHEET)


def test_the_undo_button_acts_where_the_keyboard_is(app):
    open_page(app, "Edna")
    app.type("Tall")
    app.press("Escape")
    app.type("Fog")
    open_page(app, "Edna")
    app.click("Undo")
    assert (page_texts(app, "Edna Sprocket"), prose(app)[-1]) == (["Swims at the lido."], "Fog")
