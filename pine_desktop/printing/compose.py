"""Turns a print request into pages."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
from time import time_ns

from pine_desktop.exporting.edition import Edition, Selection, has_secrets
from pine_desktop.exporting.handout import page_handout
from pine_desktop.importing.sheets.sheet_pdf import ATTACHMENT_NAME, packed
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.notebook import Notebook
from pine_desktop.play.public_view import outgoing, public_game
from pine_desktop.printing.book.book import game_printout
from pine_desktop.printing.handout import handout_printout
from pine_desktop.printing.layout.block import Block
from pine_desktop.printing.layout.palette import in_color
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.printout import Attachment, Printout
from pine_desktop.printing.sheets.guide_page import guide_pages
from pine_desktop.printing.sheets.sheet import full_sheet, half_sheets
from pine_desktop.printing.sheets.solo_page import solo_pages
from pine_desktop.printing.sheets.solo_parts import has_solo_page
from pine_desktop.printing.story.booklet import booklet_printout
from pine_desktop.rules.character import Character
from pine_desktop.rules.character_sending import MOST_SENT, SentCharacters
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.sheet import Sheet
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import Subject
from pine_desktop.storage.document import Document
from pine_desktop.translation import _


class What(StrEnum):
    SHEETS = "sheets"
    BLANK = "blank"
    GUIDE = "guide"
    SOLO = "solo"
    REFERENCE = "reference"  # the Guide's page and the solo page
    GAME = "game"
    JOURNAL = "journal"
    PAGE = "page"  # of the notebook


@dataclass(frozen=True)
class Request:
    what: What
    paper: Paper
    character_id: int | None = None  # None for all who are playing
    halves: bool = False  # two sheets to a page
    folded: bool = False  # the book's pages, ordered for folding
    session: int | None = None  # None for the whole journal
    with_secrets: bool = False
    page: Subject | None = None

    @property
    def selection(self) -> Selection:
        return Selection(session=self.session, with_cast=True, with_secrets=self.with_secrets)


def _party(state: State, character_id: int | None) -> tuple[Character, ...]:
    if character_id is not None:
        return (state.character(character_id),)
    if not state.party:
        raise Refusal(_("There are no characters to print yet. Make one, or print a blank sheet."))
    if not state.present:
        raise Refusal(_("Everyone is sitting out, so the party has no sheets to print."))
    if len(state.present) > MOST_SENT:
        raise Refusal(
            _(
                "A PDF holds up to {most} characters. Print them one at a time, or sit some out.",
                most=MOST_SENT,
            )
        )
    return state.present


def _sheets(document: Document, party: tuple[Sheet | None, ...], request: Request) -> Iterator[Block]:
    state, paper, pictures = document.state, request.paper, document.pictures
    if request.halves:
        return in_color(half_sheets(state, party, paper, pictures), state.game.color)
    return in_color(
        chain.from_iterable(full_sheet(state, who, paper, pictures) for who in party), state.game.color
    )


def _reference(state: State, what: What, paper: Paper) -> Printout:
    if what is What.SOLO and not has_solo_page(state.game):
        raise Refusal(_("This game has no plots or sparks, so it has no solo page."))
    guide = guide_pages(state, paper) if what is not What.SOLO else ()
    solo = solo_pages(state, paper) if what is not What.GUIDE and has_solo_page(state.game) else ()
    game = state.game.display_name
    titles = {
        What.GUIDE: _("{game} – the Guide’s page", game=game),
        What.SOLO: _("{game} – playing solo", game=game),
    }
    return Printout(
        titles.get(what, _("{game} – reference", game=game)),
        paper,
        in_color(chain(guide, solo), state.game.color),
    )


def would_show_secrets(document: Document, request: Request) -> bool:
    """Whether including the secrets could add anything to those pages."""
    state = document.state
    if request.what is What.JOURNAL:
        return has_secrets(document, request.selection)
    if request.what is What.PAGE:
        return any(block.is_secret for block in document.text(request.page))
    if request.what is not What.SHEETS:
        return request.what not in (What.BLANK, What.SOLO) and public_game(state) != state.game
    party = [who for who in state.party if who.id == request.character_id] or state.present
    drawn = {who.nemesis for who in party}
    return any(block.is_secret for who in party for block in document.sheet(who).notes) or any(
        each.id in drawn for each in set(state.game.nemeses) - set(public_game(state).nemeses)
    )


def _printout(document: Document, request: Request) -> Printout:
    state, game, paper = document.state, document.state.game, request.paper
    if request.what is What.SHEETS:
        party = tuple(map(document.sheet, _party(state, request.character_id)))
        title = (
            party[0].display_name
            if len(party) == 1
            else _("{campaign} – sheets", campaign=state.display_name)
        )
        attachment = Attachment(
            ATTACHMENT_NAME,
            packed(SentCharacters.on_sheets(game, party, time_ns() // 1_000_000, document.pictures)),
        )
        return Printout(title, paper, _sheets(document, party, request), attachment)
    if request.what is What.BLANK:
        pages = _sheets(document, (None, None) if request.halves else (None,), request)
        form_data = packed(SentCharacters.of(game)).decode()
        return Printout(_("{game} – blank sheet", game=game.display_name), paper, pages, form_data=form_data)
    if request.what is What.GAME:
        return game_printout(game, paper, folded=request.folded)
    return _reference(state, request.what, paper)


def _without_story(document: Document) -> Document:
    """All that sheets and rules are printed from. A long story's public view takes a while to make."""
    pages = {each: page for each, page in document.notebook.pages.items() if each.kind == "character"}
    return Document(document.state.replace(last_roll=None), Journal(), Notebook(pages), document.pictures)


def compose(document: Document, request: Request) -> Printout:
    """Every printout of a campaign is made here, and has nothing secret unless the request asks."""
    if request.what is What.JOURNAL:
        return booklet_printout(Edition(document, request.selection), request.paper)
    if request.what is What.PAGE and request.page:
        handout = page_handout(document, request.page, with_secrets=request.with_secrets)
        printout = handout_printout(handout, request.paper, document.state.game.color)
    else:
        printout = _printout(outgoing(_without_story(document), with_secrets=request.with_secrets), request)
    return replace(printout, language=document.state.language)
