"""The oracle's buttons, and the Stuck? menu of sparks, twists, tables and dice."""

from functools import partial

from PySide6.QtWidgets import QMenu

from pine_desktop.moves import free_rolls
from pine_desktop.moves.story import oracles, threads, twists
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.oracle import CHANCE_OF_YES
from pine_desktop.rules.tables.calls import tables_by_use
from pine_desktop.rules.tables.table import Table
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.editor.prompts import Prompts
from pine_desktop.ui.rolling import turns
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.layout import column, panel, row
from pine_desktop.ui.widgets.text import ElidedLabel, set_look
from pine_desktop.wording.story import LIKELIHOOD_TEXTS, quoted

SPARK_HINT = _("Two words, for when you are stuck")
TWIST_HINT = _("Something gets in the way")


class OracleCard(View):
    def __init__(self, controller: CampaignController, prompts: Prompts) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        self._prompts = prompts
        self._caption = ElidedLabel(role="caption")
        asks = [
            Button(
                text,
                partial(prompts.ask, odds),
                hint=_("Asks a yes/no question: {percent}% yes", percent=CHANCE_OF_YES[odds]),
            )
            for odds, text in LIKELIHOOD_TEXTS.items()
        ]
        for button in asks:
            button.let_shrink()
        self._asks = panel(row(*asks, gap=5, margins=(0, 0, 0, 8)))
        self._stuck = Picker(
            _("Stuck?"), self._fill_menu, "link", hint=_("A spark, a twist, a table or any dice")
        )
        top = row(2, (self._caption, 1), self._stuck, gap=0)
        self.setLayout(column(top, self._asks, gap=1, margins=(10, 2, 10, 2)))
        prompts.question_changed.connect(self.redraw)

    def redraw(self) -> None:
        is_solo = self.controller.state.seat is Seat.SOLO
        question = self._prompts.plain_question()
        caption = (_("Ask the oracle") if is_solo else _("Ideas and dice")).upper()
        self._caption.setText(_("Ask {question}", question=quoted(question.query)) if question else caption)
        set_look(self._caption, "role", "strong" if question else "caption")
        self._asks.setVisible(is_solo)

    def _fill_menu(self, menu: QMenu) -> None:
        controller, state = self.controller, self.controller.state
        if state.game.has_sparks:
            add_item(menu, _("Spark: two words to go on"), partial(controller.roll, oracles.spark))
        if state.game.roles.complications:
            add_item(menu, _("Twist: something gets in the way"), partial(controller.roll, twists.twist))
        if state.open_threads:
            add_item(menu, _("Pick a thread at random"), partial(controller.roll, threads.pick_thread))
        menu.addSeparator()
        for_play, feeders = tables_for_play(controller)
        self._list_tables(menu, for_play)
        if feeders:
            self._list_tables(menu.addMenu(_("More tables")) if for_play else menu, feeders)
        menu.addSeparator()
        add_item(menu, _("A random difficulty"), partial(turns.roll_difficulty, controller))
        add_item(menu, _("The plain 2d6 move"), partial(controller.roll, free_rolls.plain_move))
        add_item(menu, _("Any dice…"), partial(turns.roll_any_dice, controller, self))
        add_item(
            menu, _("Type in real dice"), controller.switch_real_dice, checked=controller.settings.real_dice
        )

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
