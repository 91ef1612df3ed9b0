"""How much room the sheet has, for its text size."""

from enum import Enum, auto

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout

from pine_desktop.ui.theme import px


class Room(Enum):
    NARROW = auto()  # what stands side by side is stacked
    SNUG = auto()
    AMPLE = auto()

    @classmethod
    def within(cls, size: QSize) -> "Room":
        if size.width() < px(750):
            return cls.NARROW
        return cls.AMPLE if size.width() >= px(900) and size.height() >= px(590) else cls.SNUG

    @property
    def direction(self) -> QBoxLayout.Direction:
        return QBoxLayout.Direction.TopToBottom if self is Room.NARROW else QBoxLayout.Direction.LeftToRight
