"""Sends whatever is opened or dropped to where it belongs."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.portraits import is_picture
from pine_desktop.rules.character_sending import SentCharacters
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.format.campaign_file import CAMPAIGN_SUFFIX
from pine_desktop.storage.format.game_file import GAME_SUFFIX, read_game
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.sheet.pictures import portrait_from_file
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.file_dialogs import ask_open
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.window.screens import Screens

_TABLE_SUFFIXES = (
    ".txt",
    ".csv",
    ".tsv",
    ".md",
    ".markdown",
    ".json",
    ".html",
    ".htm",
    ".xlsx",
    ".ods",
    ".docx",
)


def joins_last_campaign(path: Path) -> bool:
    """Whether a file that the app is started with should be opened into the last campaign."""
    return path.suffix.lower() == ".pdf"


def choose_file(screens: Screens) -> None:
    patterns = f"*{CAMPAIGN_SUFFIX} *{GAME_SUFFIX} *.pdf"
    kinds = ";;".join((_("Campaigns, games and sheets ({patterns})", patterns=patterns), _("All files (*)")))
    if path := ask_open(screens, _("Open"), kinds, screens.settings.places.campaigns):
        open_file(screens, path)


def open_file(screens: Screens, path: Path) -> None:
    suffix = path.suffix.lower()
    try:
        if (screens.playing or screens.editor) and QApplication.activeModalWidget():
            toast(screens, _("Close this dialog first, then open {name}.", name=isolated(path.name)))
        elif suffix == GAME_SUFFIX:
            screens.offer_game(read_game(path))
        elif suffix == ".pdf" or (suffix in _TABLE_SUFFIXES and (screens.playing or screens.editor)):
            _import(screens, path)
        elif suffix != CAMPAIGN_SUFFIX and is_picture(path):  # asking loads Qt's picture plugins
            _use_picture(screens, path)
        else:
            screens.files.open(path)
    except Refusal as refusal:
        show_message(screens, _("That file cannot be opened"), str(refusal))
    except OSError as error:
        show_message(
            screens,
            _("That file cannot be opened"),
            _("{name}: {cause}.", name=path.name, cause=error.strerror),
        )


def copy_characters(screens: Screens, path: Path, sent: SentCharacters) -> None:
    """Opens another campaign and, if that succeeds, offers it the characters."""
    before = screens.workspace
    screens.files.open(path)
    if screens.workspace is not before:
        _import(screens, sent)


def _import(screens: Screens, source: Path | SentCharacters) -> None:
    from pine_desktop.ui.window.open_imports import import_from  # it needs the PDF and table readers

    import_from(screens, source)


def _use_picture(screens: Screens, path: Path) -> None:
    if screens.editor:
        screens.editor.use_picture(path)
    elif screens.playing:
        portrait_from_file(screens.playing.controller, path)
    else:
        raise Refusal(
            _(
                "{name} is a picture. It can be a portrait in a campaign, or a cover in the game editor.",
                name=path.name,
            )
        )
