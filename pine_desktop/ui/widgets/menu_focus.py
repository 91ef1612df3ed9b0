"""Keeps Orca with the keyboard around a pop-up menu.

As one opens and closes, Qt reports that the window became active, and nothing after that. Orca then takes
the window itself to have the keyboard, and says nothing more of the text that is being written.
"""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QFocusEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

_AFTER_QTS_REPORT_MS = 50


class MenuFocus(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_QTS_REPORT_MS)
        self._soon.timeout.connect(self._report_focus)
        if sys.platform == "linux" and isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._watch)

    def _watch(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and QAccessible.isActive():
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.reason() is Qt.FocusReason.PopupFocusReason:
            self._soon.start()
        return False

    def _report_focus(self) -> None:
        if widget := QApplication.activePopupWidget() or QApplication.focusWidget():
            event = QAccessibleEvent(widget, QAccessible.Event.Focus)
            if isinstance(widget, QMenu) and (action := widget.activeAction()):
                event.setChild(widget.actions().index(action))
            QAccessible.updateAccessibility(event)
