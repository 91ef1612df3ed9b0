"""Where new cards go, and where the caret goes after a card or a heading."""

from PySide6.QtCore import QObject, QTimer

from pine_desktop.journal.page_text import entry_at
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.text.page_edits import is_blank
from pine_desktop.rules.entries import PlotEntry, ProseEntry, RollEntry, SceneEntry, SessionEntry
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.editing import Editing
from pine_desktop.ui.editor.view import EditorView


class CaretFollower(QObject):
    def __init__(self, controller: CampaignController, view: EditorView, editing: Editing) -> None:
        super().__init__(view)
        self._controller = controller
        self._view = view
        self._editing = editing
        self._after_title: Place | None = None
        self._first_new_id = 0  # cards from this id on were made with the caret in its present paragraph
        self._highest_id = controller.journal.highest_id
        self._is_roll_from_page = False
        self._shortcut = QTimer(
            self, singleShot=True, interval=0
        )  # active while one pressed on the page runs
        controller.roll_wanted.connect(self._note_roll)
        view.entry_entered.connect(self._start_afresh)
        controller.landed.connect(self._follow_entries)
        controller.place_cards_by(self._card_place)

    def after_title(self, place: Place) -> None:
        """Says where Enter goes from the new heading that has the caret."""
        self._after_title = place

    def leave_new_title(self) -> bool:
        if place := self._after_title:
            self._view.select(Selection.at(self._view.nearest(place)))
        return place is not None

    def _start_afresh(self) -> None:
        self._after_title, self._first_new_id = None, self._view.journal.highest_id + 1

    def note_shortcut(self) -> None:
        self._shortcut.start()

    @property
    def _is_from_page(self) -> bool:
        return self._editing.is_acting or self._shortcut.isActive()

    def _note_roll(self) -> None:
        self._is_roll_from_page = self._is_from_page

    def _card_place(self, outcome: Outcome) -> int | None:
        """By the caret for what is done from the page, and at the end for anything else."""
        is_roll = isinstance(outcome.entries[0], RollEntry)
        if not (self._is_from_page or (is_roll and self._is_roll_from_page)):
            return None
        journal, index = self._controller.campaign.journal, self._view.selection.caret.entry
        if journal is not self._view.journal:
            return len(journal)
        if is_blank(self._view.caret_entry):
            return index
        index += 1
        while (
            index < len(journal)
            and not journal.is_a(index, ProseEntry)
            and journal[index].id >= self._first_new_id
        ):
            index += 1
        return index

    def _follow_entries(self, outcome: Outcome) -> None:
        """Brings new cards and headings into view, and the caret to where the writing goes on."""
        added = [entry for entry in outcome.entries if entry.id > self._highest_id]
        self._highest_id = self._controller.journal.highest_id
        if not added:
            return
        self._editing.follow_source()
        journal, last = self._view.journal, added[-1]
        if (index := journal.index_of(last.id)) is None:
            return
        caret = self._view.selection.caret
        is_at_end_above = caret == self._view.end_of(caret.entry) and caret.entry < index
        if isinstance(added[0], SceneEntry) and not added[0].title:
            self._view.reveal(Place(index))
            self._view.select(Selection.at(Place(index + 1 - len(added))))
            if added[1:]:  # the writing goes on below the scheme's card
                self.after_title(Place(index + 1))
            elif caret.entry > index:  # the heading went above what was being written
                self.after_title(caret)
        elif any(isinstance(entry, SessionEntry | PlotEntry) for entry in added):
            self._view.select(Selection.at(Place(len(journal))))
        elif self._view.isVisible():
            if is_at_end_above and is_blank(entry_at(journal, index + 1)):
                self._view.select(Selection.at(Place(index + 1)))
            self._view.reveal(Place(index))
            self._view.reveal(self._view.selection.caret)
        self._editing.history.note_arrival(journal, self._view.selection)
