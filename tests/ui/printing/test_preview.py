import errno
import os
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog

from pine_desktop.rules.moves import party
from pine_desktop.ui.printing.preview import open_preview
from tests.campaigns import OTTO, Playing, long_campaign
from tests.printing.pages import Pdf


def preview(app, *arguments):
    open_preview(app.controller, *arguments)
    app.settle()


def save(app, name="out.pdf"):
    app.will_choose_file(app.folder / name)
    app.click("Save as PDF…")
    return app.folder / name


def test_the_sheet_tab_saves_its_character(app):
    app.click("Print or PDF…")
    (page,) = Pdf(save(app)).pages
    assert "Mabel Quill" in page
    assert app.front is app.window and app.toast() == "Saved out.pdf."


def test_sheets_printed_before_the_nemeses_are_dealt_say_so(driver):
    game = Playing()
    game.roll(party.surprise)
    app = driver.start_with(game.document)
    app.press("Ctrl+P")
    assert "start the first session before you print" in app.text()


def test_the_options_change_the_pages_and_the_paper_is_remembered(app, qtbot):
    preview(app, "sheets", OTTO)
    app.pick("Whose sheet", "The whole party")
    qtbot.waitUntil(lambda: "2 pages" in app.text())
    app.click("Two to a page")
    app.click("Letter")
    pdf = Pdf(save(app))
    assert (len(pdf.pages), pdf.sizes) == (1, {(612, 792)})
    preview(app.restart())
    app.click("Journal booklet")
    app.pick("Which session", "Session 1")
    pdf = Pdf(save(app, "story.pdf"))
    assert (pdf.title, pdf.sizes) == ("The Low Tide Club – session 1", {(612, 792)})


def test_it_works_by_keyboard(app):
    preview(app)
    app.press("Down", "Down")
    app.will_choose_file(app.folder / "out.pdf")
    app.find("Preview").setFocus()
    app.press("End", "Return")
    assert "Playing solo" in Pdf(app.folder / "out.pdf").text


def test_both_themes_give_the_same_page(app):
    pages = set()
    for app.settings.theme, app.settings.text_size in (("dark", 150), ("light", 100)):
        app.window.appearance.apply()
        preview(app)
        pages.add(Pdf(save(app, f"{app.settings.theme}.pdf")).pixels())
    assert len(pages) == 1


def test_with_nobody_to_print_it_says_what_to_do(driver):
    preview(driver.start_with(Playing().document))
    assert "print a blank sheet" in driver.text()
    assert "no characters" in driver.find("Save as PDF…").accessibleDescription()
    driver.click("Blank sheet")
    assert "Charm" in Pdf(save(driver)).text


def test_a_name_with_a_dot_in_it_still_makes_a_pdf(app):
    preview(app)
    save(app, "Dr. Quill")
    assert "Mabel" in Pdf(app.folder / "Dr. Quill.pdf").text


def test_a_full_disk_is_explained_and_saving_can_be_tried_again(app, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    preview(app)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert not save(app).exists()
    assert "out.pdf could not be written: No space left on device." in app.text()
    assert len(Pdf(save(app)).pages) == 2


@pytest.mark.parametrize("stop_at", ["", "Page "])
def test_a_long_journal_can_be_cancelled_and_then_saved_whole(driver, qtbot, stop_at):
    preview(driver.start_with(long_campaign(900)), "journal")
    path = save(driver)
    while stop_at not in driver.text():
        driver.settle()
    assert not driver.find("Print…").isEnabled()
    driver.click("Cancel")
    qtbot.waitUntil(lambda: " pages" in driver.text(), timeout=20_000)
    assert not path.exists()
    save(driver)
    qtbot.waitUntil(path.exists, timeout=20_000)
    pages = Pdf(path).pages[1:]
    assert len(pages) > 40 and all(page.endswith(str(n)) for n, page in enumerate(pages, 2))
    assert f"Session {driver.state.session}" in pages[-1]


def test_with_no_printer_windows_is_told_so(app, monkeypatch):
    monkeypatch.setattr("pine_desktop.ui.printing.printer.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(QPrinter, "outputFormat", lambda printer: QPrinter.OutputFormat.PdfFormat)
    preview(app)
    app.click("Print…")
    assert "No printer is set up" in app.text()


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the dialog needs a real printer")
def test_printing_honours_the_page_range_and_the_printers_paper(app, monkeypatch):
    def choose(dialog):
        dialog.printer().setOutputFileName(str(app.folder / "printed.pdf"))
        dialog.printer().setPageSize(QPageSize(QPageSize.PageSizeId.A5))
        dialog.printer().setFromTo(2, 2)
        return QDialog.DialogCode.Accepted

    monkeypatch.setattr(QPrintDialog, "exec", choose)
    preview(app)
    app.click("Print…")
    pdf = Pdf(app.folder / "printed.pdf")
    ((letters,), (page,)) = pdf.letters(), pdf.pages
    assert "Otto Brandt" in page and pdf.sizes == {(420, 595)}
    assert 380 < max(box[2] for _, box in letters) < 400
