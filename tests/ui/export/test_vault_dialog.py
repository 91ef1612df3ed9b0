from pine_desktop.moves import seat
from pine_desktop.moves.story import cast
from pine_desktop.rules.seat import Seat
from tests.campaigns import Playing
from tests.exporting.test_vault import everything_in


def export_to(app, folder, *, with_secrets=False):
    app.press("Ctrl+E")
    if "How it begins".lower() in app.text().lower():
        app.click("Notebook for Obsidian…")
    if with_secrets:
        app.click("Include secrets")
    app.will_choose_file(folder)
    app.click("Choose a folder…")
    while "Saving the notebook" in app.text():
        app.settle()


def test_the_export_dialog_writes_a_vault_and_takes_its_secrets_out_again(app):
    app.controller.do(seat.change_seat, Seat.GUIDE)
    app.controller.do(cast.add_member, "note", "CANARY plan", "CANARY")
    (place := app.folder / "Out").mkdir()
    export_to(app, place, with_secrets=True)
    page = place / "The Low Tide Club/Notes/CANARY plan.md"
    written = page.read_bytes()
    page.write_text("Edited")
    export_to(app, place)
    assert "may hold secrets" in app.text() and page.read_text() == "Edited"
    app.press("Escape")
    page.write_bytes(written)
    export_to(app, place / "The Low Tide Club")
    assert b"CANARY" not in everything_in(place) and app.toast() == "Saved the notebook in The Low Tide Club."


def test_pages_can_be_exported_before_anything_is_in_the_journal(driver):
    playing = Playing()
    playing.do(cast.add_member, "place", "The pier", "Wet.")
    app = driver.start_with(playing.document)
    export_to(app, app.folder)
    assert "Wet." in (app.folder / "The Low Tide Club/Places/The pier.md").read_text()
