"""The character's page, set into their sheet."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from pine_desktop.rules.story.cast import Subject
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.layout import column

if TYPE_CHECKING:
    from pine_desktop.ui.editor.page_editor import PageEditor


class SheetNotes(QFrame):
    """At start-up its editor is built just after the first frame, so that the window appears sooner."""

    def __init__(self, controller: CampaignController, menu_host: QWidget) -> None:
        super().__init__()
        self._controller, self._menu_host = controller, menu_host
        self._subject: Subject | None = None
        self._page: PageEditor | None = None
        self._layout = column()
        self.setProperty("role", "card")
        self.setLayout(self._layout)
        self.setMinimumHeight(110)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)

    def show_page(self, subject: Subject) -> None:
        self._subject = subject
        if self._page or self._controller.host.window().isVisible():
            self._build()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._page is None:
            QTimer.singleShot(0, self, self._build)

    def _build(self) -> None:
        from pine_desktop.ui.editor.page_editor import PageEditor

        old = self._page
        if self._subject is None or (old and old.undo_part == self._subject):
            return
        self._page = PageEditor(
            self._controller, self._subject, _("Notes"), _("Debts, grudges, allergies…"), self._menu_host
        )
        self._layout.addWidget(self._page)
        self._page.show()
        if old:
            if old.editor.hasFocus():
                self._page.setFocus()
            old.hide()
            old.deleteLater()
