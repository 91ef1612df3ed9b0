"""What to print, whose, how and on which paper."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from pine_desktop.exporting.sessions import session_numbers
from pine_desktop.printing.paper import Paper
from pine_desktop.printing.printout import Request, What
from pine_desktop.storage.document import Document
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Chips, Picker, Toggle, add_item
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, scrolled
from pine_desktop.ui.widgets.text import Label

_KINDS = {
    What.SHEETS: (
        "Character sheets",
        "The PDF carries its characters: drop it on Pine Desktop, and they join that party.",
    ),
    What.BLANK: ("Blank sheet", "To fill in by hand, with both builds to tick."),
    What.REFERENCE: ("Reference pages", "One page for the Guide, and one for playing solo."),
    What.JOURNAL: ("Journal booklet", "The story so far, with a title page and its cast."),
}
_NOT_DEALT = "To have each character’s nemesis on their sheet, start the first session before you print."
_PARTY, _JOURNAL = "The whole party", "The whole journal"


class Options(QWidget):
    changed = Signal()

    def __init__(self, document: Document, request: Request) -> None:
        super().__init__()
        self.request = request
        self._document = document
        self._what = Chips("What to print", [title for title, _ in _KINDS.values()])
        if isinstance(layout := self._what.layout(), QBoxLayout):
            layout.setDirection(QBoxLayout.Direction.TopToBottom)
        self._what.chosen.connect(self._choose_what)
        self._about = Label(role="small", wrap=True)
        self._who = Picker("", self._fill_party)
        self._who.setAccessibleName("Whose sheet")
        self._who.let_shrink()
        self._session = Picker("", self._fill_sessions)
        self._session.setAccessibleName("Which session")
        self._halves = Toggle("Two to a page", self._toggle_halves)
        self._paper = Chips("Paper", [paper.capitalize() for paper in Paper])
        self._paper.chosen.connect(self._choose_paper)
        extras = panel(column(self._who, self._session, self._halves, gap=5))
        parts = (self._what, self._about, extras, 6, Label("Paper", "caption"), self._paper, STRETCH)
        area = scrolled(column(*parts, gap=6))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(area))
        self.setFixedWidth(px(210))
        self._redraw()

    def take_focus(self) -> None:
        self._what.focus_choice()

    def _redraw(self) -> None:
        request = self.request
        self._what.show_choice(list(What).index(request.what))
        self._paper.show_choice(list(Paper).index(request.paper))
        is_early = request.what is What.SHEETS and not self._document.state.session
        self._about.setText(_NOT_DEALT if is_early else _KINDS[request.what][1])
        who = request.character_id
        self._who.set_text(_PARTY if who is None else self._document.state.character(who).display_name)
        self._who.setAccessibleDescription(self._who.label)
        self._who.setVisible(request.what is What.SHEETS)
        self._session.set_text(_JOURNAL if request.session is None else f"Session {request.session}")
        self._session.setAccessibleDescription(self._session.label)
        self._session.setVisible(request.what is What.JOURNAL)
        self._halves.setVisible(request.what in (What.SHEETS, What.BLANK))

    def _ask(self, request: Request) -> None:
        self.request = request
        self._redraw()
        self.changed.emit()

    def _choose_what(self, index: int) -> None:
        self._ask(replace(self.request, what=list(What)[index]))

    def _choose_paper(self, index: int) -> None:
        self._ask(replace(self.request, paper=list(Paper)[index]))

    def _toggle_halves(self) -> None:
        self._ask(replace(self.request, halves=self._halves.isChecked()))

    def _offer(self, menu: QMenu, text: str, request: Request) -> None:
        add_item(menu, text, partial(self._ask, request), checked=request == self.request)

    def _fill_party(self, menu: QMenu) -> None:
        self._offer(menu, _PARTY, replace(self.request, character_id=None))
        for who in self._document.state.party:
            text = who.display_name + (" (sitting out)" if who.sitting_out else "")
            self._offer(menu, text, replace(self.request, character_id=who.id))

    def _fill_sessions(self, menu: QMenu) -> None:
        self._offer(menu, _JOURNAL, replace(self.request, session=None))
        for number in session_numbers(self._document.journal):
            self._offer(menu, f"Session {number}", replace(self.request, session=number))
