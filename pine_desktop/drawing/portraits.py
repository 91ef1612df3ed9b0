"""Portraits: shrinks and crops a picture, strips its metadata, and reads it back for drawing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QMimeDatabase, QRect, QSize, Qt, qInstallMessageHandler
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter, QPainter

from pine_desktop.rules.character import PORTRAIT_LIMIT
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _

SIDE = 420  # pixels: 300 to the inch on the printed sheet
_MOST_PIXELS = 250_000_000
_LARGEST_STORED_SIDE = 2048
_QUALITIES = (88, 75, 60, 40, 20, 5)


@contextmanager
def _quietly() -> Iterator[None]:
    """The image libraries log every flaw of a file; whether a picture comes out is all that matters."""
    previous = qInstallMessageHandler(lambda *_unused: None)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)


def picture_suffixes() -> list[str]:
    """The file suffixes of the picture formats that this system can read."""
    names = {bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()}
    return sorted(f".{name}" for name in {*names, "jfif", "jpe"} - {"pdf"})


def is_picture(path: Path) -> bool:
    """Whether the file's name is that of a picture, even of a format that cannot be read here."""
    kind = QMimeDatabase().mimeTypeForFile(path.name.lower(), QMimeDatabase.MatchMode.MatchExtension)
    return kind.name().startswith("image/") or path.suffix.lower() in picture_suffixes()


def read_picture(path: Path, side: int = SIDE) -> QImage:
    """Reads a picture, turned as the camera was held. A large one is shrunk to twice the given side."""
    path.open("rb").close()  # so that a missing or forbidden file is reported as such
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    with _quietly():
        size = reader.size()
        if size.width() * size.height() > _MOST_PIXELS:
            raise Refusal(_("{file} is too large a picture. The limit is 250 megapixels.", file=path.name))
        if min(size.width(), size.height()) > 2 * side:
            reader.setScaledSize(size.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatioByExpanding) * 2)
        image = reader.read()
    if image.isNull():
        raise Refusal(
            _("{file} is damaged, or not a picture that can be read here. Try a JPEG or PNG.", file=path.name)
        )
    return image


def _square(image: QImage) -> QImage:
    side = min(image.width(), image.height())
    # In a tall picture the face is usually above the middle.
    return image.copy(QRect((image.width() - side) // 2, (image.height() - side) // 4, side, side))


def stored_portrait(picture: QImage) -> str:
    return stored_picture(_square(picture), SIDE, PORTRAIT_LIMIT)


def stored_picture(picture: QImage, side: int, limit: int) -> str:
    """A JPEG in base64, of at most `side` pixels each way and `limit` characters."""
    if max(picture.width(), picture.height()) > side:
        size = picture.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        picture = picture.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    if picture.colorSpace().isValid():
        srgb = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
        picture = picture.convertedToColorSpace(srgb, QImage.Format.Format_ARGB32)
    # Painting onto a new image takes the pixels and leaves the metadata behind.
    clean = QImage(picture.size(), QImage.Format.Format_RGB32)
    clean.fill(Qt.GlobalColor.white)
    with QPainter(clean) as painter:
        painter.drawImage(clean.rect(), picture)
    for quality in _QUALITIES:
        buffer = QBuffer()
        writer = QImageWriter(buffer, b"jpeg")
        writer.setQuality(quality)
        writer.write(clean)
        if (text := buffer.data().toBase64()).size() <= limit:
            break
    return bytes(text.data()).decode()


def stored_image(stored: str) -> QImage | None:
    """None when nothing is stored, or what is stored is not a small picture."""
    if not stored:
        return None
    buffer = QBuffer()
    buffer.setData(QByteArray.fromBase64(stored.encode()))
    reader = QImageReader(buffer)
    with _quietly():
        size = reader.size()
        if max(size.width(), size.height()) > _LARGEST_STORED_SIDE:
            return None
        image = reader.read()
    return None if image.isNull() else image


def portrait_image(portrait: str) -> QImage | None:
    image = stored_image(portrait)
    return _square(image) if image else None
