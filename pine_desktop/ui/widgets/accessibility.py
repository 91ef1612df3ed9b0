"""Sets the role and name that a screen reader announces for a widget."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QAccessibleWidget, QStackedWidget, QWidget
from shiboken6 import isValid

# On entering a Grouping, Orca reads out every label in it. Of a Form it says only the name.
_GROUP_ROLE = QAccessible.Role.Form if sys.platform == "linux" else QAccessible.Role.Grouping

# Qt deletes each interface with its widget. This list keeps Python from freeing it sooner.
_interfaces: list[QAccessibleWidget] = []


class _Role(QObject):
    """Qt files an interface under the widget's meta-object, which PySide replaces whenever one of the
    widget's methods is first connected to a signal. So the role is looked at again as the widget is seen."""

    def __init__(self, widget: QWidget, role: QAccessible.Role) -> None:
        super().__init__(widget)
        self._role = role
        widget.installEventFilter(self)
        _register(widget, role)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QShowEvent | QPaintEvent) and isinstance(watched, QWidget):
            _register(watched, self._role)
            if isinstance(event, QShowEvent):
                _silence_stacks_around(watched)
        return False


def _register(widget: QWidget, role: QAccessible.Role) -> None:
    current = QAccessible.queryAccessibleInterface(widget)
    if current.role() is not role:
        QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(current))
        _interfaces[:] = [*filter(isValid, _interfaces), QAccessibleWidget(widget, role)]
        QAccessible.registerAccessibleInterface(_interfaces[-1])


def _silence_stacks_around(widget: QWidget) -> None:
    """Gives the enclosing stacks a silent role, or Orca says "layered pane" for each."""
    while parent := widget.parentWidget():
        if isinstance(parent, QStackedWidget):
            _register(parent, QAccessible.Role.Client)
        widget = parent


def set_role(widget: QWidget, role: QAccessible.Role, name: str) -> None:
    """Qt calls a plain widget a Client or a Border, and macOS skips both. A later call changes the name."""
    if not widget.findChild(_Role, options=Qt.FindChildOption.FindDirectChildrenOnly):
        _Role(widget, role)
    widget.setAccessibleName(name)


def name_group(widget: QWidget, name: str) -> None:
    """In place of `setAccessibleName`, for a widget that holds others."""
    set_role(widget, _GROUP_ROLE, name)


def name_picture(widget: QWidget, name: str) -> None:
    """In place of `setAccessibleName`, for a widget that paints itself and is no control."""
    set_role(widget, QAccessible.Role.Graphic, name)
