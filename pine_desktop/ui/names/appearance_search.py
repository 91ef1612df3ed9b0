"""Finds a subject's scenes without holding up the window."""

from PySide6.QtCore import QObject, Signal

from pine_desktop.journal.appearances import Appearance, appearances, appearances_on_pages
from pine_desktop.journal.names import Subject, name_index
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.sliced_job import Job, SlicedJob

_SHORT_JOURNAL = 1_000  # entries, which take less time to search than to draw twice


class AppearanceSearch(QObject):
    finished = Signal()

    def __init__(self, controller: CampaignController, parent: QObject, *, with_pages: bool = False) -> None:
        super().__init__(parent)
        self.found: list[Appearance] = []
        self.journal = controller.journal  # the one that was searched
        self._controller, self._with_pages = controller, with_pages
        self._job = SlicedJob(self)
        self._job.finished.connect(self.finished)

    @property
    def is_quick(self) -> bool:
        return len(self._controller.journal) + len(self._controller.document.notebook.pages) <= _SHORT_JOURNAL

    def start(self, subject: Subject) -> None:
        self.found, self.journal = [], self._controller.journal
        self._job.start(self._search(subject), at_once=self.is_quick)

    def stop(self) -> None:
        self._job.stop()

    def _search(self, subject: Subject) -> Job:
        index = name_index(self._controller.state)
        for found in appearances(self.journal, index, subject) if subject in index.named else ():
            self.found += found
            yield "", None
        if self._with_pages and subject in index.named:
            for appearance in appearances_on_pages(self._controller.document.notebook, index, subject):
                self.found.append(appearance)
                yield "", None
