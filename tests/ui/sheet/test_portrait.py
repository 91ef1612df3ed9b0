import base64
import random
import struct

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QPainter
from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.portraits import portrait_image, stored_portrait
from tests.printing.pages import printed, with_mabel


def picture(width=1600, height=1200):
    """Red on the left, blue on the right."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("blue"))
    with QPainter(image) as painter:
        painter.fillRect(0, 0, width // 2, height, QColor("red"))
    return image


def sideways_photo(path):
    """As a phone saves it: with a note to turn it clockwise, and a comment."""
    image = picture()
    image.setText("Description", "Taken at 4 Harbour Row")
    image.save(str(path), "jpeg")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, 6, 0, 0)
    data = path.read_bytes()
    assert b"Harbour Row" in data
    path.write_bytes(data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:])
    return path


def portrait(app):
    return app.controller.selected.portrait


@pytest.fixture
def clipboard(qapp):
    yield qapp.clipboard()
    qapp.clipboard().clear()


def test_a_chosen_photo_is_turned_upright_and_loses_its_metadata(app):
    app.will_choose_file(sideways_photo(app.folder / "me.png"))
    app.pick("Portrait", "Choose a picture")
    stored = base64.b64decode(portrait(app))
    assert b"Exif" not in stored and b"Harbour Row" not in stored
    shown = app.find("Portrait").grab().toImage()
    assert shown.pixelColor(70, 15).red() > 200 and shown.pixelColor(15, 75).blue() > 200
    assert printed(app.folder, app.controller.campaign.document, halves=True).images() == 1


@pytest.mark.parametrize(("name", "kind"), [("me.jfif", "jpeg"), ("me.TIFF", "tiff"), ("me.webp", "webp")])
def test_whatever_qt_reads_is_a_portrait(app, name, kind):
    assert picture(60, 60).save(str(app.folder / name), kind)
    app.window.open_file(app.folder / name)
    assert portrait(app)


@pytest.mark.parametrize("name", ["me.heic", "me.avif", "me.psd", "me.CR2"])
def test_any_other_picture_is_refused_as_a_picture(app, name):
    (app.folder / name).write_bytes(b"\0\0\0\x18ftyp" + bytes(99))
    app.window.open_file(app.folder / name)
    app.settle()
    assert "not a picture that can be read here" in app.text() and not portrait(app)


def test_paste_remove_and_undo_by_keyboard(app, clipboard):
    app.find("Portrait").setFocus()
    clipboard.setText("not a picture")
    app.press("Ctrl+V")
    assert "no picture on the clipboard" in app.toast()
    clipboard.setImage(picture())
    app.press("Ctrl+V")
    pasted = portrait(app)
    app.press("Delete")
    assert pasted and not portrait(app)
    app.press("Ctrl+Z")
    assert portrait(app) == pasted


@pytest.mark.parametrize("as_file", [True, False])
@pytest.mark.parametrize("on_window", [True, False])
def test_a_picture_can_be_dropped(app, as_file, on_window):
    data = QMimeData()
    if as_file or on_window:
        data.setUrls([QUrl.fromLocalFile(sideways_photo(app.folder / "me.JPG"))])
    if not as_file:
        data.setImageData(picture())
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(app.window if on_window else app.find("Portrait"), kind(QPoint(9, 9), *how))
    assert portrait_image(portrait(app)).width() == 420


def test_a_file_that_is_no_picture_gets_a_message(app):
    (path := app.folder / "me.jpg").write_bytes(b"\xff\xd8\xff\xe0 and no more")
    app.window.open_file(path)
    app.settle()
    assert "me.jpg is damaged" in app.text() and not portrait(app)


def test_even_noise_is_stored_within_the_limit(qapp):
    noise = random.Random(1).randbytes(420 * 420 * 4)
    assert 0 < len(stored_portrait(QImage(noise, 420, 420, QImage.Format.Format_RGB32))) <= 100_000


def test_what_is_transparent_turns_white(qapp):
    clear = QImage(1, 900, QImage.Format.Format_ARGB32)
    clear.fill(0)
    assert portrait_image(stored_portrait(clear)).pixelColor(0, 0) == QColor("white")


@pytest.mark.parametrize("kept", [1, 7, 300, 2001])
def test_a_damaged_portrait_neither_crashes_nor_warns(driver, capfd, kept):
    document = with_mabel(portrait=stored_portrait(picture())[:kept])
    driver.start_with(document).find("Portrait").grab()
    assert "Mabel Quill" in printed(driver.folder, document).text
    assert capfd.readouterr().err == ""
