"""The journal as a booklet: title page, cast, contents, then each session from a new page."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from PySide6.QtGui import QPainter

from pine_desktop.exporting.sessions import session_range
from pine_desktop.printing.block import CENTRE, RIGHT, Block
from pine_desktop.printing.flow import paginate, together
from pine_desktop.printing.ornaments import frame, grove
from pine_desktop.printing.page_parts import CREDIT, heading
from pine_desktop.printing.paper import Paper
from pine_desktop.printing.sheet_parts import portrait
from pine_desktop.printing.story import ASIDE, COLUMN, PROSE, chapter, entry_blocks
from pine_desktop.printing.style import BODY, GREEN, HEADING, SMALL, SUBTITLE, TITLE, Style
from pine_desktop.printing.typesetting import fits, paragraph, shortened
from pine_desktop.rules.character import Character
from pine_desktop.rules.state import State
from pine_desktop.rules.text import dotted
from pine_desktop.rules.wording.entries import describe
from pine_desktop.storage.document import Document

_TOP, _FOOT = 76, 72
_BORDER = 36
_PORTRAIT = 46
_RUNNING = Style("italic", 8.5, 12, ASIDE.color)
_FOLIO = Style("serif", 9.5, 12)
_NAME = HEADING.scaled(0.88)
_CAST_HEADINGS = {"person": "People", "place": "Places", "clue": "Clues"}


@dataclass
class _Chapter:
    """A session's entries. As a mark it paints its page number, which is known only after the contents."""

    title: str
    entries: range
    page: int = 0

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        Block().write(str(self.page or ""), PROSE, 0, 0, RIGHT).paint(painter, x, y)


def _character(state: State, who: Character) -> Iterator[Block]:
    x = _PORTRAIT + 14
    dice = (f"{ability.name} d{sides}" for ability, sides in zip(state.game.abilities, who.dice, strict=True))
    person = dotted(who.pronouns, (f"Played by {who.player}" if who.player else ""))
    details = "\n".join(filter(None, (dotted(*dice, who.equipment), person)))
    height = 0.0
    for text, style in ((who.display_name, _NAME), (who.concept, ASIDE), (details, BODY)):
        for line in paragraph(text, style, COLUMN - x):
            row = Block(line.height).put(line, x)
            yield row if height else row.put(portrait(who, _PORTRAIT))
            height += line.height
    yield Block(max(0, _PORTRAIT - height))


def _cast(state: State) -> Iterator[Block]:
    if state.party or state.cast:
        yield from chapter("The cast")
    for who in state.party:
        yield from together(_character(state, who))
        yield Block(14)
    for kind, title in _CAST_HEADINGS.items():
        if members := [member for member in state.cast if member.kind == kind]:
            yield Block(12, keep=True)
            yield heading(title, COLUMN)
            for member in members:
                yield from together(
                    chain(paragraph(member.name, PROSE, COLUMN), paragraph(member.notes, BODY, COLUMN))
                )
                yield Block(5)


class Booklet:
    def __init__(self, document: Document, session: int | None, paper: Paper) -> None:
        self._state, self._journal, self._paper = document.state, document.journal, paper
        self._entries = entries = session_range(self._journal, session)
        self._reached = entries.start
        self._subtitle = f"Session {session}" if session else ""
        titles = {
            index: describe(self._journal[index]).headline
            for index in self._journal.indexes_of("session")
            if index in entries
        }
        starts = sorted({entries.start, *titles, entries.stop})
        self._chapters = [_Chapter(titles.get(a, "Prologue"), range(a, b)) for a, b in pairwise(starts)]

    def progress(self) -> float:
        """How much of the journal `pages` has been through, from 0 to 1."""
        return (self._reached - self._entries.start) / max(1, len(self._entries))

    def _title(self) -> Iterator[Block]:
        state = self._state
        ground = self._paper.height * 0.3
        trees = Block(ground + 26).put(grove(104), COLUMN / 2, ground)
        trees.line(36, ground, COLUMN - 72, color=GREEN, weight=1.6)
        yield trees.line(36, ground + 3.5, COLUMN - 72, color=GREEN, weight=0.4)
        style = TITLE.scaled(1.15) if fits(state.display_name, TITLE.scaled(1.15), COLUMN, 3) else HEADING
        yield from paragraph(state.display_name, style, COLUMN, CENTRE)
        yield Block(10)
        yield from paragraph(self._subtitle, HEADING, COLUMN, CENTRE)
        of_game = state.game.title if state.game.title.strip() not in ("", state.display_name) else ""
        yield from paragraph(of_game, SUBTITLE, COLUMN, CENTRE)
        if not self._entries:
            yield Block(20)
            yield from paragraph("Nothing is written in the journal yet.", ASIDE, COLUMN, CENTRE)

    def _contents(self) -> Iterator[Block]:
        if len(self._chapters) > 1:
            yield Block(22, keep=True)
            yield heading("Contents", COLUMN)
            for each in self._chapters:
                line = Block(19).write(each.title, PROSE, 0, 13).put(each, COLUMN, 13)
                yield line.line(0, 18.5, COLUMN, weight=0.3)

    def _story(self, each: _Chapter) -> Iterator[Block]:
        for index in each.entries:
            self._reached = index
            words = describe(self._journal[index])
            if index == each.entries.start and words.form != "session":
                yield from chapter(each.title)
            yield from entry_blocks(words)

    def _cover(self) -> Block:
        width, height = self._paper.width - 2 * _BORDER, self._paper.height - 2 * _BORDER
        cover = Block().put(frame(width, height, 14, 1.6), _BORDER, _BORDER)
        cover.put(frame(width - 10, height - 10, 14, 0.4), _BORDER + 5, _BORDER + 5)
        return cover.write(CREDIT, SMALL, self._paper.width / 2, _BORDER + height - 18, CENTRE)

    def pages(self) -> Iterator[Block]:
        """Take them all before painting any: the contents are complete only then."""
        paper, number = self._paper, 0
        x, height = (paper.width - COLUMN) / 2, paper.height - _TOP - _FOOT
        title = shortened(self._state.display_name, _RUNNING, COLUMN - 90)
        for body in paginate(self._title(), height):
            number += 1
            yield self._cover().put(body, x, _TOP)
        front = _Chapter("", range(0))
        for each in (front, *self._chapters):
            blocks = chain(_cast(self._state), self._contents()) if each is front else self._story(each)
            each.page = number + 1
            head = Block().put(title).write(each.title, _RUNNING, COLUMN, _RUNNING.baseline, RIGHT)
            head.line(0, 15, COLUMN)
            for body in paginate(blocks, height):
                if body.marks:
                    number += 1
                    page = Block() if number == each.page else Block().put(head, x, _TOP - 34)
                    page.put(body, x, _TOP)
                    yield page.write(str(number), _FOLIO, paper.width / 2, paper.height - 42, CENTRE)
