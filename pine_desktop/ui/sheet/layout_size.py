"""How much room the sheet has, for its text size."""

from enum import Enum, auto

from PySide6.QtWidgets import QBoxLayout, QWidget

from pine_desktop.ui.theme import px


class LayoutSize(Enum):
    NARROW = auto()  # what stands side by side is stacked
    SNUG = auto()
    AMPLE = auto()

    @classmethod
    def of(cls, tab: QWidget) -> "LayoutSize":
        if tab.width() < px(750):
            return cls.NARROW
        # By the window's height, so that nothing jumps when the roll drawer opens.
        return cls.AMPLE if tab.width() >= px(900) and tab.window().height() >= px(680) else cls.SNUG

    @property
    def direction(self) -> QBoxLayout.Direction:
        return (
            QBoxLayout.Direction.TopToBottom
            if self is LayoutSize.NARROW
            else QBoxLayout.Direction.LeftToRight
        )
