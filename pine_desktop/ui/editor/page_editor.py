"""The editor with a notebook's page in it, beside its scroll bar."""

from PySide6.QtWidgets import QFrame, QWidget

from pine_desktop.rules.story.cast import Subject
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.editor import Editor
from pine_desktop.ui.editor.source import PageSource
from pine_desktop.ui.widgets.layout import row


class PageEditor(QFrame):
    def __init__(
        self, controller: CampaignController, subject: Subject, name: str, prompt: str, menu_host: QWidget
    ) -> None:
        super().__init__()
        self.undo_part = subject
        self.editor = editor = Editor(PageSource(controller, subject), name, menu_host)
        editor.setAccessibleDescription(_("Begin a paragraph with / for a menu."))
        editor.editing.fresh_paragraph = lambda: (None, "" if editor.journal else prompt)
        editor.destroyed.connect(editor.prompts.menu.deleteLater)
        editor.show_start()  # the caret is at the end, ready to add to it
        self.setFocusProxy(editor)
        self.setLayout(row((editor, 1), editor.scroll_bar, gap=0, margins=2))
