"""The first page: start a campaign by picking a game, or take a copy of the example."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from pine_desktop import APP_NAME
from pine_desktop.rules.game import Game
from pine_desktop.rules.text import dotted
from pine_desktop.storage.builtin import game_paths
from pine_desktop.storage.game_file import read_game
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, card, column, panel, row, scrolled
from pine_desktop.ui.widgets.text import Label, set_look


class Welcome(QWidget):
    game_chosen = Signal(object, str)  # a Game, and the campaign's title
    example_wanted = Signal()
    file_wanted = Signal()
    dismissed = Signal()

    def __init__(self, parent: QWidget, *, can_go_back: bool) -> None:
        super().__init__(parent)
        self.setAccessibleName("Welcome")
        self._title = LineField("Campaign name", "Name your campaign, or leave it for later")
        self.example = Button("Open the example", self.example_wanted.emit, "primary")
        invitation = column(
            Label("New to Pine?", "heading"),
            Label(
                "Join Mabel Quill in the middle of a case. It is your own copy, so try anything.", wrap=True
            ),
            gap=2,
        )
        example = card(row((invitation, 1), self.example, margins=(18, 12, 18, 12)))
        set_look(example, "tone", "good")
        games = [(self._game_card(read_game(path)), 1) for path in game_paths()]
        ways_out = [Button("Open a campaign or a game file…", self.file_wanted.emit, "link")]
        if can_go_back:
            ways_out.append(Button("Back to my campaign", self.dismissed.emit))
        page = panel(
            column(
                Label(APP_NAME, "title"),
                Label(
                    "Sheets, dice and a solo journal for Pine. Everything saves by itself.", "dim", wrap=True
                ),
                8,
                example,
                8,
                row((Label("Or start a new campaign", "heading"), 1), (self._title, 1)),
                row(*games, gap=12),
                row(ways_out[0], STRETCH, *ways_out[1:]),
            )
        )
        page.setMaximumWidth(px(980))
        centred = column(
            STRETCH, row(STRETCH, (page, 100), STRETCH, gap=0), STRETCH, margins=(24, 12, 24, 12)
        )
        self.setLayout(column(scrolled(centred)))
        self.setFocusProxy(self._title if can_go_back else self.example)

    def _game_card(self, game: Game) -> QWidget:
        start = Button("Start this game", partial(self._choose, game), "primary")
        start.setAccessibleName(f"Start {game.title}")
        premise = Label(game.premise, wrap=True)
        premise.setAlignment(Qt.AlignmentFlag.AlignTop)
        abilities = Label(dotted(*(ability.name for ability in game.abilities)), "caption")
        return card(
            column(Label(game.title, "heading", wrap=True), abilities, (premise, 1), 4, start, margins=18)
        )

    def _choose(self, game: Game) -> None:
        self.game_chosen.emit(game, self._title.text().strip() or game.title)
