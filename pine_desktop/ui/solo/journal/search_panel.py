"""Search and replace. The search goes a slice at a time, so that the window never waits."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.matching import spots_of
from pine_desktop.journal.names import name_index
from pine_desktop.journal.page_text import page_text
from pine_desktop.journal.place import Place, Selection
from pine_desktop.journal.search import SearchIndex, search_terms
from pine_desktop.moves.text.replacing import Finder, Hit, hits_in_entries, hits_in_state, replace_hits
from pine_desktop.rules.entries import ProseEntry, StoryEntry
from pine_desktop.rules.story.cast import Subject
from pine_desktop.text import dotted, folded, matched_spans
from pine_desktop.translation import _, ngettext, number, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.editor import Editor
from pine_desktop.ui.names.replace_preview import ReplacePreview
from pine_desktop.ui.names.wording import kind_text, title_of
from pine_desktop.ui.solo.journal.contents import scene_name
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Toggle
from pine_desktop.ui.widgets.fields import LineField, is_undo_key
from pine_desktop.ui.widgets.layout import column, panel, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.sliced_job import Job, SlicedJob
from pine_desktop.ui.widgets.text import Label
from pine_desktop.ui.widgets.two_part_list import TwoPartList
from pine_desktop.ui.widgets.waiting import waiting_for
from pine_desktop.wording.entries import describe
from pine_desktop.wording.story import quoted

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
        self._on_pages: list[tuple[Subject, int | None]] = []  # a block's index, or None for the title
        self._document = controller.document
        self._start_place: tuple[Selection, int, float] | None = (
            None  # the caret and scroll, until a hit is chosen
        )
        self.began_on_page = False
        self._at = 0
        self._listed = range(0)
        self.is_searching = False
        self._job = SlicedJob(self)
        self._job.progressed.connect(self._show_hits)
        self.field = LineField(_("Search the journal"), _("Search the journal and the notebook"))
        self.field.textChanged.connect(self._ask)
        self._count = Label(role="small")
        self.hits = TwoPartList(pgettext("of a search", "Hits"), stacked=False)
        self.hits.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys work it from the field
        self.hits.itemClicked.connect(self._take_clicked)
        self._new = LineField(_("Replace with"), _("Replace with"))
        for field in (self.field, self._new):
            field.installEventFilter(self)
        self._whole = Toggle(_("Whole words"))
        self._whole.setChecked(True)
        one, every = (
            Button(_("Replace here"), self._replace_here),
            Button(_("Replace all"), self._replace_all),
        )
        self._replacing = panel(row((self._new, 1), one, every, gap=5))
        self._offer = Button(_("Replace…"), self._offer_replacing, "link")
        close = Button(_("Close"), self.dismiss, "link")
        close.setAccessibleName(_("Close the search"))
        top = row((self.field, 1), 8, self._count, 6, self._offer, self._whole, close, gap=0)
        self.setLayout(column(top, self._replacing, self.hits, gap=5, margins=(2, 2, 2, 2)))
        self._show_replacing(False)
        self._show_hits()

    def begin(self) -> None:
        if self.isHidden() or not self._terms:
            self._note_place()
        self.began_on_page = self._controller.current_writer not in (None, self._page)
        self.show()

    def _note_place(self) -> None:
        self._start_place = self._page.selection, *self._page.top()

    def _go_back(self) -> None:
        """A hit that was only passed on the way must not keep the caret."""
        if self._start_place and self._journal is self._page.journal:
            selection, top, offset = self._start_place
            self._page.select(Selection(*map(self._page.nearest, selection)), reveal=False)
            self._page.scroll_to(min(top, len(self._page.journal)), offset)

    def follow_journal(self) -> None:
        """Looks again after a change, without taking the reader anywhere."""
        document = self._controller.document
        if self._terms and (document.journal, document.notebook) != (self._journal, self._document.notebook):
            self._start(may_jump=False)

    def dismiss(self) -> None:
        place, self._start_place = None if self._page.hasFocus() else self._start_place, None
        is_unchanged = self._journal is self._page.journal
        self.field.clear()
        self._show_replacing(False)
        self.closed.emit()
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # the page gets its height back
        self._start_place = place if is_unchanged else None
        self._go_back()
        self._start_place = None

    def _ask(self) -> None:
        self._at = 0
        if self._start_place is None:
            self._note_place()
        self._start(may_jump=True)

    def _start(self, *, may_jump: bool, at_once: bool = False) -> None:
        self._terms = self._page.decorations.marks.terms = terms = search_terms(self.field.text())
        self._page.viewport().update()
        self._journal, self._found, self._listed = self._page.journal, [], range(0)
        self._document, self._on_pages = self._controller.document, []
        self.is_searching = bool(terms)
        self._job.start(self._search(may_jump), at_once=at_once)

    def _search(self, may_jump: bool) -> Job:
        for batch in self._index.search(self._journal, self._terms) if self._terms else ():
            self._found += batch
            if may_jump and self._at < len(self._found):
                may_jump = False
                self._go_to(self._at)
            yield "", None
        if may_jump and self._found:
            self._go_to(0)
        elif may_jump:
            self._go_back()
        if self._terms:
            yield from self._search_pages()
        self.is_searching = False
        self._show_hits()
        if self.field.hasFocus():
            announce(self, self._count.text())

    def _search_pages(self) -> Job:
        state, names = self._document.state, name_index(self._document.state)
        motives = {Subject("nemesis", each.id): each.motive for each in state.game.nemeses}
        for subject in names.named:
            words = folded(" ".join((*names.all_names(subject), motives.get(subject, ""))))
            if all(term in words for term in self._terms):
                self._on_pages.append((subject, None))
        for subject, indexes in self._index.search_pages(self._document.notebook, self._terms):
            self._on_pages += [(subject, index) for index in indexes if subject in names.named]
            yield "", None

    def _row(self, position: int) -> tuple[str, str]:
        if position >= len(self._found):
            (subject, block), state = self._on_pages[position - len(self._found)], self._document.state
            if block is None:
                return title_of(state, subject), kind_text(state, subject)
            words = describe(self._document.notebook[subject][block]).headline
            return _excerpt(words, self._terms), _("Notes on {name}", name=title_of(state, subject))
        index = self._found[position]
        entry = self._journal[index]
        text = page_text(entry).text if isinstance(entry, ProseEntry) else str(describe(entry))
        return _excerpt(text, self._terms), scene_name(self._journal, index)

    @property
    def _total(self) -> int:
        return len(self._found) + (0 if self.is_searching else len(self._on_pages))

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
            place = _("{place} of {total}", place=number(self._at + 1), total=number(total))
            self._count.setText(f"{place}…" if self.is_searching else place)
        else:
            self._count.setText(
                _("Searching…") if self.is_searching else _("No match") if self._terms else ""
            )

    def _go_to(self, position: int) -> None:
        self._at = position
        if position < len(self._found) and self._journal is self._page.journal:
            index = self._found[position]
            at = min(matched_spans(page_text(self._journal[index]).text, self._terms), default=(0, 0))[1]
            if not self._journal.is_a(index, StoryEntry):
                self._page.need_cards()
            self._page.select(Selection.at(Place(index, at)))
        self._show_hits()

    def _step(self, by: int) -> None:
        if self._total:
            self._go_to((self._at + by) % self._total)
            self._start_place = None if self._at < len(self._found) else self._start_place
            announce(self, dotted(*self._row(self._at), self._count.text()))

    def _open_page(self) -> bool:
        """False unless the chosen hit is on a page."""
        if not len(self._found) <= self._at < self._total:
            return False
        subject, block = self._on_pages[self._at - len(self._found)]
        self._controller.open_page(
            subject, None if block is None else self._document.notebook[subject][block].id
        )
        return True

    def _take_clicked(self) -> None:
        self._step(self._listed.start + self.hits.currentRow() - self._at)
        self._open_page()

    def _show_replacing(self, is_shown: bool) -> None:
        self._replacing.setVisible(is_shown)
        self._whole.setVisible(is_shown)
        self._offer.setVisible(not is_shown)

    def _offer_replacing(self) -> None:
        self._show_replacing(True)
        self._new.setFocus()

    @property
    def _spots(self) -> Finder:
        query, new = self.field.text().strip(), self._new.text()
        return partial(spots_of, query=query, new=new, whole_words=self._whole.isChecked())

    def _replace_here(self) -> None:
        """The chosen hit is in view, so what is exact there needs no preview."""
        if self._document is not self._controller.document:
            self._start(may_jump=False, at_once=True)
        page, index = None, self._found[self._at] if self._at < len(self._found) else None
        if len(self._found) <= self._at < self._total:
            page, index = self._on_pages[self._at - len(self._found)]
        hits = (
            list(
                hits_in_entries(
                    self._document.text(page), page, [] if index is None else [index], self._spots
                )
            )
            if self._terms
            else []
        )
        if page is None and (exact := [hit for hit in hits if hit.spot.is_sure]):
            self._replace(exact)
        else:
            self._preview(hits)

    def _replace_all(self) -> None:
        self._start(may_jump=False, at_once=True)
        self._preview(waiting_for(list, self._all_hits(self._spots)) if self._terms else [])

    def _all_hits(self, find: Finder) -> Iterator[Hit]:
        document = self._document
        yield from hits_in_entries(document.journal, None, reversed(self._found), find)
        for page, index in self._on_pages:
            yield from hits_in_entries(document.notebook[page], page, [] if index is None else [index], find)
        yield from hits_in_state(document.state, find)

    def _preview(self, hits: list[Hit]) -> None:
        query = quoted(self.field.text().strip())
        if hits:
            ReplacePreview(
                self,
                _("Replace {old} with {new}", old=query, new=quoted(self._new.text())),
                self._document,
                hits,
                self._replace,
            ).open()
        elif self._terms:
            self._controller.tell(
                _("{query} does not stand in anything there that can be edited.", query=query)
            )
        else:
            self._controller.tell(_("Type what to look for first."))

    def _replace(self, hits: list[Hit]) -> None:
        document = self._controller.document
        if self._controller.do_long(replace_hits, document.journal, document.notebook, hits):
            self._controller.tell(
                ngettext(
                    "Made {count} replacement. Undo takes it back.",
                    "Made {count} replacements. Undo takes it back.",
                    len(hits),
                )
            )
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
        elif event.key() == Qt.Key.Key_Down or (is_enter and not self._open_page()):
            self._step(
                0 if is_enter and self._start_place else 1
            )  # the first Enter takes the hit that is shown
        elif not is_enter:
            super().keyPressEvent(event)
