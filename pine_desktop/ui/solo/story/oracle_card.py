"""Buttons for the oracle, sparks, plots and tables."""

from functools import partial

from PySide6.QtWidgets import QMenu

from pine_desktop.rules.moves import oracles, plots
from pine_desktop.rules.oracle import CHANCE_OF_YES, Likelihood
from pine_desktop.rules.table import Table
from pine_desktop.rules.table_calls import tables_by_use
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.solo.page.composer import Composer
from pine_desktop.ui.widgets.buttons import Button, Picker, Toggle, add_item
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, column, row
from pine_desktop.ui.widgets.text import Label


class OracleCard(View):
    def __init__(self, controller: CampaignController, composer: Composer) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        self._composer = composer
        self._question = LineField("Question for the oracle", "Ask a yes/no question…")
        self._question.returnPressed.connect(partial(self._ask, Likelihood.EVEN))
        self._real = Toggle(
            "Real dice",
            controller.switch_real_dice,
            hint="Roll at the table, and type in the faces",
        )
        self._real.setProperty("role", "link")
        asks = [
            Button(odds.capitalize(), partial(self._ask, odds), hint=f"{CHANCE_OF_YES[odds]}% yes")
            for odds in Likelihood
        ]
        others = [
            Button(
                "Spark", partial(controller.roll, oracles.spark), hint="Two words, for when you are stuck"
            ),
            Button(
                "New plot", partial(controller.roll, plots.roll_plot), hint="Starts a story and its clock"
            ),
            Picker("Table", self._fill_tables, hint="Roll on any of the game’s tables"),
        ]
        for button in (*asks, *others):
            button.let_shrink()
        buttons = column(*(row(*((button, 1) for button in line), gap=5) for line in (asks, others)), gap=5)
        top = row(2, Label("Oracle", "caption"), STRETCH, self._real, gap=0)
        self.setLayout(column(top, 2, self._question, 5, buttons, gap=0, margins=(10, 3, 10, 10)))

    def redraw(self) -> None:
        self._real.setChecked(self.controller.settings.real_dice)

    def _ask(self, likelihood: Likelihood) -> None:
        """The question is the one here, or else one begun with `?` in the writing box."""
        own = self._question.text().strip()
        question = own or self._composer.question
        if self.controller.roll(oracles.ask_oracle, question, likelihood):
            self._question.clear()
            if question and not own:
                self._composer.box.setPlainText("")
            if self._question.hasFocus() and self._composer.isVisible():  # what is typed next is story
                self._composer.box.setFocus()

    def _fill_tables(self, menu: QMenu) -> None:
        for_play, feeders = tables_by_use(self.controller.state.game)
        self._list_tables(menu, for_play)
        if feeders:
            self._list_tables(menu.addMenu("More tables") if for_play else menu, feeders)

    def _list_tables(self, menu: QMenu, tables: list[Table]) -> None:
        for table in tables:
            add_item(menu, table.name, partial(self.controller.roll, oracles.roll_on_table, table.name))
