"""A game as a book: a leaflet of four pages if it is small, and otherwise a page or more for each chapter."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice

from PySide6.QtCore import QSize

from pine_desktop.drawing.covers import cover_image
from pine_desktop.printing.block import CENTRE, LEFT, RIGHT, Block, Bookmark, Clipped, Picture, Shape
from pine_desktop.printing.book_chapters import CREDITS, SHEET, Chapter, chapters, credit_lines, opening
from pine_desktop.printing.book_style import BAND_ROOM, Column, PageNumber
from pine_desktop.printing.cover import BLEED, cover_picture, dice_pattern, fits_on_cover, front_cover
from pine_desktop.printing.flow import paginate, whole
from pine_desktop.printing.folding import folded_pages
from pine_desktop.printing.ornaments import rounded, three_dice, wash
from pine_desktop.printing.page_parts import heading, room_for_notes, writing_lines
from pine_desktop.printing.palette import inks_of, recolor
from pine_desktop.printing.paper import Paper
from pine_desktop.printing.pdf_contents import GAME_ATTACHMENT_NAME
from pine_desktop.printing.printout import Attachment, PageShape, Printout
from pine_desktop.printing.sheet import book_sheet
from pine_desktop.printing.solo_parts import has_solo_page
from pine_desktop.printing.style import ACCENT, GREY, SMALL, Style
from pine_desktop.printing.typesetting import fits, paragraph, shortened
from pine_desktop.rules.game import Game
from pine_desktop.rules.game_color import ink_on
from pine_desktop.rules.game_sharing import shared_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.game_file import game_bytes

_MARGIN, _TOP, _FOOT = 33, 34, 42
_BAND = 76
_CHAPTER = Style("serif", 22, 26, bold=True)
_LEAFLET_CHAPTER = Style("serif", 13.5, 19, ACCENT, bold=True)
_BLURB = Style("italic", 10.6, 14.8)
_RUNNING = Style("italic", 8, 11, GREY)
_FOLIO = Style("sans", 8.4, 11, ACCENT, bold=True)
_COVER = Bookmark("Cover")
# For each chapter's detail of the cover: how large, and how far across.
_DETAILS = ((1.6, 0.5), (1.6, 0), (1, 0.5), (1.6, 1))


class Book:
    def __init__(self, game: Game, size: QSize, *, multiple: int) -> None:
        """Pages for notes bring the count up to a `multiple`."""
        self._game, self._size, self._multiple = game, size, multiple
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

    def _leaflet_blocks(self, column: Column, *, splits_chapters: bool) -> Iterator[Block]:
        for chapter in chapters(self._game, column, self._height):
            title, start = chapter.bookmark.title, _LEAFLET_CHAPTER.width(chapter.bookmark.title) + 8
            head = Block(23, keep=True).write(title, _LEAFLET_CHAPTER, 0, 14).put(chapter.bookmark)
            head.line(start, 10, self._width - start, color=ACCENT, weight=1.4)
            blocks = chain([head], chapter.blocks)
            yield from blocks if splits_chapters else whole(blocks, self._height)
            yield Block(8)

    def _leaflet(self) -> list[Block] | None:
        """The two pages inside a folded sheet, set as generously as the game allows. None if it is too large."""
        game = self._game
        if not fits_on_cover(game.premise, self._size) or not fits(
            game.display_name, _CHAPTER, self._width, 2
        ):
            return None
        credit = Block(5).line(0, 0, self._width).put(CREDITS).add(*credit_lines(game, self._width))
        for has_examples, splits_chapters in ((True, False), (False, False), (False, True)):
            blocks = self._leaflet_blocks(
                Column(self._width, True, has_examples), splits_chapters=splits_chapters
            )
            bodies = list(islice(paginate(blocks, self._height), 3))
            if len(bodies) == 2 and (room := self._height - bodies[1].height - credit.height + 8) >= 0:
                bodies[1].add(room_for_notes(self._width, room - 20))
                return [bodies[0], bodies[1].put(credit, 0, self._height - credit.height + 8)]
        return None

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
        """Across the top of the page, with a detail of the cover."""
        color, width = self._game.color, self._size.width()
        band, picture_width = Block().put(wash(width, _BAND, color)), width * 0.34
        band.put(self._band_picture(place, picture_width), width - picture_width)
        band.line(width - picture_width, 0, 0, _BAND, ink_on(color), 1.2)
        band.write(bookmark.title, _CHAPTER.colored(ink_on(color)), _MARGIN, _BAND - 19)
        return Block(BAND_ROOM).put(band, -_MARGIN, -_TOP).put(bookmark)

    def _chapter_end(self, chapter: Chapter, column: Column, room: float) -> Block:
        """An example if one fits, or else an ornament if the page would look bare."""
        with suppress(Refusal):  # a table with nothing to roll
            example = chapter.example(self._game, column) if chapter.example else None
            if example and example.height + 4 <= room:
                return Block(min(room - example.height, 14)).add(example)
        if room < 70:
            return Block()
        end, y = Block(), min(room / 2, 50)
        end.line(self._width / 2 - 90, y, 56).line(self._width / 2 + 34, y, 56)
        return end.put(three_dice(26), self._width / 2, y + 12)

    def _chapter(self, chapter: Chapter, column: Column, place: int) -> Iterator[Block]:
        blocks = chain([self._band(chapter.bookmark, place)], chapter.blocks)
        return map(
            self._page, paginate(blocks, self._height, fill=partial(self._chapter_end, chapter, column))
        )

    def _back_cover(self) -> list[Block]:
        """More than one page only for a title or credits of great length."""
        game, ink, width = self._game, ink_on(self._game.color), self._width - 24
        picture = cover_picture(game, 180, 300)
        framed = Block(picture.height).put(picture).put(Shape(rounded(180, picture.height), ink, 1.2))
        top = Block(70).add(framed, Block(22), x=width / 2 - 90).put(CREDITS)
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

    def _laid_out(self) -> Iterator[Block]:
        if bodies := self._leaflet():
            yield self._cover(self._game.premise)
            yield from map(self._page, bodies)
            yield self._sheet()
            return
        yield self._cover("")
        column = Column(self._width, is_leaflet=False)
        rest = list(chapters(self._game, column, self._height))
        for place, chapter in enumerate((opening(self._game, column, rest), *rest)):
            yield from self._chapter(chapter, column, place)
        back = self._back_cover()
        while (len(self._pages) + 1 + len(back)) % self._multiple:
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
    pages = Book(game, size, multiple=4 if folded else 2).pages()
    return Printout(
        f"{game.display_name} – for folding" if folded else game.display_name,
        paper,
        folded_pages(pages, paper) if folded else pages,
        Attachment(GAME_ATTACHMENT_NAME, game_bytes(game)),
        shape=PageShape.SIDEWAYS if folded else PageShape.HALF,
        author=game.author,
    )
