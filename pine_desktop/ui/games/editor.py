"""The game editor: everything about the campaign's game but its tables."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from pine_desktop.rules.moves.game import GameDraft, edit_game, keep_unfinished_game
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.games.nemeses import NemesesPage
from pine_desktop.ui.games.pages import GamePage, GeneratorsPage, OraclePage, PlotsPage
from pine_desktop.ui.games.sharing import save_game
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.draft_dialog import DraftDialog
from pine_desktop.ui.widgets.layout import STRETCH, column, row, rule

PAGES = ("Game", "Nemeses", "Plots", "Oracle", "Generators")


class GameEditor(DraftDialog):
    def __init__(self, controller: CampaignController, parent: QWidget, page: str) -> None:
        super().__init__(parent, "Edit the game")
        self._controller = controller
        game = controller.state.game
        self._game = GamePage(game)
        self._nemeses = NemesesPage(controller.state, GameDraft.of(game).nemeses)
        self._plots = PlotsPage(game)
        self._oracle = OraclePage(game)
        self._generators = GeneratorsPage(game)
        self._as_opened = self._draft()
        bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        bar.setAccessibleName("Parts of the game")
        bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        pages = QStackedWidget()
        for name, part in zip(
            PAGES, (self._game, self._nemeses, self._plots, self._oracle, self._generators), strict=True
        ):
            bar.addTab(name)
            pages.addWidget(part)
        bar.currentChanged.connect(pages.setCurrentIndex)
        bar.setCurrentIndex(PAGES.index(page or PAGES[0]))
        share = Button(
            "Save and share…", self._share, hint="Also save the game as a file, for others to start from"
        )
        self.arrange(
            column(row(bar, STRETCH), rule(), gap=0),
            (pages, 1),
            buttons=((self.status, 100), self.cancel, share, Button("Save", self._save, "primary")),
            width=880,
            height=500,
        )
        bar.setFocus()

    def _draft(self) -> GameDraft:
        return GameDraft(
            self._game.title.text(),
            self._game.premise.text(),
            self._game.abilities,
            self._nemeses.nemeses,
            self._plots.plots,
            tuple(self._oracle.answers),
            self._generators.roles,
        )

    def edits(self) -> object:
        return None if (draft := self._draft()) == self._as_opened else draft

    def keep_unasked(self) -> None:
        if self._controller.do(keep_unfinished_game, self._draft()):
            self.accept()

    def _save(self) -> bool:
        is_saved = self.edits() is None or self._controller.do(edit_game, self._draft()) is not None
        if is_saved:
            self.accept()
        return is_saved

    def _share(self) -> None:
        controller, window = self._controller, self.parentWidget()
        if self._save() and window:
            save_game(controller, window)


def open_game_editor(controller: CampaignController, parent: QWidget, page: str = "") -> None:
    controller.gate.skip()
    GameEditor(controller, parent, page).open()
