"""A sheet's PDF, opened or dropped on the window, joins the party."""

from pathlib import Path

from pine_desktop.importing.sheet_pdf import read_characters
from pine_desktop.rules.moves.party import welcome_characters
from pine_desktop.rules.wording import listed
from pine_desktop.ui.stage import Stage


def join_from_pdf(stage: Stage, path: Path) -> None:
    newcomers = read_characters(path)
    if stage.roll(welcome_characters, newcomers):
        stage.tab_wanted.emit("Sheet")
        names = listed([newcomer.called for newcomer in newcomers])
        stage.tell(f"{names} {'joins' if len(newcomers) == 1 else 'join'} the party.")
