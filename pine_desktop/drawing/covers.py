"""A game's cover picture."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtGui import QImage

from pine_desktop.drawing.portraits import read_picture, stored_image, stored_picture
from pine_desktop.rules.game.game import COVER_LIMIT

_SIDE = 1500  # pixels: about 260 to the inch across an A5 page


def stored_cover(picture: QImage) -> str:
    return stored_picture(picture, _SIDE, COVER_LIMIT)


def read_cover(path: Path) -> str:
    return stored_cover(read_picture(path, _SIDE // 2))


@lru_cache(maxsize=4)
def cover_image(cover: str) -> QImage | None:
    return stored_image(cover)
