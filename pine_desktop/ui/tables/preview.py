"""The import preview: which tables to take, how each was read, and where it goes."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from pydantic import ValidationError
from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.importing.found import Found, Reading
from pine_desktop.moves.tables import Edit, Typing, import_tables, with_final_names
from pine_desktop.rules.game.game import table_key
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.calls import call_problems
from pine_desktop.rules.tables.table import MOST_ROWS, Table, range_problems
from pine_desktop.rules.values import reason
from pine_desktop.text import counted, cut_short, dotted, isolated
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.tables.drafts import Drafts
from pine_desktop.ui.tables.editor import TableEditor
from pine_desktop.ui.tables.table_list import ListItem, TableList
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import ProseField
from pine_desktop.ui.widgets.layout import card, column, panel, row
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
        super().__init__(parent, "Import tables" if self._drafts.shown[1:] else "Import a table")
        self._controller, self._game = controller, controller.state.game
        self._existing = self._game.tables_by_key()
        self._done: list[Drafts] = []
        self._undone: list[Drafts] = []
        self._field: Hashable = None  # typing in one field undoes as one step
        self._problem_counts: dict[int, tuple[Table, int]] = {}

        self._reading = Picker("Read it another way", self._fill_readings)
        self._reading_taken = Label(wrap=True)
        self._headers = ElidedLabel(role="small")
        self._left_out = Button("See all that was left out", self._show_left_out, "link")
        self._destination = Picker("", self._fill_destinations)
        self._destination.setAccessibleName("Add or replace")
        self._destination.let_shrink()
        self._consequence = Label(role="dim", wrap=True)
        self._replace_namesake = Button("Replace it instead", self._choose_namesake)
        reading = panel(
            row((column(self._reading_taken, self._headers, gap=0), 1), self._reading, margins=(6, 0, 0, 0))
        )
        self.editor = TableEditor(
            self._apply, lambda name: True, below_name=[reading], below_rows=[self._left_out]
        )
        self._list = TableList("Tables found", self._list_item)
        self._tally = ElidedLabel(role="dim")
        everything = Button("All", partial(self._take_all, True), "link", hint="Take every table")
        nothing = Button("None", partial(self._take_all, False), "link", hint="Take no table")
        self._side = card(
            column(row(8, (self._tally, 1), everything, nothing, gap=0), self._list, gap=2, margins=4)
        )
        self._side.setFixedWidth(px(232))
        self._status = Label(wrap=True)
        set_look(self._status, "tone", "bad")
        self._import = Button("Import", self._finish, "primary")
        back = [Button("Edit the text…", self._back_to_text)] if has_text else []
        destination = row(self._destination, (self._consequence, 1), self._replace_namesake)
        may_be_several = any(reading.tables[1:] for reading in found[0].readings) or len(found) > 1
        self.arrange(
            (row(self._side, (column((self.editor, 1), destination), 1), gap=10), 1),
            buttons=(*back, (self._status, 100), self.cancel_button(), self._import),
            width=940 if may_be_several else 720,
        )
        room = parent.window().size().boundedTo(self.screen().availableSize())
        self.resize(min(self.width(), room.width() - 24), min(px(760), room.height() - 40))

        self._list.chosen.connect(self._choose)
        self._list.ticked.connect(self._tick)
        QShortcut(QKeySequence.StandardKey.Undo, self, partial(self._travel, self._done, self._undone))
        QShortcut(QKeySequence.StandardKey.Redo, self, partial(self._travel, self._undone, self._done))
        self._show(afresh=True)
        (self._list if self._drafts.shown[1:] else self._import).setFocus()

    def _say(self, complaint: str) -> None:
        self._status.setText(complaint)
        if complaint:
            announce(self, complaint)

    def _list_item(self, place: int) -> ListItem:
        draft = self._drafts.shown[place]
        if place not in self._problem_counts or self._problem_counts[place][0] is not draft.table:
            doubts = len(range_problems(draft.table)) + len(draft.reading.notes)
            self._problem_counts[place] = (draft.table, doubts)
        doubts = self._problem_counts[place][1] + (1 if draft.found.readings[1:] else 0)
        size = f"replaces {draft.replaces}" if draft.replaces else counted(len(draft.table.rows), "row")
        note = dotted(draft.table.dice, size, f"{doubts:,} to check" if doubts else "")
        return ListItem(draft.table.name, note, draft.is_taken, warns=bool(doubts))

    def _show(self, *, afresh: bool = False) -> None:
        drafts, draft = self._drafts, self._drafts.current
        coming = [each for each in drafts.shown if each.is_taken or each is draft]
        named = with_final_names(self._game, [each.imported for each in coming])
        final = next(table for table, each in zip(named, coming, strict=True) if each is draft)
        tables = self._existing | {table_key(table.name): table for table in named}
        problems = [*draft.reading.notes, *call_problems(final, tables)]
        self.editor.show_table(draft.table, tables, problems, afresh=afresh)
        self._side.setVisible(len(drafts.shown) > 1)
        self._list.show_tables(len(drafts.shown), drafts.place)
        self._left_out.setVisible(any(text not in "".join(problems) for text in draft.reading.left_out))
        headers = cut_short(", ".join(" ".join(each.split()) for each in draft.reading.headers), 80)
        read_as = f"Read as: {draft.reading.label}"
        self._reading_taken.setText(read_as)
        self._headers.setText(f"Its header was “{isolated(headers)}”" if headers else "")
        self._headers.setVisible(bool(headers))
        self._reading.setAccessibleDescription(read_as)
        self._reading.setVisible(len(draft.found.readings) > 1)
        set_look(self._reading_taken, "role", "strong" if draft.found.readings[1:] else "small")
        self._show_consequence(final.name)
        self._show_tally(read_as)

    def _show_consequence(self, name: str) -> None:
        draft = self._drafts.current
        destination = f"Replace {isolated(draft.replaces)}" if draft.replaces else "Add as a new table"
        self._destination.set_text(destination)
        if not draft.is_taken:
            consequence = "Not ticked, so it will be left out."
        elif draft.replaces:
            consequence = (
                f"It keeps the name “{isolated(name[:60])}”, and all that rolls on it gets these rows."
            )
        elif name != draft.table.name:
            consequence = f"That name is taken, so this will be “{isolated(name[-60:])}”."
        else:
            consequence = "Or choose a table for it to replace." if self._existing else ""
        self._consequence.setText(consequence)
        self._destination.setAccessibleDescription(f"{destination}. {consequence}")
        namesake = self._existing.get(table_key(draft.table.name))
        is_free = namesake is not None and not draft.replaces and not self._why_not_replace(namesake.name)
        self._replace_namesake.setVisible(is_free)

    def _show_tally(self, read_as: str) -> None:
        taken, count = self._drafts.taken, len(self._drafts.shown)
        replaced = {draft.replaces for draft in taken}
        rows = sum(len(table.rows) for table in self._game.tables if table.name not in replaced)
        rows += sum(len(draft.table.rows) for draft in taken)
        self._tally.setText(f"{len(taken):,} of {count:,} ticked")
        if count > 1:
            self._import.set_text(f"Import {counted(len(taken), 'table')}")
        else:
            self._import.set_text("Replace" if self._drafts.current.replaces else "Import")
        why_not = "" if taken else "Tick at least one table."
        if rows > MOST_ROWS:
            why_not = f"The game would have {rows:,} table rows, and the limit is {MOST_ROWS:,}."
        self._import.set_reason(why_not)
        if not why_not and count == 1:  # it has the focus first, so it speaks for the preview
            summary = dotted(self._drafts.current.table.name, self._list_item(0).note, read_as)
            self._import.setAccessibleDescription(f"{summary}. {self.editor.grid.accessibleDescription()}")
        self._say(why_not)

    def _show_left_out(self) -> None:
        dialog, text = Dialog(self, "Left out of the tables"), ProseField("Text left out")
        text.setReadOnly(True)
        text.show_text("\n".join(self._drafts.current.reading.left_out))
        dialog.arrange((text, 1), buttons=(Button("Close", dialog.accept, "primary"),), width=560, height=380)
        dialog.open()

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
            self._show(afresh=left.current.reading is not self._drafts.current.reading)
            self._report_edit()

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

    def _read_as(self, reading: Reading) -> None:
        self.editor.finish()
        self._change(self._drafts.read_as(reading), afresh=True)

    def _set_to_replace(self, name: str) -> None:
        self.editor.finish()
        self._change(self._drafts.with_draft(replace(self._drafts.current, replaces=name, is_taken=True)))

    def _choose_namesake(self) -> None:
        self._set_to_replace(self._existing[table_key(self._drafts.current.table.name)].name)
        self._destination.setFocus()

    def _why_not_replace(self, name: str) -> str:
        others = (each for each in self._drafts.shown if each is not self._drafts.current)
        other = next((each for each in others if each.replaces == name), None)
        return f"“{isolated(other.table.name)}” is set to replace it." if other else ""

    def _fill_readings(self, menu: QMenu) -> None:
        draft = self._drafts.current
        for reading in draft.found.readings:
            add_item(menu, reading.label, partial(self._read_as, reading), checked=reading is draft.reading)

    def _fill_destinations(self, menu: QMenu) -> None:
        replaced_name = self._drafts.current.replaces
        add_item(menu, "Add as a new table", partial(self._set_to_replace, ""), checked=not replaced_name)
        menu.addSeparator()
        for name in (table.name for table in self._game.tables):
            text, why_not = f"Replace {isolated(name)}", self._why_not_replace(name)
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
            self._controller.tell(f"Finished {outcome.label}. Undo takes it back.")

    def reject(self) -> None:
        self.editor.finish()
        super().reject()
