"""A game as a book: a leaflet of four pages if it is small, and otherwise a page or more for each chapter."""

from collections.abc import Iterator
from itertools import chain, islice

from PySide6.QtCore import QSize

from pine_desktop.drawing.covers import cover_image
from pine_desktop.printing.block import CENTRE, LEFT, RIGHT, Block, Bookmark, Clipped, Picture
from pine_desktop.printing.book_chapters import CREDITS, SHEET, Chapter, chapters, credit_lines, opening
from pine_desktop.printing.book_style import Column, PageNumber
from pine_desktop.printing.cover import dice_pattern, fits_on_cover, front_cover
from pine_desktop.printing.flow import paginate
from pine_desktop.printing.folding import folded_pages
from pine_desktop.printing.ornaments import emblem, rounded, wash
from pine_desktop.printing.page_parts import heading, writing_lines
from pine_desktop.printing.palette import inks_of, recolor
from pine_desktop.printing.paper import Paper
from pine_desktop.printing.pdf_contents import GAME_ATTACHMENT_NAME
from pine_desktop.printing.printout import Attachment, PageShape, Printout
from pine_desktop.printing.sheet import book_sheet
from pine_desktop.printing.solo_parts import has_solo_page
from pine_desktop.printing.style import ACCENT, BODY, GREY, Style
from pine_desktop.printing.typesetting import fits, paragraph, shortened
from pine_desktop.rules.game import Game
from pine_desktop.rules.game_color import ink_on
from pine_desktop.rules.game_sharing import shared_game
from pine_desktop.storage.game_file import game_bytes

_MARGIN, _TOP, _FOOT = 33, 34, 42
_BAND = 76
_CHAPTER = Style("serif", 22, 26, bold=True)
_LEAFLET_CHAPTER = Style("serif", 13.5, 19, ACCENT, bold=True)
_RUNNING = Style("italic", 8, 11, GREY)
_FOLIO = Style("sans", 8.4, 11, ACCENT, bold=True)
_COVER = Bookmark("Cover", key="cover")
_DETAILS = (
    (0.5, 0.5),
    (0.15, 0.7),
    (0.85, 0.3),
    (0.5, 0.85),
    (0.1, 0.2),
    (0.9, 0.75),
)  # of the cover, for chapters


class Book:
    def __init__(self, game: Game, size: QSize, *, pads_to_fours: bool) -> None:
        self._game, self._size, self._pads_to_fours = game, size, pads_to_fours
        self._width, self._height = size.width() - 2 * _MARGIN, size.height() - _TOP - _FOOT
        self._pages: list[Block] = []

    def _cover(self, blurb: str) -> Block:
        game = self._game
        if not blurb.strip():
            blurb = "A role-playing game for a Guide and friends" + (
                ",\nor for you alone" if has_solo_page(game) else ""
            )
        return front_cover(game, self._size, game.display_name, blurb, game.author).put(_COVER)

    def _page(self, body: Block) -> Block:
        """Its number is at the outer edge."""
        number, y = len(self._pages) + 1, self._size.height() - 30
        is_right = number % 2 == 1
        title = shortened(self._game.display_name, _RUNNING, self._width - 60, align=CENTRE)
        page = Block().put(body, _MARGIN, _TOP).put(title, _MARGIN + 30, y)
        x, align = (_MARGIN + self._width, RIGHT) if is_right else (_MARGIN, LEFT)
        return page.write(str(number), _FOLIO, x, y + _RUNNING.baseline, align)

    def _sheet(self) -> Block:
        return self._page(book_sheet(self._game, self._width, self._height).put(SHEET))

    def _leaflet_blocks(self) -> Iterator[Block]:
        column = Column(self._width, is_leaflet=True)
        for chapter in chapters(self._game, column, self._height):
            title = (
                Block(23, keep=True)
                .write(chapter.bookmark.title, _LEAFLET_CHAPTER, 0, 14)
                .put(chapter.bookmark)
            )
            start = _LEAFLET_CHAPTER.width(chapter.bookmark.title) + 8
            yield title.line(start, 10, self._width - start, color=ACCENT, weight=1.4)
            yield from chapter.blocks
            yield Block(6)
        yield Block(5, keep=True).line(0, 0, self._width).put(CREDITS)
        yield from credit_lines(self._game, self._width)

    def _leaflet(self) -> list[Block] | None:
        """The two pages inside a folded sheet, if the game fits them."""
        if not fits_on_cover(self._game.premise, self._size) or not fits(
            self._game.display_name, _CHAPTER, self._width, 2
        ):
            return None
        bodies = list(islice(paginate(self._leaflet_blocks(), self._height), 3))
        return bodies if len(bodies) == 2 else None

    def _band_picture(self, place: int, width: float) -> Clipped:
        if not (image := cover_image(self._game.cover)):
            return dice_pattern(self._game.color, width, _BAND, 30)
        scale = 2 * max(width / image.width(), _BAND / image.height())
        across, down = image.width() * scale, image.height() * scale
        x, y = _DETAILS[place % len(_DETAILS)]
        whole = Block().put(Picture(image, across), (width - across) * x, (_BAND - down) * y)
        return Clipped(whole, rounded(width, _BAND))

    def _band(self, bookmark: Bookmark, place: int) -> Block:
        """Across the top of the page, with a detail of the cover."""
        color, width = self._game.color, self._size.width()
        band, picture_width = Block().put(wash(width, _BAND, color)), width * 0.34
        band.put(self._band_picture(place, picture_width), width - picture_width)
        band.line(width - picture_width, 0, 0, _BAND, ink_on(color), 1.2)
        band.write(bookmark.title, _CHAPTER.colored(ink_on(color)), _MARGIN, _BAND - 19)
        return Block(_BAND - _TOP + 18).put(band, -_MARGIN, -_TOP).put(bookmark)

    def _chapter(self, chapter: Chapter, place: int) -> Iterator[Block]:
        blocks = chain([self._band(chapter.bookmark, place)], chapter.blocks)
        return map(self._page, paginate(blocks, self._height))

    def _back_cover(self) -> list[Block]:
        """More than one page only for credits of great length."""
        game, ink, width = self._game, ink_on(self._game.color), self._width - 40
        top = Block(self._height * 0.42).put(emblem(game, 84), width / 2, self._height * 0.39)
        title = paragraph(game.display_name, _CHAPTER.scaled(0.8).colored(ink), width, CENTRE)
        lines = chain(
            [top.put(CREDITS)], title, [Block(14)], credit_lines(game, width, BODY.colored(ink), CENTRE)
        )
        ground = wash(self._size.width() + 1, self._size.height() + 1, game.color)
        return [Block().put(ground).put(body, _MARGIN + 20, _TOP) for body in paginate(lines, self._height)]

    def _laid_out(self) -> Iterator[Block]:
        if bodies := self._leaflet():
            yield self._cover(self._game.premise).put(Bookmark("Premise", key="premise"))
            yield from map(self._page, bodies)
            yield self._sheet()
            return
        yield self._cover("")
        column = Column(self._width, is_leaflet=False)
        rest = chapters(self._game, column, self._height)
        for place, chapter in enumerate((opening(self._game, column, rest), *rest)):
            yield from self._chapter(chapter, place)
        back = self._back_cover()
        while self._pads_to_fours and (len(self._pages) + 1 + len(back)) % 4:
            yield self._page(heading("Notes", self._width).add(writing_lines(self._width, self._height - 15)))
        yield self._sheet()
        yield from back

    def pages(self) -> Iterator[Block]:
        """The numbers that point to other pages are written in after the last is taken."""
        inks = inks_of(self._game.color)
        for page in self._laid_out():
            self._pages.append(page)
            yield recolor(page, inks)
        numbers = {mark: n for n, page in enumerate(self._pages, 1) for mark, _, _ in page.placed(Bookmark)}
        for page in self._pages:
            for mark, x, y in list(page.placed(PageNumber)):
                page.write(str(numbers[mark.target]), mark.style, x, y, RIGHT)


def game_printout(game: Game, paper: Paper, *, folded: bool = False) -> Printout:
    """On pages half the size of the paper or, if `folded`, two to a side in the order for folding."""
    game, size = shared_game(game), PageShape.HALF.on(paper)
    pages = Book(game, size, pads_to_fours=folded).pages()
    return Printout(
        f"{game.display_name} – for folding" if folded else game.display_name,
        paper,
        folded_pages(pages, size) if folded else pages,
        Attachment(GAME_ATTACHMENT_NAME, game_bytes(game)),
        shape=PageShape.SIDEWAYS if folded else PageShape.HALF,
        author=game.author,
    )
