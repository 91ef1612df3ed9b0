"""Sends whatever is opened or dropped to where it belongs."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.portraits import is_picture
from pine_desktop.rules.character_sending import SentCharacters
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.format.campaign_file import CAMPAIGN_SUFFIX
from pine_desktop.storage.format.game_file import GAME_SUFFIX, read_game
from pine_desktop.text import isolated
from pine_desktop.ui.sheet.pictures import portrait_from_file
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.file_dialogs import ask_open
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.window.pages import Pages

_TABLE_SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".markdown", ".json", ".html", ".htm")


def joins_last_campaign(path: Path) -> bool:
    """For a file that the app is started with."""
    return path.suffix.lower() == ".pdf"


def choose_file(pages: Pages) -> None:
    kinds = f"Campaigns, games and sheets (*{CAMPAIGN_SUFFIX} *{GAME_SUFFIX} *.pdf);;All files (*)"
    if path := ask_open(pages, "Open", kinds, pages.settings.places.campaigns):
        open_file(pages, path)


def open_file(pages: Pages, path: Path) -> None:
    suffix = path.suffix.lower()
    try:
        if (pages.playing or pages.editor) and QApplication.activeModalWidget():  # it is working on them
            toast(pages, f"Close this dialog first, then open {isolated(path.name)}.")
        elif suffix == GAME_SUFFIX:
            pages.offer_game(read_game(path))
        elif suffix == ".pdf" or (suffix in _TABLE_SUFFIXES and (pages.playing or pages.editor)):
            _import(pages, path)
        elif suffix != CAMPAIGN_SUFFIX and is_picture(path):  # asking loads Qt's picture plugins
            _use_picture(pages, path)
        else:
            pages.files.open(path)
    except Refusal as refusal:
        show_message(pages, "That file cannot be opened", str(refusal))
    except OSError as error:
        show_message(pages, "That file cannot be opened", f"{path.name}: {error.strerror}.")


def copy_characters(pages: Pages, path: Path, sent: SentCharacters) -> None:
    """Into another campaign, if that can be opened."""
    before = pages.workspace
    pages.files.open(path)
    if pages.workspace is not before:
        _import(pages, sent)


def _import(pages: Pages, source: Path | SentCharacters) -> None:
    from pine_desktop.ui.window.open_imports import import_from  # it needs the PDF and table readers

    import_from(pages, source)


def _use_picture(pages: Pages, path: Path) -> None:
    if pages.editor:
        pages.editor.use_picture(path)
    elif pages.playing:
        portrait_from_file(pages.playing.controller, path)
    else:
        raise Refusal(
            f"{path.name} is a picture. It can be a portrait in a campaign, or a cover in the game editor."
        )
