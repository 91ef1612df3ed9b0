"""An edition as a booklet: cover, contents, each chapter from a new page, and perhaps an appendix."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, pairwise

from pine_desktop.drawing.portraits import portrait_image
from pine_desktop.exporting.appendix import Appendix, Listing
from pine_desktop.exporting.edition import NOTHING_WRITTEN, Edition
from pine_desktop.exporting.items import Heading, Item
from pine_desktop.printing.book.style import index_line, write_page_numbers
from pine_desktop.printing.layout.block import CENTRE, RIGHT, Block, Bookmark
from pine_desktop.printing.layout.flow import paginate, together
from pine_desktop.printing.layout.ornaments import cropped
from pine_desktop.printing.layout.page_parts import CREDIT, heading
from pine_desktop.printing.layout.palette import in_color
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.layout.prose import ProseColumn
from pine_desktop.printing.layout.style import BODY, GREY, HEADING, SMALL, Style
from pine_desktop.printing.layout.typesetting import paragraph, shortened
from pine_desktop.printing.printout import PageShape, Printout
from pine_desktop.printing.story.cover import story_cover
from pine_desktop.printing.story.items import ASIDE, COLUMN, PROSE, bookmark_of, chapter_opening, item_blocks
from pine_desktop.translation import _

_TOP, _FOOT = 76, 72
_PORTRAIT = 46
_RUNNING = Style("italic", 8.5, 12, GREY)
_FOLIO = Style("serif", 9.5, 12)
_NAME = HEADING.scaled(1.1)
_NOTES = ProseColumn(Style("serif", 10, 14), COLUMN, 300)

# Pages that share a running head.
_Section = tuple[str, Iterable[Block]]


def _introduction(listing: Listing) -> Iterator[Block]:
    image = portrait_image(listing.portrait.stored.decode()) if listing.portrait else None
    x, height = _PORTRAIT + 14 if image else 0, 0.0
    for text, style in ((listing.name, _NAME), (listing.concept, ASIDE), (listing.details, BODY)):
        for line in paragraph(text, style, COLUMN - x):
            row = Block(line.height).put(line, x)
            yield row.put(cropped(image, _PORTRAIT, _PORTRAIT, 4)) if image and not height else row
            height += line.height
    yield Block(max(3, _PORTRAIT + 5 - height if image else 0))


def _appendix(appendix: Appendix) -> Iterator[Block]:
    yield from chapter_opening("", appendix.title, bookmark_of(appendix.heading))
    for title, listings in appendix.groups().items():
        yield Block(8, keep=True)
        yield heading(title, COLUMN).put(Bookmark(title, 1, "appendix"))
        for listing in listings:
            yield from together(_introduction(listing), with_next=bool(listing.page))
            yield from _NOTES.items(listing.page)
            yield Block(11)


def _front(edition: Edition) -> Iterator[Block]:
    """The titles in full, since the cover shortens long ones."""
    yield from chapter_opening("", edition.title)
    yield from paragraph(edition.subtitle, ASIDE, COLUMN, CENTRE)
    yield from paragraph(edition.author, PROSE.scaled(1.2), COLUMN, CENTRE)
    yield Block(10 if edition.author else 0)
    yield from paragraph(edition.blurb, PROSE.emphasised(italic=True), COLUMN, CENTRE)
    yield Block(10 if edition.blurb else 0)
    yield from paragraph(edition.credit, ASIDE, COLUMN, CENTRE)
    if edition.is_empty:
        yield from paragraph(NOTHING_WRITTEN, ASIDE, COLUMN, CENTRE)
    yield Block(30)


def _contents(edition: Edition) -> Iterator[Block]:
    lines = [(bookmark_of(each), each.is_chapter) for each in edition.contents]
    if lines:
        yield heading(_("Contents"), COLUMN)
        has_parts = any(bookmark.level for bookmark, _unused in lines)
        for bookmark, is_chapter in [
            *lines,
            *([(bookmark_of(edition.appendix.heading), True)] if edition.has_appendix else []),
        ]:
            style, x = PROSE.emphasised(bold=is_chapter and has_parts), 16 * bookmark.level
            yield Block(7 if is_chapter and has_parts else 0)
            yield Block().add(index_line(bookmark, style, COLUMN - x, 19), x=x)


def _chapters(edition: Edition) -> Iterator[_Section]:
    """Whatever comes before the first chapter has a blank title."""
    chapter: Heading | None = None

    def chapter_of(pair: tuple[Item | None, Item | None]) -> Heading | None:
        nonlocal chapter
        if isinstance(pair[1], Heading) and pair[1].is_chapter:
            chapter = pair[1]
        return chapter

    with_dice = edition.selection.with_dice
    for opening, pairs in groupby(pairwise(chain([None], edition.items())), chapter_of):
        blocks = (item_blocks(item, previous, with_dice=with_dice) for previous, item in pairs if item)
        yield opening.text if opening else "", chain.from_iterable(blocks)


def _sections(edition: Edition) -> Iterator[_Section]:
    """If there is no table of contents, the text follows the titles on the same page."""
    chapters, front = _chapters(edition), chain(_front(edition), _contents(edition))
    if not edition.contents and not any(each.is_chapter for each in edition.headings):
        front = chain(front, next(chapters, ("", ()))[1])
    yield "", front
    yield from chapters
    if edition.has_appendix:
        yield edition.appendix.title, _appendix(edition.appendix)


def _pages(edition: Edition, paper: Paper) -> Iterator[Block]:
    """Take them all before painting any: the contents are complete only then."""
    size = PageShape.WHOLE.on(paper)
    pages = [story_cover(edition, size)]
    yield pages[0]
    x, middle = (paper.width - COLUMN) / 2, paper.width / 2
    title = shortened(edition.title, _RUNNING, COLUMN / 2 - 8)
    for name, blocks in _sections(edition):
        head = Block().put(title).line(0, 15, COLUMN)
        head.put(shortened(name, _RUNNING, COLUMN / 2 - 8, align=RIGHT), COLUMN / 2 + 8)
        for place, body in enumerate(paginate(blocks, paper.height - _TOP - _FOOT)):
            if not body.marks:
                continue
            page = (Block().put(head, x, _TOP - 34) if place else Block()).put(body, x, _TOP)
            pages.append(page)
            if len(pages) == 2:
                page.write(CREDIT, SMALL, middle, paper.height - 56, CENTRE)
            yield page.write(str(len(pages)), _FOLIO, middle, paper.height - 38, CENTRE)
    write_page_numbers(pages)


def booklet_printout(edition: Edition, paper: Paper) -> Printout:
    pages = in_color(_pages(edition, paper), edition.state.game.color)
    return Printout(
        edition.full_title,
        paper,
        pages,
        progress=edition.progress,
        author=edition.author,
        language=edition.state.language,
    )
