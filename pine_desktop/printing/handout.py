"""Sets a handout: in columns for a screen, on paper, or as one picture for a chat."""

from collections.abc import Iterator
from itertools import islice
from math import ceil

from PySide6.QtGui import QImage, QPainter

from pine_desktop.exporting.handout import Handout
from pine_desktop.printing.layout.block import CENTRE, Block, paint_page
from pine_desktop.printing.layout.flow import paginate, together
from pine_desktop.printing.layout.palette import in_color
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.layout.prose import ProseColumn
from pine_desktop.printing.layout.style import ACCENT, GREY, SMALL, WHITE, Style
from pine_desktop.printing.layout.typesetting import paragraph
from pine_desktop.printing.printout import Printout
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _

_BODY = Style("serif", 13, 19)
_WIDTH, _MARGIN = 430, 72
_PICTURE_MARGIN, _PICTURE_SCALE, _TALLEST_PICTURE = 28, 2.5, 3_000


def handout_blocks(handout: Handout, column: ProseColumn) -> Iterator[Block]:
    body, width = column.body, column.width
    yield from together(paragraph(handout.title, body.scaled(1.6).emphasised(bold=True), width))
    yield from paragraph(handout.motive, body.emphasised(italic=True).colored(GREY), width)
    yield Block(body.leading * 0.8).line(0, body.leading * 0.25, width, color=ACCENT, weight=1)
    yield from column.items(handout.items)


def handout_printout(handout: Handout, paper: Paper, color: str) -> Printout:
    def pages() -> Iterator[Block]:
        blocks = handout_blocks(handout, ProseColumn(_BODY, _WIDTH, tallest_picture=520))
        for number, body in enumerate(paginate(blocks, paper.height - 2 * _MARGIN), 1):
            page = Block().put(body, (paper.width - _WIDTH) / 2, _MARGIN)
            yield page.write(
                str(number) if number > 1 else "", SMALL, paper.width / 2, paper.height - 40, CENTRE
            )

    return Printout(handout.title, paper, in_color(pages(), color))


def handout_picture(handout: Handout, color: str) -> QImage:
    """Raises Refusal for a page so long that a chat would shrink it past reading."""
    blocks = handout_blocks(handout, ProseColumn(_BODY, _WIDTH))
    body, *more = in_color(islice(paginate(blocks, _TALLEST_PICTURE), 2), color)
    if more:
        raise Refusal(_("This page is too long for one picture. Print it to a PDF instead."))
    width, height = (ceil((side + 2 * _PICTURE_MARGIN) * _PICTURE_SCALE) for side in (_WIDTH, body.height))
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(WHITE)
    with QPainter(image) as painter:
        paint_page(painter, Block().put(body, _PICTURE_MARGIN, _PICTURE_MARGIN), _PICTURE_SCALE)
    return image
