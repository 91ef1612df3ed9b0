"""The help window: how to use the app, the rules and the shortcuts, searchable."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QRegularExpression, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QTextCursor, QTextDocument, QTextFrameFormat, QTextTable
from PySide6.QtWidgets import QListWidget, QTextEdit, QWidget

from pine_desktop.drawing.fonts import serif
from pine_desktop.translation import _
from pine_desktop.ui.controller.action import Action
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.help.text import help_markdown, place_of_part
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label

_PART_FOR_TAB = {  # by their English headings
    None: "Getting started",
    TabKey.SHEET: "Characters",
    TabKey.DICE: "Rolling",
    TabKey.JOURNAL: "Solo play",
    TabKey.TABLES: "Games and tables",
}
_RULING = _("Our ruling:")


def style_page(document: QTextDocument) -> dict[str, int]:
    """Styles the page, and returns where each part begins."""
    parts, c = {}, colors()
    block = document.begin()
    while block.isValid():
        cursor, layout = QTextCursor(block), block.blockFormat()
        if level := layout.headingLevel():
            layout.setTopMargin(px(26 if level == 2 else 16))
            layout.setBottomMargin(px(6))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            style = block.charFormat()
            style.setFont(serif(px(26 if level == 2 else 18), bold=True))
            style.clearProperty(style.Property.FontSizeAdjustment)
            style.setForeground(QColor(c.accent if level == 2 else c.ink))
            cursor.setCharFormat(style)
            if level == 2:
                parts[block.text()] = block.position()
        elif block.text().startswith(_RULING):
            layout.setBackground(QColor(c.soft))
        if not level and not cursor.currentTable():
            layout.setBottomMargin(px(3 if block.textList() else 9))
        if not level:
            layout.setLineHeight(118, layout.LineHeightTypes.ProportionalHeight.value)
        cursor.setBlockFormat(layout)
        block = block.next()
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            table = frame.format()
            table.setBorderCollapse(True)
            table.setBorder(1)
            table.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            table.setBorderBrush(QColor(c.line))
            table.setCellSpacing(0)
            table.setCellPadding(px(5))
            table.setTopMargin(px(6))
            table.setBottomMargin(px(8))
            frame.setFormat(table)
    return parts


class HelpWindow(Dialog):
    def __init__(self, parent: QWidget, actions: Sequence[Action]) -> None:
        super().__init__(parent, _("How to play"))
        # With a caret, which is how a screen reader goes through a text.
        self.page = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.page.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.page.setAccessibleName(_("Rules"))
        self.page.setProperty("role", "prose")
        self.page.document().setDocumentMargin(px(16))
        self.page.setMarkdown(help_markdown(actions))
        self._parts = style_page(self.page.document())
        self.contents = QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setAccessibleName(_("Contents"))
        self.contents.addItems(list(self._parts))
        self.contents.setFixedWidth(px(190))
        self.contents.currentTextChanged.connect(self._scroll_to_part)
        self._search = LineField(_("Search the rules"), _("Search"))
        self._search.setFixedWidth(px(190))
        self._search.typed.connect(self._find_all)
        self._search.returnPressed.connect(self._read_next)
        self.page.cursorPositionChanged.connect(self._mark_part)
        self._count = Label(role="dim")
        self._found: list[QTextCursor] = []
        self._at = -1
        body = row(column(self._search, (self.contents, 1)), (self.page, 1), gap=12)
        self.arrange(
            (body, 1), buttons=(self._count, 12, Button(_("Close"), self.accept)), width=940, height=640
        )

    def show_part(self, english: str) -> None:
        self.contents.setCurrentRow(place := place_of_part(english))
        self._scroll_to_part(list(self._parts)[place])
        self._search.setFocus()

    def _scroll_to_part(self, part: str) -> None:
        self._put_caret(self._parts[part], px(10))

    def _put_caret(self, position: int, from_top: int) -> None:
        caret = QTextCursor(self.page.document())
        caret.setPosition(position)
        self.page.setTextCursor(caret)
        bar = self.page.verticalScrollBar()
        bar.setValue(bar.value() + self.page.cursorRect().top() - from_top)

    def _mark_part(self) -> None:
        position = self.page.textCursor().position()
        with QSignalBlocker(self.contents):
            self.contents.setCurrentRow(sum(start <= position for start in self._parts.values()) - 1)

    def _find_all(self, text: str) -> None:
        pattern = QRegularExpression(re.sub(r"\\?['’]", "['’]", QRegularExpression.escape(text.strip())))
        self._found, self._at = [], -1
        cursor = QTextCursor(self.page.document())
        while text.strip() and not (cursor := self.page.document().find(pattern, cursor)).isNull():
            self._found.append(cursor)
        self._show_next()

    def _show_next(self) -> None:
        self._at = (self._at + 1) % max(1, len(self._found))
        marks = []
        for index, cursor in enumerate(self._found):
            mark = QTextEdit.ExtraSelection()
            mark.cursor = cursor
            mark.format.setBackground(QColor(colors().accent if index == self._at else colors().lit))
            mark.format.setForeground(QColor(colors().on_accent if index == self._at else colors().ink))
            marks.append(mark)
        self.page.setExtraSelections(marks)
        if not self._found:
            self._count.setText(_("Nothing found") if self._search.text().strip() else "")
            announce(self, self._count.text())
            return
        self._count.setText(
            _("{place} of {total} · Enter finds the next", place=self._at + 1, total=len(self._found))
        )
        found = self._found[self._at]
        self._put_caret(found.selectionStart(), self.page.height() // 3)
        announce(self, self._count.text())

    def _read_next(self) -> None:
        self._show_next()
        if self._found:
            announce(self, self._found[self._at].block().text())


def show_help(parent: QWidget, actions: Sequence[Action], tab: TabKey | None, *, keys: bool) -> None:
    """Opens beside the window rather than over it, so the rules can stay up during play."""
    window = parent.window().findChild(HelpWindow) or HelpWindow(parent, actions)
    window.show()
    window.raise_()
    window.activateWindow()
    window.show_part("Keyboard" if keys else _PART_FOR_TAB[tab])
