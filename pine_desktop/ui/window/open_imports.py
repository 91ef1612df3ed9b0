"""Opening what is brought into a campaign or onto the shelf: PDFs, and files of tables."""

from pathlib import Path

from pine_desktop.printing.pdf.contents import read_pdf
from pine_desktop.rules.character_sending import SentCharacters
from pine_desktop.rules.game.checks import Part
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.seat import Seat
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.printing.arrivals import offer_arrivals
from pine_desktop.ui.tables.importing.flow import import_file
from pine_desktop.ui.window.screens import Screens


def import_from(screens: Screens, source: Path | SentCharacters) -> None:
    """Raises Refusal or OSError."""
    if isinstance(source, SentCharacters):
        _add_characters(screens, source)
    elif source.suffix.lower() != ".pdf":
        _import_tables(screens, source)
    elif isinstance(contents := read_pdf(source), Game):
        screens.offer_game(contents)
    else:
        _add_characters(screens, contents)


def _add_characters(screens: Screens, sent: SentCharacters) -> None:
    if screens.workspace is None:
        games = (shelved.game for shelved in screens.shelf.games())
        game = next((game for game in games if game and sent.is_of(game)), None) or sent.as_game()
        screens.new_campaign(game, sent.characters[0].display_name, Seat.PLAYER)
    screens.show_workspace()
    if screens.playing:
        offer_arrivals(screens.playing.controller, sent)


def _import_tables(screens: Screens, path: Path) -> None:
    if screens.editor:
        screens.editor.show_part(Part.TABLES)
        import_file(screens.editor.controller, screens.editor, path)
    elif screens.playing:
        screens.playing.controller.show_tab(TabKey.TABLES)
        import_file(screens.playing.controller, screens.playing, path)
