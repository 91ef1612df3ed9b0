"""A story's cover, as a page and as a picture for its e-book."""

from base64 import b64decode

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter

from pine_desktop.drawing.portraits import stored_image, stored_picture
from pine_desktop.exporting.edition import Edition
from pine_desktop.printing.cover import BLEED, front_cover
from pine_desktop.printing.layout.block import Block, Picture, paint_page
from pine_desktop.printing.layout.ornaments import wash
from pine_desktop.rules.game.game import COVER_LIMIT

_EBOOK = QSize(420, 630)  # points
_EBOOK_PIXELS = 1890


def _whole_cover(edition: Edition) -> QImage | None:
    """An upright picture is taken to be a finished cover. A wide one goes under the title."""
    cover = edition.cover
    return stored_image(cover.stored.decode()) if cover and cover.height > cover.width else None


def story_cover(edition: Edition, size: QSize) -> Block:
    game = edition.state.game
    if image := _whole_cover(edition):
        shown = image.size().toSizeF().scaled(size.toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
        page = Block().put(wash(size.width() + BLEED, size.height() + BLEED, game.color))
        x, y = (size.width() - shown.width()) / 2, (size.height() - shown.height()) / 2
        return page.put(Picture(image, shown.width()), x, y)
    if edition.cover:
        game = game.model_copy(update={"cover": edition.cover.stored.decode()})
    below = edition.subtitle or edition.blurb
    return front_cover(game, size, edition.title, below, edition.author or edition.credit)


def cover_image(edition: Edition, height: int) -> QImage:
    """That many pixels tall, unless it is the player's own finished cover."""
    if image := _whole_cover(edition):
        return image
    scale = height / _EBOOK.height()
    image = QImage(_EBOOK * scale, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_page(painter, story_cover(edition, _EBOOK), scale)
    return image


def cover_jpeg(edition: Edition) -> bytes:
    return b64decode(stored_picture(cover_image(edition, _EBOOK_PIXELS), _EBOOK_PIXELS, COVER_LIMIT))
