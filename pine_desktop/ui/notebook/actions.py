"""The ways to bring Markdown in: the File menu's items, and dropping files on the notebook."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from pine_desktop.translation import _
from pine_desktop.ui.controller.action import CampaignAction
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.file_dialogs import ask_folder, ask_open, ask_open_several

_SUFFIXES = (".md", ".markdown", ".txt")
_KINDS = _("Markdown and text ({patterns})", patterns=" ".join(f"*{suffix}" for suffix in _SUFFIXES))


def offer_import(controller: CampaignController, paths: Sequence[Path], *, is_journal: bool = False) -> None:
    from pine_desktop.ui.notebook import import_preview  # a whole feature, with the Markdown library

    controller.gate.skip()
    if is_journal:
        import_preview.import_journal(controller, paths[0])
    elif paths:
        import_preview.import_pages(controller, paths)


def _choose_journal(controller: CampaignController) -> None:
    if path := ask_open(controller.host, _("Import a journal"), _KINDS):
        offer_import(controller, [path], is_journal=True)


def _choose_pages(controller: CampaignController) -> None:
    offer_import(controller, ask_open_several(controller.host, _("Import pages"), _KINDS))


def _choose_folder(controller: CampaignController) -> None:
    if folder := ask_folder(controller.host, _("Import a folder of pages")):
        offer_import(controller, [folder])


FILE = (
    CampaignAction(_("&Import a journal…"), _choose_journal),
    CampaignAction(_("Import pages…"), _choose_pages),
    CampaignAction(_("Import a folder of pages…"), _choose_folder),
)


class PageDrops(QObject):
    """Takes Markdown files and folders that are dropped on the widgets. Other files go on to the window."""

    def __init__(self, controller: CampaignController, *widgets: QWidget) -> None:
        super().__init__(widgets[0])
        self._offer = partial(offer_import, controller)
        for widget in widgets:
            widget.setAcceptDrops(True)
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # which a drag's events are too
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not any(path.suffix.lower() in _SUFFIXES or path.is_dir() for path in paths):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() is QEvent.Type.Drop:
            self._offer(paths)
        return True
