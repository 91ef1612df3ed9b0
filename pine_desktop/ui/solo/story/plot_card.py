"""A plot that has been rolled and not yet accepted."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from pine_desktop.moves.story import plots
from pine_desktop.rules.game.game import table_key
from pine_desktop.rules.story.clock import SIZES, ClockKind
from pine_desktop.rules.story.plot import Term
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.solo.clocks.scheme_fields import SchemeFields
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button, Chips, Picker, add_item
from pine_desktop.ui.widgets.choice_dialog import choose_row
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, Flow, column, keep_count, row, rule, scrolled
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.secret_mark import secret_label
from pine_desktop.ui.widgets.text import ElidedLabel, Label, key_text

_LENGTHS = dict(
    zip(
        (pgettext("story", "Short"), pgettext("story", "Medium"), pgettext("story", "Long")),
        SIZES[ClockKind.STORY],
        strict=True,
    )
)
_WIDEST_NAME = 130
_SCROLL_BAR = 12


class _TermRow(QWidget):
    def __init__(self, controller: CampaignController, index: int) -> None:
        super().__init__()
        self._controller = controller
        self._index = index
        self.name = ElidedLabel(role="small")
        self.name.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._field = LineField("", bound=True)
        self._field.typed.connect(lambda text: controller.do(plots.type_term, index, text))
        self._nemesis = Picker(_("Nemesis"), self._fill_nemeses, hint=_("Give the part to a nemesis in play"))
        self._pick = Button(_("Pick…"), self._choose, hint=_("Choose from the table by hand"))
        self._reroll = Button(_("Reroll"), partial(controller.roll, plots.reroll_term, index))
        self.setLayout(row(self.name, (self._field, 1), self._nemesis, self._pick, self._reroll, gap=5))

    def show_term(self, term: Term) -> None:
        state = self._controller.state
        self.name.setText(term.table)
        self._field.setAccessibleName(term.table)
        self._field.show_text(term.text)
        self._reroll.setAccessibleName(_("Reroll {table}", table=term.table))
        self._pick.setAccessibleName(_("Pick {table}", table=term.table))
        self._pick.setVisible(table_key(term.table) in state.game.tables_by_key())
        self._nemesis.setVisible(plots.is_villain(state, term))
        self._nemesis.set_reason("" if state.targets else _("No nemesis is in play. Start a session first."))

    def _choose(self) -> None:
        table = plots.table_of_term(self._controller.state, self._index)
        choose_row(self, table, lambda place: self._controller.roll(plots.pick_term, self._index, place))

    def _fill_nemeses(self, menu: QMenu) -> None:
        for foe in self._controller.state.targets:
            take = partial(self._controller.do, plots.take_nemesis, self._index, foe.nemesis.id)
            add_item(menu, foe.nemesis.name, take)


class PlotCard(View):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.setProperty("role", "card")
        self.setProperty("tone", "chosen")
        name_group(self, _("New plot"))
        self._text = Label(role="heading", wrap=True)
        self._rows: list[_TermRow] = []
        self._row_column = column(gap=5)
        self._title = LineField(_("The story’s title"), bound=True)
        self._title.typed.connect(lambda text: controller.do(plots.type_title, text))
        self._title.returnPressed.connect(self._start)
        self._title_label = Label(_("Title"), "small")
        self._length = Chips(
            _("Length of the story"), [f"{name} · {size}" for name, size in _LENGTHS.items()]
        )
        self._length.chosen.connect(self._choose_length)
        self._length.setToolTip(_("How many segments its clock has. You fill one for each real step forward"))
        self._accept = Button(
            " · ".join((_("Start this story"), key_text("Ctrl+Return"))), self._start, "primary"
        )
        self._accept.setAccessibleName(_("Start this story"))
        again = Button(_("Another plot"), partial(controller.roll, plots.roll_plot))
        discard = Button(_("Discard"), partial(controller.do, plots.discard_plot), "link")
        self._length_label = Label(pgettext("story", "Length"), "small")
        self._scheme = SchemeFields(controller, bound=True)
        self._scheme.edited.connect(lambda draft, field: controller.do(plots.draft_scheme, draft, field))
        body = column(
            self._text,
            2,
            self._row_column,
            rule(),
            row(self._title_label, (self._title, 1), gap=5),
            row(self._length_label, self._length, STRETCH, gap=5),
            self._scheme,
            STRETCH,
            gap=6,
            margins=(14, 0, 12, 0),
        )
        self._area = scrolled(body)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setMinimumHeight(px(40))
        self._body = body
        self._secret = secret_label()
        top = row(
            (ElidedLabel(_("A new plot · reroll or retype any part"), "caption"), 1),
            self._secret,
            margins=(14, 0, 12, 0),
        )
        foot = column(Flow(self._accept, again, discard), margins=(14, 2, 12, 0))
        self.setLayout(column(top, (self._area, 1), foot, gap=6, margins=(1, 11, 1, 11)))

    def _height_wanted(self, width: int) -> int:
        """What shows it whole, even in the width that a scroll bar would leave."""
        width -= _SCROLL_BAR
        return (
            self._body.totalHeightForWidth(width - 2 - 2 * self.contentsMargins().left())
            + self._accept.sizeHint().height()
            + px(16)
            + 42
        )

    def sizeHint(self) -> QSize:
        return QSize(px(300), self._height_wanted(self.width()))

    def hasHeightForWidth(self) -> bool:
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def redraw(self) -> None:
        state = self.controller.state
        if state.plot is None:
            return
        if (text := state.plot.text) != self._text.text():
            self._text.setText(text)
            announce(self, text)
        keep_count(self._rows, len(state.plot.terms), self._row_column, self._new_row)
        for term_row, term in zip(self._rows, state.plot.terms, strict=True):
            term_row.show_term(term)
            term_row.show()
        if draft := plots.scheme_of_plot(state):
            self._scheme.show_draft(draft)
        self._scheme.setVisible(draft is not None)
        self._secret.setVisible(state.plot.is_secret)
        self._title.show_text(state.plot.title)
        self._length.show_choice(SIZES[ClockKind.STORY].index(state.plot.size))
        self._title.setPlaceholderText(plots.suggested_title(state))
        self._accept.setAccessibleDescription(text)
        self._line_up_names([term.table for term in state.plot.terms])
        self.updateGeometry()

    def _line_up_names(self, tables: list[str]) -> None:
        self._length_label.ensurePolished()
        measure = self._length_label.fontMetrics().horizontalAdvance
        widest = max(map(measure, (*tables, self._length_label.text())))
        terms = (term_row.name for term_row in self._rows)
        for label in (self._title_label, self._length_label, self._scheme.labels[1], *terms):
            label.setFixedWidth(min(widest + px(8), px(_WIDEST_NAME)))

    def _new_row(self) -> _TermRow:
        return _TermRow(self.controller, len(self._rows))

    def _choose_length(self, index: int) -> None:
        self.controller.do(plots.set_length, SIZES[ClockKind.STORY][index])

    def _start(self) -> None:
        self.controller.do(plots.accept_plot)
