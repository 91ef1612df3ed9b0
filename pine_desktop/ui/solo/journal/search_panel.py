"""Search and replace. The search goes a slice at a time, so that the window never waits."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.names import name_index
from pine_desktop.journal.page_text import page_text
from pine_desktop.journal.place import Place, Selection
from pine_desktop.journal.search import SearchIndex, search_terms
from pine_desktop.moves.text.replacing import replace_words
from pine_desktop.rules.entries import ProseEntry, StoryEntry
from pine_desktop.rules.story.cast import Subject
from pine_desktop.text import dotted, folded, matched_spans
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.editor import Editor
from pine_desktop.ui.names.wording import facts_about
from pine_desktop.ui.solo.cast.member_dialog import open_member
from pine_desktop.ui.solo.journal.contents import scene_name
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Toggle
from pine_desktop.ui.widgets.fields import LineField, is_undo_key
from pine_desktop.ui.widgets.layout import column, panel, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.sliced_job import Job, SlicedJob
from pine_desktop.ui.widgets.text import Label
from pine_desktop.ui.widgets.two_part_list import TwoPartList
from pine_desktop.wording.entries import describe

_LISTED = 50  # hits at a time, around the chosen one
_ROWS_SHOWN = 4
_LEAD_IN = 20  # characters before a match


def _excerpt(text: str, terms: Sequence[str]) -> str:
    at = min(matched_spans(text, terms), default=(0, 0))[0]
    start = text.find(" ", at - _LEAD_IN, at) + 1 or at if at > _LEAD_IN else 0
    return f"…{text[start : start + 120]}" if start else text[:120]


class SearchPanel(QWidget):
    closed = Signal()

    def __init__(self, controller: CampaignController, page: Editor) -> None:
        super().__init__()
        self._controller = controller
        self._page = page
        self._index = SearchIndex()
        self._journal = Journal()
        self._terms: Sequence[str] = ()
        self._found: list[int] = []  # the last in the journal first
        self._members: list[tuple[Subject, str, str]] = []
        self._at = 0
        self._listed = range(0)
        self.is_searching = False
        self._job = SlicedJob(self)
        self._job.progressed.connect(self._show_hits)
        self.field = LineField("Search the journal", "Search the journal and the cast’s notes")
        self.field.textChanged.connect(self._ask)
        self._count = Label(role="small")
        self.hits = TwoPartList("Hits", stacked=False)
        self.hits.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys work it from the field
        self.hits.itemClicked.connect(self._take_clicked)
        self._new = LineField("Replace with", "Replace with")
        for field in (self.field, self._new):
            field.installEventFilter(self)
        self._whole = Toggle("Whole words")
        self._whole.setChecked(True)
        one, every = Button("Replace here", self._replace_here), Button("Replace all", self._replace_all)
        self._replacing = panel(row((self._new, 1), one, every, gap=5))
        self._offer = Button("Replace…", self._offer_replacing, "link")
        close = Button("Close", self.dismiss, "link")
        close.setAccessibleName("Close the search")
        top = row((self.field, 1), 8, self._count, 6, self._offer, self._whole, close, gap=0)
        self.setLayout(column(top, self._replacing, self.hits, gap=5, margins=(2, 2, 2, 2)))
        self._show_replacing(False)
        self._show_hits()

    def follow_journal(self) -> None:
        """Looks again after a change, without taking the reader anywhere."""
        if self._page.journal is not self._journal and self._terms:
            self._start(may_jump=False)

    def dismiss(self) -> None:
        self.field.clear()
        self._show_replacing(False)
        self.closed.emit()

    def _ask(self) -> None:
        self._at = 0
        self._start(may_jump=True)

    def _start(self, *, may_jump: bool) -> None:
        self._terms = self._page.decorations.marks.terms = terms = search_terms(self.field.text())
        self._page.viewport().update()
        self._journal, self._found, self._listed = self._page.journal, [], range(0)
        state = self._controller.state
        rows = (
            (each.subject, each.name, facts_about(state, each.subject).note)
            for each in name_index(state).named.values()
        )
        self._members = (
            [row for row in rows if all(term in folded(" ".join(row[1:])) for term in terms)] if terms else []
        )
        self.is_searching = bool(terms)
        self._job.start(self._search(may_jump))

    def _search(self, may_jump: bool) -> Job:
        for batch in self._index.search(self._journal, self._terms) if self._terms else ():
            self._found += batch
            if may_jump and self._at < len(self._found):
                may_jump = False
                self._go_to(self._at)
            yield "", None
        if may_jump and self._found:
            self._go_to(0)
        self.is_searching = False
        self._show_hits()
        if self.field.hasFocus():
            announce(self, self._count.text())

    def _row(self, number: int) -> tuple[str, str]:
        if number >= len(self._found):
            _, name, notes = self._members[number - len(self._found)]
            return _excerpt(notes, self._terms), f"Notes on {name}"
        index = self._found[number]
        entry = self._journal[index]
        text = page_text(entry).text if isinstance(entry, ProseEntry) else str(describe(entry))
        return _excerpt(text, self._terms), scene_name(self._journal, index)

    @property
    def _total(self) -> int:
        return len(self._found) + (0 if self.is_searching else len(self._members))

    def _show_hits(self) -> None:
        total = self._total
        self._at = self._at if self.is_searching else max(0, min(self._at, total - 1))
        first = self._at - self._at % _LISTED
        if (listed := range(first, min(first + _LISTED, total))) != self._listed or not listed:
            self._listed = listed
            self.hits.show_rows(map(self._row, listed))
        self.hits.setCurrentRow(self._at - first)
        self.hits.setVisible(bool(listed))
        self.hits.setFixedHeight(
            px(30) * min(len(listed), _ROWS_SHOWN if self.window().height() > px(600) else 2)
        )
        if total:
            self._count.setText(f"{self._at + 1:,} of {total:,}{'…' if self.is_searching else ''}")
        else:
            self._count.setText("Searching…" if self.is_searching else "No match" if self._terms else "")

    def _go_to(self, number: int) -> None:
        self._at = number
        if number < len(self._found) and self._journal is self._page.journal:
            index = self._found[number]
            at = min(matched_spans(page_text(self._journal[index]).text, self._terms), default=(0, 0))[1]
            if not self._journal.is_a(index, StoryEntry):
                self._page.need_cards()
            self._page.select(Selection.at(Place(index, at)))
        self._show_hits()

    def _step(self, by: int) -> None:
        if self._total:
            self._go_to((self._at + by) % self._total)
            announce(self, dotted(*self._row(self._at), self._count.text()))

    def _open_member(self) -> bool:
        is_member = len(self._found) <= self._at < self._total
        if is_member:
            open_member(self._controller, self._members[self._at - len(self._found)][0])
        return is_member

    def _take_clicked(self) -> None:
        self._go_to(self._listed.start + self.hits.currentRow())
        self._open_member()

    def _show_replacing(self, is_shown: bool) -> None:
        self._replacing.setVisible(is_shown)
        self._whole.setVisible(is_shown)
        self._offer.setVisible(not is_shown)

    def _offer_replacing(self) -> None:
        self._show_replacing(True)
        self._new.setFocus()

    def _replace_here(self) -> None:
        if self._journal is self._page.journal:
            self._replace(self._found[self._at : self._at + 1])

    def _replace_all(self) -> None:
        self._replace(
            [index for batch in self._index.search(self._page.journal, self._terms) for index in batch]
        )

    def _replace(self, indexes: list[int]) -> None:
        words = self.field.text(), self._new.text(), self._whole.isChecked()
        if not self._terms:
            self._controller.tell("Type what to look for first.")
        elif outcome := self._controller.do(replace_words, self._page.journal, indexes, *words):
            self._controller.tell(f"Made {outcome.label}. Undo takes it back.")
            self.field.setModified(False)
            self._new.setModified(False)
            self._start(may_jump=True)  # to show what would be replaced next

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Straight after a replacement, Undo takes back the replacement and not the field's text."""
        if is_undo_key(event) and isinstance(watched, LineField) and not watched.isModified():
            event.ignore()
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() == Qt.Key.Key_Up or (is_enter and is_shifted):
            self._step(-1)
        elif is_enter and self._new.hasFocus():
            self._replace_here()
        elif event.key() == Qt.Key.Key_Down or (is_enter and not self._open_member()):
            self._step(1)
        elif not is_enter:
            super().keyPressEvent(event)
