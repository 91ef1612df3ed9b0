"""The two papers."""

from enum import StrEnum

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

from pine_desktop.translation import pgettext

_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "PR", "SV", "VE")


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @classmethod
    def chosen(cls, name: str | None) -> "Paper":
        """The paper of that name, or else the locale's."""
        if name in list(cls):
            return cls(name)
        country = QLocale.territoryToCode(QLocale().territory())
        return cls.LETTER if country in _LETTER_COUNTRIES else cls.A4

    @property
    def label(self) -> str:
        return "A4" if self is Paper.A4 else pgettext("paper size", "Letter")

    @property
    def page_size(self) -> QPageSize:
        return QPageSize(QPageSize.PageSizeId.A4 if self is Paper.A4 else QPageSize.PageSizeId.Letter)

    @property
    def width(self) -> int:
        """In points, like every length on a page."""
        return self.page_size.sizePoints().width()

    @property
    def height(self) -> int:
        return self.page_size.sizePoints().height()
