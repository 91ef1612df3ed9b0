"""What to print, whose, how and on which paper."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from pine_desktop.exporting.sessions import session_names
from pine_desktop.play.public_view import public_journal
from pine_desktop.printing.compose import Request, What, would_show_secrets
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.rules.seat import Seat
from pine_desktop.storage.document import Document
from pine_desktop.translation import _
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Chips, Picker, Toggle, add_item
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, rule, scrolled
from pine_desktop.ui.widgets.secrets_choice import SecretsChoice
from pine_desktop.ui.widgets.text import Label

_KINDS = {
    What.SHEETS: (
        _("Character sheets"),
        _("The PDF carries its characters: drop it on Pine Desktop, and they join that party."),
    ),
    What.BLANK: (
        _("Blank sheet"),
        _("To fill in by hand, or in any PDF reader. Drop a filled one here to add that character."),
    ),
    What.GUIDE: (_("The Guide’s page"), _("The rules on one page, and the nemeses with boxes to tick.")),
    What.SOLO: (
        _("Solo page"),
        _("The oracle, sparks, plots and clocks, with the tables that they roll on."),
    ),
    What.GAME: (_("The game as a book"), _("The PDF carries the game: drop it on Pine Desktop to play.")),
    What.PAGE: (_("The open page"), _("As a handout, with its pictures.")),
    What.JOURNAL: (_("Journal booklet"), _("The story so far, with its dice.")),
}
_NOT_DEALT = _("To have each character’s nemesis on their sheet, start the first session before you print.")
_FOLDING = _("Print on both sides, flipping on the short edge. Then fold the stack in half.")
_HALF_PAPERS = {Paper.A4: "A5", Paper.LETTER: "Half-Letter"}
_PARTY, _JOURNAL = _("The whole party"), _("The whole journal")


class Options(QWidget):
    changed = Signal()

    def __init__(self, document: Document, request: Request, kinds: Sequence[What]) -> None:
        super().__init__()
        self.request = request
        self._document = document
        self._kinds = kinds
        self._what = Chips(_("What to print"), [_KINDS[kind][0] for kind in kinds])
        if isinstance(layout := self._what.layout(), QBoxLayout):
            layout.setDirection(QBoxLayout.Direction.TopToBottom)
        self._what.chosen.connect(self._choose_what)
        self._about = Label(role="small", wrap=True)
        self._who = Picker("", self._fill_party)
        self._who.setAccessibleName(_("Whose sheet"))
        self._who.let_shrink()
        self._session = Picker("", self._fill_sessions)
        self._session.setAccessibleName(_("Which session"))
        self._halves = Toggle(_("Two to a page"), self._toggle_halves)
        self._folded = Toggle(_("Order for folding"), self._toggle_folded)
        self._paper = Chips(_("Paper"), [paper.label for paper in Paper])
        self._paper.chosen.connect(self._choose_paper)
        self._secrets = SecretsChoice(self._toggle_secrets)
        extras = panel(column(self._who, self._session, self._halves, self._folded, self._secrets, gap=5))
        parts = (self._what, rule(), extras, self._paper, self._about, STRETCH)
        area = scrolled(column(*parts, gap=6))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(area))
        self.setFixedWidth(px(210))
        self._redraw()

    def take_focus(self) -> None:
        self._what.focus_choice()

    def _advice(self) -> str:
        request, state = self.request, self._document.state
        if request.what is What.SHEETS and not state.session and state.seat is not Seat.PLAYER:
            return _NOT_DEALT
        return _FOLDING if request.what is What.GAME and request.folded else _KINDS[request.what][1]

    def _redraw(self) -> None:
        request = self.request
        self._what.show_choice(self._kinds.index(request.what))
        self._paper.show_choice(list(Paper).index(request.paper))
        is_halved = request.what is What.GAME and not request.folded
        for button, paper in zip(self._paper.buttons, Paper, strict=True):
            button.set_text(_HALF_PAPERS[paper] if is_halved else paper.label)
        self._about.setText(self._advice())
        who = request.character_id
        self._who.set_text(_PARTY if who is None else self._document.state.character(who).display_name)
        self._who.setAccessibleDescription(self._who.label)
        self._who.setVisible(request.what is What.SHEETS)
        self._session.set_text(
            _JOURNAL if request.session is None else _("Session {number}", number=request.session)
        )
        self._session.setAccessibleDescription(self._session.label)
        self._session.setVisible(request.what is What.JOURNAL)
        self._halves.setChecked(request.halves)
        self._halves.setVisible(request.what in (What.SHEETS, What.BLANK))
        self._folded.setChecked(request.folded)
        self._folded.setVisible(request.what is What.GAME)
        has_secrets = would_show_secrets(self._document, request)
        self._secrets.show_choice(is_on=request.with_secrets, has_secrets=has_secrets)
        self._secrets.setVisible(request.what not in (What.BLANK, What.SOLO))

    def _ask(self, request: Request) -> None:
        self.request = request
        self._redraw()
        self.changed.emit()

    def _choose_what(self, index: int) -> None:
        """Secrets asked for on the Guide’s page must not follow on to the players’ sheets."""
        if self._kinds[index] is not self.request.what:
            self._ask(replace(self.request, what=self._kinds[index], with_secrets=False))

    def _choose_paper(self, index: int) -> None:
        self._ask(replace(self.request, paper=list(Paper)[index]))

    def _toggle_halves(self) -> None:
        self._ask(replace(self.request, halves=not self.request.halves))

    def _toggle_folded(self) -> None:
        self._ask(replace(self.request, folded=not self.request.folded))

    def _toggle_secrets(self) -> None:
        self._ask(replace(self.request, with_secrets=not self.request.with_secrets))

    def _offer(self, menu: QMenu, text: str, request: Request) -> None:
        add_item(menu, text, partial(self._ask, request), checked=request == self.request)

    def _fill_party(self, menu: QMenu) -> None:
        self._offer(menu, _PARTY, replace(self.request, character_id=None))
        for who in self._document.state.party:
            text = _("{name} (sitting out)", name=who.display_name) if who.sitting_out else who.display_name
            self._offer(menu, text, replace(self.request, character_id=who.id))

    def _fill_sessions(self, menu: QMenu) -> None:
        self._offer(menu, _JOURNAL, replace(self.request, session=None))
        journal = self._document.journal if self.request.with_secrets else public_journal(self._document)
        for number, name in session_names(journal).items():
            self._offer(menu, name, replace(self.request, session=number))
