"""A column of rows that builds only the first few of a long list."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from pine_desktop.translation import _, number
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, column, keep_count, row

Item = TypeVar("Item")
Row = TypeVar("Row", bound=QWidget)

_PAGE = 12


class PagedRows(QWidget, Generic[Item, Row]):
    def __init__(self, make: Callable[[], Row], draw: Callable[[Row, Item], None]) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._make, self._draw = make, draw
        self._items: Sequence[Item] = ()
        self._most = _PAGE
        self._column = column(gap=0)
        self._more = Button(on_click=self._show_more, role="link")
        self.setLayout(column(self._column, row(self._more, STRETCH), gap=0))

    def show_items(self, items: Sequence[Item]) -> None:
        self._items, shown = items, items[: self._most]
        keep_count(self.rows, len(shown), self._column, self._make)
        for item_row, item in zip(self.rows, shown, strict=True):
            self._draw(item_row, item)
        self._more.set_text(_("{count} more…", count=number(len(items) - len(shown))))
        self._more.setVisible(len(shown) < len(items))
        if not items:
            self._most = _PAGE

    def _show_more(self) -> None:
        self._most += max(_PAGE, self._most // 2)
        self.show_items(self._items)
