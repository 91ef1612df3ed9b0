"""The editor's page for the game's idea: its title, premise and abilities."""

from functools import partial
from typing import Literal

from pine_desktop.moves.game import type_ability
from pine_desktop.rules.game.game import DEFAULT_ABILITIES
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.games.page import EditorPage, show_name
from pine_desktop.ui.widgets.layout import row
from pine_desktop.ui.widgets.text import Label


class IdeaPage(EditorPage):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        title = self.game_line("title", _("Title"), _("What is it called?"), "heading")
        premise = self.game_prose(
            "premise", _("Premise"), _("Who are the characters, and what sort of trouble are they in?")
        )
        self._title, self._fields = title, (title, premise)
        self._abilities = [
            (
                self.line(_("Ability {number}", number=n + 1), name, partial(self._type_ability, n, "name")),
                self.line(
                    _("Hint for ability {number}", number=n + 1),
                    _("What it is for"),
                    partial(self._type_ability, n, "hint"),
                ),
            )
            for n, (name, _unused) in enumerate(DEFAULT_ABILITIES)
        ]
        self.arrange(
            _("A title and one nemesis are enough to play. All the rest can wait, or be left out."),
            Label(_("Title"), "caption"),
            title,
            6,
            Label(_("Premise"), "caption"),
            (premise, 1),
            6,
            Label(_("The three abilities, and what each is for"), "caption"),
            *(row((name, 1), (hint, 3), gap=6) for name, hint in self._abilities),
            gap=5,
        )

    def _type_ability(self, index: int, field: Literal["name", "hint"], text: str) -> None:
        self.controller.do(type_ability, index, field, text)

    def redraw(self) -> None:
        super().redraw()
        for (name, hint), ability in zip(self._abilities, self.controller.state.game.abilities, strict=True):
            if name.hasFocus():
                show_name(name, ability.name)
            else:
                name.show_text(ability.name)
            hint.show_text(ability.hint)

    def take_focus(self, place: int = 0) -> None:
        self._fields[place].setFocus()
        self._title.end(False)
