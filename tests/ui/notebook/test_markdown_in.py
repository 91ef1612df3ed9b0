import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from pine_desktop.journal.names import name_index
from pine_desktop.journal.page_text import style_of
from pine_desktop.moves import seat
from pine_desktop.moves.story import cast
from pine_desktop.rules.entries import PictureEntry, ProseEntry, SceneEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.ui.widgets.two_part_list import TwoPartList
from tests.moves.test_schemes import scheming
from tests.pages import notes_of, show_notebook

STORY = "# The pier\n\nShe *ran* for the\nferry, 2*3*4 steps.\n\n> No dogs\n\n## Later\n\n- rope\n- jam"
READ = [
    ("scene", "The pier"),
    ("plain", "She ran for the ferry, 2*3*4 steps."),
    ("quote", "No dogs"),
    ("scene", "Later"),
    ("bullet", "rope"),
    ("bullet", "jam"),
]


def written(text):
    return [
        ("scene", each.title) if isinstance(each, SceneEntry) else (style_of(each), each.text)
        for each in text
        if isinstance(each, SceneEntry | ProseEntry)
    ]


@pytest.fixture
def app(app):
    app.tab("Solo")
    return app


def test_pasted_markdown_arrives_as_scenes_and_one_undo_gives_the_signs_back(app):
    before = app.controller.journal
    app.paste(STORY)
    journal = app.controller.journal
    assert written(journal) == READ and len(journal) == len(before) + len(READ)
    assert journal[-5].italic == ((4, 7),) and (journal[-3].number, app.state.scene) == (2, 2)
    app.press("Ctrl+Z")
    assert [text for _, text in written(app.controller.journal)] == list(filter(None, STORY.split("\n")))
    app.press("Ctrl+Z")
    assert app.controller.journal == before and app.state.scene == 0
    app.press("Ctrl+Y", "Ctrl+Y")
    app.type("s")
    assert written(app.controller.journal) == [*READ[:-1], ("bullet", "jams")]


def test_a_literal_paste_and_a_sum_keep_their_signs(app):
    app.paste("2*3*4 ")
    QApplication.clipboard().setText("*not* emphasis")
    app.press("Ctrl+Shift+V")
    assert written(app.controller.journal) == [("plain", "2*3*4 *not* emphasis")]


def test_a_phrase_joins_the_sentence_and_a_list_stands_apart(app):
    app.type("Onetwo")
    app.press("Left", "Left", "Left")
    app.paste(" *and* ")
    assert written(app.controller.journal) == [("plain", "One and two")]
    app.paste("- a\n- b")
    assert written(app.controller.journal) == [
        ("plain", "One and "),
        ("bullet", "a"),
        ("bullet", "b"),
        ("plain", "two"),
    ]


def test_markdown_pasted_in_a_secret_is_all_secret(app):
    app.press("Ctrl+Shift+L")
    app.type("Hush")
    app.paste(STORY)
    entries = list(app.controller.journal)[-7:]
    assert written(entries) == [("plain", "Hush"), *READ] and all(each.is_secret for each in entries)


def test_on_a_page_headings_stay_headings(app):
    app.press("Ctrl+Shift+G")
    app.paste(STORY)
    page = app.controller.document.notebook[app.controller.open_subject]
    assert [style for style, _ in written(page)] == [
        "heading",
        "plain",
        "quote",
        "subheading",
        "bullet",
        "bullet",
    ]
    app.press("Ctrl+Z")
    assert notes_of(app, app.controller.open_subject).startswith("# The pier\nShe *ran*")


@pytest.mark.parametrize(("name", "encoding"), [("Story.md", "utf-8-sig"), ("Story.txt", "utf-16")])
def test_a_journal_moves_in_as_one_step_and_rolls_nothing(app, name, encoding):
    (path := app.folder / name).write_text("---\ntags: [pine]\n---\n" + STORY, encoding, newline="\r\n")
    before = app.controller.journal
    app.will_choose_file(path)
    app.menu("File", "Import a journal…")
    assert written(app.controller.journal) == READ and len(app.controller.journal) == len(before) + len(READ)
    app.press("Ctrl+Z")
    assert app.controller.journal == before


def test_a_journal_that_is_not_text_is_refused(app):
    (path := app.folder / "Story.md").write_bytes(b"PK\x03\x04")
    app.will_choose_file(path)
    app.menu("File", "Import a journal…")
    assert "It is not text" in app.text() and not written(app.controller.journal)


def test_a_campaigns_own_file_is_not_read_as_a_journal(app):
    app.will_choose_file(app.window.files.path)
    app.menu("File", "Import a journal…")
    assert "It is a campaign or a game" in app.text() and not written(app.controller.journal)


@pytest.fixture
def vault(app):
    top = app.folder / "Vault"
    for name, text in {
        "NPCs/Ida Crumb.md": "---\naliases:\n  - His Worship\njob: mayor\n---\n# Ida Crumb\nVain.",
        "Boathouse.md": "---\ntags: [location]\n---\n[[Ida Crumb|Old Plum]] owns it.\n![[map.png|300]]",
        "Lost.md": "![](../outside.png)",
        ".trash/Old.md": "Gone",
    }.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text)
    image = QImage(40, 30, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.blue)
    image.save(str(top / "NPCs" / "map.png"))
    image.save(str(app.folder / "outside.png"))
    return top


def drop_on_notebook(app, qtbot, path):
    show_notebook(app)
    data, target = QMimeData(), app.find("Pages").viewport()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(app.window.windowHandle(), kind(target.mapTo(app.window, QPoint(9, 9)), *how))
    return previewed(app, qtbot)


def previewed(app, qtbot):
    app.settle()
    rows = app.front.findChild(TwoPartList)
    qtbot.waitUntil(lambda: rows.count() > 0, timeout=30_000)
    items = map(rows.item, range(rows.count()))
    return {each.text(): each.data(Qt.ItemDataRole.AccessibleDescriptionRole) for each in items}


def test_a_dropped_vault_becomes_pages_after_a_preview(app, vault, qtbot):
    assert drop_on_notebook(app, qtbot, vault) == {
        "Lost": "Note · The picture ../outside.png is not in that folder.",
        "Boathouse": "Place · 1 picture",
        "Ida Crumb": "Person",
    }
    assert not app.state.cast
    app.click("Leave this one out")
    app.click("Import")
    boathouse, mayor = app.state.cast
    assert notes_of(app, mayor) == "job: mayor\nVain." and not mayor.is_secret
    assert name_index(app.state).other_names(mayor.subject) == ("His Worship", "Old Plum")
    _, prose, picture = app.controller.document.notebook[boathouse.subject]
    assert [each.subject for each in name_index(app.state).find(prose.text)] == [mayor.subject]
    assert isinstance(picture, PictureEntry) and picture.picture in app.controller.document.pictures
    app.press("Ctrl+Z")
    assert not app.state.cast and not app.controller.document.notebook.pages


def test_a_guides_imports_are_secret_and_a_page_that_is_there_only_gains(app, vault, qtbot):
    app.controller.do(seat.change_seat, Seat.GUIDE)
    app.controller.do(cast.add_member, "person", "Ida Crumb", "Vain.\nTall.")
    for _ in range(2):
        app.will_choose_file(vault)
        app.menu("File", "Import a folder of pages…")
        rows = previewed(app, qtbot)
        app.press("Return")
        assert notes_of(app, app.state.cast[0]) == "Vain.\nTall.\njob: mayor"
        assert [each.is_secret for each in app.state.cast] == [True] * 3
    assert set(rows.values()) >= {"Already in the notebook"} and "already has" in app.toast()


def test_pasted_and_imported_scenes_never_roll_for_a_scheme(driver):
    app = driver.start_with(scheming().document)
    app.tab("Solo")
    before, scheme = len(app.controller.journal), app.state.running_scheme
    app.paste(STORY)
    (path := app.folder / "Story.md").write_text(STORY)
    app.will_choose_file(path)
    app.menu("File", "Import a journal…")
    added = list(app.controller.journal)[before:]
    assert written(added) == READ * 2 and len(added) == 2 * len(READ)
    assert scheme and app.state.running_scheme == scheme
