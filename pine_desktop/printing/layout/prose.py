"""Sets what is written on a page: paragraphs, lists, headings, quotations and pictures."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from PySide6.QtGui import QPainter

from pine_desktop.drawing.portraits import stored_image
from pine_desktop.drawing.text import is_right_to_left
from pine_desktop.exporting.items import (
    LISTS,
    PAGE_HEADINGS,
    Figure,
    Item,
    PageItem,
    Paragraph,
    page_items,
    style_of,
)
from pine_desktop.printing.layout.block import CENTRE, LEFT, RIGHT, Block, Picture
from pine_desktop.printing.layout.flow import together, without_strays
from pine_desktop.printing.layout.style import ACCENT, GREY, Style
from pine_desktop.printing.layout.typesetting import Piece, paragraph, rich_paragraph
from pine_desktop.rules.entries import Entry

_POINTS_TO_A_PIXEL = 0.75  # so that a small picture is no larger than on a screen


@dataclass(slots=True)
class _StoredPicture:
    """Decoded only while it is painted: sixty pictures would otherwise take half a gigabyte."""

    stored: bytes
    width: float

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        if image := stored_image(self.stored.decode()):
            Picture(image, self.width).paint(painter, x, y)


@dataclass(frozen=True)
class ProseColumn:
    """All is sized from `body`. A heading stays with what follows it, and a caption with its picture."""

    body: Style
    width: float
    tallest_picture: float = 400

    def page(self, blocks: Iterable[Entry], pictures: Mapping[str, bytes]) -> Iterator[Block]:
        return self.items(page_items(blocks, pictures))

    def items(self, items: Iterable[PageItem]) -> Iterator[Block]:
        for previous, item in pairwise(chain([None], items)):
            if item:
                yield self.gap(previous, item)
                yield from self.item(item)

    def gap(self, previous: Item | None, item: Item) -> Block:
        before, style = style_of(previous), style_of(item)
        if before in PAGE_HEADINGS:
            lines = 0.15
        elif style in PAGE_HEADINGS:
            lines = 0.9
        elif isinstance(item, Figure) or isinstance(previous, Figure):
            lines = 0.7
        else:
            lines = 0.15 if isinstance(item, Paragraph) and item.number > 1 else 0.47
        return Block(lines * self.body.leading if previous else 0, keep=True)

    def item(self, item: PageItem, indent: float = 0) -> Iterator[Block]:
        """`indent` is for a paragraph's first line."""
        if isinstance(item, Figure):
            return self._figure(item)
        lines = self._lines(item, indent)
        return together(lines, with_next=True) if item.style in PAGE_HEADINGS else without_strays(lines)

    def _figure(self, figure: Figure) -> Iterator[Block]:
        scale = min(_POINTS_TO_A_PIXEL, self.width / figure.width, self.tallest_picture / figure.height)
        width = figure.width * scale
        picture = Block(figure.height * scale + 4)
        picture.put(_StoredPicture(figure.stored, width), (self.width - width) / 2)
        style = self.body.scaled(0.86).emphasised(italic=True).colored(GREY)
        caption = list(paragraph(figure.caption, style, self.width, CENTRE))
        return iter([picture.add(*caption[:3]), *caption[3:]])

    def _style(self, item: Paragraph) -> Style:
        match item.style:
            case "heading":
                return self.body.scaled(1.2).emphasised(bold=True)
            case "subheading":
                return self.body.emphasised(italic=True, bold=True).colored(ACCENT)
            case "quote":
                return self.body.scaled(0.92)
            case "aside":
                return replace(self.body.scaled(0.82), face="slanted sans", color=GREY)
        return self.body

    def _lines(self, item: Paragraph, indent: float) -> Iterator[Block]:
        style, em = self._style(item), self.body.size
        start = end = 0.0
        if item.style in LISTS:
            start = 1.9 * em
        elif item.style in ("quote", "aside"):
            start = end = min(2.6 * em, self.width / 12)
        pieces: list[Piece] = []
        for runs in item.lines:
            pieces += [(run.text, style.emphasised(italic=run.italic, bold=run.bold)) for run in runs]
            pieces.append(("\n", style))
        is_mirrored = bool(start) and is_right_to_left(item.text)
        edge = self.width - start + em / 2 if is_mirrored else start - em / 2
        for place, text in enumerate(rich_paragraph(pieces[:-1], self.width - start - end, indent=indent)):
            line = Block().add(text, x=end if is_mirrored else start) if start else text
            if place == 0 and item.style in LISTS:
                mark = f"{item.number}." if item.style == "number" else "•"
                line.write(mark, style.colored(ACCENT), edge, style.baseline, LEFT if is_mirrored else RIGHT)
            elif item.style == "quote":
                line.line(edge + (em / 3 if is_mirrored else -em / 3), 0, 0, line.height, weight=1)
            yield line
