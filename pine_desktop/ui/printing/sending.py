"""What is sent to others: a character's sheet for the Guide, and a page as a picture for a chat."""

from PySide6.QtGui import QGuiApplication

from pine_desktop.exporting.handout import page_handout
from pine_desktop.printing.compose import Request, What, compose
from pine_desktop.printing.handout import handout_picture
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.pdf.output import write_pdf
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.cast import Subject
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.dialogs import show_message
from pine_desktop.ui.widgets.file_dialogs import ask_save


def save_for_guide(controller: CampaignController, character_id: int) -> None:
    controller.gate.skip()
    request = Request(What.SHEETS, Paper.chosen(controller.settings.paper), character_id)
    printout = compose(controller.document, request)
    if path := ask_save(
        controller.host, _("Save a sheet to send to the Guide"), printout.title, ".pdf", "PDF"
    ):
        try:
            write_pdf(path, printout)
        except Refusal as refusal:
            show_message(controller.host, _("The sheet was not saved"), str(refusal))
        else:
            controller.tell(
                _(
                    "Saved {name}. Send it to your Guide, who drops it on Pine Desktop.",
                    name=isolated(path.name),
                )
            )


def copy_page(controller: CampaignController, page: Subject) -> None:
    try:
        picture = handout_picture(page_handout(controller.document, page), controller.state.game.color)
    except Refusal as refusal:
        controller.tell(str(refusal))
        return
    QGuiApplication.clipboard().setImage(picture)
    has_secrets = any(block.is_secret for block in controller.document.notebook[page])
    controller.tell(
        _("Copied as a picture, without its secret blocks.") if has_secrets else _("Copied as a picture.")
    )
