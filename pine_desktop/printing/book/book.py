"""A game as a book: a leaflet if it is small, and otherwise a page or more for each chapter."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from PySide6.QtCore import QSize

from pine_desktop.drawing.colors import ink_on
from pine_desktop.drawing.covers import cover_image
from pine_desktop.printing.book.chapters import CREDITS, SHEET, Chapter, chapters, credit_lines, opening
from pine_desktop.printing.book.folding import folded_pages
from pine_desktop.printing.book.leaflet import MOST_PAGES, Leaflet
from pine_desktop.printing.book.style import BAND_ROOM, Column, write_page_numbers
from pine_desktop.printing.book.written import ready_made_sheet
from pine_desktop.printing.cover import (
    BLEED,
    cover_picture,
    dice_pattern,
    fits_on_cover,
    framed,
    front_cover,
    short_cover,
)
from pine_desktop.printing.layout.block import CENTRE, LEFT, RIGHT, Block, Bookmark, Clipped, Picture
from pine_desktop.printing.layout.flow import paginate, whole
from pine_desktop.printing.layout.ornaments import rounded, three_dice, wash
from pine_desktop.printing.layout.page_parts import heading, writing_lines
from pine_desktop.printing.layout.palette import inks_of, recolor
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.layout.style import ACCENT, GREY, SMALL, Style
from pine_desktop.printing.layout.typesetting import fits, paragraph, shortened
from pine_desktop.printing.printout import GAME_ATTACHMENT_NAME, Attachment, PageShape, Printout
from pine_desktop.printing.sheets.sheet import book_sheet
from pine_desktop.printing.sheets.solo_parts import has_solo_page
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.game.sharing import shared_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.format.game_file import game_bytes
from pine_desktop.text import dotted
from pine_desktop.translation import _

_MARGIN, _TOP, _FOOT = 33, 34, 42
_BAND = 76
_CHAPTER = Style("serif", 22, 26, bold=True)
_BLURB = Style("italic", 10.6, 14.8)
_RUNNING = Style("italic", 8, 11, GREY)
_FOLIO = Style("sans", 8.4, 11, ACCENT, bold=True)
_COVER = Bookmark(_("Cover"))
# For each chapter's detail of the cover: how large, and how far across.
_DETAILS = ((1.6, 0.5), (1.6, 0), (1, 0.5), (1.6, 1))


class Book:
    def __init__(self, game: Game, size: QSize, *, multiple: int) -> None:
        """Adds pages for notes until the number of pages divides by `multiple`."""
        self._game, self._size, self._multiple = game, size, multiple
        self._width, self._height = size.width() - 2 * _MARGIN, size.height() - _TOP - _FOOT
        self._pages: list[Block] = []

    def _tagline(self) -> str:
        if has_solo_page(self._game):
            return _("A role-playing game for a Guide and friends,\nor for you alone")
        return _("A role-playing game for a Guide and friends")

    def _byline(self) -> str:
        return dotted(_("Players’ edition") if self._game.is_for_players else "", self._game.author.strip())

    def _cover(self, blurb: str) -> Block:
        game = self._game
        return front_cover(game, self._size, game.display_name, blurb, self._byline()).put(_COVER)

    def _page(self, body: Block) -> Block:
        """A finished page, with its number at the outer edge."""
        number, y = len(self._pages) + 1, self._size.height() - 30
        is_right = number % 2 == 1
        title = shortened(self._game.display_name, _RUNNING, self._width - 60, align=CENTRE)
        page = Block().put(body, _MARGIN, _TOP).put(title, _MARGIN + 30, y)
        x, align = (_MARGIN + self._width, RIGHT) if is_right else (_MARGIN, LEFT)
        return page.write(str(number), _FOLIO, x, y + _RUNNING.baseline, align)

    def _sheet(self) -> Block:
        return self._page(book_sheet(self._game, self._width, self._height).put(SHEET))

    def _band_picture(self, place: int, width: float) -> Clipped:
        if not (image := cover_image(self._game.cover)):
            return dice_pattern(self._game.color, width, _BAND, 30)
        zoom, x = _DETAILS[place % len(_DETAILS)]
        scale = zoom * max(width / image.width(), _BAND / image.height())
        across, down = image.width() * scale, image.height() * scale
        # From above the middle, where faces usually are.
        picture = Block().put(Picture(image, across), (width - across) * x, (_BAND - down) * 0.38)
        return Clipped(picture, rounded(width, _BAND))

    def _band(self, bookmark: Bookmark, place: int) -> Block:
        """The band across the top of a chapter's first page, with a detail of the cover."""
        color, width = self._game.color, self._size.width()
        band, picture_width = Block().put(wash(width, _BAND, color)), width * 0.34
        band.put(self._band_picture(place, picture_width), width - picture_width)
        band.line(width - picture_width, 0, 0, _BAND, ink_on(color), 1.2)
        room, style = width - picture_width - _MARGIN - 8, _CHAPTER.colored(ink_on(color))
        if not fits(bookmark.title, style, room):
            style = style.scaled(0.78 if fits(bookmark.title, style.scaled(0.78), room, 2) else 0.56)
        title = shortened(bookmark.title, style, room, 3)
        band.put(title, _MARGIN, _BAND - 13 - title.height)
        return Block(BAND_ROOM).put(band, -_MARGIN, -_TOP).put(bookmark)

    def _example(self, chapter: Chapter, column: Column, room: float) -> Block:
        """A rolled example, if it fits in the room that is left."""
        with suppress(Refusal):  # a table with nothing to roll
            example = chapter.example(self._game, column) if chapter.example else None
            if example and example.height + 4 <= room:
                return Block(min(room - example.height, 12)).add(example)
        return Block()

    def _ended(self, body: Block) -> Block:
        """Ends the page with an ornament if it would look bare."""
        if (room := self._height - body.height) >= 70:
            middle, y = self._width / 2, body.height + min(room / 2, 50)
            body.line(middle - 90, y, 56).line(middle + 34, y, 56).put(three_dice(26), middle, y + 12)
        return self._page(body)

    def _chapters(self, column: Column) -> Iterator[Block]:
        """Starts each chapter on a new page, unless all of it fits under the one before.

        One of the author's own also runs on where the page would otherwise be nearly empty.
        """
        rest = list(chapters(self._game, column, self._height))
        body = Block(self._height)
        for place, chapter in enumerate((opening(self._game, column, rest), *rest)):
            title = Block(14).add(column.title(chapter.bookmark))
            does_fit, blocks = whole(chapter.blocks, self._height - body.height - title.height)
            if does_fit:
                body.add(title, *blocks)
            else:
                if chapter.bookmark.key and body.height < self._height / 4:
                    top = body.add(title)
                else:
                    top = self._band(chapter.bookmark, place)
                    if place:
                        yield self._ended(body)
                bodies = paginate(chain([top], blocks), self._height)
                body = next(bodies)
                for following in bodies:
                    yield self._page(body)
                    body = following
            body.add(self._example(chapter, column, self._height - body.height))
        yield self._ended(body)

    def _back_cover(self) -> list[Block]:
        """More than one page only for a title or credits of great length."""
        game, ink, width = self._game, ink_on(self._game.color), self._width - 24
        picture = framed(cover_picture(game, 180, 300), 180, ink)
        top = Block(70).add(picture, Block(22), x=width / 2 - 90).put(CREDITS)
        top.add(
            *paragraph(
                game.display_name,
                _CHAPTER.scaled(0.85 if len(game.title) < 100 else 0.4).colored(ink),
                width,
                CENTRE,
            ),
            Block(9),
        )
        if fits_on_cover(game.premise, self._size):
            top.add(*paragraph(game.premise, _BLURB.colored(ink), width, CENTRE))
        credit = Block(18).add(*credit_lines(game, width, SMALL.colored(ink), CENTRE))
        top.height = max(top.height, self._height - credit.height)
        ground = wash(self._size.width() + BLEED, self._size.height() + BLEED, game.color)
        return [
            Block().put(ground).put(body, _MARGIN + 12, _TOP)
            for body in paginate([top, credit], self._height)
        ]

    def _leaflet(self) -> Iterator[Block]:
        """Tries four pages, then six. Nothing if neither fits. A cover with no picture may give up half."""
        game = self._game
        if not fits(game.title, _CHAPTER, self._width, 3):
            return
        if game.premise.strip() and fits_on_cover(game.premise, self._size):
            blurb, premise = game.premise, ""
        else:
            blurb, premise = self._tagline(), game.premise.strip()
        cover = short_cover(game, self._size, _MARGIN, blurb, self._byline())
        head = Block(cover.height - _TOP + 12).put(cover, -_MARGIN, -_TOP).put(_COVER)
        leaflet = Leaflet(game, self._width, self._height, premise)
        for count, top in ((2, Block()), (3, head), (MOST_PAGES, Block())):
            if not (top is head and game.cover) and (bodies := leaflet.bodies(count, top)):
                if top is not head:
                    yield self._cover(blurb)
                yield from map(self._page, bodies)
                return

    def _laid_out(self) -> Iterator[Block]:
        yield from self._leaflet()
        back = []
        if not self._pages:
            yield self._cover(self._tagline())
            yield from self._chapters(Column(self._width, is_leaflet=False))
            back = self._back_cover()
        for who in self._game.characters:
            yield from map(self._page, ready_made_sheet(self._game, who, self._width, self._height))
        while (len(self._pages) + 1 + len(back)) % self._multiple:
            yield self._page(
                heading(_("Notes"), self._width).add(writing_lines(self._width, self._height - 15))
            )
        yield self._sheet()
        yield from back

    def pages(self) -> Iterator[Block]:
        """Yields the pages. References to page numbers are filled in after the last one is yielded."""
        inks = inks_of(self._game.color)
        for page in self._laid_out():
            self._pages.append(page)
            yield recolor(page, inks)
        write_page_numbers(self._pages)


def game_printout(game: Game, paper: Paper, *, folded: bool = False) -> Printout:
    """On pages half the size of the paper or, if `folded`, two to a side in the order for folding."""
    game, size = shared_game(game), PageShape.HALF.on(paper)
    pages = Book(game, size, multiple=4 if folded else 2).pages()
    title = (
        _("{game} – players’ edition", game=game.display_name) if game.is_for_players else game.display_name
    )
    return Printout(
        _("{title} – for folding", title=title) if folded else title,
        paper,
        folded_pages(pages, paper) if folded else pages,
        Attachment(GAME_ATTACHMENT_NAME, game_bytes(game)),
        shape=PageShape.SIDEWAYS if folded else PageShape.HALF,
        author=game.author,
    )
