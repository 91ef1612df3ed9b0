"""The page that is open beside the tab, with its title, its menus and where it is named."""

import re
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu

from pine_desktop.journal.caret_mark import CaretMark
from pine_desktop.journal.names import name_index
from pine_desktop.moves import secrets
from pine_desktop.moves.story import cast
from pine_desktop.play.parts import Area, Part
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import PRIVATE_NOTES, Subject
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.navigation import Shown
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.editor.editor import is_typing_key
from pine_desktop.ui.editor.page_editor import PageEditor
from pine_desktop.ui.names.name_field import NameField
from pine_desktop.ui.names.wording import kind_text, title_of
from pine_desktop.ui.notebook.named_in import NamedIn
from pine_desktop.ui.notebook.page_menu import fill_kinds, fill_more
from pine_desktop.ui.notebook.sign_button import BACK, CLOSE, FORWARD, SignButton
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button, Picker
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, column, row, rule
from pine_desktop.ui.widgets.secret_mark import SecretMark
from pine_desktop.ui.widgets.tab_order import has_keyboard, move_focus
from pine_desktop.ui.widgets.text import Label, key_text, set_look

_COMMAS = re.compile("[,;，、،]")
_MOST_REMEMBERED = 100
_LEAST_FOR_BUTTON, _NARROW = 310, 380
_PROMPT = _("What is worth remembering? Type / for a menu.")


def _names_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, _COMMAS.split(text)))))


def _name_as_typed(state: State, subject: Subject) -> str:
    if subject.kind == "member" and state.cast_member(subject.id).name == PRIVATE_NOTES:
        return title_of(state, subject)  # stored in English
    return (
        state.character(subject.id).name
        if subject.kind == "character"
        else name_index(state).named[subject].name
    )


class PagePane(View):
    closed = Signal()
    left = Signal()  # by Esc, with the page still open

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        name_group(self, _("Notebook page"))
        self.subject: Subject | None = None
        self.page: PageEditor | None = None
        self._behind: list[Subject] = []
        self._ahead: list[Subject] = []
        self._marks: dict[Subject, CaretMark] = {}  # where the caret was left on each page
        self._back = SignButton(
            BACK, _("Back"), partial(self._travel, self._behind, self._ahead), key_text("Alt+Left")
        )
        self._forward = SignButton(
            FORWARD, _("Forward"), partial(self._travel, self._ahead, self._behind), key_text("Alt+Right")
        )
        self._kind = Picker("", self._fill_kinds, "link", hint=_("Change what kind of page it is"))
        self._kind.let_shrink()
        self._fixed_kind = Label(role="dim")
        self._hand_out = Button("", self._switch_handout, "link")
        controller.handout_changed.connect(self._offer_handout)
        more = Picker(_("More"), self._fill_more, "link")
        more.setAccessibleName(_("More for this page"))
        close = SignButton(CLOSE, _("Close the page"), self.closed.emit, _("Esc leaves it open"))
        self.top = row(
            self._back,
            self._forward,
            self._kind,
            self._fixed_kind,
            STRETCH,
            self._hand_out,
            more,
            close,
            gap=0,
            margins=(6, 3, 4, 3),
        )
        self.title = NameField(controller, _("Title"), "page-title")
        set_look(self.title, "tone", "bare")
        self.title.setTextMargins(px(5), 0, 0, 0)  # in line with the page's text
        self.title.returnPressed.connect(self._leave_title)
        self._secret = SecretMark(self._reveal)
        self._others = LineField(_("Other names"), _("Other names, with commas between"), bound=True)
        self._others.typed.connect(self._type_other_names)
        self._others.left.connect(self.redraw)
        self._motive = Label(role="dim", wrap=True)
        self._motive.setIndent(px(5))
        head = column(
            self._secret,
            self.title,
            self.title.offer,
            self._others,
            self._motive,
            gap=5,
            margins=(12, 8, 12, 0),
        )
        self._body = column()
        self.named_in = NamedIn(controller)
        self.setLayout(
            column(
                self.top, rule(), head, (self._body, 1), column(self.named_in, margins=(8, 0, 8, 6)), gap=0
            )
        )
        for control in (*self.findChildren(Button), self.named_in.rows):
            control.installEventFilter(self)

    @property
    def undo_part(self) -> Part:
        return self.subject or Area.PLAY

    def open(self, subject: Subject, block_id: int | None = None) -> None:
        if self.subject and subject != self.subject:
            self._behind[:] = [*self._behind[-_MOST_REMEMBERED:], self.subject]
            self._ahead.clear()
        self._show(subject)
        if self.page and block_id is not None:
            self.page.editor.go_to_mark(CaretMark(block_id))

    def _known(self, subjects: list[Subject]) -> list[Subject]:
        return [
            each
            for each in subjects
            if each in name_index(self.controller.state).named and each != self.subject
        ]

    def _travel(self, source: list[Subject], destination: list[Subject]) -> None:
        source[:] = self._known(source)
        if source and self.subject:
            destination.append(self.subject)
            self._show(source.pop())
            self.controller.open_page(self.subject)

    def _show(self, subject: Subject) -> None:
        if subject == self.subject:
            return
        self.title.finish()
        old, self.page = (
            self.page,
            PageEditor(self.controller, subject, title_of(self.controller.state, subject), _PROMPT, self),
        )
        if old and self.subject:
            self._marks[self.subject] = old.editor.caret_mark()
        self.subject, editor = subject, self.page.editor
        self._others.hide()
        self.redraw()
        self._body.addWidget(self.page)
        if old:
            if has_keyboard(old):
                self.page.setFocus()  # or Qt would pass the keyboard on, perhaps to the journal
            old.hide()
            old.deleteLater()
        self.page.show()
        if subject in self._marks:
            editor.go_to_mark(self._marks[subject])
        self.named_in.show_subject(subject)

    def take_focus(self) -> None:
        if self.page:
            self.page.setFocus()

    def redraw(self) -> None:
        state, subject, names = self.controller.state, self.subject, name_index(self.controller.state)
        if subject is None or self.page is None or subject not in names.named:
            return
        is_member, is_secret = subject.kind == "member", state.is_secret(subject)
        self.title.show_name(subject, _name_as_typed(state, subject))
        self.page.editor.setAccessibleName(title_of(state, subject))
        self._kind.set_text(kind_text(state, subject))
        self._kind.setAccessibleName(_("Kind of page: {kind}", kind=self._kind.label))
        self._kind.setVisible(is_member)
        self._fixed_kind.setText(kind_text(state, subject))
        self._fixed_kind.setVisible(not is_member)
        self._secret.button.setAccessibleName(_("Reveal the page"))
        self._secret.setVisible(is_secret)
        set_look(self, "tone", "secret" if is_secret else "")
        self._motive.setText(state.game.nemesis(subject.id).motive if subject.kind == "nemesis" else "")
        self._motive.setVisible(bool(self._motive.text()))
        self._offer_handout()
        others = names.other_names(subject)
        if not self._others.hasFocus() or others != _names_in(self._others.text()):
            self._others.show_text(", ".join(others))
        self._back.set_reason("" if self._known(self._behind) else _("No page was open before this one."))
        self._forward.set_reason("" if self._known(self._ahead) else _("This is the latest page opened."))

    def _offer_handout(self) -> None:
        is_up = self.controller.handout == Shown(self.subject)
        text, brief = (
            (_("Stop showing"), pgettext("stop showing", "Stop"))
            if is_up
            else (_("Show the players"), pgettext("to the players", "Show"))
        )
        self._hand_out.set_text(brief if self.width() < px(_NARROW) else text)
        has_room = self.width() >= px(_LEAST_FOR_BUTTON)  # More has it too
        self._hand_out.setAccessibleName(
            _("Stop showing this page") if is_up else _("Show the players this page")
        )
        self._hand_out.setVisible(has_room and (is_up or self.controller.state.seat is Seat.GUIDE))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._offer_handout()
        set_look(self.title, "role", "heading" if self.width() < px(_NARROW) else "page-title")

    def _switch_handout(self) -> None:
        self.take_focus()  # so that Undo takes the revealing back
        shown = Shown(self.subject)
        self.controller.handout_wanted.emit(None if self.controller.handout == shown else shown)

    def _leave_title(self) -> None:
        if self.title.offer.isHidden():
            self.take_focus()

    def _reveal(self) -> None:
        if self.subject:
            self.take_focus()
            self.controller.do(secrets.set_page_secret, self.subject, False)

    def _type_other_names(self, text: str) -> None:
        if self.subject:
            self.controller.do(cast.set_other_names, self.subject, _names_in(text))

    def _show_other_names(self) -> None:
        self._others.show()
        self._others.setFocus()
        self._others.end(False)

    def _fill_kinds(self, menu: QMenu) -> None:
        if self.subject:
            fill_kinds(menu, self.controller, self.subject)

    def _fill_more(self, menu: QMenu) -> None:
        if self.subject:
            fill_more(menu, self.controller, self.subject, self._show_other_names, self.closed.emit)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab stays within the page, so that private typing cannot run on into the journal. Esc leaves."""
        return move_focus(self, forward=forward)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Letters typed on the page's buttons go to the page."""
        if self.page and is_typing_key(event):
            self.take_focus()
            QApplication.sendEvent(self.page.editor, event)
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif event.matches(QKeySequence.StandardKey.Back):
            self._travel(self._behind, self._ahead)
        elif event.matches(QKeySequence.StandardKey.Forward):
            self._travel(self._ahead, self._behind)
        else:
            super().keyPressEvent(event)
