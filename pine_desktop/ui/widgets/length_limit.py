"""Refuses overlong text before Qt lays it out, which for a few megabytes takes a gigabyte of memory."""

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from pine_desktop.text import to_units
from pine_desktop.translation import _, number
from pine_desktop.ui.widgets.notices import toast

# Qt takes quadratic time to undo a refused paste: 0.1 s for this many, so it is given no more.
_MOST_UNITS_READ = 50_000


def tell_too_long(field: QWidget, length: int, limit: int) -> None:
    toast(
        field,
        _(
            "That text has {length} characters, and the limit here is {limit}.",
            length=number(length),
            limit=number(limit),
        ),
    )


class LineLimit(QValidator):
    """Makes a line edit take back, whole, any edit that passes the limit, and tells the player."""

    def __init__(self, field: QLineEdit, limit: int) -> None:
        super().__init__(field)
        self.limit = limit
        self._field = field
        self._refused_length: int | None = None  # None if Qt cut the text before it could be counted
        field.setMaxLength(_MOST_UNITS_READ)
        field.setValidator(self)
        field.inputRejected.connect(self._tell)

    def validate(self, text: str, position: int) -> QValidator.State:
        if len(text) <= self.limit:
            return QValidator.State.Acceptable
        self._refused_length = len(text) if to_units(text, len(text)) < _MOST_UNITS_READ - 1 else None
        return QValidator.State.Invalid

    def _tell(self) -> None:
        if self._refused_length is None:
            toast(
                self._field,
                _(
                    "That text is far too long: the limit here is {limit} characters.",
                    limit=number(self.limit),
                ),
            )
        else:
            tell_too_long(self._field, self._refused_length, self.limit)
