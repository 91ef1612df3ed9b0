"""The About dialog: the version, the credits and the licences."""

import re

from markdown_it import MarkdownIt
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QTextEdit, QWidget

from pine_desktop import APP_NAME, __version__
from pine_desktop.storage.builtin import resource
from pine_desktop.translation import _
from pine_desktop.ui.help.licences import licences
from pine_desktop.ui.help.text import credits_markdown
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.text import Label

_NOTICE = _(
    "Free software under the MIT licence. It never uses the network. It is built with Qt and PySide, "
    "which are used under the GNU Lesser General Public License (LGPL), version 3."
)
_TRANSLATIONS = _(
    "The Spanish and French are model-translated, and no native speaker has checked them. To "
    "correct a translation or add a language, see docs/languages.md in the app’s source."
)
_CREDITS_STYLE = "<style>li { margin-bottom: 5px } strong { font-weight: 600 }</style>"


def _credits_html() -> str:
    section = credits_markdown().partition("\n")[2]  # without its heading
    return f"{_CREDITS_STYLE}{MarkdownIt().render(section)}"


def _reflowed(text: str) -> str:
    """Licences are wrapped for a terminal: join the lines that were broken only for width."""
    return re.sub(r"(?<=.{55}[^\s=-])\n[ \t]*(?=[\w\"(])", " ", text)


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("About {app}", app=APP_NAME))
        self._licences = licences()
        icon = Label()
        icon.setPixmap(QIcon(str(resource("icons", "pine-desktop.png"))).pixmap(px(64)))
        version = Label(_("Version {version}", version=__version__), "strong")
        version.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        notices = (Label(text, "dim", wrap=True) for text in (_NOTICE, _TRANSLATIONS))
        summary = row(icon, (column(version, *notices, gap=2), 1), gap=14)

        self._text = QTextEdit(readOnly=True)
        self._text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self._text.document().setDocumentMargin(px(10))
        self._text.setTabChangesFocus(True)
        self._topics = QListWidget()
        self._topics.setWordWrap(True)
        self._topics.setAccessibleName(_("Credits and licences"))
        self._topics.setFixedWidth(px(195))
        self._topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._topics.addItems([_("Credits"), *(licence.name for licence in self._licences)])
        self._topics.currentRowChanged.connect(self._show_topic)
        self._topics.setCurrentRow(0)

        close = Button(_("Close"), self.accept, "primary")
        self.arrange(
            summary, (row(self._topics, (self._text, 1)), 1), buttons=(close,), width=820, height=540
        )
        self._topics.setFocus()

    def _show_topic(self, index: int) -> None:
        self._text.clear()
        if index > 0:
            licence = self._licences[index - 1]
            self._text.setAccessibleName(_("Licence of {name}", name=licence.name))
            self._text.setPlainText(_reflowed(licence.text))
        else:
            self._text.setAccessibleName(_("Credits"))
            self._text.setHtml(_credits_html())


def show_about(parent: QWidget) -> None:
    About(parent).open()
