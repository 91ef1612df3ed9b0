"""The party and its nemeses, in view on every tab."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QLayout, QMenu, QScrollArea, QSizePolicy, QWidget

from pine_desktop.rules.moves import nemeses
from pine_desktop.rules.moves.outcome import why_waiting
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.party.character_card import CharacterCard
from pine_desktop.ui.party.nemesis_card import NemesisCard
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item, set_reason
from pine_desktop.ui.widgets.layout import STRETCH, column, keep_count, panel, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look

# Heights at the ordinary text size, from which to judge whether everyone fits.
_FIXED_HEIGHT, _CHARACTER_HEIGHT, _FOE_HEIGHT = 280, 33, 52
_LEAST_LIST_HEIGHT = 90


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
        name_group(self, "Party and nemeses")
        self._title = ElidedLabel(role="heading")
        self._session = ElidedLabel(role="dim")
        self._cards: list[CharacterCard] = []
        self._foes: list[NemesisCard] = []
        self._card_column, self._foe_column = column(), column()
        self._chosen: int | None = None
        self._animosities: dict[int, int] = {}
        self._no_foes = Label(role="small", wrap=True)
        self._no_foes.setIndent(2)
        self._next = Button(on_click=self._go_on)
        self._new = Button("+ New character", partial(controller.run_action, ActionKey.NEW_CHARACTER), "link")
        more = Picker("More", self._fill_nemeses, "link", hint="Bring in a nemesis, or edit the list")
        more.setAccessibleName("More about nemeses")
        self._party = _List(column(self._card_column, row(self._new, STRETCH), gap=0))
        self._party.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._nemeses = _List(column(self._foe_column, self._no_foes, gap=0))
        self.setLayout(
            column(
                column(self._title, self._session, gap=0, margins=(14, 8, 12, 5)),
                self._party,
                row(Label("Nemeses · animosity", "caption"), STRETCH, more, gap=0, margins=(14, 0, 6, 0)),
                (self._nemeses, 1),  # the party has first call on the room
                column(self._next, margins=(12, 4, 12, 12)),
                gap=0,
            )
        )

    def redraw(self) -> None:
        state = self.controller.state
        self._title.setText(state.display_name)
        self._session.setText(f"Session {state.session}" if state.session else "Before the first session")
        self._show_foes()
        self._show_party()
        if state.open_roll:
            self._next.set_text("A choice is waiting…")
            set_reason(self._next, "", why_waiting(state))
        else:
            self._next.set_text("Start next session…" if state.session else "Start the first session…")
            self._next.set_reason(nemeses.why_no_session(state))
        set_look(self._next, "role", "primary" if state.open_roll or not state.session else "")

    def _show_party(self) -> None:
        characters, chosen = self.controller.state.party, self.controller.selected
        wanted = _FIXED_HEIGHT + _CHARACTER_HEIGHT * len(characters) + _FOE_HEIGHT * len(self._foes)
        is_crowded = px(wanted) > self.height()
        for cards in (self._card_column, self._foe_column):
            cards.setSpacing(2 if is_crowded else 5)
        keep_count(self._cards, len(characters), self._card_column, partial(CharacterCard, self.controller))
        for number, (card, character) in enumerate(zip(self._cards, characters, strict=True), 1):
            card.show_character(character, number, is_chosen=character is chosen, is_crowded=is_crowded)
            if character is chosen and character.id != self._chosen:
                self._chosen = character.id
                self._party.keep_in_view(card)

    def _show_foes(self) -> None:
        state = self.controller.state
        foes = state.foes
        keep_count(self._foes, len(foes), self._foe_column, partial(NemesisCard, self.controller))
        animosities = {foe.nemesis.id: foe.animosity for foe in foes}
        changed = [n for n, animosity in animosities.items() if self._animosities.get(n) != animosity]
        self._animosities = animosities
        for card, foe in zip(self._foes, foes, strict=True):
            card.show_foe(foe)
            if changed == [foe.nemesis.id]:
                self._nemeses.keep_in_view(card)
        self._no_foes.setText(
            "None is in play. More can bring one in."
            if state.session
            else "They are dealt when a session starts."
        )
        self._no_foes.setVisible(not foes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_party()

    def take_focus(self) -> None:
        chosen = next((card.name for card in self._cards if card.name.isChecked()), self._new)
        chosen.setFocus(Qt.FocusReason.TabFocusReason)

    def _go_on(self) -> None:
        if self.controller.state.open_roll:
            self.controller.set_up_roll()
        else:
            self.controller.run_action(ActionKey.START_SESSION)

    def _edit_list(self) -> None:
        self.controller.run_action(ActionKey.EDIT_NEMESES)

    def _fill_nemeses(self, menu: QMenu) -> None:
        state, do = self.controller.state, self.controller.do
        for nemesis in state.drawable:
            if not state.foe(nemesis.id).is_in_play:
                add_item(menu, f"Bring in {nemesis.name}", partial(do, nemeses.add_to_session, nemesis.id))
        menu.addSeparator()
        for foe in state.foes:
            if not foe.is_retired:
                raise_it = partial(do, nemeses.correct_animosity, foe.nemesis.id, foe.animosity + 1)
                add_item(menu, f"Raise {foe.nemesis.name}’s animosity", raise_it)
        for nemesis_id in state.retired:
            text = f"Put {state.game.nemesis(nemesis_id).name} back on the list"
            add_item(menu, text, partial(do, nemeses.reinstate, nemesis_id))
        menu.addSeparator()
        add_item(menu, "Edit the list…", self._edit_list)
