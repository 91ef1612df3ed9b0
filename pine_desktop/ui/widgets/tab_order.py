"""Tab follows the layouts, in reading order. Qt's own order is that of creation, which cards break."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def _laid_out(layout: QLayout | None, widgets: list[QWidget]) -> Iterator[QWidget]:
    """Asks each part for its index: the wrappers that `itemAt` gives outlive their items, and crash later."""
    if layout is not None:
        inner = layout.findChildren(QLayout, options=Qt.FindChildOption.FindDirectChildrenOnly)
        parts: dict[int, QWidget | QLayout] = {layout.indexOf(widget): widget for widget in widgets}
        parts.update((layout.indexOf(each), each) for each in inner)
        for part in (parts[index] for index in sorted(parts) if index >= 0):
            yield from _laid_out(part, widgets) if isinstance(part, QLayout) else [part]


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    if not widget.isVisible() or not widget.isEnabled():
        return
    if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy():
        yield widget
    children = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    inner = (
        [widget.widget()]
        if isinstance(widget, QScrollArea)
        else [*_laid_out(widget.layout(), children), *children]
    )
    for child in dict.fromkeys(inner):
        if child and not child.isWindow():
            yield from tab_stops(child)


def move_focus(window: QWidget, *, forward: bool) -> bool:
    """For a window's `focusNextPrevChild`."""
    stops = list(tab_stops(window))[:: 1 if forward else -1]
    if not stops:
        return False
    here: QWidget | None = window.focusWidget()
    if here in stops:
        target = stops[(stops.index(here) + 1) % len(stops)]
    else:  # a whole page has the focus, or what had it is going away
        while here and not any(map(here.isAncestorOf, stops)):
            here = here.parentWidget()
        target = next(stop for stop in stops if (here or window).isAncestorOf(stop))
    target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    parent = target.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(target)
        parent = parent.parentWidget()
    return True


def has_keyboard(widget: QWidget) -> bool:
    """Whether it or anything inside it has the focus of its window."""
    focus = widget.window().focusWidget()
    return focus is not None and widget.isAncestorOf(focus)
