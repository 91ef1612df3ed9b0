"""From what was asked for to its pages."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain

from pine_desktop.importing.sheet_pdf import packed
from pine_desktop.printing.block import Block
from pine_desktop.printing.booklet import Booklet
from pine_desktop.printing.guide_page import guide_pages
from pine_desktop.printing.paper import Paper
from pine_desktop.printing.sheet import full_sheet, half_sheets
from pine_desktop.printing.solo_page import solo_pages
from pine_desktop.rules.character import Character
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document


class What(StrEnum):
    SHEETS = "sheets"
    BLANK = "blank"
    REFERENCE = "reference"
    JOURNAL = "journal"


@dataclass(frozen=True)
class Request:
    what: What
    paper: Paper
    character_id: int | None = None  # None for all who are playing
    halves: bool = False  # two sheets to a page
    session: int | None = None  # None for the whole journal


@dataclass(frozen=True)
class Printout:
    title: str
    paper: Paper
    pages: Iterator[Block]  # laid out as they are taken
    attachment: bytes = b""
    progress: Callable[[], float] | None = None  # through `pages`, where that can be known


def _party(state: State, character_id: int | None) -> tuple[Character, ...]:
    if character_id is not None:
        return (state.character(character_id),)
    if not state.party:
        raise Refusal("There are no characters to print yet. Make one, or print a blank sheet.")
    if not state.present:
        raise Refusal("Everyone is sitting out, so the party has no sheets to print.")
    return state.present


def _sheets(state: State, party: tuple[Character | None, ...], request: Request) -> Iterator[Block]:
    if request.halves:
        return half_sheets(state, party, request.paper)
    return chain.from_iterable(full_sheet(state, who, request.paper) for who in party)


def compose(document: Document, request: Request) -> Printout:
    state, paper = document.state, request.paper
    if request.what is What.SHEETS:
        party = _party(state, request.character_id)
        title = party[0].display_name if len(party) == 1 else f"{state.display_name} – sheets"
        return Printout(title, paper, _sheets(state, party, request), packed(party))
    if request.what is What.BLANK:
        blanks = (None, None) if request.halves else (None,)
        return Printout(f"{state.game.title} – blank sheet", paper, _sheets(state, blanks, request))
    if request.what is What.REFERENCE:
        pages = chain(guide_pages(state, paper), solo_pages(state, paper))
        return Printout(f"{state.game.title} – reference", paper, pages)
    booklet = Booklet(document, request.session, paper)
    title = f"{state.display_name} – {f'session {request.session}' if request.session else 'journal'}"
    return Printout(title, paper, booklet.pages(), progress=booklet.progress)
