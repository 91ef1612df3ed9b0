"""Opening what is brought into a campaign or onto the shelf: PDFs, and files of tables."""

from pathlib import Path

from pine_desktop.printing.pdf.contents import read_pdf
from pine_desktop.rules.character_sending import SentCharacters
from pine_desktop.rules.game.checks import Part
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.seat import Seat
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.printing.arrivals import offer_arrivals
from pine_desktop.ui.tables.importer import import_file
from pine_desktop.ui.window.pages import Pages


def import_from(pages: Pages, source: Path | SentCharacters) -> None:
    """Raises Refusal or OSError."""
    if isinstance(source, SentCharacters):
        _add_characters(pages, source)
    elif source.suffix.lower() != ".pdf":
        _import_tables(pages, source)
    elif isinstance(contents := read_pdf(source), Game):
        pages.offer_game(contents)
    else:
        _add_characters(pages, contents)


def _add_characters(pages: Pages, sent: SentCharacters) -> None:
    if pages.workspace is None:
        games = (shelved.game for shelved in pages.shelf.games())
        game = next((game for game in games if game and sent.is_of(game)), None) or sent.as_game()
        pages.new_campaign(game, sent.characters[0].display_name, Seat.PLAYER)
    pages.show_workspace()
    if pages.playing:
        offer_arrivals(pages.playing.controller, sent)


def _import_tables(pages: Pages, path: Path) -> None:
    if pages.editor:
        pages.editor.show_part(Part.TABLES)
        import_file(pages.editor.controller, pages.editor, path)
    elif pages.playing:
        pages.playing.controller.show_tab(TabKey.TABLES)
        import_file(pages.playing.controller, pages.playing, path)
