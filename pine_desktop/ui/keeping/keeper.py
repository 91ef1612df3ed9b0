"""Opens campaigns and keeps the open one saved."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from pine_desktop.play.campaign import Campaign
from pine_desktop.rules.values import Refusal
from pine_desktop.storage.campaign_file import CAMPAIGN_SUFFIX, read_campaign, write_campaign
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_names import unused_path
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.widgets.dialogs import ask_save, show_message


class Keeper(QObject):
    opened = Signal(object)  # a Campaign, for the window to show in place of any other
    status_changed = Signal(str)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self.banner = QWidget(window)  # the window places it above everything
        self.banner.hide()
        self.path: Path | None = None
        self.status = "Saved"
        self._window = window
        self._settings = settings
        self._campaign: Campaign | None = None
        self._timer = QTimer(self, singleShot=True, interval=300)
        self._timer.timeout.connect(self.save_now)

    def reopen_last(self) -> None:
        if recent := self._settings.recent:
            self.open(Path(recent[0]))

    def create(self, document: Document) -> None:
        """Starts a campaign in the campaigns folder, with no questions."""
        folder = self._settings.places.campaigns
        folder.mkdir(parents=True, exist_ok=True)
        path = unused_path(folder, document.state.called, CAMPAIGN_SUFFIX)
        write_campaign(path, document)
        self.open(path)

    def open(self, path: Path) -> None:
        try:
            document = read_campaign(path)
        except (Refusal, OSError) as error:
            show_message(self._window, "That campaign cannot be opened", str(error))
            return
        self.close()
        self.path, self._campaign = path, Campaign(document, self._changed)
        self._settings.recent = list(dict.fromkeys([str(path), *self._settings.recent]))[:10]
        self.opened.emit(self._campaign)

    def _changed(self, document: Document) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def save_now(self) -> None:
        self._timer.stop()
        if self.path and self._campaign:
            write_campaign(self.path, self._campaign.document)

    def save_copy(self) -> None:
        if self._campaign and (
            path := ask_save(
                self._window, "Save a copy", self._campaign.state.called, CAMPAIGN_SUFFIX, "Campaign"
            )
        ):
            write_campaign(path, self._campaign.document)

    def show_in_folder(self) -> None:
        if self.path:
            QDesktopServices.openUrl(QUrl.fromLocalFile(self.path.parent))

    def close(self) -> bool:
        """Saves and lets go of the campaign. False if the player would rather stay."""
        if self._timer.isActive():
            self.save_now()
        return True
