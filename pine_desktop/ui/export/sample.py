"""The first lines of an export, so that each choice shows what it does."""

from itertools import islice

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextEdit, QWidget

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.drawing.portraits import stored_image
from pine_desktop.exporting.edition import Edition
from pine_desktop.exporting.picture_files import PictureFiles
from pine_desktop.exporting.text_export import Format, text_parts
from pine_desktop.translation import _
from pine_desktop.ui.theme import px

_PARTS, _CHARACTERS = 40, 6_000


class Sample(QTextEdit):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._files = PictureFiles()
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(px(10))
        self.setAccessibleName(_("How it begins"))

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Only the export's own pictures, and small."""
        figure = self._files.figures.get(QUrl(name).fileName())
        image = stored_image(figure.stored.decode()) if figure else None
        smooth = Qt.TransformationMode.SmoothTransformation
        return image and image.scaled(px(200), px(110), Qt.AspectRatioMode.KeepAspectRatio, smooth)

    def show_start(self, edition: Edition, chosen: Format) -> None:
        """Markdown and Lonelog are shown as they are written, and the others as they are read."""
        self._files = PictureFiles()
        parts = text_parts(edition, chosen if chosen is Format.LONELOG else Format.MARKDOWN, self._files)
        text, document = "".join(islice(parts, _PARTS))[:_CHARACTERS], self.document()
        if chosen in (Format.MARKDOWN, Format.LONELOG):
            document.setDefaultFont(sans(px(13)))
            document.setPlainText(text)
        else:
            document.setDefaultFont(serif(px(14)))
            document.setMarkdown(text, QTextDocument.MarkdownFeature.MarkdownDialectCommonMark)
            spacing, everything = QTextBlockFormat(), QTextCursor(document)
            spacing.setBottomMargin(px(6))
            everything.select(QTextCursor.SelectionType.Document)
            everything.mergeBlockFormat(spacing)
        self.moveCursor(QTextCursor.MoveOperation.Start)
