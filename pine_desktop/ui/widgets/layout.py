"""Rows, columns, cards and a row that wraps."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
    QWidgetItem,
)

STRETCH = None
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
Margins = int | tuple[int, int, int, int]
W = TypeVar("W", bound=QWidget)

_UNLIMITED = 524_287  # the most that Qt lets a layout have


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
    """Adds or deletes widgets until the list has that many. Those that stay keep the focus."""
    while len(widgets) > count:
        spare = widgets.pop()
        spare.hide()
        layout.removeWidget(spare)
        spare.deleteLater()
    while len(widgets) < count:
        widgets.append(make())
        layout.addWidget(widgets[-1])


class _Part(NamedTuple):
    widget: QWidget
    wanted: QSize
    least: QSize


class Flow(QHBoxLayout):
    """A row of widgets that wraps. Qt keeps the items, since Python's wrappers of them would outlive them."""

    _known: list[_Part] | None = None

    def __init__(self, *widgets: QWidget, gap: int = 6) -> None:
        super().__init__()
        _fill(self, widgets, gap, 0)

    def invalidate(self) -> None:
        self._known = None
        super().invalidate()

    def _parts(self) -> list[_Part]:
        if self._known is None and (parent := self.parentWidget()):
            children = parent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
            shown = [each for each in children if self.indexOf(each) >= 0 and not each.isHidden()]
            items = {each: QWidgetItem(each) for each in sorted(shown, key=self.indexOf)}
            self._known = [_Part(each, item.sizeHint(), item.minimumSize()) for each, item in items.items()]
        return self._known or []

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return reduce(QSize.expandedTo, (part.least for part in self._parts()), QSize(0, 0))

    def maximumSize(self) -> QSize:
        return QSize(_UNLIMITED, _UNLIMITED)

    def setGeometry(self, rect: QRect) -> None:
        QLayout.setGeometry(self, rect)
        for widget, place in self._places(rect.width()):
            widget.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QWidget, QRect]]:
        places = []
        x = y = height = 0
        for widget, wanted, _ in self._parts():
            size = wanted.boundedTo(QSize(width, _UNLIMITED))
            if x and x + size.width() > width:
                x, y, height = 0, y + height + self.spacing(), 0
            places.append((widget, QRect(QPoint(x, y), size)))
            x, height = x + size.width() + self.spacing(), max(height, size.height())
        return places
