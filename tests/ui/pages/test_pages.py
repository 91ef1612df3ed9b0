import json

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QAbstractButton, QApplication

from pine_desktop.journal.names import name_index
from pine_desktop.moves.story import clocks
from pine_desktop.play.public_view import public_view
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.storage.format.campaign_file import read_campaign
from tests.fixtures import VERSION_2_GUIDE
from tests.pages import listed_pages, notes_of, open_page, private_notes
from tests.ui.pages.steps import MORE, blocks, keyboard, page_texts, prose, retitle, subject, write


def styled(app, name):
    return [(block.style, block.text) for block in blocks(app, name)]


def test_a_page_is_made_written_in_every_style_and_there_after_a_restart(app):
    open_page(app, "Plans")
    write(
        app,
        "# Tonight",
        "## First",
        "- rope",
        "soap",
        "",
        "1. in",
        "out",
        "",
        "> Keep out",
        "",
        "A *big* end",
    )
    app.restart()
    assert styled(app, "Plans") == [
        *(("heading", "Tonight"), ("subheading", "First"), ("bullet", "rope"), ("bullet", "soap")),
        *(("number", "in"), ("number", "out"), ("quote", "Keep out"), ("plain", "A big end")),
    ]
    assert blocks(app, "Plans")[-1].italic == ((2, 5),) and app.find("Title").text() == "Plans"


def test_one_field_finds_a_page_or_makes_one_of_any_kind_from_any_tab(app):
    app.tab("Dice")
    app.press("Ctrl+Shift+J")
    app.type("Mill")
    assert listed_pages(app) == [f"New {kind} “Mill”" for kind in ("note", "person", "place", "clue")]
    app.press("Down", "Down", "Return")
    assert (app.state.cast[-1].kind, keyboard(), app.front) == ("place", "Mill", app.window)
    app.pick("Kind of page: Place", "Clue")
    assert app.state.cast[-1].kind == "clue"
    open_page(app, "sprock")
    assert keyboard() == "Edna Sprocket" and len(app.state.cast) == 3


def test_a_name_opens_its_page_back_and_forward_retrace_and_escape_returns(app):
    app.type("Here is Edna")
    app.press("Ctrl+K", "Up", "End", "Left", "Left", "Ctrl+K")
    assert keyboard() == "The lido"
    app.press("Alt+Left")
    assert keyboard() == "Edna Sprocket" and not app.find("Back", QAbstractButton).isEnabled()
    app.click("Forward")
    assert keyboard() == "The lido"
    app.press("Escape")
    app.type(" again")
    assert prose(app)[-1] == "Here is Edna again"


def test_back_skips_a_page_that_has_been_deleted(app):
    for name in ("Edna", "lido"):
        open_page(app, name)
    app.pick(MORE, "Delete")
    open_page(app, "Plans")
    app.press("Alt+Left")
    assert keyboard() == "Edna Sprocket"


def test_named_in_lists_scenes_and_pages_but_no_clock_and_goes_there(app, qtbot):
    app.controller.do(clocks.add_clock, ClockKind.PROGRESS, "Find Edna", 4)
    open_page(app, "Edna")
    qtbot.waitUntil(lambda: "NAMED IN · 2" in app.text())
    rows = app.find("Named in")
    assert [rows.item(row).text() for row in range(2)] == ["The shed", "The lido"]
    app.press("Tab", "End", "Return")
    assert keyboard() == "The lido"


def test_the_title_and_other_names_are_saved_at_each_key(app):
    open_page(app, "lido")
    retitle(app, "The baths")
    app.window.files.save_now()
    assert read_campaign(app.window.files.path).state.cast[1].name == "The baths"
    app.pick(MORE, "Other names")
    app.type(", Spa")
    app.window.files.save_now()
    saved = read_campaign(app.window.files.path).state
    assert "Spa" in name_index(saved).other_names(saved.cast[1].subject) and keyboard() == "Other names"


@pytest.mark.parametrize("start", ["", "He is called "])
def test_a_table_rolls_into_the_sentence_and_leaves_no_card(app, start):
    entries = len(app.controller.journal)
    open_page(app, "Plans")
    app.type(f"{start}/names")
    app.press("Return")
    (text,) = page_texts(app, "Plans")
    rows = [start + row.text for row in app.state.game.table("Names").rows]
    assert text in rows and len(app.controller.journal) == entries


def test_the_menu_at_a_paragraphs_start_offers_its_styles_first(app):
    open_page(app, "Plans")
    app.type("/")
    app.press("Return")
    app.type("Tonight")
    assert styled(app, "Plans") == [("heading", "Tonight")]


@pytest.mark.parametrize(
    ("html", "pasted"),
    [
        ("<ol><li>Rope<li>Soap</ol>", [("number", "Rope"), ("number", "Soap")]),
        ('<ol start="4"><li>Rope<li>Soap</ol>', [("plain", "4. Rope"), ("plain", "5. Soap")]),
        ("<h1>Kit</h1><ul><li>Rope</ul>", [("heading", "Kit"), ("bullet", "Rope")]),
    ],
)
def test_a_pasted_list_keeps_its_numbers(app, html, pasted):
    open_page(app, "Plans")
    data = QMimeData()
    data.setHtml(html)
    data.setText("\n".join(text[-4:] for _, text in pasted))
    QApplication.clipboard().setMimeData(data)
    app.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert styled(app, "Plans") == pasted


def test_a_characters_page_and_their_sheet_show_the_same_typing(app):
    app.tab("Sheet")
    open_page(app, "Mabel")
    app.type("Tall")
    app.type(" and thin", into="Notes")
    assert notes_of(app).split() == ["Tall", "and", "thin"]


def test_a_secret_block_stays_secret_when_split_or_joined_until_it_is_revealed(app):
    def public():
        return notes_of(public_view(app.controller.document), subject(app, "The lido"))

    open_page(app, "lido")
    app.press("Ctrl+Shift+L")
    app.type("zanzi bar")
    app.press("Left", "Left", "Left", "Return")
    assert public() == "Edna has the key."
    app.press("Up", "Home", "Backspace")
    assert "zanzi" not in public()
    app.press("Ctrl+Z", "Ctrl+Shift+L")
    assert public() == "Edna has the key.\nzanzi "


def test_a_guides_new_page_is_secret_in_any_seat_until_revealed(app):
    app.menu("Play", "As the Guide")
    open_page(app, "Plans")
    app.type("Rob the bank")
    app.menu("Play", "On my own")
    assert subject(app, "Plans") not in public_view(app.controller.document).notebook
    app.click("Reveal the page")
    assert notes_of(public_view(app.controller.document), subject(app, "Plans")) == "Rob the bank"
    app.pick(MORE, "Make the page secret")
    assert app.state.cast[-1].is_secret


@pytest.mark.parametrize("tab", ["Sheet", "Dice", "Solo", "Tables"])
def test_a_page_fits_beside_any_tab_in_the_smallest_window(app, tab):
    app.window.resize(911, 512)
    app.tab(tab)
    open_page(app, "lido")
    assert (app.window.size().toTuple(), keyboard()) == ((911, 512), "The lido")
    assert app.find("Notebook page").width() >= 240


def test_a_version_2_campaign_is_kept_as_it_was_and_that_backup_opens_with_its_pages(driver):
    (path := driver.folder / "Old.pinecampaign").write_bytes(VERSION_2_GUIDE.read_bytes())
    app, notes = driver.start(path), json.loads(VERSION_2_GUIDE.read_bytes())["state"]["guide_notes"]
    app.press("Ctrl+Shift+G")
    app.type("More")
    app.quit()
    assert private_notes(read_campaign(path)) == f"{notes}\nMore"
    backups = (app.folder / "data" / "backups").rglob("*.pinecampaign")
    kept = next(each for each in backups if each.read_bytes() == VERSION_2_GUIDE.read_bytes())
    assert private_notes(read_campaign(kept)) == notes
