"""Rows, columns, cards and a row that wraps."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

STRETCH = None
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
Margins = int | tuple[int, int, int, int]
W = TypeVar("W", bound=QWidget)


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], gap: int, margins: Margins) -> None:
    layout.setSpacing(gap)
    layout.setContentsMargins(*(margins if isinstance(margins, tuple) else (margins,) * 4))
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)


def row(*parts: Part, gap: int = 8, margins: Margins = 0) -> QHBoxLayout:
    """Parts are widgets, layouts, (part, stretch) pairs, spaces in pixels, or STRETCH."""
    layout = QHBoxLayout()
    _fill(layout, parts, gap, margins)
    return layout


def column(*parts: Part, gap: int = 8, margins: Margins = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, gap, margins)
    return layout


def panel(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    if role:
        frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def card(layout: QLayout) -> QFrame:
    """Give it a `tone` of chosen, good, mixed, bad or bare with `set_look`."""
    return panel(layout, "card")


def rule(*, upright: bool = False) -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    line.setFixedWidth(1) if upright else line.setFixedHeight(1)
    return line


def scrolled(layout: QLayout) -> QScrollArea:
    """Scrolls only when the window is too small, or the text too large, for the layout."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(panel(layout, "scrolled"))
    return area


def keep_count(widgets: list[W], count: int, layout: QBoxLayout, make: Callable[[], W]) -> None:
    """Grows or trims a list of like widgets. Those that stay keep the keyboard's focus."""
    while len(widgets) > count:
        spare = widgets.pop()
        spare.hide()
        layout.removeWidget(spare)
        spare.deleteLater()
    while len(widgets) < count:
        widgets.append(make())
        layout.addWidget(widgets[-1])


class Flow(QLayout):
    """A row that wraps."""

    def __init__(self, *widgets: QWidget, gap: int = 6) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places = []
        x = y = height = 0
        for item in self._items:
            if not item.isEmpty():
                size = item.sizeHint().boundedTo(QSize(width, 9999))
                if x and x + size.width() > width:
                    x, y, height = 0, y + height + self._gap, 0
                places.append((item, QRect(QPoint(x, y), size)))
                x, height = x + size.width() + self._gap, max(height, size.height())
        return places
