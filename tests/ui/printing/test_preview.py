import errno
import os
import sys
from itertools import count
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QAbstractButton, QDialog

from pine_desktop.moves import party
from pine_desktop.rules.game.game import empty_game
from pine_desktop.rules.tables.table import listed_table
from pine_desktop.ui.printing.preview import open_book_preview, open_preview
from pine_desktop.ui.widgets.sliced_job import SlicedJob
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
    assert "Saved out.pdf." in app.text()
    app.click("The Guide’s page")
    assert len(Pdf(save(app, "next.pdf")).pages) == 1
    app.press("Esc")
    assert app.front is app.window


def test_sheets_printed_before_the_nemeses_are_dealt_say_so(driver):
    game = Playing()
    game.roll(party.surprise)
    app = driver.start_with(game.document)
    app.press("Ctrl+P")
    assert "start the first session before you print" in app.text()


def test_the_options_change_the_pages_and_the_paper_is_remembered(app, qtbot):
    preview(app, "sheets", OTTO)
    app.pick("Whose sheet", "The whole party")
    qtbot.waitUntil(lambda: "2 pages" in app.text(), timeout=60_000)
    app.click("Two to a page")
    app.click("Letter")
    pdf = Pdf(save(app))
    assert (len(pdf.pages), pdf.sizes) == (1, {(612, 792)})
    preview(app.restart())
    app.click("Journal booklet")
    app.pick("Which session", "Session 1")
    pdf = Pdf(save(app, "story.pdf"))
    assert "session 1" in pdf.title.lower() and pdf.sizes == {(612, 792)}


def test_it_works_by_keyboard(app):
    preview(app)
    app.press("Down", "Down", "Down")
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
        app.click("Close")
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


@pytest.mark.parametrize("stop_at", ["", "Writing"])
def test_a_long_journal_can_be_cancelled_and_then_saved_whole(driver, qtbot, monkeypatch, stop_at):
    monkeypatch.setattr(
        "pine_desktop.ui.widgets.sliced_job.perf_counter", count().__next__
    )  # a step at a time
    preview(driver.start_with(long_campaign(250)), "journal")
    path = save(driver)
    while stop_at not in driver.text():
        assert not path.exists()
        driver.settle()
    assert not driver.find("Print…").isEnabled()
    driver.click("Cancel")
    assert "Cancelled." in driver.text() and not path.exists()
    save(driver)
    qtbot.waitUntil(path.exists, timeout=120_000)
    pages = Pdf(path).pages
    assert len(pages) > 12 and pages[-1].endswith(str(len(pages)))


def test_a_game_in_no_campaign_prints_as_a_book_or_for_folding(driver):
    driver.start()
    open_book_preview(driver.window, driver.settings, empty_game())
    driver.settle()
    assert not {"Solo page", "Character sheets"} & {
        button.text() for button in driver.visible(QAbstractButton)
    }
    driver.click("Half-Letter")
    assert Pdf(save(driver)).sizes == {(396, 612)}
    driver.click("Order for folding")
    assert "flipping on the short edge" in driver.text()
    assert Pdf(save(driver, "folded.pdf")).sizes == {(792, 612)}


def test_no_page_of_a_game_for_handing_round_has_a_table_that_is_left_out(driver):
    tables = [
        listed_table("Own", ["Quince", "Quail"]),
        listed_table("Pasted", ["Zyzzyva", "Zebu"]).replace(is_shared=False),
    ]
    open_book_preview(
        driver.start().window,
        driver.settings,
        empty_game().replace(tables=tables, plots=["{Own}", "{Pasted}"]),
    )
    driver.settle()
    driver.click("Solo page")
    text = Pdf(save(driver)).text
    assert "Quince" in text and "Zyzzyva" not in text and "Pasted" not in text


def test_with_no_printer_windows_is_told_so(app, qtbot, monkeypatch):
    monkeypatch.setattr("pine_desktop.ui.printing.printer.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(QPrinter, "outputFormat", lambda printer: QPrinter.OutputFormat.PdfFormat)
    preview(app)
    app.click("The game as a book")
    app.press("Ctrl+P")
    (job,) = app.front.findChildren(SlicedJob)
    with qtbot.waitSignal(job.finished, timeout=60_000):
        job.start(each for each in ())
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


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the dialog needs a real printer")
def test_on_a_mac_the_file_for_preview_is_whole_before_the_next_event(app, monkeypatch):
    path, pages = app.folder / "preview.pdf", []

    def open_in_preview(dialog):
        dialog.printer().setOutputFileName(str(path))
        QTimer.singleShot(0, lambda: pages.extend(Pdf(path).pages))
        return QDialog.DialogCode.Accepted

    monkeypatch.setattr("pine_desktop.ui.printing.printer.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("pine_desktop.ui.printing.preview._FEW_PAGES", 0)
    monkeypatch.setattr(QPrinter, "outputFormat", lambda printer: QPrinter.OutputFormat.NativeFormat)
    monkeypatch.setattr(QPrintDialog, "exec", open_in_preview)
    preview(app)
    app.click("Print…")
    app.settle()
    assert "Otto Brandt" in pages[1]
