"""Exporting the notebook as a folder that Obsidian opens."""

import os
from pathlib import Path

from pine_desktop.exporting.edition import Selection, has_secrets
from pine_desktop.exporting.vault import vault_steps
from pine_desktop.importing.notes.folders import EXPORT_RECORD
from pine_desktop.play.public_view import outgoing
from pine_desktop.storage.file_names import file_name_for
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button, set_reason
from pine_desktop.ui.widgets.dialogs import Dialog, show_message
from pine_desktop.ui.widgets.file_dialogs import ask_folder
from pine_desktop.ui.widgets.layout import STRETCH
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.secrets_choice import SecretsChoice
from pine_desktop.ui.widgets.sliced_job import SlicedJob
from pine_desktop.ui.widgets.text import Label, set_look
from pine_desktop.ui.widgets.waiting import waiting_for

_TITLE = _("Export the notebook")
_ABOUT = _(
    "This makes a folder that Obsidian opens as a vault, with a Markdown file for each page and each story, "
    "the pictures, and names as links. It goes inside the folder that you choose. Exporting there again "
    "brings it up to date, and leaves alone any file that you have edited or added."
)
_MOST_LISTED = 8


class VaultDialog(Dialog):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller.host, _TITLE)
        self._controller, self._document = controller, controller.document
        self._with_secrets = False
        self._folder = Path()
        self._edited: list[str] = []
        self._job = SlicedJob(self)
        self._secrets = SecretsChoice(self._toggle_secrets)
        self._status = Label(role="dim", wrap=True)
        self._save = Button(_("Choose a folder…"), self._ask_and_save, "primary")
        self._job.progressed.connect(lambda text, _unused: self._status.setText(text))
        self._job.finished.connect(self._finish)
        self._job.failed.connect(self._fail)
        parts = (Label(_ABOUT, wrap=True), self._secrets, self._status, STRETCH)
        self.arrange(*parts, buttons=(self.cancel_button(), self._save), width=520, height=330)
        self._show_secrets()
        self._save.setFocus()

    def _show_secrets(self) -> None:
        is_secret = has_secrets(self._document, Selection(with_notebook=True))
        self._secrets.show_choice(is_on=self._with_secrets, has_secrets=is_secret)

    def _toggle_secrets(self) -> None:
        self._with_secrets = not self._with_secrets
        self._show_secrets()

    def _set_busy(self, why: str, status: str, tone: str = "") -> None:
        for control in (self._secrets, self._save):
            set_reason(control, why)
        set_look(self._status, "tone", tone)
        self._status.setText(status)

    def _ask_and_save(self) -> None:
        if (chosen := ask_folder(self, _TITLE)) is None:
            return
        name = file_name_for(self._document.state.display_name)
        is_earlier_export = os.path.lexists(chosen / EXPORT_RECORD)
        self._folder = chosen if is_earlier_export or chosen.name == name else chosen / name
        self._set_busy(_("Wait for the export, or cancel it."), _("Saving the notebook…"))
        waiting_for(outgoing, self._document, with_secrets=self._with_secrets)  # kept for the steps to use
        steps = vault_steps(self._folder, self._document, self._edited, with_secrets=self._with_secrets)
        self._job.start(
            (_("Saving the notebook… {percent}%", percent=round(done * 100)), done) for done in steps
        )

    def _fail(self, why: str) -> None:
        self._set_busy("", why, "bad")
        self._save.setFocus()
        announce(self, why)

    def _finish(self) -> None:
        self.accept()
        self._controller.tell(_("Saved the notebook in {folder}.", folder=isolated(self._folder.name)))
        if self._edited:
            names = [*map(isolated, self._edited[:_MOST_LISTED]), *["…"] * bool(self._edited[_MOST_LISTED:])]
            why = _("These have been edited since the last export, so they were not brought up to date:")
            show_message(self._controller.host, _("Some files were left alone"), "\n".join([why, "", *names]))

    def done(self, result: int) -> None:
        self._job.stop()
        super().done(result)
