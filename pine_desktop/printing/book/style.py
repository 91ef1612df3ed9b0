"""The type and small parts of a game's book."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from pine_desktop.drawing.text import is_right_to_left
from pine_desktop.printing.layout.block import CENTRE, RIGHT, Block, Bookmark, Link, Unpainted
from pine_desktop.printing.layout.flow import together, without_strays
from pine_desktop.printing.layout.ornaments import dots, wash
from pine_desktop.printing.layout.page_parts import GUTTER, heading
from pine_desktop.printing.layout.style import ACCENT, BODY, CAPTION, Style
from pine_desktop.printing.layout.tables import bookmark_of
from pine_desktop.printing.layout.typesetting import paragraph, rich_paragraph, shortened
from pine_desktop.rules.tables.rolling import CALL
from pine_desktop.rules.tables.table import Table
from pine_desktop.translation import _

BAND_ROOM = 60  # what a chapter's title takes of its first page

_TEXT = Style("serif", 10.6, 14.8)
_LEAFLET_TEXT = Style("serif", 8.8, 11.4)
_TITLE = Style("serif", 13.5, 23, ACCENT, bold=True)


@dataclass(frozen=True)
class PageNumber(Unpainted):
    """A right-aligned placeholder for the number of a bookmark's page."""

    target: Bookmark
    style: Style


def write_page_numbers(pages: Sequence[Block]) -> None:
    """Replaces each placeholder where it stands, which keeps the PDF's reading order."""
    numbers = {
        mark: number
        for number, page in enumerate(pages, 1)
        for mark, _unused, _unused in page.placed(Bookmark)
    }
    for page in pages:
        for place, mark in enumerate(page.marks):
            if isinstance(mark, PageNumber):
                page.marks[place] = Block().write(str(numbers[mark.target]), mark.style, 0, 0, RIGHT)


@dataclass(frozen=True)
class Column:
    """The text's width and size. A leaflet is set closer than a book."""

    width: float
    is_leaflet: bool
    has_examples: bool = True

    @property
    def text(self) -> Style:
        return _LEAFLET_TEXT if self.is_leaflet else _TEXT

    def gap(self, size: float = 1) -> Block:
        return Block(size * (4.5 if self.is_leaflet else 8))

    def say_with_lead(self, text: str, indent: float = 0) -> Iterator[Block]:
        """The text opens with a **lead**, so that a sentence can be translated whole."""
        lead, _stars, rest = text.replace("**", "", 1).partition("** ")
        return self.say(lead, rest, indent=indent)

    def say(self, lead: str, rest: str, *, indent: float = 0) -> Iterator[Block]:
        """A paragraph that opens in bold."""
        pieces = [(f"{lead} " if lead else "", self.text.emphasised(bold=True)), (rest, self.text)]
        for line in without_strays(rich_paragraph(pieces, self.width - indent)):
            yield Block(line.height, line.keep).put(line, indent)
        yield self.gap()

    def prose(self, text: str) -> Iterator[Block]:
        for line in filter(None, map(str.strip, text.splitlines())):
            yield from self.say("", line)

    def title(self, bookmark: Bookmark) -> Block:
        """The title of a chapter that does not start a page."""
        style = _TITLE if self.is_leaflet else _TITLE.scaled(1.4)
        if style.width(bookmark.title) > self.width - 16:
            lines = shortened(bookmark.title, replace(style, leading=style.size * 1.15), self.width, 4)
            return Block(keep=True).put(bookmark).add(lines, Block(6))
        block = Block(style.leading, keep=True).write(bookmark.title, style, 0, style.size).put(bookmark)
        start = style.width(bookmark.title) + 8
        return block.line(start, style.size * 0.72, self.width - start, color=ACCENT, weight=1.4)

    def heading(self, text: str, aside: str = "") -> Iterator[Block]:
        return together([self.gap(0.8), heading(text, self.width, aside)], with_next=True)


def example_panel(texts: Iterable[tuple[str, Style]], width: float) -> Block:
    words = Block(22)
    for text, style in texts:
        words.add(*paragraph(CALL.sub(r"\1", text), style, width - 32, CENTRE))
    panel = Block(words.height + 11).put(wash(width, words.height + 11, radius=5))
    return panel.write(_("For example").upper(), CAPTION.scaled(0.85), width / 2, 16, CENTRE).put(words, 16)


def index_line(target: Bookmark, style: Style, width: float, height: float) -> Block:
    """A title, dots, and its page's number; it is a link in the PDF."""
    room = width - style.width("0000")
    title = shortened(target.title, style, room)
    line = Block(height).put(title).put(Link(target, width, height))
    if (start := style.width(target.title[:100]) + 4) < room and not is_right_to_left(target.title):
        line.put(dots(width - style.width("00") - 4 - start), start, style.baseline)
    return line.put(PageNumber(target, style), width, style.baseline)


def table_index(tables: Sequence[Table], width: float) -> Iterator[Block]:
    """An index of those tables' pages, in three columns."""
    across, down = (width - 2 * GUTTER) / 3, ceil(len(tables) / 3)
    for start in range(down):
        line = Block(13)
        for place, table in enumerate(tables[start::down]):
            line.put(index_line(bookmark_of(table), BODY, across, 13), place * (across + GUTTER))
        yield line
