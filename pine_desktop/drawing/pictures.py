"""Pictures for the journal and the pages: scaled and stored on the way in, and sized for showing."""

from base64 import b64encode
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QImage, QPixmap

from pine_desktop.drawing.portraits import is_picture, read_picture, stored_image, stored_picture
from pine_desktop.rules.entries.writing import LARGEST_PICTURE, PictureEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _

_MOST_CHARACTERS = 250_000 * 4 // 3  # of base64


def picture_key(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def picture_file(data: QMimeData) -> Path | None:
    """The first of the copied or dragged files that is a picture."""
    paths = (Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())
    return next(filter(is_picture, paths), None)


def new_picture(source: Path | QImage) -> tuple[PictureEntry, bytes]:
    """Its entry, and the JPEG in base64. Recompressing also drops a photograph's location."""
    try:
        image = read_picture(source, LARGEST_PICTURE // 2) if isinstance(source, Path) else source
    except OSError as error:
        raise Refusal(_("That picture cannot be opened: {cause}.", cause=error.strerror)) from None
    if image.isNull():
        raise Refusal(_("That picture cannot be read. Save it as a JPEG or PNG, and choose that."))
    side = min(LARGEST_PICTURE, max(image.width(), image.height()))
    while len(stored := stored_picture(image, side, _MOST_CHARACTERS)) > _MOST_CHARACTERS:
        side = side * 3 // 4
    size = image.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    data = stored.encode()
    return PictureEntry(picture=picture_key(data), width=size.width(), height=size.height()), data


def imported_picture(path: Path) -> tuple[PictureEntry, bytes]:
    """One that we exported, and so named after its key, is kept as it is: recompressing would blur it."""
    with suppress(OSError), path.open("rb") as file:  # `new_picture` says what is wrong
        data = b64encode(file.read(_MOST_CHARACTERS))
        is_ours = len(data) <= _MOST_CHARACTERS + 3 and (key := picture_key(data)) in path.stem
        if (
            is_ours
            and (image := stored_image(data.decode()))
            and max(image.width(), image.height()) <= LARGEST_PICTURE
        ):
            return PictureEntry(picture=key, width=image.width(), height=image.height()), data
    return new_picture(path)


def fitted_size(entry: PictureEntry, width: float, height: float) -> QSize:
    """A small picture is not enlarged."""
    scale = min(1, width / entry.width, height / entry.height)
    return QSize(max(1, round(entry.width * scale)), max(1, round(entry.height * scale)))


@lru_cache(maxsize=8)
def scaled_picture(data: bytes, width: int, height: int) -> QPixmap | None:
    """None if the data is no picture. Only the few in view are kept decoded."""
    image = stored_image(data.decode())
    smooth = Qt.TransformationMode.SmoothTransformation
    return QPixmap.fromImage(image.scaled(width, height, mode=smooth)) if image else None
