"""The editor's page of plot patterns."""

from functools import partial

from PySide6.QtWidgets import QMenu

from pine_desktop.moves.game import make_called_tables, type_plot
from pine_desktop.moves.story.plots import roll_plot
from pine_desktop.rules.game.checks import missing_tables
from pine_desktop.rules.game.game import PLOT_PATTERNS
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.calls import some_of
from pine_desktop.text import cut_short
from pine_desktop.translation import _, ngettext, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.games.page import EditorPage, number_label
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look

_LONGEST_EXAMPLE = 1000


def _braced(name: str) -> str:
    return "{" + name + "}"


class PlotsPage(EditorPage):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._lines = []
        rows = []
        for index in range(PLOT_PATTERNS):
            number = index + 1
            example = (
                _(
                    "Such as: {someone} wants {thing} back by dawn.",
                    someone=_braced(pgettext("example table", "Someone")),
                    thing=_braced(pgettext("example table", "Thing")),
                )
                if index == 0
                else ""
            )
            field = LineField(_("Plot {number}", number=number), example, "prose", bound=True)
            field.typed.connect(partial(self._type, index))
            field.returnPressed.connect(partial(self.take_focus, min(number, PLOT_PATTERNS - 1)))
            insert = Picker(_("Table"), partial(self._fill_tables, field), hint=_("Put in a call to a table"))
            insert.setAccessibleName(_("Call a table in plot {number}", number=number))
            problem = Label(wrap=True)
            set_look(problem, "tone", "mixed")
            make = Button("", partial(self._make_tables, index))
            make.setAccessibleName(_("Make the tables for plot {number}", number=number))
            notice = panel(row(px(22) + 14, (problem, 1), make, gap=6))
            self._lines.append((field, notice, problem, make))
            rows.append(column(row(number_label(number), (field, 1), insert, gap=6), notice, gap=4))
        self._try = Button(_("Roll an example"), self._roll_example)
        self._example = Label(role="prose", wrap=True)
        sixth = Label(_("With two plots or more, a 6 combines two of them."), "dim", wrap=True)
        self.arrange(
            _(
                "A d6 picks a story to start from. Put a word in {braces}, and it is rolled on the table "
                "of that name. Write up to five, or none.",
                braces=_braced(pgettext("example table", "braces")),
            ),
            *rows,
            row(number_label(6), 8, (sixth, 1), gap=6),
            6,
            row(self._try, STRETCH),
            self._example,
            STRETCH,
            gap=8,
        )

    def _type(self, index: int, text: str) -> None:
        self.controller.do(type_plot, index, text)

    def _roll_example(self) -> None:
        """Rolls a plot to show as an example, without changing the campaign."""
        try:
            plot = roll_plot(self.controller.state, self.controller.roller).state.plot
        except Refusal as refusal:
            self.controller.tell(str(refusal))
        else:
            self._example.setText(cut_short(plot.text, _LONGEST_EXAMPLE) if plot else "")
            announce(self, self._example.text())

    def _fill_tables(self, field: LineField, menu: QMenu) -> None:
        for table in self.controller.state.game.tables:
            add_item(menu, table.name, partial(self._call, field, table.name))
        if menu.isEmpty():
            menu.addAction(_("No tables yet: type a name in braces")).setEnabled(False)

    def _call(self, field: LineField, name: str) -> None:
        field.insert(f"{{{name}}}")
        field.setFocus()

    def _make_tables(self, index: int) -> None:
        count = len(self.controller.state.game.tables)
        if self.controller.do(make_called_tables, index):
            self.table_wanted.emit(count)

    def redraw(self) -> None:
        game = self.controller.state.game
        self._try.set_reason("" if game.has_plots else _("Write a plot first."))
        self._example.clear()
        for index, (field, notice, problem, make) in enumerate(self._lines):
            pattern = game.plots[index] if index < len(game.plots) else ""
            names = [f"“{name}”" for name in missing_tables(game, pattern)]
            field.show_text(pattern)
            problem.setText(_("There is no table yet for {names}.", names=some_of(names)) if names else "")
            field.setAccessibleDescription(problem.text())
            make.set_text(ngettext("Make it", "Make them", len(names)))
            notice.setVisible(bool(names))

    def take_focus(self, place: int = 0) -> None:
        self._lines[place][0].setFocus()
