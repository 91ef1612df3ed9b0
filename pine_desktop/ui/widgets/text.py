"""Labels, and the escapes that keep players' text from being read as markup."""

import html

from PySide6.QtCore import QCoreApplication, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QEnterEvent, QFont, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from pine_desktop.text import cut_short

_LONGEST_MENU_TEXT = 70
_STANDARD_KEYS = {"Ctrl+End": QKeySequence.StandardKey.MoveToEndOfDocument}  # a Mac uses an arrow


def tip(text: str) -> str:
    """Escapes text for a tooltip, which would otherwise render anything that looks like HTML."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def key_text(keys: str) -> str:
    """Keys such as "Ctrl+F", as this system names them."""
    sequence = QKeySequence(_STANDARD_KEYS[keys]) if keys in _STANDARD_KEYS else QKeySequence(keys)
    text = sequence.toString(QKeySequence.SequenceFormat.NativeText)
    # Only a Mac's key says Return, and there Qt gives its sign.
    old, new = (QCoreApplication.translate("QShortcut", name) for name in ("Return", "Enter"))
    return text.replace(old, new)


def one_line(text: str) -> str:
    return " ".join(text.split())


def menu_text(text: str) -> str:
    """Escapes text for a menu, which reads & as a mnemonic and a tab as the start of a shortcut."""
    return cut_short(one_line(text), _LONGEST_MENU_TEXT).replace("&", "&&")


def set_look(widget: QWidget, name: str, value: str) -> None:
    """Changes the `role` or `tone` that the style sheet styles a widget by."""
    if (widget.property(name) or "") != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):  # or else it has yet to be styled
            widget.style().unpolish(widget)
            widget.style().polish(widget)


def write_line(
    painter: QPainter, room: QRectF, text: str, font: QFont, color: str, *, right: bool = False
) -> int:
    """Elided to fit the room. Gives the width of what it wrote."""
    painter.setFont(font)
    painter.setPen(QColor(color))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
    side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | side, text)
    return painter.fontMetrics().horizontalAdvance(text)


class Label(QLabel):
    """Always plain text. Roles: title, heading, prose, strong, dim, small, caption."""

    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text.upper() if role == "caption" else text)
        if role:
            self.setProperty("role", role)
        if wrap:
            self.setWordWrap(True)
            self.setMinimumWidth(1)  # an unbroken word must not widen the window


class ElidedLabel(Label):
    """One line. If it does not fit it ends in an ellipsis, and its tooltip has the whole text."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()), self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setToolTip(tip(self.text()) if self.sizeHint().width() > self.width() else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(one_line(self.text()), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)
