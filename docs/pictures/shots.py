"""Turns what a window shows into a picture."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from pine_desktop.ui.widgets.notices import Toast
from tests.driving import Driver

SETTLING_MS = 1600


def picture(grabbed: QImage) -> Image.Image:
    rgb = grabbed.convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes(
        "RGB", (rgb.width(), rgb.height()), bytes(rgb.constBits()), "raw", "RGB", rgb.bytesPerLine()
    )


def screenshot(app: Driver, window: QWidget, path: Path, quality: int = 92) -> None:
    app.settle()
    QTest.qWait(SETTLING_MS)
    for toast in app.visible(Toast, window):
        toast.hide()
    picture(window.grab().toImage()).save(path, quality=quality, method=6)
