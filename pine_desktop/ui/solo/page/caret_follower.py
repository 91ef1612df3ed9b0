"""Where new cards go, and where the caret goes after a card, a heading or an undo."""

from collections.abc import Callable
from itertools import accumulate

from PySide6.QtCore import QObject

from pine_desktop.rules.entries import SceneEntry
from pine_desktop.rules.keystroke import Keystroke
from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.moves.page_edits import is_blank
from pine_desktop.rules.page_text import entry_at, page_text
from pine_desktop.rules.place import Place, Selection
from pine_desktop.storage.journal import Journal
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.solo.page.view import PageView

_MOST_COMPARED = 200  # entries, to find where an undo changed the text


def _changed_place(old: Journal, new: Journal) -> Place:
    """Where the caret belongs after an undo or a redo: at the end of what differs."""
    start, old_end, new_end = old.difference(new)
    if max(old_end, new_end) - start > _MOST_COMPARED:
        return Place(start)
    was = [page_text(entry_at(old, index)).text for index in range(start, old_end + 1)]
    now = [page_text(entry_at(new, index)).text for index in range(start, new_end + 1)]
    if was == now:
        return Place(start, len(now[0]))
    change = Keystroke.between("\n".join(was), "\n".join(now))
    at = change.start + len(change.inserted)
    if new_end == len(new) > start and change.inserted.endswith("\n") and new.kind(new_end - 1) == "prose":
        at -= 1  # the break is only the fresh paragraph's
    starts = list(accumulate((len(text) + 1 for text in now[:-1]), initial=0))
    number = max(n for n, begins in enumerate(starts) if begins <= at)
    return Place(start + number, at - starts[number])


class CaretFollower(QObject):
    def __init__(self, controller: CampaignController, view: PageView, catch_up: Callable[[], None]) -> None:
        """`catch_up` brings a hidden page into line with the journal."""
        super().__init__(view)
        self._controller = controller
        self._view = view
        self._catch_up = catch_up
        self._after_title: Place | None = None
        self._first_new_id = 0  # cards from this id on were made with the caret in its present paragraph
        self._highest_id = controller.journal.highest_id
        view.entry_entered.connect(self._start_afresh)
        controller.travelled.connect(self._follow_travel)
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

    def _card_place(self) -> int:
        journal, index = self._controller.campaign.journal, self._view.selection.caret.entry
        if journal is not self._view.journal:
            return len(journal)
        if is_blank(self._view.caret_entry):
            return index
        index += 1
        while (
            index < len(journal)
            and journal.kind(index) != "prose"
            and journal[index].id >= self._first_new_id
        ):
            index += 1
        return index

    def _follow_travel(self, before: Journal) -> None:
        if self._view.isVisible() and before is not self._view.journal:
            self._view.select(Selection.at(_changed_place(before, self._view.journal)))

    def _follow_entries(self, outcome: Outcome) -> None:
        """Brings new cards and headings into view, and the caret to where the writing goes on."""
        added = [entry for entry in outcome.entries if entry.id > self._highest_id]
        self._highest_id = self._controller.journal.highest_id
        if not added:
            return
        self._catch_up()
        journal, last = self._view.journal, added[-1]
        if (index := journal.index_of(last.id)) is None:
            return
        caret = self._view.selection.caret
        is_at_end_above = caret == self._view.end_of(caret.entry) and caret.entry < index
        if isinstance(last, SceneEntry) and not last.title:
            self._view.select(Selection.at(Place(index)))
            if caret.entry > index:  # the heading went above what was being written
                self.after_title(caret)
        elif any(entry.kind in ("session", "plot") for entry in added):
            self._view.select(Selection.at(Place(len(journal))))
        elif self._view.isVisible():
            if is_at_end_above and is_blank(entry_at(journal, index + 1)):
                self._view.select(Selection.at(Place(index + 1)))
            self._view.reveal(Place(index))
            self._view.reveal(self._view.selection.caret)
