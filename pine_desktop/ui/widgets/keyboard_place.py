"""Puts the keyboard back where it was, after a screen has been built anew."""

from typing import NamedTuple, Protocol, Self, runtime_checkable

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QScrollArea, QTabBar, QTableView, QWidget

from pine_desktop.journal.caret_mark import CaretMark
from pine_desktop.journal.keystroke import Keystroke
from pine_desktop.text import to_units
from pine_desktop.ui.widgets.fields import LineField, ProseField


def _parents(widget: QWidget) -> list[QWidget]:
    parent = widget.parentWidget()
    return [parent, *_parents(parent)] if parent else []


def would_lose_input(widget: QWidget | None) -> bool:
    """Whether it takes typing that a rebuild would cut off: in a grid, or as text that is not yet stored."""
    if widget and any(isinstance(each, QTableView) for each in (widget, *_parents(widget))):
        return True
    return isinstance(widget, LineField | ProseField) and not widget.is_bound


class _Caret(NamedTuple):
    """A field's text and selection, with positions in UTF-16 units as Qt counts them."""

    text: str
    anchor: int
    position: int

    @classmethod
    def of(cls, field: LineField | ProseField) -> Self:
        if isinstance(field, ProseField):
            return cls(field.text(), field.textCursor().anchor(), field.textCursor().position())
        position, start = field.cursorPosition(), field.selectionStart()
        return cls(field.text(), position if start < 0 else start + field.selectionEnd() - position, position)

    def put_in(self, field: LineField | ProseField) -> None:
        anchor, position = self.anchor, self.position
        if field.text() != self.text:  # the selection might now hold other words
            anchor = position = self._position_in(field.text())
        if isinstance(field, LineField):
            field.setSelection(anchor, position - anchor)
        else:
            cursor = field.textCursor()
            cursor.setPosition(anchor)
            cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
            field.setTextCursor(cursor)

    def _position_in(self, text: str) -> int:
        """Before the change it keeps its distance from the start, and otherwise from the end."""
        change = Keystroke.between(self.text, text)
        from_end = to_units(self.text, len(self.text)) - self.position
        if from_end and self.position <= to_units(text, change.start):
            return self.position
        return max(to_units(text, len(text)) - from_end, to_units(text, change.start + len(change.inserted)))


@runtime_checkable
class _Editor(Protocol):
    def caret_mark(self) -> CaretMark: ...

    def go_to_mark(self, mark: CaretMark) -> None: ...


def _namesakes(screen: QWidget, kind: type[QWidget], name: str) -> list[QWidget]:
    found = screen.findChildren(kind)
    return [each for each in found if each.accessibleName() == name and each.isVisibleTo(screen)]


class KeyboardPlace(NamedTuple):
    """The focused widget, known by its class and accessible name, and the tabs that lead to it."""

    tabs: dict[str, int]  # each tab bar's index, by its accessible name
    kind: type[QWidget]
    name: str
    number: int  # among the visible widgets of that class and name
    caret: _Caret | None  # for a field
    mark: CaretMark | None  # for an editor

    @classmethod
    def within(cls, screen: QWidget) -> Self | None:
        if (widget := screen.focusWidget()) is None:
            return None
        tabs = {bar.accessibleName(): bar.currentIndex() for bar in screen.findChildren(QTabBar)}
        kind, name = type(widget), widget.accessibleName()
        namesakes = _namesakes(screen, kind, name)
        caret = _Caret.of(widget) if isinstance(widget, LineField | ProseField) else None
        return cls(
            tabs,
            kind,
            name,
            namesakes.index(widget) if widget in namesakes else 0,
            caret,
            widget.caret_mark() if isinstance(widget, _Editor) else None,
        )

    def restore(self, screen: QWidget) -> None:
        """If the widget is gone the screen itself takes the keyboard, so that keys land in no other field."""
        for bar in screen.findChildren(QTabBar):
            bar.setCurrentIndex(self.tabs.get(bar.accessibleName(), bar.currentIndex()))
        QApplication.sendPostedEvents()  # new widgets are shown and laid out by posted events
        widget = next(iter(_namesakes(screen, self.kind, self.name)[self.number :]), screen)
        widget.setFocus()
        if self.caret and isinstance(widget, LineField | ProseField):
            self.caret.put_in(widget)
        if self.mark and isinstance(widget, _Editor):
            widget.go_to_mark(self.mark)
        for parent in _parents(widget):
            if isinstance(parent, QScrollArea):
                parent.ensureWidgetVisible(widget)
