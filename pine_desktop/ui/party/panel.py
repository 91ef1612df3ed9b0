"""The party and its nemeses, in view on every tab."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from pine_desktop.rules.moves import nemeses, party
from pine_desktop.rules.moves.outcome import why_waiting
from pine_desktop.ui.party.character_card import CharacterCard
from pine_desktop.ui.party.foe_card import FoeCard
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.view import View
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.layout import STRETCH, column, keep_count, row, scrolled
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look


class PartyPanel(View):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.setAccessibleName("Party and nemeses")
        self._title = ElidedLabel(role="heading")
        self._session = ElidedLabel(role="dim")
        self._cards: list[CharacterCard] = []
        self._foes: list[FoeCard] = []
        self._card_column, self._foe_column = column(gap=5), column(gap=5)
        self._chosen: int | None = None
        self._no_foes = Label("They are dealt when a session starts.", "small", wrap=True)
        self._waiting = Button(on_click=stage.set_up_roll, role="primary")
        self._waiting.let_shrink()
        self._next = Button(on_click=self._start_session)
        self._new = Button("+ New character", self.add_character, "link")
        more = Picker("More", self._fill_nemeses, "link", hint="Bring in a nemesis, or edit the list")
        more.setAccessibleName("More about nemeses")
        self._party = scrolled(
            column(self._card_column, row(self._new, STRETCH), STRETCH, gap=2, margins=(12, 0, 12, 0))
        )
        self._nemeses = scrolled(
            column(self._foe_column, self._no_foes, STRETCH, gap=0, margins=(12, 0, 12, 0))
        )
        for area in (self._party, self._nemeses):
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            area.setMinimumHeight(1)
        self.setLayout(
            column(
                column(self._title, self._session, gap=0, margins=(14, 12, 12, 8)),
                (self._party, 3),
                row(Label("Nemeses · animosity", "caption"), STRETCH, more, gap=0, margins=(14, 0, 6, 0)),
                (self._nemeses, 2),
                column(self._waiting, self._next, margins=(12, 6, 12, 12)),
                gap=0,
            )
        )

    def redraw(self) -> None:
        state, chosen = self.stage.state, self.stage.selected
        self._title.setText(state.called)
        self._session.setText(f"Session {state.session}" if state.session else "Before the first session")
        keep_count(self._cards, len(state.party), self._card_column, partial(CharacterCard, self.stage))
        for number, (card, character) in enumerate(zip(self._cards, state.party, strict=True), 1):
            card.show_character(character, number, is_chosen=character is chosen)
        foes = state.foes
        keep_count(self._foes, len(foes), self._foe_column, partial(FoeCard, self.stage))
        for foe_card, foe in zip(self._foes, foes, strict=True):
            foe_card.show_foe(foe)
        self._no_foes.setVisible(not foes)
        self._waiting.setVisible(state.open_roll is not None)
        self._waiting.set_text("A choice is waiting…")
        self._waiting.setAccessibleDescription(why_waiting(state))
        self._next.set_text("Start next session…" if state.session else "Start the first session…")
        self._next.set_reason(nemeses.why_no_session(state))
        set_look(self._next, "role", "" if state.session else "primary")
        self._fit_party()

    def _fit_party(self) -> None:
        """The party takes only the height it needs, so the nemeses follow straight on."""
        for card in self._cards:
            card.show()
            card.layout().activate()  # type: ignore[union-attr]
        needed = sum(card.sizeHint().height() + 5 for card in self._cards) + self._new.sizeHint().height() + 4
        self._party.setMaximumHeight(needed)
        chosen = self.stage.selected
        if chosen and chosen.id != self._chosen:
            self._chosen = chosen.id
            self._party.ensureWidgetVisible(self._cards[self.stage.state.party.index(chosen)], 0, 60)

    def take_focus(self) -> None:
        chosen = next((card.name for card in self._cards if card.name.isChecked()), self._new)
        chosen.setFocus(Qt.FocusReason.TabFocusReason)

    def add_character(self) -> None:
        if self.stage.roll(party.add_character):
            self.stage.tab_wanted.emit("Sheet")

    def _start_session(self) -> None:
        from pine_desktop.ui.party.session import offer_session

        offer_session(self.stage, self)

    def _edit_list(self) -> None:
        from pine_desktop.ui.games.editor import open_game_editor

        open_game_editor(self.stage, self, "Nemeses")

    def _fill_nemeses(self, menu: QMenu) -> None:
        state, do = self.stage.state, self.stage.do
        for nemesis in state.drawable:
            if not state.foe(nemesis.id).is_in_play:
                add_item(menu, f"Bring in {nemesis.name}", partial(do, nemeses.bring_in, nemesis.id))
        menu.addSeparator()
        for foe in state.foes:
            if foe.nemesis.id not in state.retired:
                raise_it = partial(do, nemeses.correct_animosity, foe.nemesis.id, foe.animosity + 1)
                add_item(menu, f"Raise {foe.nemesis.name}’s animosity", raise_it)
        for nemesis_id in state.retired:
            text = f"Put {state.game.nemesis(nemesis_id).name} back on the list"
            add_item(menu, text, partial(do, nemeses.reinstate, nemesis_id))
        menu.addSeparator()
        add_item(menu, "Edit the list…", self._edit_list)
