"""Taking the story out, whole or by session, as Markdown or a web page."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.exporting.sessions import session_numbers
from pine_desktop.exporting.text_export import write_journal
from pine_desktop.rules.refusal import Refusal
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button, Chips, Picker, add_item
from pine_desktop.ui.widgets.dialogs import Dialog, show_message
from pine_desktop.ui.widgets.file_dialogs import ask_save
from pine_desktop.ui.widgets.layout import STRETCH, row
from pine_desktop.ui.widgets.text import Label

_FORMATS = (
    ("Web page", ".html", "One file that any browser shows, with nothing to install."),
    ("Markdown", ".md", "Plain text, for a notes app, a blog or a forum."),
)


def _part(session: int | None) -> str:
    return f"Session {session}" if session else "The whole journal"


class ExportDialog(Dialog):
    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent, "Export the journal")
        self._controller = controller
        self._session: int | None = None
        self._what = Picker(_part(None), self._fill_sessions)
        self._format = Chips("Format", [name for name, _, _ in _FORMATS])
        self._about = Label(role="dim", wrap=True)
        self._format.chosen.connect(self._describe)
        self._format.show_choice(0)
        self._describe(0)
        save = Button("Save…", self._save, "primary")
        self.arrange(
            row(self._what, STRETCH, self._format), self._about, buttons=(self.cancel_button(), save)
        )
        save.setFocus()

    def _describe(self, index: int) -> None:
        self._about.setText(_FORMATS[index][2])

    def _fill_sessions(self, menu: QMenu) -> None:
        for session in (None, *reversed(session_numbers(self._controller.journal))):
            add_item(menu, _part(session), partial(self._choose, session), checked=session == self._session)

    def _choose(self, session: int | None) -> None:
        self._session = session
        self._what.set_text(_part(session))

    def _save(self) -> None:
        kind, suffix, _ = _FORMATS[self._format.current]
        name = self._controller.state.display_name + (f", session {self._session}" if self._session else "")
        path = ask_save(self, "Export the journal", name, suffix, kind)
        if path is None:
            return
        try:
            write_journal(path, self._controller.campaign.document, self._session)
        except Refusal as refusal:
            show_message(self, "The journal was not exported", str(refusal))
        except OSError as error:
            show_message(self, "The journal was not exported", f"{path.name}: {error.strerror}.")
        else:
            self.accept()
            self._controller.tell(f"Saved {path.name}.")


def export_journal(controller: CampaignController, parent: QWidget) -> None:
    if len(controller.journal):
        ExportDialog(controller, parent).open()
    else:
        controller.tell("The journal is empty. Write something on the Solo tab first.")
