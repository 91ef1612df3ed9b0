"""A table's rows as a Qt model: roll, result and chance."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from pine_desktop.importing.rolls import parse_roll, span_on
from pine_desktop.moves.tables import Edit, Typing
from pine_desktop.rules.dice.formula import ways
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.edits import with_span, with_text
from pine_desktop.rules.tables.table import Coverage, Table, coverage, span_text
from pine_desktop.translation import _
from pine_desktop.ui.rolling.results import chance_text

Index = QModelIndex | QPersistentModelIndex
Apply = Callable[[Edit, Typing | None], bool]  # False if the edit was refused

ROLL, RESULT, CHANCE = range(3)
ROOT = QModelIndex()
_HEADINGS = (_("Roll"), _("Result"), _("Chance"))
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole)
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable


def _with_typed_roll(table: Table, index: int, typed: str) -> Table:
    if (roll := parse_roll(typed.strip())) is None:
        raise Refusal(_("“{text}” is not a roll. Type a number, or a range such as 3-5.", text=typed[:40]))
    return with_span(table, index, span_on(roll, list(ways(table.formula))))


class RowsModel(QAbstractTableModel):
    def __init__(self, parent: QObject, apply: Apply) -> None:
        super().__init__(parent)
        self.table: Table | None = None
        self.lit: int | None = None  # the row just rolled
        self.visit: object = None  # stands for the cell that is open for typing
        self._apply = apply
        self._count = 0
        self.covered = Coverage((), (), {}, [], [], [], [])
        self._heaviest = 1

    def show_table(self, table: Table, *, afresh: bool) -> None:
        """Unless it is another table or has gained or lost rows, a cell being edited stays open."""
        afresh = afresh or len(table.rows) != self._count
        if afresh:
            self.beginResetModel()
        self.table, self._count, self.covered = table, len(table.rows), coverage(table)
        self._heaviest = max(self.covered.weights, default=0) or 1
        if afresh:
            self.endResetModel()
        elif self._count:
            self.dataChanged.emit(self.index(0, ROLL), self.index(self._count - 1, CHANCE))

    @property
    def has_equal_chances(self) -> bool:
        return len(set(self.covered.weights)) < 2

    def share(self, row: int) -> float:
        """The row's chance beside the likeliest row's."""
        return self.covered.weights[row] / self._heaviest

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignLeft if section == RESULT else Qt.AlignmentFlag.AlignRight
            return side | Qt.AlignmentFlag.AlignVCenter
        return _HEADINGS[section] if role == Qt.ItemDataRole.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FIXED if index.column() == CHANCE else _EDITABLE

    def text(self, row: int, column: int) -> str:
        assert self.table
        if column == RESULT:
            return self.table.rows[row].text
        if column == ROLL:
            return span_text(self.table.rows[row].min, self.table.rows[row].max)
        return chance_text(chance) if (chance := self.covered.chance(row)) else _("never")

    def data(self, index: Index, role: int = 0) -> object:
        if role in _TEXT_ROLES:
            return self.text(index.row(), index.column())
        return (
            _("Just rolled")
            if role == Qt.ItemDataRole.AccessibleDescriptionRole and index.row() == self.lit
            else None
        )

    def setData(self, index: Index, value: str, role: int = 0) -> bool:
        if value == self.text(index.row(), index.column()):
            return True
        if index.column() == ROLL:
            return self._apply(partial(_with_typed_roll, index=index.row(), typed=value), None)
        typing = Typing(self.visit, self.text(index.row(), RESULT), value) if self.visit else None
        return self._apply(partial(with_text, index=index.row(), text=value), typing)
