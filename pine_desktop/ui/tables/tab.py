"""The Tables tab: the game's tables, the chosen one's rows, and its rolls."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QBoxLayout, QMenu

from pine_desktop.rules.entries import TableEntry
from pine_desktop.rules.game import table_key
from pine_desktop.rules.moves import oracles, tables
from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.table import CastKind, Table, coverage
from pine_desktop.rules.table_calls import call_problems, some_of, users_of
from pine_desktop.rules.text import counted, dotted
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.tables.cells import ENTER_KEYS
from pine_desktop.ui.tables.editor import TableEditor
from pine_desktop.ui.tables.library import Library
from pine_desktop.ui.tables.results import Results
from pine_desktop.ui.tables.rows import RESULT
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.layout import row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import ElidedLabel

_YIELDS: dict[CastKind | None, str] = {
    "person": "Results are people, for the cast",
    "place": "Results are places, for the cast",
    "clue": "Results are clues",
    None: "Results are none of these",
}


def _table_to_show(old: tuple[Table, ...], new: tuple[Table, ...], shown: Table) -> Table:
    """Follows a change, so that a move or its undoing is always in view."""
    before = {table.name: table for table in old}
    added = [table for table in new if table.name not in before]
    changed = [table for table in new if before.get(table.name) is not table]
    same = [table for table in new if table.name == shown.name]
    place = next(place for place, table in enumerate(old) if table is shown)
    candidates = added or [table for table in same if table is not shown] or changed or same
    return candidates[0] if candidates else new[min(place, len(new) - 1)]


def _row_rolled(table: Table, entry: TableEntry) -> int | None:
    if entry.throw is None:
        return next((index for index, row in enumerate(table.rows) if row.text == entry.text), None)
    return coverage(table).winners.get(table.formula.total(entry.throw.faces))


class TablesTab(Tab):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._game = controller.state.game
        self._table = self._game.tables[0]
        self._lit: tuple[TableEntry, Table, int | None] | None = None
        self._is_editing = False
        self._uses = ElidedLabel(role="small")
        more = Picker("More", self._fill_more)
        more.setAccessibleName("More for this table")
        self.editor = TableEditor(self._apply, beside_name=[more], below_name=[row(6, self._uses, gap=0)])
        self.results = Results(controller, self._roll)
        self._makers = row(
            (Button("New table", self._new), 1), (Picker("Import", self._fill_import), 1), gap=6
        )
        self._library = Library(
            self._makers,
            Button("Edit the game…", self._edit_game, hint="Its title, abilities, nemeses, plots and oracle"),
        )
        self._search, self._shelf = self._library.search, self._library.shelf
        self._body = row((self.editor, 1), self.results, gap=10)
        self.setLayout(row(self._library, (self._body, 1), gap=10))
        self.setAcceptDrops(True)

        self._library.chosen.connect(self._choose)
        self._search.changed.connect(self._mark_matches)
        self._search.returnPressed.connect(self._next_match)
        self._shelf.entered.connect(self._roll)
        controller.landed.connect(self._light_roll)
        self._show(self._table, afresh=True)

    def redraw(self) -> None:
        old, self._game = self._game, self.controller.state.game
        if self._game is not old:
            table = _table_to_show(old.tables, self._game.tables, self._table)
            is_another = not self._is_editing and table.name != self._table.name
            self._show(table, afresh=is_another)
            if is_another and not self._search.among((table,)):
                self._search.clear()
        self.results.show_journal(self.controller.journal)
        self._show_light()
        self._arrange()

    def _show(self, table: Table, *, afresh: bool) -> None:
        game, self._table = self._game, table
        self._library.show_tables(game.tables, table)
        known = game.tables_by_key()
        self.editor.show_table(table, known, call_problems(table, known), afresh=afresh)
        users = users_of(game, table.name)
        self._uses.setText(
            dotted(counted(len(table.rows), "row"), (f"Used by {some_of(users)}" if users else ""))
        )
        self.results.show_table(table)
        self._show_light()
        if afresh:
            self._mark_matches()

    def _choose(self, name: str) -> None:
        self.controller.gate.skip()
        self.editor.finish()
        self._show(self._game.tables_by_key().get(table_key(name), self._table), afresh=True)

    def _mark_matches(self) -> None:
        self.editor.grid.seek(self._search.pattern)

    def _next_match(self) -> None:
        if self._search.rows_found(self._table):
            grid = self.editor.grid
            grid.seek(self._search.pattern, grid.current_row)
            announce(self, self._table.rows[grid.current_row].text)
        else:
            self.take_focus()

    def _name(self) -> str:
        """The shown table's name, once anything being typed has been used."""
        self.editor.finish()
        return self._table.name

    def _apply(self, edit: tables.Edit, run: Hashable) -> bool:
        self._is_editing = True
        outcome = self.controller.do(tables.edit_table, self._table.name, edit, run)
        self.redraw()  # even out of view, so that a second edit starts from this one
        self._is_editing = False
        return outcome is not None

    def _roll(self) -> None:
        name = self._name()
        if self.results.roll.isEnabled():
            self.controller.roll(oracles.roll_on_table, name)
        else:
            self.controller.tell(self.results.roll.accessibleDescription())

    def _light_roll(self, outcome: Outcome) -> None:
        for entry in outcome.entries:
            if self.isVisible() and isinstance(entry, TableEntry) and entry.table == self._table.name:
                index, grid = _row_rolled(self._table, entry), self.editor.grid
                self._lit = (entry, self._table, index)
                self._show_light()
                if index is not None:
                    grid.scrollTo(
                        grid.rows.index(index, RESULT), QAbstractItemView.ScrollHint.PositionAtCenter
                    )

    def _show_light(self) -> None:
        lit = self._lit
        self.editor.grid.light(
            lit[2] if lit and lit[1] is self._table and self.results.rolls[:1] == [lit[0]] else None
        )

    def _new(self) -> None:
        self.editor.finish()
        if self.controller.do(tables.new_table):
            self._begin_naming()

    def _duplicate(self) -> None:
        if self.controller.do(tables.duplicate_table, self._name()):
            self._begin_naming()

    def _begin_naming(self) -> None:
        self.editor.name.setFocus()
        self.editor.name.selectAll()

    def _delete(self) -> None:
        name = self._name()
        if self.controller.do(tables.delete_table, name):
            self.controller.tell(f"Deleted “{name}”. Undo brings it back.")

    def _set_yields(self, kind: CastKind | None) -> None:
        self.editor.change(lambda table: table.replace(yields=kind))

    def _fill_more(self, menu: QMenu) -> None:
        from pine_desktop.ui.tables.importer import ask_for_paste

        add_item(menu, "Replace by pasting…", partial(ask_for_paste, self.controller, self, self._name()))
        add_item(menu, "Rename", self._begin_naming)
        add_item(menu, "Duplicate", self._duplicate)
        add_item(menu, "Delete", self._delete)
        menu.addSeparator()
        for kind, text in _YIELDS.items():
            is_so = self._table.yields == kind
            add_item(menu, text, partial(self._set_yields, kind), checked=is_so)

    def _fill_import(self, menu: QMenu) -> None:
        from pine_desktop.ui.tables.importer import ask_for_file, ask_for_paste

        self.editor.finish()
        add_item(menu, "Paste or type a table…", partial(ask_for_paste, self.controller, self))
        add_item(menu, "From a file…", partial(ask_for_file, self.controller, self))

    def _edit_game(self) -> None:
        self.editor.finish()
        self.controller.run_action(ActionKey.EDIT_GAME)

    def _import(self, text: str) -> None:
        from pine_desktop.ui.tables.importer import import_text

        name = self._name()
        # A table just made is waiting for its rows.
        import_text(self.controller, self, text, name if self._table.is_blank else "")

    def take_focus(self) -> None:
        self._library.take_focus()

    def begin_search(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        grid = self.editor.grid
        if event.matches(QKeySequence.StandardKey.Paste):
            text = QGuiApplication.clipboard().text()
            if grid.hasFocus() and len(text.strip().splitlines()) == 1 and grid.current_row >= 0:
                grid.rows.setData(grid.rows.index(grid.current_row, RESULT), text.strip())
            else:
                self._import(text)
        elif self._shelf.hasFocus() and event.key() in ENTER_KEYS:
            self._roll()
        elif self._shelf.hasFocus() and event.key() == Qt.Key.Key_Delete:
            self._delete()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        # Files are left to the window, which knows every kind.
        if event.mimeData().hasText() and not event.mimeData().hasUrls():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._import(event.mimeData().text())

    def _arrange(self) -> None:
        is_wide, is_cramped = self.width() >= px(940), self.width() < px(660)
        self._library.setFixedWidth(px(132) if is_cramped else max(px(190), min(px(300), self.width() // 5)))
        direction = QBoxLayout.Direction
        self._makers.setDirection(direction.TopToBottom if is_cramped else direction.LeftToRight)
        self._body.setDirection(direction.LeftToRight if is_wide else direction.TopToBottom)
        # On a large monitor the tray takes the room that would only part a row from its chance.
        spare = min(px(800), self.width() - self._library.width() - px(900))
        column = max(spare, min(px(420), round(self.width() * 0.26)))
        self.results.arrange(
            as_column=is_wide, width=column if is_wide else self.width() - self._library.width() - 10
        )
        self.editor.fit_text_size()

    def minimumSizeHint(self) -> QSize:
        return QSize(480, 240)  # whatever the present arrangement needs: a narrower one is to hand

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self.editor.finish()
