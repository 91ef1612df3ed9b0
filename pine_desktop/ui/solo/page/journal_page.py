"""The card that holds the journal, with its contents, search and offers."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from pine_desktop.rules.text import dotted
from pine_desktop.rules.wording.entries import describe
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.solo.latest import latest_entries, present_scene
from pine_desktop.ui.solo.page.entry_actions import EntryActions
from pine_desktop.ui.solo.page.journal_view import JournalView
from pine_desktop.ui.solo.page.search_bar import SearchBar
from pine_desktop.ui.solo.story.offer_bar import OfferBar
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row, rule, scrolled
from pine_desktop.ui.widgets.text import Label

_HOW_IT_GOES = (
    "You tell the story, and the dice stand in for the Guide. Frame a scene, say what you do, and find out "
    "how it goes. Whenever you don’t know, ask the oracle."
)


class JournalPage(View):
    left = Signal()  # the keyboard should go back to the writing

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        self.view = view = JournalView()
        self.search: SearchBar | None = None
        self.offers = OfferBar(controller)
        self._title_page: QWidget | None = None
        self._drawn: tuple[object, ...] = ()
        actions = EntryActions(controller, view)
        view.edit_wanted.connect(actions.edit)
        view.delete_wanted.connect(actions.delete)
        view.copy_wanted.connect(actions.copy)
        view.menu_wanted.connect(actions.show_menu)
        view.left.connect(self.left)
        self._contents = Picker("", self._fill_contents, "link", hint="Jump to a scene")
        self._contents.setAccessibleName("Jump to a scene")
        self._contents.let_shrink()
        self._find = Button("Search", self.begin_search, "link", hint="Search the journal (Ctrl+F)")
        self._export = Button("Export…", partial(controller.run_action, ActionKey.EXPORT), "link")
        self.side_button = Button("Oracle and clocks", role="link")
        self._tools = panel(row(self._contents, STRETCH, self._find, self._export, self.side_button, gap=0))
        self._head = column(self._tools, margins=(8, 4, 8, 4))
        self._body = column((view, 1), margins=(1, 0, 2, 0))
        self._foot = column(self.offers)
        self.setLayout(column(self._head, rule(), (self._body, 1), self._foot, gap=0))

    def redraw(self) -> None:
        state, journal = self.controller.state, self.controller.journal
        drawn = (id(journal), state.game.title, state.game.premise, px(100))
        if drawn == self._drawn:
            return
        self._drawn = drawn
        self.view.show_journal(journal)
        self.view.fit()
        if self.search:
            self.search.follow_journal()
        scene = present_scene(latest_entries(journal))
        place = describe(scene).headline if scene else (f"Scene {state.scene}" if state.scene else "")
        self._contents.set_text(
            dotted((f"Session {state.session}" if state.session else ""), place) or "Journal"
        )
        for button in (self._contents, self._find, self._export):
            button.set_reason("" if len(journal) else "The journal is empty.")
        self._show_title_page(not len(journal))

    def set_inset(self, inset: int) -> None:
        self._foot.setContentsMargins(inset + 10, 2, inset + 10, 8)

    def _show_title_page(self, is_wanted: bool) -> None:
        if self._title_page:
            self._title_page.hide()
            self._title_page.deleteLater()
            self._title_page = None
        self.view.setVisible(not is_wanted)
        if is_wanted:
            game = self.controller.state.game
            labels = [
                Label(text, role, wrap=True)
                for text, role in ((game.title, "title"), (game.premise, "prose"), (_HOW_IT_GOES, "dim"))
            ]
            for label in labels:
                label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            words = panel(column(STRETCH, *labels, STRETCH, gap=12))
            words.setMaximumWidth(px(520))
            self._title_page = scrolled(row(STRETCH, (words, 99), STRETCH, margins=(16, 6, 16, 6)))
            self._title_page.setMinimumHeight(1)
            self._body.addWidget(self._title_page, 1)

    def begin_search(self) -> None:
        if self.search is None:
            self.search = SearchBar(self.view)
            self.search.closed.connect(self._end_search)
            self._head.addWidget(self.search)
        self.search.show()
        self.search.field.setFocus()
        self.search.field.selectAll()
        self._tools.hide()

    def _end_search(self) -> None:
        self.left.emit()
        self._tools.show()
        if self.search:
            self.search.hide()

    def _fill_contents(self, menu: QMenu) -> None:
        journal = self.controller.journal
        starts = sorted({0, *journal.indexes_of("session"), len(journal)})
        *earlier, present = (range(*pair) for pair in pairwise(starts))
        self._fill_session(menu, present)
        add_item(menu, "The latest entry", self.view.go_to_end)
        menu.addSeparator()
        for entries in reversed(earlier):
            first = journal[entries.start]
            submenu = menu.addMenu(
                describe(first).headline if first.kind == "session" else "Before the first session"
            )
            submenu.aboutToShow.connect(partial(self._fill_session, submenu, entries))

    def _fill_session(self, menu: QMenu, entries: range) -> None:
        if menu.isEmpty():
            journal = self.controller.journal
            for index in sorted({entries.start, *(n for n in journal.indexes_of("scene") if n in entries)}):
                words = describe(journal[index])
                text = words.headline if words.form in ("scene", "session") else "The beginning"
                add_item(menu, text, partial(self._jump, index))

    def _jump(self, index: int) -> None:
        self.view.go_to(index)
        self.view.setFocus()
