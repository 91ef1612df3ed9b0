"""The import preview: which tables to take, how each was read, and where it goes."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from pydantic import ValidationError
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.importing.found import Found
from pine_desktop.rules.game import table_key
from pine_desktop.rules.moves.tables import Edit, import_tables, settled
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.table import MOST_ROWS, Table, range_problems
from pine_desktop.rules.table_calls import call_problems
from pine_desktop.rules.text import counted, dotted
from pine_desktop.rules.values import reason
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.tables.drafts import Draft, drafts_of
from pine_desktop.ui.tables.editor import TableEditor
from pine_desktop.ui.tables.shelf import Shelf, Spine
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.draft_dialog import DraftDialog
from pine_desktop.ui.widgets.layout import card, column, panel, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look


class Preview(DraftDialog):
    """With `is_typed`, the tables exist nowhere else, so they count as edits from the start."""

    def __init__(
        self,
        controller: CampaignController,
        parent: QWidget,
        found: Sequence[Found],
        replacing: str = "",
        *,
        is_typed: bool = False,
    ) -> None:
        super().__init__(parent, "Import tables" if found[1:] else "Import a table")
        self._controller, self._game = controller, controller.state.game
        self._existing = self._game.tables_by_key()
        self._drafts = drafts_of(found, replacing)
        self._as_found = [] if is_typed else [draft.readings for draft in self._drafts]
        self._place = next((place for place, draft in enumerate(self._drafts) if draft.replaces), 0)
        self._done: list[tuple[list[Draft], int]] = []
        self._undone: list[tuple[list[Draft], int]] = []
        self._run: Hashable = None
        self._problem_counts: dict[int, tuple[Table, int]] = {}

        self._reading = Picker("Read it another way", self._fill_readings)
        self._reading_taken = Label(wrap=True)
        self._reading_row = panel(row((self._reading_taken, 1), self._reading, margins=(6, 0, 0, 0)))
        self._destination = Picker("", self._fill_destinations)
        self._destination.setAccessibleName("Add or replace")
        self._destination.let_shrink()
        self._fate = Label(role="dim", wrap=True)
        self._replace_namesake = Button("Replace it instead", self._aim_at_namesake)
        self.editor = TableEditor(self._apply, below_name=[self._reading_row])
        self._shelf = Shelf("Tables found", self._spine)
        self._tally = ElidedLabel(role="dim")
        everything = Button("All", partial(self._take_all, True), "link", hint="Take every table")
        nothing = Button("None", partial(self._take_all, False), "link", hint="Take no table")
        side = card(
            column(row(8, (self._tally, 1), everything, nothing, gap=0), self._shelf, gap=2, margins=4)
        )
        side.setFixedWidth(px(232))
        self._import = Button("Import", self._finish, "primary")
        fate = row(self._destination, (self._fate, 1), self._replace_namesake)
        self.arrange(
            (row(side, (column((self.editor, 1), fate), 1), gap=10), 1),
            buttons=((self.status, 100), self.cancel, self._import),
            width=940 if found[1:] else 720,
        )
        room = parent.window().size().boundedTo(self.screen().availableSize())
        self.resize(min(self.width(), room.width() - 24), min(px(760), room.height() - 40))
        side.setVisible(len(found) > 1)

        self._shelf.chosen.connect(self._choose)
        self._shelf.ticked.connect(self._tick)
        QShortcut(QKeySequence.StandardKey.Undo, self, partial(self._travel, self._done, self._undone))
        QShortcut(QKeySequence.StandardKey.Redo, self, partial(self._travel, self._undone, self._done))
        self._show(afresh=True)
        (self._shelf if found[1:] else self._import).setFocus()

    @property
    def _draft(self) -> Draft:
        return self._drafts[self._place]

    def edits(self) -> object:
        self.editor.finish()
        readings = [draft.readings for draft in self._drafts]
        return None if readings == self._as_found else readings

    def keep_unasked(self) -> None:
        arrivals = [replace(draft.arrival, replaces="") for draft in self._drafts if draft.is_taken]
        if self._controller.do(import_tables, arrivals):
            self.accept()

    def _spine(self, place: int) -> Spine:
        draft = self._drafts[place]
        if place not in self._problem_counts or self._problem_counts[place][0] is not draft.table:
            doubts = len(range_problems(draft.table)) + len(draft.notes) + (len(draft.readings) > 1)
            self._problem_counts[place] = (draft.table, doubts)
        doubts = self._problem_counts[place][1]
        size = f"replaces {draft.replaces}" if draft.replaces else counted(len(draft.table.rows), "row")
        note = dotted(draft.table.dice, size, (f"{doubts:,} to check" if doubts else ""))
        return Spine(draft.table.name, note, draft.is_taken, warns=bool(doubts))

    def _show(self, *, afresh: bool = False) -> None:
        draft = self._draft
        places = [place for place, each in enumerate(self._drafts) if each.is_taken or each is draft]
        arriving = settled(self._game, [self._drafts[place].arrival for place in places])
        final = arriving[places.index(self._place)]
        tables = self._existing | {table_key(table.name): table for table in arriving}
        self.editor.show_table(
            draft.table, tables, [*draft.notes, *call_problems(final, tables)], afresh=afresh
        )
        self._shelf.show_tables(len(self._drafts), self._place)
        self._reading_taken.setText(f"Read as: {draft.readings[draft.reading].label}")
        self._reading.setAccessibleDescription(self._reading_taken.text())
        self._reading.setVisible(len(draft.readings) > 1)
        set_look(self._reading_taken, "role", "strong" if draft.readings[1:] else "small")
        self._show_fate(final.name)
        self._show_tally()

    def _show_fate(self, name: str) -> None:
        draft = self._draft
        self._destination.set_text(f"Replace {draft.replaces}" if draft.replaces else "Add as a new table")
        if not draft.is_taken:
            fate = "Not ticked, so it will be left out."
        elif draft.replaces:
            fate = f"It keeps the name “{name[:60]}”, and all that rolls on it gets these rows."
        elif name != draft.table.name:
            fate = f"That name is taken, so this will be “{name[-60:]}”."
        else:
            fate = "Or choose a table for it to replace."
        self._fate.setText(fate)
        self._destination.setAccessibleDescription(f"{self._destination.label}. {fate}")
        namesake = self._existing.get(table_key(draft.table.name))
        is_free = namesake is not None and not draft.replaces and not self._why_spoken_for(namesake.name)
        self._replace_namesake.setVisible(is_free)

    def _show_tally(self) -> None:
        taken = [draft for draft in self._drafts if draft.is_taken]
        replaced = {draft.replaces for draft in taken}
        rows = sum(len(table.rows) for table in self._game.tables if table.name not in replaced)
        rows += sum(len(draft.table.rows) for draft in taken)
        self._tally.setText(f"{len(taken):,} of {len(self._drafts):,} ticked")
        if len(self._drafts) > 1:
            self._import.set_text(f"Import {counted(len(taken), 'table')}")
        else:
            self._import.set_text("Replace" if self._draft.replaces else "Import")
        too_many = f"The campaign would have {rows:,} table rows, and the limit is {MOST_ROWS:,}."
        why_not = too_many * (rows > MOST_ROWS) if taken else "Tick at least one table."
        self._import.set_reason(why_not)
        if not why_not and len(self._drafts) == 1:  # it has the focus first, so it speaks for the preview
            summary = dotted(self._draft.table.name, self._spine(0).note, self._reading_taken.text())
            self._import.setAccessibleDescription(f"{summary}. {self.editor.grid.accessibleDescription()}")
        self.say(why_not)

    def _become(self, drafts: list[Draft], run: Hashable = None, *, afresh: bool = False) -> None:
        if run is None or run != self._run:
            self._done.append((self._drafts, self._place))
        self._undone.clear()
        self._drafts, self._run = drafts, run
        self._show(afresh=afresh)

    def _with(self, place: int, draft: Draft) -> list[Draft]:
        return [*self._drafts[:place], draft, *self._drafts[place + 1 :]]

    def _travel(self, source: list[tuple[list[Draft], int]], to: list[tuple[list[Draft], int]]) -> None:
        self.editor.finish()
        if source:
            place, self._run = self._place, None
            to.append((self._drafts, source[-1][1]))
            self._drafts, self._place = source.pop()
            self._show(afresh=place != self._place)

    def _apply(self, edit: Edit, run: Hashable) -> bool:
        try:
            table = edit(self._draft.table)
        except (Refusal, ValidationError) as error:
            self.say(reason(error) if isinstance(error, ValidationError) else str(error))
            return False
        self._become(self._with(self._place, self._draft.holding(table)), run)
        return True

    def _choose(self, place: int) -> None:
        self.editor.finish()
        self._place = place
        self._show(afresh=True)

    def _tick(self, place: int) -> None:
        draft = self._drafts[place]
        self._become(self._with(place, replace(draft, is_taken=not draft.is_taken)))

    def _take_all(self, is_taken: bool) -> None:
        self._become([replace(draft, is_taken=is_taken) for draft in self._drafts])

    def _read_as(self, reading: int) -> None:
        self.editor.finish()
        self._become(self._with(self._place, replace(self._draft, reading=reading)), afresh=True)

    def _aim(self, name: str) -> None:
        self.editor.finish()
        self._become(self._with(self._place, replace(self._draft, replaces=name, is_taken=True)))

    def _aim_at_namesake(self) -> None:
        self._aim(self._existing[table_key(self._draft.table.name)].name)
        self._destination.setFocus()

    def _why_spoken_for(self, name: str) -> str:
        rivals = (draft for draft in self._drafts if draft.replaces == name and draft is not self._draft)
        return next((f"“{rival.table.name}” is set to replace it." for rival in rivals), "")

    def _fill_readings(self, menu: QMenu) -> None:
        for index, reading in enumerate(self._draft.readings):
            add_item(menu, reading.label, partial(self._read_as, index), checked=index == self._draft.reading)

    def _fill_destinations(self, menu: QMenu) -> None:
        aim = self._draft.replaces
        add_item(menu, "Add as a new table", partial(self._aim, ""), checked=not aim)
        menu.addSeparator()
        for name in (table.name for table in self._game.tables):
            why_not = self._why_spoken_for(name)
            add_item(menu, f"Replace {name}", partial(self._aim, name), checked=name == aim, why_not=why_not)

    def _finish(self) -> None:
        if not self.editor.finish():
            return
        arrivals = [draft.arrival for draft in self._drafts if draft.is_taken]
        if outcome := self._controller.do(import_tables, arrivals):
            self.accept()
            self._controller.tell(f"Finished {outcome.label}. Undo takes it back.")
