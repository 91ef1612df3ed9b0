"""Reads the game or the characters from a PDF that the app made."""

from pathlib import Path

from pine_desktop.importing.sheets.pdf_attachments import read_pdf_data
from pine_desktop.importing.sheets.sheet_form import GAME_FIELD, read_form
from pine_desktop.importing.sheets.sheet_pdf import ATTACHMENT_NAME, unpacked
from pine_desktop.printing.printout import GAME_ATTACHMENT_NAME
from pine_desktop.rules.character_sending import SentCharacters
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.format.game_file import game_from_bytes
from pine_desktop.translation import _


def read_pdf(path: Path) -> Game | SentCharacters:
    """A book's game, or the characters of sheets or of a filled form: always at least one."""
    attachments, answers = read_pdf_data(path, (GAME_ATTACHMENT_NAME, ATTACHMENT_NAME))
    if GAME_ATTACHMENT_NAME in attachments:
        return game_from_bytes(_("The game in {file}", file=path.name), attachments[GAME_ATTACHMENT_NAME])
    if GAME_FIELD in answers:
        return read_form(path.name, answers)
    if (
        ATTACHMENT_NAME in attachments
        and (sent := unpacked(path.name, attachments[ATTACHMENT_NAME])).characters
    ):
        return sent
    raise Refusal(
        _(
            "{file} has no Pine character or game in it. Sheets and books made with Pine Desktop’s "
            "Save as PDF do, but scans and printed copies do not.",
            file=path.name,
        )
    )
