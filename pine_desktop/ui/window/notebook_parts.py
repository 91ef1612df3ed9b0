"""The workspace's notebook: its list and its open page, each built when first wanted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from pine_desktop.journal.names import name_index
from pine_desktop.moves.story import cast
from pine_desktop.rules.story.cast import Subject
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.notebook.actions import PageDrops
from pine_desktop.ui.widgets.layout import column, panel
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.tab_order import has_keyboard
from pine_desktop.ui.window.left_lists import NOTEBOOK, OUTLINE, LeftLists

if TYPE_CHECKING:
    from pine_desktop.ui.notebook.page_list import PageList
    from pine_desktop.ui.notebook.pane import PagePane


class NotebookParts(QObject):
    changed = Signal()  # a page has opened or closed, or the list is wanted

    def __init__(self, controller: CampaignController, go_to_tab: Callable[[], None]) -> None:
        super().__init__(controller)
        self._controller, self._go_to_tab = controller, go_to_tab
        self._holder_layout = column()
        self.page_holder = panel(self._holder_layout)
        self.page_holder.hide()
        PageDrops(controller, self.page_holder)
        self.pane: PagePane | None = None
        self.list: PageList | None = None
        self._lists = LeftLists(controller.settings, (self._make_outline, self._make_list))
        self._lists.setParent(controller.host)
        self._lists.hide()
        self._is_list_asked_for = False
        controller.page_wanted.connect(self._open_page)
        controller.changed.connect(self._close_if_gone)

    def lists_if_wanted(self) -> QWidget | None:
        """They stand beside the journal, and beside any tab once a page has been asked for."""
        controller = self._controller
        is_wanted = self._is_list_asked_for or controller.open_subject or controller.tab is TabKey.JOURNAL
        return self._lists if is_wanted else None

    def _make_outline(self) -> QWidget:
        from pine_desktop.ui.outline.view import Outline  # start-up on another tab does without

        outline = Outline(self._controller)
        outline.left.connect(self._leave_list)
        return outline

    def _make_list(self) -> QWidget:
        from pine_desktop.ui.notebook.page_list import PageList  # start-up on the outline does without

        self.list = PageList(self._controller)
        PageDrops(self._controller, self.list, self.list.field)
        self.list.left.connect(self._leave_list)
        return self.list

    def go_to_outline(self) -> None:
        self._controller.show_tab(TabKey.JOURNAL)
        self._lists.show_list(OUTLINE).setFocus(Qt.FocusReason.TabFocusReason)

    def begin_finding(self) -> None:
        was_shown = self.list is not None and self.list.isVisible()
        self._is_list_asked_for = True
        self._lists.show_list(NOTEBOOK)
        self.changed.emit()
        if self.list:
            self.list.field.setFocus()
            self.list.field.selectAll()
            if not was_shown:  # Orca reads the tab that was switched to, and not the field
                announce(self.list, self.list.field.accessibleName())

    def _leave_list(self) -> None:
        if not self._controller.return_to_writer():
            self._go_to_tab()

    def _show_page(self, subject: Subject, block_id: int | None = None) -> None:
        if self.pane is None:
            from pine_desktop.ui.notebook.pane import PagePane  # a whole feature

            self.pane = PagePane(self._controller)
            self.pane.closed.connect(self.close_page)
            self.pane.left.connect(self._go_to_tab)
            self._holder_layout.addWidget(self.pane)
        self.pane.open(subject, block_id)
        self._set_open(subject)

    def _open_page(self, subject: Subject, block_id: int | None) -> None:
        if subject in name_index(self._controller.state).named:
            self._show_page(subject, block_id)
            if self.pane:
                self.pane.take_focus()

    def _mark(self, subject: Subject | None) -> str:
        return f"{subject.kind} {subject.id} {self._controller.state.title}" if subject else ""

    def _set_open(self, subject: Subject | None) -> None:
        controller = self._controller
        controller.open_subject = subject
        if controller.settings.open_page != self._mark(subject):
            controller.settings.open_page = self._mark(subject)
        self.changed.emit()
        if self.list:
            self.list.list.viewport().update()

    def reopen_page(self) -> None:
        """The one that was open when this campaign was last on screen. The keyboard stays with the tab."""
        if mark := self._controller.settings.open_page:
            subjects = name_index(self._controller.state).named
            if subject := next((each for each in subjects if self._mark(each) == mark), None):
                self._show_page(subject)

    def close_page(self) -> None:
        if self.pane and self._controller.open_subject:
            if has_keyboard(self.pane):
                self._go_to_tab()
            self._set_open(None)

    def _close_if_gone(self) -> None:
        """As after undoing its making. The keyboard then rests, so that private typing lands nowhere else."""
        subject = self._controller.open_subject
        if self.pane and subject and subject not in name_index(self._controller.state).named:
            if has_keyboard(self.pane):
                self._controller.host.setFocus()
            self._set_open(None)

    @property
    def are_private_notes_open(self) -> bool:
        subject = self._controller.open_subject
        return subject is not None and subject == cast.private_notes(self._controller.state)

    def _open_private_notes(self) -> None:
        controller = self._controller
        if cast.private_notes(controller.state) is None:
            controller.do(cast.begin_private_notes)
        if subject := cast.private_notes(controller.state):
            controller.open_page(subject)

    def switch_private_notes(self) -> None:
        if self.are_private_notes_open:
            self.close_page()
        else:
            self._open_private_notes()

    def go_to_private_notes(self) -> None:
        """Opens them and takes the keyboard there or, from there, closes them."""
        if self.are_private_notes_open and self._controller.keyboard_part == self._controller.open_subject:
            self.close_page()
        else:
            self._open_private_notes()
