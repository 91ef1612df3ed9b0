import pytest
from PySide6.QtWidgets import QApplication

from pine_desktop.journal.journal import Journal
from pine_desktop.moves import party, seat
from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.seat import Seat
from pine_desktop.storage.format.campaign_file import read_revision, write_campaign
from tests.campaigns import MABEL, OTTO, Playing
from tests.pages import notes_of, open_page, private_notes, subject_of
from tests.ui.games.steps import retype, turn_to
from tests.ui.saving.steps import banner, words


@pytest.fixture
def sync(app, path, qtbot):
    """Has another computer make a move in the file, and waits until the app has noticed."""

    def change(move=party.write, *args, reloads=True):
        app.window.files.save_now()
        ours = read_revision(path)
        theirs = Playing(ours.document)
        theirs.do(move, *(args or (MABEL, "pronouns", "xe/xem")))
        write_campaign(path, theirs.document, ours.lineage.after_a_save("0badcafe"))
        qtbot.waitUntil(lambda: "somewhere else" in banner(app), timeout=60_000)
        app.settle()
        assert ("Reloaded" in banner(app)) == reloads

    return change


@pytest.mark.parametrize(("field", "key"), [("Notes", "notes"), ("Concept", "concept")])
def test_typing_on_a_sheet_goes_on_at_the_same_letter_of_the_same_character(app, sync, field, key):
    app.tab("Sheet")
    app.controller.select(OTTO)
    retype(app, field, "Owes Bob money")
    app.press(*["Left"] * 6, *["Shift+Left"] * 3)
    sync()
    app.type("Ann")
    assert app.state.character(MABEL).pronouns == "xe/xem"
    otto = app.state.character(OTTO)
    assert {"notes": notes_of(app, otto), "concept": otto.concept}[key] == "Owes Ann money"


def test_the_caret_stays_by_its_words_when_the_field_itself_was_changed(app, sync):
    app.tab("Sheet")
    retype(app, "Notes", "Owes money")
    app.press(*["Left"] * 5)
    page = {
        subject_of(MABEL): Journal.of([app.find("Notes").journal[0].replace(text="🦆 first. Owes money")])
    }
    sync(lambda state, _: Outcome(state, "typing", pages=page), None)
    app.type("Ann ")
    assert notes_of(app, app.state.character(MABEL)) == "🦆 first. Owes Ann money"


def test_typing_for_a_character_who_was_deleted_goes_to_nobody_else(app, sync):
    app.tab("Sheet")
    retype(app, "Notes", "Owes")
    sync(party.delete_character, MABEL)
    before = app.controller.campaign.document
    app.type("money")
    assert app.controller.campaign.document is before


def test_typing_in_the_campaigns_game_goes_on(app, sync):
    app.menu("Edit", "Edit the game")
    turn_to(app, "Nemeses")
    retype(app, "Motive of nemesis 2", "Wants")
    sync()
    app.type(" jam")
    assert (app.state.game.nemeses[1].motive, app.state.party[0].pronouns) == ("Wants jam", "xe/xem")


def test_private_typing_stays_private(app, sync):
    app.controller.do(seat.change_seat, Seat.GUIDE)
    app.tab("Journal")
    app.press("Ctrl+Shift+G")
    app.type("The butler")
    sync()
    app.type(" did it")
    assert (private_notes(app), words(app.controller.journal)) == ("The butler did it", [])


def test_typing_in_the_journal_goes_on_at_the_same_letter(app, sync):
    app.tab("Solo")
    app.type("Fog lifts")
    app.press(*["Left"] * 5)
    sync()
    app.type("slowly ")
    assert words(app.controller.journal) == ["Fog slowly lifts"]


def test_a_search_being_typed_holds_the_reload_back_and_the_banner_asks(app, sync):
    app.tab("Solo")
    app.press("Ctrl+F")
    app.type("mud")
    sync(reloads=False)
    app.type("flats")
    assert QApplication.focusWidget().text() == "mudflats"
    app.click("Use the file’s")
    assert (app.state.party[0].pronouns, words(app.controller.journal)) == ("xe/xem", [])


def test_typing_in_a_tables_rows_holds_the_reload_back(app, sync):
    app.tab("Tables").show_table("Equipment")
    app.find("Rows").setFocus()
    sync(reloads=False)
    app.type("Ladle")
    assert app.state.game.table("Equipment").rows[0].text.endswith("Ladle")


def test_typing_in_a_pages_title_goes_on(app, sync):
    open_page(app, "Plans")
    retype(app, "Title", "Big")
    sync()
    app.type(" plans")
    assert app.state.cast[-1].name == "Big plans"
