"""Buttons for the oracle, sparks, twists and tables."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from pine_desktop.moves.story import oracles, twists
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.oracle import CHANCE_OF_YES, Likelihood
from pine_desktop.rules.tables.calls import tables_by_use
from pine_desktop.rules.tables.table import Table
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.widgets.buttons import Button, Picker, Toggle, add_item
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row
from pine_desktop.ui.widgets.text import Label
from pine_desktop.wording.story import LIKELIHOOD_TEXTS

SPARK_HINT = "Two words, for when you are stuck"
TWIST_HINT = "Something gets in the way"


class OracleCard(View):
    def __init__(self, controller: CampaignController, ask: Callable[[Likelihood], object]) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        self._caption = Label(role="caption")
        self._real = Toggle(
            "Real dice", controller.switch_real_dice, hint="Roll at the table, and type in the faces"
        )
        self._real.setProperty("role", "link")
        asks = [
            Button(text, partial(ask, odds), hint=f"Asks a yes/no question: {CHANCE_OF_YES[odds]}% yes")
            for odds, text in LIKELIHOOD_TEXTS.items()
        ]
        self._spark = Button("Spark", partial(controller.roll, oracles.spark), hint=SPARK_HINT)
        self._twist = Button("Twist", partial(controller.roll, twists.twist), hint=TWIST_HINT)
        self._tables = Picker("Table", self._fill_tables, hint="Roll on any of the game’s tables")
        draws = (self._spark, self._twist, self._tables)
        for button in (*asks, *draws):
            button.let_shrink()
        self._asks, self._draws = (
            panel(row(*((button, 1) for button in line), gap=5)) for line in (asks, draws)
        )
        top = row(2, self._caption, STRETCH, self._real, gap=0)
        self.setLayout(column(top, column(self._asks, self._draws, gap=5), gap=1, margins=(10, 2, 10, 9)))

    def redraw(self) -> None:
        game, is_solo = self.controller.state.game, self.controller.state.seat is Seat.SOLO
        self._caption.setText("ASK THE ORACLE" if is_solo else "IDEAS" if game.tables else "DICE")
        self._real.setChecked(self.controller.settings.real_dice)
        self._asks.setVisible(is_solo)
        self._draws.setVisible(bool(game.tables))
        self._spark.setVisible(game.has_sparks)
        self._twist.setVisible(bool(game.roles.complications))

    def _fill_tables(self, menu: QMenu) -> None:
        for_play, feeders = tables_for_play(self.controller)
        self._list_tables(menu, for_play)
        if feeders:
            self._list_tables(menu.addMenu("More tables") if for_play else menu, feeders)

    def _list_tables(self, menu: QMenu, tables: list[Table]) -> None:
        for table in tables:
            add_item(menu, table.name, partial(self.controller.roll, oracles.roll_on_table, table.name))


def tables_for_play(controller: CampaignController) -> tuple[list[Table], list[Table]]:
    """Those made to be rolled in play, hooks first, then those that mostly feed the generators."""
    game = controller.state.game
    for_play, feeders = tables_by_use(game)
    if hooks := game.generator("hooks"):
        for_play, feeders = (
            [table for table in tables if table is not hooks] for tables in (for_play, feeders)
        )
        for_play.insert(0, hooks)
    return for_play, feeders
