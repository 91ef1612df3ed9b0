"""The card that holds the page, with its heading, search and footer."""

from functools import partial

from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from pine_desktop.journal.place import Place, Selection
from pine_desktop.rules.entries import HeadingEntry, StoryEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey, PageAction
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.solo.journal.contents import Contents, go_to
from pine_desktop.ui.solo.journal.editor import JournalEditor
from pine_desktop.ui.solo.journal.footer import Footer
from pine_desktop.ui.solo.journal.saved_caret import save_caret, saved_caret
from pine_desktop.ui.solo.journal.search_panel import SearchPanel
from pine_desktop.ui.solo.story.recap_card import RecapCard
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import column, panel, row, rule
from pine_desktop.ui.widgets.text import Label, key_text

_MIDDLE, _TWO_THIRDS = 1 / 2, 2 / 3  # of the page's height, where the line being written stays
_ROOM_FOR_A_TOAST = 48  # two lines of one
_FIRST_FEW = 4  # entries, for which the game's title stays above the page
_HOW_IT_GOES = _(
    "You tell the story, and the dice stand in for the Guide. Write what you see and what you do. "
    "Whenever you don’t know, start a line with ? and ask the oracle."
)


class JournalPane(View):
    def __init__(self, controller: CampaignController, menu_host: QWidget, suggestion: QWidget) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        self.page = page = JournalEditor(controller, menu_host)
        page.lowest_line = _TWO_THIRDS
        self.search: SearchPanel | None = None
        self._contents = Contents(page)
        find = Button(
            _("Search"),
            self.begin_search,
            "link",
            hint=_("Search and replace ({keys})", keys=key_text("Ctrl+F")),
        )
        self._read = Button(
            _("Read"), self._switch_reading, "link", hint=_("The story alone, without its dice")
        )
        self._read.setCheckable(True)
        export = Button(_("Export…"), partial(controller.run_action, ActionKey.EXPORT), "link")
        self.side_button = Button(_("Dice and clocks"), role="link")
        self._tools = panel(row(12, (self._contents, 1), find, self._read, export, self.side_button, gap=0))
        self._head = column(self._tools, margins=(8, 3, 8, 3))
        self._title, self._how = Label(role="title", wrap=True), Label(_HOW_IT_GOES, "dim", wrap=True)
        self._opening = panel(column(self._title, self._how, gap=4, margins=(0, 14, 0, 0)))
        self._above, self._below = column(self._opening), column(suggestion)
        self._top = panel(column(self._head, rule(), gap=0))
        self._bottom = panel(column(Footer(controller, page.prompts)))
        self._extras = panel(self._above), panel(self._below)
        text = row((page, 1), page.scroll_bar, gap=0, margins=(4, 2, 2, 2))
        self.setLayout(column(self._top, self._extras[0], (text, 1), self._extras[1], self._bottom, gap=0))

        caret = saved_caret(controller.settings, controller.journal)
        page.show_journal(controller.journal, Selection.at(caret))
        self.recap = RecapCard(controller, page)
        page.cards_needed.connect(self._stop_reading)
        page.entry_entered.connect(self._follow_caret)
        page.fitted.connect(self._line_up)
        controller.entry_wanted.connect(self._show_entry)
        controller.journal_action_wanted.connect(self._run)
        controller.focus_mode_changed.connect(self.redraw)

    def redraw(self) -> None:
        controller, page = self.controller, self.page
        state = controller.state
        page.redraw()
        self._share_room()
        is_new = len(page.journal) < _FIRST_FEW and page.journal.last_of(HeadingEntry) is None
        self._title.setText(state.game.title)
        self._opening.setVisible(state.seat is Seat.SOLO and is_new)
        self._follow_caret()
        if self.search:
            self.search.follow_journal()

    def _share_room(self) -> None:
        """The opening words and the suggestion give way to the text when it needs the room."""
        is_bare, is_low = self.controller.is_in_focus_mode, self.height() < px(340)
        is_searching = self.search is not None and not self.search.isHidden()
        is_writing = not (is_bare or is_searching or self.page.loaded.hides_cards)
        self._top.setVisible(is_searching or not is_bare)
        self._tools.setVisible(not is_searching)
        self._extras[0].setVisible(is_writing and not is_low)
        self._extras[1].setVisible(is_writing)
        self._bottom.setVisible(not (is_bare or (is_searching and is_low)))
        self.setContentsMargins(0, 0, 0, px(_ROOM_FOR_A_TOAST) if is_bare else 0)
        if is_bare != self.page.is_line_fixed:
            self.page.is_line_fixed, self.page.lowest_line = is_bare, _MIDDLE if is_bare else _TWO_THIRDS
            self.page.fit()
            self.page.reveal(self.page.selection.caret)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def show_under_page(self, widget: QWidget) -> None:
        self._below.addWidget(widget)

    def _line_up(self) -> None:
        """What stands above and below the text is as wide as the text."""
        left = round(self.page.column.left()) + self.page.x()
        right = max(0, self.width() - left - round(self.page.column.width()) - 2)
        if self.width() < px(620):
            left = right = px(10)
        self._above.setContentsMargins(left, 0, right, 0)
        self._below.setContentsMargins(left, 0, right, 6)

    def _follow_caret(self) -> None:
        journal, index = self.page.journal, self.page.selection.caret.entry
        is_in_last_scene = journal.next_of(HeadingEntry, after=index) is None
        heading = journal.last_of(HeadingEntry, before=index + 1) or 0
        self.controller.set_caret_scene(None if is_in_last_scene else journal[heading].id)
        self._contents.follow()

    def _show_entry(self, entry_id: int) -> None:
        if (index := self.page.journal.index_of(entry_id)) is not None:
            go_to(self.page, index)

    def _run(self, action: PageAction) -> None:
        self.page.setFocus()
        if action is PageAction.READ:
            self._switch_reading()
        else:
            self.page.run(action)

    def _switch_reading(self) -> None:
        loaded = self.page.loaded
        loaded.hides_cards = not loaded.hides_cards
        self._read.setChecked(loaded.hides_cards)
        self.page.reload()
        self.page.prompts.update()
        self._share_room()

    def _stop_reading(self) -> None:
        page = self.page
        if page.selection.is_empty and not isinstance(page.caret_entry, StoryEntry):
            # The caret was shown in front of the next words, so that is where typing belongs.
            shown = page.journal.next_of(StoryEntry, after=page.selection.caret.entry)
            page.select(Selection.at(Place(len(page.journal) if shown is None else shown)), reveal=False)
        self._switch_reading()

    def begin_search(self) -> None:
        if self.search is None:
            self.search = SearchPanel(self.controller, self.page)
            self.search.closed.connect(self._end_search)
            self._head.addWidget(self.search)
        self.search.begin()
        self._top.show()
        self.search.field.setFocus()  # before the button that may have it is hidden
        self.search.field.selectAll()
        self._share_room()

    def _end_search(self) -> None:
        if not (self.search and self.search.began_on_page and self.controller.return_to_writer()):
            self.page.setFocus()
        if self.search:
            self.search.hide()
        self._share_room()

    def hideEvent(self, event: QHideEvent) -> None:
        save_caret(self.controller.settings, self.page.journal, self.page.selection.caret)
