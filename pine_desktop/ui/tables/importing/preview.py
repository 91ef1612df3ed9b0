"""The import preview: which tables to take, what was given beside what it becomes, and where it goes."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from pydantic import ValidationError
from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.importing.build import Found
from pine_desktop.importing.grid import Grid
from pine_desktop.moves.tables import Edit, Typing, import_tables, with_final_names
from pine_desktop.rules.game.game import table_key
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.calls import call_problems
from pine_desktop.rules.tables.table import MOST_ROWS
from pine_desktop.rules.values import reason
from pine_desktop.text import dotted, isolated
from pine_desktop.translation import _, ngettext, number, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.tables.editor import TableEditor
from pine_desktop.ui.tables.importing.drafts import Drafts
from pine_desktop.ui.tables.importing.marks import MarkedGrid
from pine_desktop.ui.tables.table_list import ListItem, TableList
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import card, column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look


class Preview(Dialog):
    edited = Signal(object)  # the ticked tables, as a tuple
    text_wanted = Signal()  # it has closed, for the pasted text to be edited
    imported = Signal()

    def __init__(
        self,
        controller: CampaignController,
        parent: QWidget,
        found: Sequence[Found],
        replacing: str = "",
        *,
        has_text: bool = False,
    ) -> None:
        self._drafts = Drafts.of(found, replacing)
        super().__init__(parent, _("Import tables") if self._drafts.shown[1:] else _("Import a table"))
        self._controller, self._game = controller, controller.state.game
        self._existing = self._game.tables_by_key()
        self._done: list[Drafts] = []
        self._undone: list[Drafts] = []
        self._field: Hashable = None  # typing in one field undoes as one step

        self.given = MarkedGrid(self._drafts.current.grid)
        self._destination = Picker("", self._fill_destinations)
        self._destination.setAccessibleName(_("Add or replace"))
        self._destination.let_shrink()
        self._consequence = Label(role="dim", wrap=True)
        self._replace_namesake = Button(_("Replace it instead"), self._choose_namesake)
        self.editor = TableEditor(
            self._apply, lambda name: True, above_name=[Label(_("What you get").upper(), "caption")]
        )
        advice = Label(_("Wrong? Change the mark of a column or a line."), "small", wrap=True)
        given = card(
            column(
                Label(_("What you gave").upper(), "caption"),
                (self.given, 1),
                advice,
                gap=6,
                margins=(12, 10, 12, 8),
            )
        )
        self._list = TableList(_("Tables found"), self._list_item)
        self._tally = ElidedLabel(role="dim")
        everything = Button(
            pgettext("tables", "All"), partial(self._take_all, True), "link", hint=_("Take every table")
        )
        nothing = Button(
            pgettext("tables", "None"), partial(self._take_all, False), "link", hint=_("Take no table")
        )
        ticking = row(8, (self._tally, 1), everything, nothing, gap=0)
        self._side = card(column(ticking, self._list, gap=2, margins=4))
        self._status = Label(wrap=True)
        set_look(self._status, "tone", "bad")
        self._import = Button(_("Import"), self._finish, "primary")
        back = [Button(_("Edit the text…"), self._back_to_text)] if has_text else []
        destination = row(self._destination, (self._consequence, 1), self._replace_namesake)
        self.arrange(
            (
                row(
                    self._side,
                    (column((row((given, 4), (self.editor, 3), gap=10), 1), destination), 1),
                    gap=10,
                ),
                1,
            ),
            buttons=(*back, (self._status, 100), self.cancel_button(), self._import),
            width=1180,
        )
        room = parent.window().size().boundedTo(self.screen().availableSize())
        self.resize(min(self.width(), room.width() - 24), min(px(760), room.height() - 40))

        self.given.marked.connect(self._mark)
        self._list.chosen.connect(self._choose)
        self._list.ticked.connect(self._tick)
        QShortcut(QKeySequence.StandardKey.Undo, self, partial(self._travel, self._done, self._undone))
        QShortcut(QKeySequence.StandardKey.Redo, self, partial(self._travel, self._undone, self._done))
        self._show(afresh=True)
        wanted = sum(each.sizeHint().width() for each in (self._tally, everything, nothing)) + px(24)
        self._side.setFixedWidth(max(px(208), wanted))
        (self._list if self._drafts.shown[1:] else self._import).setFocus()

    def _say(self, complaint: str) -> None:
        self._status.setText(complaint)
        if complaint:
            announce(self, complaint)

    def _list_item(self, place: int) -> ListItem:
        draft = self._drafts.shown[place]
        size = (
            _("replaces {name}", name=draft.replaces)
            if draft.replaces
            else ngettext("{count} row", "{count} rows", len(draft.table.rows))
        )
        doubts = draft.doubts if draft.is_taken else []
        note = doubts[0] if doubts else dotted(draft.table.dice, size)
        return ListItem(draft.table.name, note, draft.is_taken, warns=bool(doubts))

    def _show(self, *, afresh: bool = False) -> None:
        drafts, draft = self._drafts, self._drafts.current
        coming = [each for each in drafts.shown if each.is_taken or each is draft]
        named = with_final_names(self._game, [each.imported for each in coming])
        final = next(table for table, each in zip(named, coming, strict=True) if each is draft)
        tables = self._existing | {table_key(table.name): table for table in named}
        problems = [*draft.built.doubts, *call_problems(final, tables)]
        self.editor.show_table(draft.table, tables, problems, afresh=afresh)
        self._side.setVisible(len(drafts.shown) > 1)
        likely = sum(each.is_likely for each in drafts.shown)
        self._list.show_tables(len(drafts.shown), drafts.place, (likely, _("Probably not tables")))
        self.given.show_grid(draft.grid)
        self._show_consequence(final.name)
        self._show_tally()

    def _show_consequence(self, name: str) -> None:
        draft = self._drafts.current
        destination = (
            _("Replace {name}", name=isolated(draft.replaces)) if draft.replaces else _("Add as a new table")
        )
        self._destination.set_text(destination)
        if not draft.is_taken:
            consequence = _("Not ticked, so it will be left out.")
        elif draft.replaces:
            consequence = _(
                "It keeps the name “{name}”, and all that rolls on it gets these rows.",
                name=isolated(name[:60]),
            )
        elif name != draft.table.name:
            consequence = _("That name is taken, so this will be “{name}”.", name=isolated(name[-60:]))
        else:
            consequence = _("Or choose a table for it to replace.") if self._existing else ""
        self._consequence.setText(consequence)
        self._destination.setAccessibleDescription(f"{destination}. {consequence}")
        namesake = self._existing.get(table_key(draft.table.name))
        is_free = namesake is not None and not draft.replaces and not self._why_not_replace(namesake.name)
        self._replace_namesake.setVisible(is_free)

    def _show_tally(self) -> None:
        taken, count = self._drafts.taken, len(self._drafts.shown)
        replaced = {draft.replaces for draft in taken}
        rows = sum(len(table.rows) for table in self._game.tables if table.name not in replaced)
        rows += sum(len(draft.table.rows) for draft in taken)
        self._tally.setText(_("{count} of {total} ticked", count=number(len(taken)), total=number(count)))
        if count > 1:
            self._import.set_text(ngettext("Import {count} table", "Import {count} tables", len(taken)))
        else:
            self._import.set_text(_("Replace") if self._drafts.current.replaces else _("Import"))
        why_not = "" if taken else _("Tick at least one table.")
        if empty := next((draft.table.name for draft in taken if not draft.table.rows), ""):
            why_not = _("“{name}” has no rows. Change its marks, or untick it.", name=isolated(empty[:60]))
        if rows > MOST_ROWS:
            why_not = _(
                "The game would have {count} table rows, and the limit is {limit}.",
                count=number(rows),
                limit=number(MOST_ROWS),
            )
        self._import.set_reason(why_not)
        if not why_not and count == 1:  # it has the focus first, so it speaks for the preview
            table = self._drafts.current.table
            summary = dotted(table.name, table.dice, ngettext("{count} row", "{count} rows", len(table.rows)))
            self._import.setAccessibleDescription(f"{summary}. {self.editor.grid.accessibleDescription()}")
        self._say(why_not)

    def _change(self, drafts: Drafts, field: Hashable = None, *, afresh: bool = False) -> None:
        if field is None or field != self._field:
            self._done.append(self._drafts)
        self._undone.clear()
        self._drafts, self._field = drafts, field
        self._show(afresh=afresh)

    def _travel(self, source: list[Drafts], to: list[Drafts]) -> None:
        self.editor.finish()
        if source:
            left, self._drafts, self._field = self._drafts, source.pop(), None
            to.append(left.at(min(self._drafts.place, len(left.shown) - 1)))
            self._show(afresh=left.current.built is not self._drafts.current.built)
            self._report_edit()
            announce(self, self._result_in_words())

    def _result_in_words(self) -> str:
        table, count = self._drafts.current.table, len(self._drafts.siblings)
        if count > 1:
            return ngettext("That gives {count} table.", "That gives {count} tables.", count)
        return ngettext(
            "That gives {count} row on a {dice}.",
            "That gives {count} rows on a {dice}.",
            len(table.rows),
            dice=table.dice,
        )

    def _report_edit(self) -> None:
        drafts = self._drafts.taken or self._drafts.shown
        self.edited.emit(tuple(draft.table for draft in drafts))

    def _apply(self, edit: Edit, typing: Typing | None) -> bool:
        try:
            table = edit(self._drafts.current.table)
        except (Refusal, ValidationError) as error:
            self._say(reason(error) if isinstance(error, ValidationError) else str(error))
            return False
        drafts = self._drafts.with_draft(replace(self._drafts.current, table=table))
        self._change(drafts, typing.field if typing else None)
        self._report_edit()
        return True

    def _choose(self, place: int) -> None:
        self.editor.finish()
        self._drafts, self._field = self._drafts.at(place), None
        self._show(afresh=True)

    def _tick(self, place: int) -> None:
        draft = self._drafts.shown[place]
        self._change(self._drafts.with_draft(replace(draft, is_taken=not draft.is_taken), place))

    def _take_all(self, is_taken: bool) -> None:
        self._change(self._drafts.with_all_taken(is_taken))

    def _mark(self, grid: Grid, said: str) -> None:
        self.editor.finish()
        before = self._drafts
        try:
            self._change(before.marked(grid), afresh=True)
        except Refusal as refusal:
            self._say(str(refusal))
            return
        self._report_edit()
        announce(self, f"{said} {self._result_in_words()} {self.editor.grid.accessibleDescription()}")
        if self._drafts.edited_count < before.edited_count:
            self._say(_("The rows were made again, without your edits. Undo brings them back."))

    def _set_to_replace(self, name: str) -> None:
        self.editor.finish()
        self._change(self._drafts.with_draft(replace(self._drafts.current, replaces=name, is_taken=True)))

    def _choose_namesake(self) -> None:
        self._set_to_replace(self._existing[table_key(self._drafts.current.table.name)].name)
        self._destination.setFocus()

    def _why_not_replace(self, name: str) -> str:
        others = (each for each in self._drafts.shown if each is not self._drafts.current)
        other = next((each for each in others if each.replaces == name), None)
        return _("“{name}” is set to replace it.", name=isolated(other.table.name)) if other else ""

    def _fill_destinations(self, menu: QMenu) -> None:
        replaced_name = self._drafts.current.replaces
        add_item(menu, _("Add as a new table"), partial(self._set_to_replace, ""), checked=not replaced_name)
        menu.addSeparator()
        for name in (table.name for table in self._game.tables):
            text, why_not = _("Replace {name}", name=isolated(name)), self._why_not_replace(name)
            add_item(
                menu,
                text,
                partial(self._set_to_replace, name),
                checked=name == replaced_name,
                why_not=why_not,
            )

    def _back_to_text(self) -> None:
        self.editor.finish()
        self.accept()
        self.text_wanted.emit()

    def _finish(self) -> None:
        if not self.editor.finish():
            return
        if outcome := self._controller.do(import_tables, [draft.imported for draft in self._drafts.taken]):
            self.accept()
            self.imported.emit()
            self._controller.tell(_("Finished {label}. Undo takes it back.", label=outcome.label))

    def reject(self) -> None:
        self.editor.finish()
        super().reject()
