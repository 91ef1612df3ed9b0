"""The party and its nemeses, in view on every tab."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QLayout, QMenu, QScrollArea, QSizePolicy, QWidget

from pine_desktop.moves import nemeses, seat
from pine_desktop.moves.outcome import why_waiting
from pine_desktop.rules.seat import SEAT_TITLES, Seat
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey, TabKey
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.party.character_card import CharacterCard
from pine_desktop.ui.party.nemesis_card import NemesisCard, OwnNemesis, fill_ready
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item, set_reason
from pine_desktop.ui.widgets.layout import STRETCH, column, keep_count, panel, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look
from pine_desktop.wording.roll_setup import numbered_nemeses

# Heights at the ordinary text size, from which to judge whether everyone fits.
_FIXED_HEIGHT, _CHARACTER_HEIGHT, _NEMESIS_HEIGHT = 282, 33, 52
_LEAST_LIST_HEIGHT, _UNLIMITED = 90, 16_777_215
# The same, while the outline or the notebook stands below.
_HEAD_HEIGHT, _OPENED_HEIGHT, _TIGHTLY_OPENED_HEIGHT, _LINE_HEIGHT, _KEPT_BELOW = 56, 120, 72, 30, 200


class _List(QScrollArea):
    """Asks to be as tall as its cards, and scrolls when it gets less."""

    def __init__(self, cards: QLayout) -> None:
        super().__init__()
        self._wanted: QWidget | None = None
        self._cards = panel(column(cards, STRETCH, gap=0, margins=(12, 0, 12, 0)), "scrolled")
        self.setWidgetResizable(True)
        self.setWidget(self._cards)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def sizeHint(self) -> QSize:
        return QSize(0, max(self._cards.heightForWidth(self.width()), self._cards.minimumSizeHint().height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(0, _LEAST_LIST_HEIGHT))

    def limit(self, height: int | None) -> None:
        self.setMaximumHeight(_UNLIMITED if height is None else height)

    def keep_in_view(self, card: QWidget) -> None:
        self._wanted = card
        QTimer.singleShot(0, self, self._scroll_to_wanted)  # once it has been laid out

    def _scroll_to_wanted(self) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        if self._wanted in self._cards.children() and self._wanted:
            self.ensureWidgetVisible(self._wanted, 0, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().event(event)


class PartyPanel(View):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        name_group(self, _("Party and nemeses"))
        self._title = ElidedLabel(role="heading")
        self._session = Picker(
            "", self._fill_session, "link", hint=_("The next session, a new character, or a nemesis")
        )
        self._session.let_shrink()
        self._seat = Picker("", self._fill_seats, "link", hint=_("Change your seat. Nothing is lost."))
        self._nemeses_caption = Label(_("Nemeses · animosity"), "caption", wrap=True)
        self._own_nemesis: list[OwnNemesis] = []  # one, or none
        self._cards: list[CharacterCard] = []
        self._nemesis_cards: list[NemesisCard] = []
        self._card_column, self._nemesis_column = column(), column()
        self._chosen: int | None = None
        self._animosities: dict[int, int] = {}
        self._no_nemeses = Label(role="small", wrap=True)
        self._no_nemeses.setIndent(2)
        self._next = Button(on_click=self._go_on)
        self._new = Button(
            _("+ New character"), partial(controller.run_action, ActionKey.NEW_CHARACTER), "link"
        )
        more = Picker(_("More"), self._fill_nemeses, "link", hint=_("Bring in a nemesis, or edit the list"))
        more.setAccessibleName(_("More about nemeses"))
        self._party = _List(column(self._card_column, row(self._new, STRETCH), gap=0))
        self._party.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._nemeses = _List(column(self._nemesis_column, self._no_nemeses, gap=0))
        self._below: QWidget | None = None
        self._is_opened_by_hand = False  # the chosen character's card stays open, even if room is short
        self._nemeses_head = panel(row((self._nemeses_caption, 1), more, gap=0, margins=(14, 0, 6, 0)))
        self._foot = panel(column(self._next, margins=(12, 4, 12, 12)))
        self._pickers = row(self._session, STRETCH, self._seat, gap=0, margins=(3, 0, 6, 2))
        self._rows = column(
            column(self._title, margins=(14, 7, 6, 0)),
            self._pickers,
            self._party,
            self._nemeses_head,
            (self._nemeses, 1),  # the party gets its height first
            self._foot,
            gap=0,
        )
        self.setLayout(self._rows)
        controller.tab_chosen.connect(self._follow_tab)

    def show_below_nemeses(self, widget: QWidget | None) -> None:
        """Makes the party and the nemeses compact, and gives the widget the height that they leave."""
        if widget is self._below:
            return
        if self._below:
            self._below.hide()
            self._rows.removeWidget(self._below)
        self._below = widget
        policy = QSizePolicy.Policy
        self._nemeses.setSizePolicy(policy.Preferred, policy.Maximum if widget else policy.Expanding)
        self._rows.setStretchFactor(self._nemeses, 0 if widget else 1)
        if widget:
            self._rows.insertWidget(self._rows.indexOf(self._nemeses) + 1, widget, 1)
            widget.show()
        self._follow_change()

    def redraw(self) -> None:
        state = self.controller.state
        is_player = state.seat is Seat.PLAYER
        self._title.setText(state.display_name)
        self._session.set_text(_("Session {number}", number=state.session) if state.session else _("Session"))
        self._session.setFixedHeight(px(21))
        self._seat.set_text(SEAT_TITLES[state.seat])
        self._seat.setAccessibleName(_("Seat: {seat}", seat=self._seat.label))
        self._seat.setFixedHeight(px(21))
        self._fit_pickers()
        self._show_nemeses()
        if roll := state.open_roll:
            unanswered = _("Roll the Guide’s die…") if roll.needs_guide_die else _("What did the Guide say?…")
            self._next.set_text(_("A choice is waiting…") if roll.tier else unanswered)
            set_reason(self._next, "", why_waiting(state))
        else:
            is_first = not (state.session or is_player)
            self._next.set_text(_("Start the first session…") if is_first else _("Start next session…"))
            self._next.set_reason(nemeses.why_no_session(state))
        is_due = state.open_roll or not (state.session or is_player)
        is_compact, is_on_card = (
            self._below is not None,
            state.open_roll and self.controller.tab is TabKey.JOURNAL,
        )
        set_look(self._next, "role", "primary" if is_due and not is_on_card else "")
        is_suggested = (
            state.seat is Seat.SOLO and self.controller.settings.shows_first_steps and not state.open_roll
        )
        self._foot.setVisible(not is_compact or (bool(is_due) and not is_suggested))
        self._nemeses_head.setVisible(not (is_compact or is_player))
        self._new.setVisible(not (is_compact and state.party))
        self._show_party()

    def _show_party(self) -> None:
        characters, chosen = self.controller.state.party, self.controller.selected
        wanted = (
            _FIXED_HEIGHT + _CHARACTER_HEIGHT * len(characters) + _NEMESIS_HEIGHT * len(self._nemesis_cards)
        )
        is_crowded, is_folded = px(wanted) > self.height(), False
        room = self.height() - px(_HEAD_HEIGHT + _KEPT_BELOW) - (0 if self._foot.isHidden() else px(46))
        if self._below:
            spare = room - px(_LINE_HEIGHT) * (
                len(characters) + len(self._nemesis_cards) + len(self._own_nemesis)
            )
            is_crowded = spare < px(_OPENED_HEIGHT)
            is_folded = (
                spare < px(_TIGHTLY_OPENED_HEIGHT) and len(characters) > 1 and not self._is_opened_by_hand
            )
        for cards in (self._card_column, self._nemesis_column):
            cards.setSpacing(2 if is_crowded else 5)
        keep_count(self._cards, len(characters), self._card_column, self._new_card)
        for number, (card, character) in enumerate(zip(self._cards, characters, strict=True), 1):
            card.show_character(
                character, number, is_chosen=character is chosen, is_crowded=is_crowded, is_folded=is_folded
            )
            if character is chosen and character.id != self._chosen:
                self._chosen = character.id
                self._party.keep_in_view(card)
        opened = 0 if is_folded else _TIGHTLY_OPENED_HEIGHT if is_crowded else _OPENED_HEIGHT
        party = px(_LINE_HEIGHT * len(characters) + opened)
        self._share_height(max(room, px(3 * _LINE_HEIGHT)) if self._below else None, party)

    def _share_height(self, room: int | None, party: int) -> None:
        """Each list scrolls if they need more than that together. The nemeses keep two lines at least."""
        lines = len(self._nemesis_cards) + len(self._own_nemesis)
        self._party.limit(room and room - px(_LINE_HEIGHT) * min(lines, 2))
        self._nemeses.limit(room and max(room - party, px(_LINE_HEIGHT) * min(lines, 2)) + 6)

    def _new_card(self) -> CharacterCard:
        card = CharacterCard(self.controller)
        card.chosen.connect(self._open_by_hand)
        return card

    def _open_by_hand(self) -> None:
        self._is_opened_by_hand = True
        self._show_party()

    def _show_nemeses(self) -> None:
        state = self.controller.state
        keeps_score = state.seat is not Seat.PLAYER
        in_play = sorted(state.nemeses_in_play, key=lambda each: each.is_beaten) if keeps_score else []
        in_play += state.ready_nemeses if state.seat is Seat.GUIDE else ()
        cards = self._nemesis_cards
        keep_count(cards, len(in_play), self._nemesis_column, partial(NemesisCard, self.controller))
        animosities = {each.nemesis.id: each.animosity for each in in_play}
        changed = [n for n, animosity in animosities.items() if self._animosities.get(n) != animosity]
        self._animosities = animosities
        for card, standing in zip(cards, in_play, strict=True):
            card.show_nemesis(standing, is_compact=self._below is not None)
            if changed == [standing.nemesis.id]:
                self._nemeses.keep_in_view(card)
        self._no_nemeses.setText(
            _("None is in play. More can bring one in.")
            if state.session
            else _("They are dealt when a session starts.")
        )
        self._no_nemeses.setVisible(keeps_score and not in_play and not self._below)
        self._nemesis_column.setContentsMargins(0, 0 if keeps_score and not self._below else 6, 0, 0)
        keep_count(
            self._own_nemesis, not keeps_score, self._nemesis_column, partial(OwnNemesis, self.controller)
        )
        for own in self._own_nemesis:
            own.redraw(is_compact=self._below is not None)
        self._follow_tab()

    def _follow_tab(self) -> None:
        for own in self._own_nemesis:
            own.setVisible(self.controller.tab is not TabKey.SHEET)  # the sheet has the same picker

    def _fit_pickers(self) -> None:
        """One above the other, in a language whose words are too long to share a line."""
        fits = self._session.sizeHint().width() + self._seat.sizeHint().width() + 9 <= self.width()
        direction = QBoxLayout.Direction
        self._pickers.setDirection(direction.LeftToRight if fits else direction.TopToBottom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_pickers()
        self._show_party()

    def take_focus(self) -> None:
        names = zip((card.name for card in self._cards), self.controller.state.party, strict=False)
        chosen = next((name for name, who in names if who is self.controller.selected), self._new)
        chosen.setFocus(Qt.FocusReason.TabFocusReason)

    def _go_on(self) -> None:
        if self.controller.state.open_roll:
            self.controller.set_up_roll()
        else:
            self.controller.run_action(ActionKey.START_SESSION)

    def _fill_session(self, menu: QMenu) -> None:
        controller, state = self.controller, self.controller.state
        start = partial(controller.run_action, ActionKey.START_SESSION)
        text = _("Start the next session…") if state.session else _("Start the first session…")
        add_item(menu, text, start, why_not=nemeses.why_no_session(state))
        add_item(menu, _("New character"), partial(controller.run_action, ActionKey.NEW_CHARACTER))
        menu.addSeparator()
        self._fill_nemeses(menu)

    def _fill_seats(self, menu: QMenu) -> None:
        for each, title in SEAT_TITLES.items():
            change = partial(self.controller.do_long, seat.change_seat, each)
            add_item(menu, title, change, checked=each is self.controller.state.seat)

    def _edit_list(self) -> None:
        self.controller.run_action(ActionKey.EDIT_NEMESES)

    def _fill_nemeses(self, menu: QMenu) -> None:
        state, do = self.controller.state, self.controller.do
        if state.seat is not Seat.PLAYER:
            for nemesis, text in numbered_nemeses(state):
                if not state.standing_of(nemesis.id).is_in_play:
                    add_item(
                        menu, _("Bring in {name}", name=text), partial(do, nemeses.add_to_session, nemesis.id)
                    )
            if state.seat is Seat.GUIDE:
                fill_ready(menu.addMenu(_("Make ready in secret")), self.controller)
            menu.addSeparator()
            for each in (*state.nemeses_in_play, *(state.ready_nemeses if state.seat is Seat.GUIDE else ())):
                if not each.is_retired:
                    raise_it = partial(do, nemeses.correct_animosity, each.nemesis.id, each.animosity + 1)
                    add_item(menu, _("Raise {name}’s animosity", name=isolated(each.nemesis.name)), raise_it)
        for nemesis_id in state.retired:
            text = _("Put {name} back on the list", name=isolated(state.game.nemesis(nemesis_id).name))
            add_item(menu, text, partial(do, nemeses.reinstate, nemesis_id))
        menu.addSeparator()
        add_item(menu, _("Edit the list of nemeses…"), self._edit_list)
