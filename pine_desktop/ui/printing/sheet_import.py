"""A sheet's PDF, opened or dropped on the window, joins the party."""

from pathlib import Path

from pine_desktop.printing.pdf_contents import read_pdf
from pine_desktop.rules.character_sending import SentCharacters
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.printing.arrivals import offer_arrivals


def join_from_pdf(controller: CampaignController, path: Path) -> None:
    if isinstance(sent := read_pdf(path), SentCharacters):
        offer_arrivals(controller, sent)
