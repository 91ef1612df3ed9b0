"""One table's name, dice, rows and problems, all editable: on the tab and in the import preview."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from pine_desktop.moves.tables import Edit, Typing
from pine_desktop.rules.tables import edits as table_edit
from pine_desktop.rules.tables.mending import mend
from pine_desktop.rules.tables.table import Table
from pine_desktop.rules.values import LINE_LIMIT
from pine_desktop.translation import _, number
from pine_desktop.ui.tables.grid import Grid
from pine_desktop.ui.tables.header_fields import CommitField, NameField
from pine_desktop.ui.tables.rows import Apply
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, set_reason
from pine_desktop.ui.widgets.layout import STRETCH, Part, card, column, panel, row
from pine_desktop.ui.widgets.notices import announce, toast
from pine_desktop.ui.widgets.text import ElidedLabel, Label, key_text, set_look, tip

_MOST_SHOWN = 3
_MOST_IN_A_TIP = 30


def _first_few(problems: list[str], most: int) -> list[str]:
    return (
        [*problems[:most], _("And {count} more like these", count=number(len(problems) - most))]
        if problems[most + 1 :]
        else problems
    )


class TableEditor(QFrame):
    """Every change goes to `apply`, whose owner answers with `show_table`."""

    def __init__(
        self,
        apply: Apply,
        is_name_free: Callable[[str], bool],
        *,
        above_name: Sequence[Part] = (),
        beside_name: Sequence[Part] = (),
        below_name: Sequence[Part] = (),
        below_rows: Sequence[Part] = (),
    ) -> None:
        super().__init__()
        self._apply, self._is_name_free = apply, is_name_free
        self._table: Table | None = None
        self._range_problems: list[str] = []
        self._added_at = 0
        self.grid = Grid(apply)
        self.name = NameField(self._rename, self._can_be_named, self.grid)
        self.dice = CommitField(_("Dice"), "", self._change_dice, self.grid)
        self.dice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        set_reason(self.dice, "", _("Any dice: d6, 2d6, d66, d666, d20, d100, d7"))
        set_look(self.name, "tone", "bare")
        self._problems = Label(wrap=True)
        self._mend = Button(
            _("Mend"), self._mend_ranges, hint=_("Close the gaps and overlaps, moving as little as possible")
        )
        self._spread = Button(
            _("Share evenly"),
            partial(self.change, table_edit.shared_evenly),
            hint=_("Number the rows afresh, with an equal share of the rolls each"),
        )
        self._warning = card(row((self._problems, 1), self._mend, self._spread, gap=6, margins=(10, 5, 6, 5)))
        set_look(self._warning, "tone", "mixed")
        add = Button(
            _("+ Add a row"),
            self._add_row,
            "link",
            hint=_("Or press {key} among the rows", key=key_text("Shift+Return")),
        )
        self._remove = Button(
            _("Remove"),
            self._remove_rows,
            "link",
            hint=_("Remove the chosen rows. Or press {key}", key=key_text("Backspace")),
        )
        self._remove.setAccessibleName(_("Remove the chosen rows"))
        hint = _("{table} and {dice} are rolled", table=f"{{{_('Table')}}}", dice="{2d6}")
        self._hint = ElidedLabel(hint, "small")
        self._hint.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._row_buttons = row(add, self._remove, *below_rows, gap=2)
        self.footer = panel(row(self._row_buttons, STRETCH, (self._hint, 1000), 4, gap=2))
        self.setProperty("role", "card")
        self.setLayout(
            column(
                *above_name,
                row((self.name, 1), self.dice, *beside_name, gap=6),
                *below_name,
                (self.grid, 1),
                self._warning,
                self.footer,
                gap=4,
                margins=(12, 10, 12, 6),
            )
        )
        self.grid.row_wanted.connect(self._add_row)
        self.grid.removal_wanted.connect(self._remove_rows)
        self.grid.selectionModel().selectionChanged.connect(self._offer_removal)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Half a hint is no use, so it shows whole or not at all."""
        super().resizeEvent(event)
        wanted = self._row_buttons.sizeHint().width() + self._hint.sizeHint().width()
        self._hint.setVisible(wanted + px(36) <= self.width())

    def show_table(
        self, table: Table, tables: Mapping[str, Table], problems: Sequence[str], *, afresh: bool
    ) -> None:
        """`tables` are those it can call; it finds range problems itself. `afresh` is for another table."""
        self.grid.cells.tables = tables
        if afresh or table is not self._table:
            self._table = table
            self.grid.show_table(table, afresh=afresh)
            self._range_problems = self.grid.rows.covered.problems(table.dice)
        self.name.show_value(table.name)
        self.dice.show_value(table.dice)
        problems = [*_first_few(self._range_problems, _MOST_SHOWN), *problems]
        said = " ".join(problem if problem.endswith((".", ".”")) else f"{problem}." for problem in problems)
        if said != self._problems.text() and not afresh:
            announce(self, said or _("The table has no problems now."))
        self._problems.setText(said)
        self.grid.setAccessibleDescription(said)
        is_cut = len(self._range_problems) > _MOST_SHOWN
        in_full = "\n".join(_first_few(self._range_problems, _MOST_IN_A_TIP))
        self._problems.setToolTip(tip(in_full if is_cut else ""))
        self._warning.setVisible(bool(problems))
        self._mend.setVisible(bool(self._range_problems))
        self._spread.setVisible(bool(self._range_problems and table.rows))
        self._offer_removal()
        self.fit_text_size()

    def fit_text_size(self) -> None:
        self.dice.setFixedWidth(min(px(150), max(px(64), px(9) * len(self.dice.text()) + px(20))))
        self.grid.fit_columns()

    def finish(self) -> bool:
        """Uses whatever is still being typed. False if the name or the dice were refused."""
        self.grid.cells.finish()
        return all([self.name.commit(), self.dice.commit()])

    def change(self, edit: Edit) -> bool:
        self.finish()
        return self._apply(edit, None)

    def _can_be_named(self, name: str) -> bool:
        is_legal = name.strip() and len(name) <= LINE_LIMIT and "{" not in name and "}" not in name
        return bool(is_legal) and self._is_name_free(name)

    def _rename(self, name: str) -> bool:
        before = self._table.name if self._table else ""
        return self._apply(lambda table: table.replace(name=name), Typing("table name", before, name.strip()))

    def _change_dice(self, dice: str) -> bool:
        is_changed = self._apply(partial(table_edit.with_dice, dice=dice), None)
        if is_changed:
            self.grid.go_to(0)
        return is_changed

    def _mend_ranges(self) -> None:
        if self.change(mend):
            self.grid.setFocus()

    def _with_new_row(self, table: Table) -> Table:
        after = self.grid.current_row if self.grid.current_row >= 0 else len(table.rows) - 1
        table, self._added_at = table_edit.with_new_row(table, after)
        return table

    def _add_row(self) -> None:
        self.finish()
        before = self._table
        if before and self.change(self._with_new_row) and self._table:
            if before.formula.digits and not self._table.formula.digits:
                toast(
                    self,
                    _(
                        "A {before} has no room for another row, so this is now a {after}.",
                        before=before.dice,
                        after=self._table.dice,
                    ),
                )
            self.grid.write_in(self._added_at)

    def _remove_rows(self) -> None:
        if chosen := self.grid.chosen_rows():
            self.change(partial(table_edit.without_rows, indexes=chosen))

    def _offer_removal(self) -> None:
        self._remove.set_reason("" if self.grid.selectionModel().hasSelection() else _("Choose a row first."))
