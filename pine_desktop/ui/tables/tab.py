"""The Tables tab: the game's tables, the chosen one's rows, and its rolls."""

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
from PySide6.QtWidgets import QBoxLayout, QMenu

from pine_desktop.importing.copied_rows import copied_rows
from pine_desktop.moves import tables
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.story import oracles
from pine_desktop.rules.game.game import ROLE_PURPOSES, table_key
from pine_desktop.rules.tables.calls import call_problems, callers_of, roles_of, some_of, users_of
from pine_desktop.rules.tables.table import CastKind, Table
from pine_desktop.text import dotted, isolated, listed
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.tables.browser import TableBrowser
from pine_desktop.ui.tables.editor import TableEditor
from pine_desktop.ui.tables.empty_state import empty_state
from pine_desktop.ui.tables.importing.flow import ImportFlow
from pine_desktop.ui.tables.result_highlight import ResultHighlight
from pine_desktop.ui.tables.results import BLANK_TABLE, Results
from pine_desktop.ui.tables.rows import RESULT
from pine_desktop.ui.tables.search import ENTER_KEYS
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.layout import row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import ElidedLabel

_YIELDS: dict[CastKind | None, str] = {
    "person": _("Results are people, for the cast"),
    "place": _("Results are places, for the cast"),
    "clue": _("Results are clues"),
    None: _("Results are none of these"),
}


def _table_to_show(old: tuple[Table, ...], new: tuple[Table, ...], shown: Table | None) -> Table | None:
    """Follows a change, so that a move or its undoing is always in view."""
    if not new or shown is None:
        return next(iter(new), None)
    before = {table.name: table for table in old}
    added = [table for table in new if table.name not in before]
    changed = [table for table in new if before.get(table.name) is not table]
    same = [table for table in new if table.name == shown.name]
    place = next(place for place, table in enumerate(old) if table is shown)
    candidates = added or [table for table in same if table is not shown] or changed or same
    return candidates[0] if candidates else new[min(place, len(new) - 1)]


class TablesTab(Tab):
    """With `in_editor` it is a page of the game editor, where nothing is rolled."""

    def __init__(self, controller: CampaignController, *, in_editor: bool = False) -> None:
        super().__init__(controller)
        self._game, self._in_editor = controller.state.game, in_editor
        self._table: Table | None = None
        self._is_editing = False
        self._import = ImportFlow(controller, self)
        self._uses = ElidedLabel(role="small")
        more = Picker(_("More"), self._fill_more)
        more.setAccessibleName(_("More for this table"))
        self._pick = Button(
            _("Pick this row"), self._pick_row, "link", hint=_("Take it as the result, without dice")
        )
        self.editor = TableEditor(
            self._apply,
            self._is_name_free,
            beside_name=[more],
            below_name=[row(6, self._uses, gap=0)],
            below_rows=[self._pick],
        )
        self._highlight = ResultHighlight(self.editor.grid)
        self.results = Results(controller, self._roll)
        self._empty = empty_state(
            Button(_("Write a table"), self._new, "primary"),
            Button(_("Paste one…"), self._import.ask_for_text),
        )
        self._maker_buttons = (Button(_("New table"), self._new), Picker(_("Import"), self._fill_import))
        self._makers = row(*((each, 1) for each in self._maker_buttons), gap=6)
        hint = _("Its title, abilities, nemeses, plots and oracle")
        edit_game = [] if in_editor else [Button(_("Edit the game…"), self._edit_game, hint=hint)]
        self._browser = TableBrowser(self._makers, *edit_game)
        self._search, self._list = self._browser.search, self._browser.list
        self._body = row((self.editor, 1), (self._empty, 1), self.results, gap=10)
        self.setLayout(row(self._browser, (self._body, 1), gap=10))
        self.setAcceptDrops(True)
        self._pick.setHidden(in_editor)

        self._browser.chosen.connect(self._choose)
        self._search.changed.connect(self._mark_matches)
        self._search.returnPressed.connect(self._next_match)
        self._list.entered.connect(self._roll)
        self.editor.grid.selectionModel().selectionChanged.connect(self._offer_pick)
        self.editor.grid.cells.list_pasted.connect(self._import_text)
        controller.landed.connect(self._light_result)
        self._show(next(iter(self._game.tables), None), afresh=True)

    def redraw(self) -> None:
        old, self._game = self._game, self.controller.state.game
        if self._game is not old:
            table = _table_to_show(old.tables, self._game.tables, self._table)
            is_same = self._is_editing or (table and self._table and table.name == self._table.name)
            self._show(table, afresh=not is_same)
            if table and not is_same and not self._search.among((table,)):
                self._search.clear()
        self.results.show_journal(self.controller.journal)
        self._highlight.show(self.results.rolls)
        self._arrange()

    def show_table(self, name: str) -> None:
        """Shows it with the caret in its first blank row."""
        self.redraw()
        self._search.clear()
        self._choose(name)
        texts = [each.text for each in self._table.rows] if self._table else []
        if "" in texts:
            self.editor.grid.write_in(texts.index(""))
        else:
            self.editor.grid.setFocus()

    def _show(self, table: Table | None, *, afresh: bool) -> None:
        game, self._table = self._game, table
        self._browser.show_tables(game.tables, table)
        self._empty.setVisible(table is None)
        self.editor.setHidden(table is None)
        self._arrange()
        if table is None:
            return
        known = game.tables_by_key()
        self.editor.show_table(table, known, call_problems(table, known), afresh=afresh)
        users = users_of(game, table.name)
        used_by = _("Used by {names}", names=some_of(users)) if users else ""
        sharing = "" if table.is_shared else _("Left out when the game is shared")
        self._uses.setText(dotted(ngettext("{count} row", "{count} rows", len(table.rows)), sharing, used_by))
        self.results.show_table(table)
        self._highlight.show(self.results.rolls)
        self._offer_pick()
        if afresh:
            self._mark_matches()

    def _choose(self, name: str) -> None:
        self.controller.gate.skip()
        self.editor.finish()
        self._show(self._game.tables_by_key().get(table_key(name), self._table), afresh=True)

    def _mark_matches(self) -> None:
        self.editor.grid.find_next(self._search.query)

    def _next_match(self) -> None:
        if self._table and self._search.rows_found(self._table):
            grid = self.editor.grid
            grid.find_next(self._search.query, grid.current_row)
            announce(self, self._table.rows[grid.current_row].text)
        else:
            self.take_focus()

    def _name(self) -> str:
        """The shown table's name, once anything being typed has been used."""
        self.editor.finish()
        return self._table.name if self._table else ""

    def _is_name_free(self, name: str) -> bool:
        """Nor is a name that a row calls in vain: typing on past it would take that call along."""
        other = self._game.tables_by_key().get(table_key(name))
        return other is self._table if other else not callers_of(self._game, name)

    def _apply(self, edit: tables.Edit, typing: tables.Typing | None) -> bool:
        if self._table is None:
            return False
        self._is_editing = True
        outcome = self.controller.do(tables.edit_table, self._table.name, edit, typing)
        self.redraw()  # even out of view, so that a second edit starts from this one
        self._is_editing = False
        return outcome is not None

    def _roll(self) -> None:
        name = self._name()
        if self._in_editor:
            self.editor.grid.setFocus()
        elif self._table and self._table.is_blank:
            self.controller.tell(BLANK_TABLE)
        else:
            self.controller.roll(oracles.roll_on_table, name)

    def _offer_pick(self) -> None:
        chosen = self.editor.grid.chosen_rows()
        is_one = len(chosen) == 1 and self.editor.grid.rows.text(min(chosen), RESULT).strip()
        self._pick.set_reason("" if is_one else _("Choose one row that has a result."))

    def _pick_row(self) -> None:
        name, index = self._name(), min(self.editor.grid.chosen_rows(), default=0)
        self.controller.roll(oracles.pick_from_table, name, index)

    def _light_result(self, outcome: Outcome) -> None:
        self._highlight.follow(outcome)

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
        purposes = [ROLE_PURPOSES[role] for role in roles_of(self._game, name)]
        if self.controller.do(tables.delete_table, name):
            self.controller.tell(
                _(
                    "Deleted “{name}”, so nothing is rolled for {purposes}. Undo brings it back.",
                    name=isolated(name),
                    purposes=listed(purposes),
                )
                if purposes
                else _("Deleted “{name}”. Undo brings it back.", name=isolated(name))
            )
            self.take_focus()

    def _set(self, **changes: object) -> None:
        self.editor.change(lambda table: table.replace(**changes))

    def _fill_more(self, menu: QMenu) -> None:
        name, table = self._name(), self._table
        assert table
        add_item(menu, _("Replace by pasting…"), partial(self._import.ask_for_text, name))
        add_item(menu, _("Rename"), self._begin_naming)
        add_item(menu, _("Duplicate"), self._duplicate)
        add_item(menu, _("Delete"), self._delete)
        menu.addSeparator()
        switch_sharing = partial(self._set, is_shared=not table.is_shared)
        add_item(menu, _("In the game’s book and file"), switch_sharing, checked=table.is_shared)
        menu.addSeparator()
        for kind, text in _YIELDS.items():
            add_item(menu, text, partial(self._set, yields=kind), checked=table.yields == kind)

    def _fill_import(self, menu: QMenu) -> None:
        self.editor.finish()
        self._import.fill_menu(menu)

    def _edit_game(self) -> None:
        self.editor.finish()
        self.controller.run_action(ActionKey.EDIT_GAME)

    def _import_text(self, text: str) -> None:
        name = self._name()
        # A table just made is waiting for its rows.
        self._import.import_text(text, name if self._table and self._table.is_blank else "")

    def _paste(self) -> None:
        text, grid = QGuiApplication.clipboard().text(), self.editor.grid
        results = [each.text for each in copied_rows(text)] or text.strip().splitlines()
        if grid.hasFocus() and len(results) == 1 and grid.current_row >= 0:
            grid.rows.setData(grid.rows.index(grid.current_row, RESULT), results[0])
        else:
            self._import_text(text)

    def take_focus(self) -> None:
        self._browser.take_focus()

    def begin_search(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif self._list.hasFocus() and event.key() in ENTER_KEYS:
            self._roll()
        elif self._list.hasFocus() and event.key() == Qt.Key.Key_Delete:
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
        self._import_text(event.mimeData().text())

    def _arrange(self) -> None:
        is_wide, is_cramped = self.width() >= px(940), self.width() < px(660)
        is_short = self.height() < px(270)  # as under the roll drawer in a small window
        self.results.setHidden(self._table is None or self._in_editor or is_short)
        for part in (self._browser.buttons, self.editor.footer):
            part.setHidden(is_short)
        self._browser.setFixedWidth(px(132) if is_cramped else max(px(190), min(px(300), self.width() // 5)))
        direction = QBoxLayout.Direction
        side_by_side = 2 * max(each.sizeHint().width() for each in self._maker_buttons) + px(6)
        is_stacked = is_cramped or side_by_side > self._browser.width()
        self._makers.setDirection(direction.TopToBottom if is_stacked else direction.LeftToRight)
        self._body.setDirection(direction.LeftToRight if is_wide else direction.TopToBottom)
        # On a large monitor the tray takes the room that would only part a row from its chance.
        spare = min(px(800), self.width() - self._browser.width() - px(900))
        tray = max(spare, min(px(420), round(self.width() * 0.26)))
        self.results.arrange(
            as_column=is_wide, width=tray if is_wide else self.width() - self._browser.width() - 10
        )
        self.editor.fit_text_size()

    def minimumSizeHint(self) -> QSize:
        return QSize(480, 96)  # whatever the present arrangement needs: a smaller one is to hand

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self.editor.finish()
