"""The manual's window: one page at a time, with its pictures and links, and a search of them all."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QUrl
from PySide6.QtGui import QColor, QImage, QKeySequence, QResizeEvent, QTextBlock, QTextCursor, QTextDocument
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTextBrowser, QTextEdit, QWidget

from pine_desktop.drawing.fonts import sans
from pine_desktop.text import folded, matched_spans, to_units
from pine_desktop.translation import _, ngettext, pgettext
from pine_desktop.ui.help.manual_pages import (
    FIRST_PAGE,
    FOLDER,
    anchor,
    page_titles,
    read_page,
    sections_with,
)
from pine_desktop.ui.help.viewer import style_page
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label

_LINK = Qt.ItemDataRole.UserRole


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _selection(document: QTextDocument, start: int, end: int) -> QTextCursor:
    cursor = QTextCursor(document)
    cursor.setPosition(start)
    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _fill(document: QTextDocument, page: str) -> None:
    # The help's largest heading is the second level, and a screen reader finds a picture by its caption.
    text = re.sub(r"^(#+ )", r"#\1", read_page(page), flags=re.MULTILINE)
    text = text.replace("\\|", "|")  # GitHub needs the backslash in a table's code, and Qt would show it
    document.setMarkdown(re.sub(r"(?m)^!\[(.+?)\]\(.+?\)", r"\g<0>\n\n*\1*", text))
    editing = QTextCursor(document)
    editing.beginEditBlock()  # or the page is laid out again after each change
    style_page(document)
    for block in _blocks(document):
        for span in block.textFormats():
            start, style = block.position() + span.start, span.format
            cursor = _selection(document, start, start + span.length)
            if style.isImageFormat():
                layout = block.blockFormat()
                layout.setLineHeight(0, layout.LineHeightTypes.SingleHeight.value)
                cursor.setBlockFormat(layout)
            elif style.isAnchor():
                style.setForeground(QColor(colors().accent))
                style.setFontUnderline(True)
            elif style.fontFixedPitch():
                style.setFont(sans(px(15)))
                style.setBackground(QColor(colors().soft))
            cursor.setCharFormat(style)
    editing.endEditBlock()


class _Page(QTextBrowser):
    def fit_pictures(self) -> None:
        """Scales them to the page's width, which Qt by itself does jaggedly."""
        document, ratio = self.document(), self.devicePixelRatio()
        room = max(self.viewport().width() - 2 * document.documentMargin(), 1)
        for name in {each.toImageFormat().name() for each in document.allFormats() if each.isImageFormat()}:
            picture = QImage(str(FOLDER / name))
            width = int(min(room, px(picture.width())) * ratio)
            picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
        document.markContentsDirty(0, document.characterCount())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.fit_pictures()
        super().resizeEvent(event)


class ManualWindow(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Manual"))
        self.page_name = FIRST_PAGE
        self._left: list[tuple[str, int]] = []  # each page that was left, and how far it was scrolled
        self._terms: list[str] = []
        self.page = _Page(openLinks=False, searchPaths=[str(FOLDER)])
        self.page.setUndoRedoEnabled(False)
        self.page.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        # With a caret, which is how a screen reader goes through a text.
        self.page.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextBrowserInteraction | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.page.setAccessibleName(_("Manual"))
        self.page.setProperty("role", "prose")
        self.page.document().setDocumentMargin(px(16))
        self.page.anchorClicked.connect(self._follow_url)
        self.contents = QListWidget()
        self.contents.setAccessibleName(_("Contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.currentItemChanged.connect(self._follow_item)
        self._search = LineField(_("Search the manual"), _("Search the manual"))
        self._search.typed.connect(self._list)
        self._search.returnPressed.connect(self._show_next)
        for widget in (self._search, self.contents):
            widget.setFixedWidth(px(220))
        self._count = Label(role="dim")
        self._back = Button(pgettext("to the page before", "Back"), self._go_back)
        self.addAction("", QKeySequence(QKeySequence.StandardKey.Back), self._go_back)
        body = row(column(self._search, (self.contents, 1)), (self.page, 1), gap=12)
        buttons = (self._count, 12, self._back, Button(_("Close"), self.accept))
        self.arrange((body, 1), buttons=buttons, width=1100, height=680)
        self._list("")
        self._open(FIRST_PAGE)

    def follow(self, link: str) -> None:
        page, _sign, wanted = link.partition("#")
        self._left.append((self.page_name, self.page.verticalScrollBar().value()))
        self._open(page or self.page_name)
        for block in _blocks(self.page.document()):
            if block.blockFormat().headingLevel() and anchor(block.text()) == wanted:
                self.page.setTextCursor(QTextCursor(block))
                bar = self.page.verticalScrollBar()
                bar.setValue(bar.value() + self.page.cursorRect().top() - px(10))
                break
        announce(self, self.page.textCursor().block().text())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.isVisible():  # the theme or the text size
            self._open(self.page_name, self.page.verticalScrollBar().value())

    def _follow_url(self, url: QUrl) -> None:
        self.follow(url.toString())

    def _follow_item(self, item: QListWidgetItem | None) -> None:
        if item:
            self.follow(item.data(_LINK))

    def _go_back(self) -> None:
        if self._left:
            self._open(*self._left.pop())

    def _open(self, page: str, scroll: int = 0) -> None:
        self.page_name = page
        _fill(self.page.document(), page)
        self.page.fit_pictures()
        self.page.moveCursor(QTextCursor.MoveOperation.End)  # Qt lays a page out only as far as it must
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self.page.verticalScrollBar().setValue(scroll)
        self._back.set_reason("" if self._left else _("There is no page to go back to."))
        self._mark()

    def _mark(self) -> None:
        """Marks the words searched for or, with none, the open page's line in the contents."""
        document, marks = self.page.document(), []
        for block in _blocks(document):
            for span in matched_spans(block.text(), self._terms):
                mark = QTextEdit.ExtraSelection()
                start, end = (block.position() + to_units(block.text(), place) for place in span)
                mark.cursor = _selection(document, start, end)
                mark.format.setBackground(QColor(colors().lit))
                mark.format.setForeground(QColor(colors().ink))
                marks.append(mark)
        self.page.setExtraSelections(marks)
        if not self._terms:
            with QSignalBlocker(self.contents):
                self.contents.setCurrentRow(list(page_titles()).index(self.page_name))

    def _list(self, query: str) -> None:
        """Lists the pages, or the sections that hold every word of the query."""
        self._terms = folded(query).split()
        lines, count = page_titles(), ""
        if self._terms:
            lines = {section.link: section.heading for section in sections_with(self._terms)}
            count = ngettext("{count} section found", "{count} sections found", len(lines))
            announce(self, count)
        self._count.setText(count)
        with QSignalBlocker(self.contents):
            self.contents.clear()
            for link, title in lines.items():
                QListWidgetItem(title, self.contents).setData(_LINK, link)
        self._mark()

    def _show_next(self) -> None:
        if self._terms and self.contents.count():
            self.contents.setCurrentRow((self.contents.currentRow() + 1) % self.contents.count())


def show_manual(parent: QWidget) -> None:
    """Opens beside the window rather than over it, so that its steps can be followed."""
    window = parent.window().findChild(ManualWindow) or ManualWindow(parent)
    window.show()
    window.raise_()
    window.activateWindow()
