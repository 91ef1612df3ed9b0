"""Saves one character's sheet, to be sent to the Guide."""

from pine_desktop.printing.compose import Request, What, compose
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.pdf.output import write_pdf
from pine_desktop.rules.refusal import Refusal
from pine_desktop.text import isolated
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.file_dialogs import ask_save


def save_for_guide(controller: CampaignController, character_id: int) -> None:
    controller.gate.skip()
    request = Request(What.SHEETS, Paper.chosen(controller.settings.paper), character_id)
    printout = compose(controller.document, request)
    if path := ask_save(controller.host, "Save a sheet to send to the Guide", printout.title, ".pdf", "PDF"):
        try:
            write_pdf(path, printout)
        except Refusal as refusal:
            show_message(controller.host, "The sheet was not saved", str(refusal))
        else:
            controller.tell(
                f"Saved {isolated(path.name)}. Send it to your Guide, who drops it on Pine Desktop."
            )
