"""Starting a session: each present character rolls or picks a nemesis."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from pine_desktop.moves import nemeses
from pine_desktop.rules.seat import Seat
from pine_desktop.text import dotted, isolated, listed
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import STRETCH, column, scrolled
from pine_desktop.ui.widgets.text import ElidedLabel, Label
from pine_desktop.wording.explanations import ANIMOSITY_EXPLAINED
from pine_desktop.wording.roll_setup import numbered_nemeses


class SessionDialog(Dialog):
    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        state = controller.state
        super().__init__(parent, _("Session {number}", number=state.session + 1))
        self._controller = controller
        self._deals = state.seat is not Seat.PLAYER  # in the player's seat, the Guide deals
        self._picks: dict[int, int | None] = {character.id: None for character in state.present}
        self._rows: dict[int, tuple[Picker, Label]] = {}
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 2)
        for place, character in enumerate(state.present):
            picker = Picker("", partial(self._fill, character.id))
            picker.let_shrink()
            picker.setAccessibleName(_("{name}’s nemesis", name=character.display_name))
            motive = Label(role="small", wrap=True)
            grid.addWidget(ElidedLabel(character.display_name, "strong"), place * 2, 0)
            grid.addWidget(picker, place * 2, 1)
            if self._deals:
                reroll = Button(_("Reroll"), partial(self._roll, character.id))
                reroll.setAccessibleName(_("Reroll for {name}", name=character.display_name))
                grid.addWidget(reroll, place * 2, 2)
            motive.setContentsMargins(2, 0, 0, 6)
            grid.addWidget(motive, place * 2 + 1, 1, 1, 2)
            self._rows[character.id] = picker, motive
        self._summary = Label(wrap=True)
        self._roll(*(self._rows if self._deals else ()))
        start = Button(_("Start session {number}", number=state.session + 1), self._start, "primary")
        away = [character.display_name for character in state.party if character.sitting_out]
        footnote = dotted(
            (_("Sitting out: {names}", names=listed(away)) if away else ""),
            (_("Recovery is renewed. Stress, damage and boons carry over.") if state.session else ""),
        )
        self.arrange(
            Label(
                _("Everyone has rolled a nemesis. Keep them, reroll, or pick from the list.")
                if self._deals
                else _("Pick the nemesis that the Guide dealt you, now or later."),
                "dim",
                wrap=True,
            ),
            (scrolled(column(grid, STRETCH, margins=(0, 0, 4, 0))), 1),
            self._summary,
            *([Label(footnote, "small", wrap=True)] if footnote else []),
            buttons=(self.cancel_button(), start),
            width=760,
            height=min(660, 220 + 56 * len(self._rows)),
        )
        start.setFocus()

    def _roll(self, *character_ids: int) -> None:
        for character_id in character_ids:
            self._picks[character_id] = nemeses.roll_nemesis(self._controller.state, self._controller.roller)
        self._redraw()

    def _pick(self, character_id: int, nemesis_id: int) -> None:
        self._picks[character_id] = nemesis_id
        self._redraw()

    def _fill(self, character_id: int, menu: QMenu) -> None:
        for nemesis, text in numbered_nemeses(self._controller.state):
            is_picked = self._picks[character_id] == nemesis.id
            add_item(menu, text, partial(self._pick, character_id, nemesis.id), checked=is_picked)

    def _redraw(self) -> None:
        game, numbered = self._controller.state.game, dict(numbered_nemeses(self._controller.state))
        for character_id, (picker, motive) in self._rows.items():
            picked = self._picks[character_id]
            nemesis = game.nemesis(picked) if picked else None
            picker.set_text(numbered[nemesis] if nemesis else _("Nobody"))
            picker.set_reason("" if numbered else _("Every nemesis is retired."))
            picker.setAccessibleDescription(picker.label if numbered else _("Every nemesis is retired."))
            none_left = "" if numbered else _("Every nemesis is retired. Edit the game to add more.")
            motive.setText(nemesis.motive if nemesis else none_left)
        if self._deals:
            # The move is pure, so it can be tried for its numbers without being made.
            tried = nemeses.start_session(self._controller.state, self._controller.roller, self._picks)
            scores = dotted(
                *(f"{isolated(each.nemesis.name)} {each.animosity}" for each in tried.state.nemeses_in_play)
            )
            self._summary.setText(
                "\n".join((_("Animosity: {scores}", scores=scores), ANIMOSITY_EXPLAINED)) if scores else ""
            )

    def _start(self) -> None:
        if self._controller.roll(nemeses.start_session, self._picks):
            self.accept()


def offer_session(controller: CampaignController) -> None:
    if why_not := nemeses.why_no_session(controller.state):
        controller.tell(why_not)
    else:
        SessionDialog(controller, controller.host).open()
