"""Renders the one icon in every form that the installers need: `icons.py FOLDER`."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

DRAWING = Path(__file__).resolve().parents[1] / "pine_desktop" / "resources" / "icons" / "pine-desktop.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_KINDS = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(DRAWING)).render(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def ico() -> bytes:
    """Qt writes only one size into an .ico, and Windows wants them all."""
    pictures = [png(size) for size in SIZES]
    directory = struct.pack("<3H", 0, 1, len(SIZES))
    offset = len(directory) + 16 * len(SIZES)
    for size, picture in zip(SIZES, pictures, strict=True):
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", len(body) + 8) + body

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in _ICNS_KINDS.items()))


def _banner() -> QImage:
    """For the side of the Windows installer's last page, at twice its size."""
    image = QImage(328, 628, QImage.Format.Format_RGB888)
    image.fill(QColor("#f3eee2"))
    with QPainter(image) as painter:
        QSvgRenderer(str(DRAWING)).render(painter, QRectF(44, 60, 240, 240))
    return image


def write_icons(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for size in SIZES:
        (folder / f"{size}.png").write_bytes(png(size))
    (folder / "pine-desktop.ico").write_bytes(ico())
    (folder / "pine-desktop.icns").write_bytes(icns())
    _banner().save(str(folder / "banner.bmp"))


if __name__ == "__main__":
    write_icons(Path(sys.argv[1]))
