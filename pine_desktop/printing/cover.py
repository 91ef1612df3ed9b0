"""The front cover: a game's colour and picture, with a title."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainterPath, QTransform

from pine_desktop.drawing.colors import BLACK, ink_on, legible_on, mixed
from pine_desktop.drawing.covers import cover_image
from pine_desktop.drawing.shapes import die_outline
from pine_desktop.printing.layout.block import CENTRE, Block, Clipped, Shape
from pine_desktop.printing.layout.ornaments import cropped, die, rounded, wash
from pine_desktop.printing.layout.style import WHITE, Style
from pine_desktop.printing.layout.typesetting import fits, passage, shortened
from pine_desktop.rules.dice.contest import LADDER
from pine_desktop.rules.game.game import Game

BLEED = 1  # past the edge of the page, which readers round

_TITLE_SIZES = (56, 50, 45, 40, 35, 30, 25, 20, 16)
_BLURB = Style("italic", 11.5, 15.5)
_AUTHOR = Style("sans", 9.5, 13, bold=True)
_BLURB_LINES = 7
_PADDING = 22
_DESIGN_WIDTH = 420  # type grows with a wider page


def dice_pattern(color: str, width: float, height: float, pitch: float) -> Clipped:
    """Scattered dice, tone on tone, for a game with no picture."""
    ground = mixed(color, BLACK if ink_on(color) == WHITE else WHITE, 0.28)
    outlines, size = QPainterPath(), pitch * 0.62
    for down in range(int(height / pitch / 0.87) + 2):
        for across in range(int(width / pitch) + 2):
            place = QTransform.fromTranslate((across - down % 2 / 2) * pitch, down * pitch * 0.87)
            outline = die_outline(
                LADDER[(across + 2 * down) % len(LADDER)], QRectF(-size / 2, -size / 2, size, size)
            )
            outlines.addPolygon(place.rotate((across * 47 + down * 29) % 70 - 35).map(outline))
            outlines.closeSubpath()
    lines = Shape(outlines, mixed(ground, ink_on(color), 0.2), pitch / 36)
    return Clipped(Block().put(wash(width, height, ground)).put(lines), rounded(width, height))


def cover_picture(game: Game, width: float, page_height: float) -> Block:
    if image := cover_image(game.cover):
        height = min(max(width * image.height() / image.width(), page_height * 0.3), page_height * 0.5)
        return Block(height).put(cropped(image, width, height))
    height, size = page_height * 0.4, width / 4.4
    block = Block(height).put(dice_pattern(game.color, width, height, width / 8))
    for sides, across, share in ((6, -1.2, 0.9), (8, 1.2, 0.92), (10, 0, 1.2)):
        drawn = die(sides, size * share, color=legible_on(game.color, WHITE), fill=WHITE)
        block.put(drawn, width / 2 + across * size, height / 2)
    return block


def framed(picture: Block, width: float, ink: str) -> Block:
    return Block(picture.height).put(picture).put(Shape(rounded(width, picture.height), ink, 1.2))


def _title(text: str, color: str, width: float, height: float, scale: float) -> Block:
    """The title, in the largest type that fits with no word broken."""
    longest_word = max(text.split(), key=len, default="")[:30]
    for size in _TITLE_SIZES:
        style = Style("serif", size, size * 1.06, color, bold=True).scaled(scale)
        lines = max(1, int(height // style.leading))
        if fits(text, style, width, lines) and style.width(longest_word) <= width:
            break
    return shortened(text, style, width, lines, CENTRE)


def _text_width(size: QSize) -> float:
    return size.width() * 0.84


def fits_on_cover(blurb: str, size: QSize) -> bool:
    return fits(blurb, _BLURB, _text_width(size), _BLURB_LINES)


def short_cover(game: Game, size: QSize, margin: float, blurb: str, foot: str) -> Block:
    """The top of a leaflet's first page: the title, over the picture and the blurb side by side."""
    ink, across = ink_on(game.color), size.width() - 2 * margin
    picture = cover_picture(game, across * 0.48, 280)
    words = passage(blurb, _BLURB.colored(ink).scaled(0.84), across * 0.48)
    words.add(Block(5), shortened(foot, _AUTHOR.colored(ink), across * 0.48, 2))
    content = Block(_PADDING).add(_title(game.display_name, ink, across, 52, 1), Block(12))
    top, tall = content.height, max(picture.height, words.height)
    content.put(framed(picture, across * 0.48, ink), 0, top + (tall - picture.height) / 2)
    content.put(words, across * 0.52, top + (tall - words.height) / 2)
    height = top + tall + 18
    return Block(height).put(wash(size.width() + BLEED, height, game.color)).put(content, margin)


def front_cover(game: Game, size: QSize, title: str, subtitle: str = "", foot: str = "") -> Block:
    """The title above the picture, and the rest below it. What is too long ends in an ellipsis."""
    width, height, across = size.width(), size.height(), _text_width(size)
    ink, scale = ink_on(game.color), max(1, width / _DESIGN_WIDTH)
    picture = cover_picture(game, width, height)
    below = shortened(subtitle, _BLURB.colored(ink).scaled(scale), across, _BLURB_LINES, CENTRE)
    if foot.strip():
        below.add(Block(9 * scale if below.marks else 0))
        below.add(shortened(foot, _AUTHOR.colored(ink).scaled(scale), across, 2, CENTRE))
    room = height - picture.height - below.height
    above = _title(title, ink, across, room - 4 * _PADDING * scale, scale)
    spare = room - above.height
    page = Block().put(wash(width + BLEED, height + BLEED, game.color))
    x, top = (width - across) / 2, spare * 0.54 + above.height
    page.put(above, x, spare * 0.3).put(picture, 0, top)
    for y in (top, top + picture.height):
        page.line(0, y, width, color=ink, weight=1.6)
    return page.put(below, x, top + picture.height + spare * 0.2)
