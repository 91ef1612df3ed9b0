import random
import struct
import zlib

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from pine_desktop.storage.format import campaign_encoding
from pine_desktop.storage.format.campaign_file import read_campaign
from tests.pages import open_page
from tests.ui.pages.steps import blocks


def plain(width=600, height=300):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    return image


def noise(side, seed=0):
    return QImage(
        random.Random(seed).randbytes(3 * side * side), side, side, QImage.Format.Format_RGB888
    ).copy()


def claiming(width, height):
    """A PNG file of a few bytes."""

    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (header, b"IDAT" + zlib.compress(b"\0"), b"IEND")))


def paste(app, image):
    QApplication.clipboard().setImage(image)
    app.press("Ctrl+V")


def drop(app, path):
    data, target = QMimeData(), QApplication.focusWidget().viewport()
    data.setUrls([QUrl.fromLocalFile(path)])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(target, QDragEnterEvent(target.rect().center(), *rest))
    QApplication.sendEvent(target, QDropEvent(QPointF(target.rect().center()), *rest))
    app.settle()


def choose(app, path):
    app.will_choose_file(path)
    app.type("/picture")
    app.press("Return")


def saved(app):
    app.window.files.save_now()
    return read_campaign(app.window.files.path)


def red_rows(app):
    image = QApplication.focusWidget().grab().toImage()
    return sum(image.pixelColor(image.width() // 2, y).green() < 20 for y in range(image.height()))


@pytest.fixture
def page(app):
    open_page(app, "Plans")
    return app


@pytest.mark.parametrize("add", [lambda app, path: paste(app, QImage(str(path))), drop, choose])
def test_a_picture_is_added_captioned_and_kept(page, add):
    plain().save(str(path := page.folder / "map.png"))
    add(page, path)
    page.type("The map")
    (picture,) = blocks(page, "Plans")
    assert (picture.caption, picture.width, list(saved(page).pictures)) == ("The map", 600, [picture.picture])


def test_a_page_that_begins_with_a_picture_opens_with_it_in_view(page):
    paste(page, plain())
    page.press("Return", *["x", "Return"] * 20)
    page.restart()
    open_page(page, "Plans")
    assert red_rows(page) > 150


def test_a_click_opens_it_at_full_size(page):
    paste(page, plain())
    editor = QApplication.focusWidget()
    page.click(editor.viewport(), editor.decorations.blocks.picture_box(0, editor.box(0)).center().toPoint())
    assert page.front is not page.window and page.find("Picture").pixmap().width() == 600


def test_the_file_drops_it_after_undo_and_redo_brings_it_back(page):
    paste(page, plain())
    page.press("Ctrl+Z")
    assert not saved(page).pictures
    page.press("Ctrl+Shift+Z")
    assert len(saved(page).pictures) == 1 and red_rows(page) > 150


def test_a_large_one_is_scaled_down_and_a_second_copy_costs_nothing(page):
    for _ in range(2):
        paste(page, noise(1800))
    (data,) = saved(page).pictures.values()
    assert len(data) * 3 / 4 <= 250_000 and [each.kind for each in blocks(page, "Plans")] == ["picture"] * 2


def test_past_the_limit_for_all_pictures_it_is_refused(page, monkeypatch):
    monkeypatch.setattr(campaign_encoding, "MOST_PICTURE_BYTES", 100_000)
    for seed in range(2):
        paste(page, noise(300, seed))
    assert (
        "holds up to 16 MB" in page.toast() and len(saved(page).pictures) == len(blocks(page, "Plans")) == 1
    )


@pytest.mark.parametrize("add", [drop, choose])
@pytest.mark.parametrize(
    ("data", "why"),
    [(claiming(40_000, 25_000), "too large"), (b"Dear Edna", "not a picture"), (b"", "not a picture")],
    ids=["a billion pixels", "text", "empty"],
)
def test_what_is_no_picture_is_refused(page, add, data, why):
    (path := page.folder / "map.png").write_bytes(data)
    add(page, path)
    assert why in page.toast() and not page.controller.document.pictures


def test_the_journal_takes_pictures_too(app):
    paste(app, plain())
    assert app.controller.journal[-1].kind == "picture" and len(saved(app).pictures) == 1
