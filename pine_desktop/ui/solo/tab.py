"""The Solo tab: the journal and the writing box, beside the tray, the oracle and the clocks."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from pine_desktop.ui.dice.stage_tray import StageTray
from pine_desktop.ui.solo.composer import Composer
from pine_desktop.ui.solo.journal_page import JournalPage
from pine_desktop.ui.solo.latest import latest_entries
from pine_desktop.ui.solo.oracle_card import OracleCard
from pine_desktop.ui.solo.threads_card import ThreadsCard
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.theme import px
from pine_desktop.ui.view import Tab
from pine_desktop.ui.widgets.layout import column, panel, row

if TYPE_CHECKING:
    from pine_desktop.ui.dice.strip import RollStrip
    from pine_desktop.ui.solo.plot_card import PlotCard


class SoloTab(Tab):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.page = JournalPage(stage)
        self.composer = Composer(stage, self, self.page.offers)
        self.strip: RollStrip | None = None  # these two are built when first wanted
        self.plot: PlotCard | None = None
        self._next_id = stage.state.next_id
        self._tray = StageTray(stage, "The dice fall here")
        self._side = panel(column(self._tray, OracleCard(stage, self.composer), (ThreadsCard(stage), 1)))
        self._main = column((self.page, 1), self.composer)
        self.setLayout(row((self._main, 1), self._side, gap=10))
        self.page.left.connect(self.take_focus)
        self.page.offers.left.connect(self.take_focus)
        self.composer.journal_wanted.connect(self._enter_journal)
        self.composer.page_wanted.connect(self._turn_page)

    def redraw(self) -> None:
        state = self.stage.state
        self._follow_story()
        self._show_plot(state.plot is not None)
        if state.open_roll:
            self._roll_strip().show()
        self.page.offers.redraw()
        self._fit()

    def _show_plot(self, is_pending: bool) -> None:
        """A plot takes the writing box's place until it is accepted or discarded."""
        if is_pending == self.composer.isHidden():
            return
        if self.plot is None:
            from pine_desktop.ui.solo.plot_card import PlotCard

            self.plot = PlotCard(self.stage)
            self._main.addWidget(self.plot)
        going, coming = (self.composer, self.plot) if is_pending else (self.plot, self.composer)
        coming.show()
        if self.isVisible():
            self.plot.take_focus() if is_pending else self.composer.box.setFocus()
        going.hide()

    def _roll_strip(self) -> "RollStrip":
        if self.strip is None:
            from pine_desktop.ui.dice.strip import RollStrip

            self.strip = RollStrip(self.stage)
            self.strip.finished.connect(self._resume_writing)
            self._main.insertWidget(1, self.strip)
        return self.strip

    def begin_roll(self) -> bool:
        self._roll_strip().begin()
        return True

    def take_focus(self) -> None:
        if self.stage.state.open_roll:
            self.begin_roll()
        else:
            self._resume_writing()

    def _resume_writing(self) -> None:
        if self.plot and self.stage.state.plot:
            self.plot.take_focus()
        else:
            self.composer.box.setFocus()

    def begin_search(self) -> None:
        self.page.begin_search()

    def _enter_journal(self) -> None:
        self.page.view.current = None
        self.page.view.setFocus(Qt.FocusReason.BacktabFocusReason)

    def _turn_page(self, by: int) -> None:
        self.page.view.scroll_by(by * (self.page.view.height() - px(40)))

    def _follow_story(self) -> None:
        """New entries bring the journal to its end; mended ones leave it where it is."""
        seen, self._next_id = self._next_id, self.stage.state.next_id
        latest = latest_entries(self.stage.journal) if self._next_id > seen else []
        if added := [entry for entry in latest if entry.id >= seen]:
            self.page.view.go_to_end()
            self.composer.follow_story(added)

    def _fit(self) -> None:
        width = min(max(px(272), round(self.width() * 0.3)), px(420), round(self.width() * 0.45))
        self._side.setFixedWidth(width)
        self._tray.setFixedHeight(max(96, min(round(self.height() * 0.21), round(width * 0.52))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc, `?` and `/` lead to the writing box from anywhere on the tab."""
        box = self.composer.box
        if event.key() == Qt.Key.Key_Escape:
            self._resume_writing()
        elif event.text() in ("?", "/") and box.isVisible():
            box.setFocus()
            if box.document().isEmpty():
                box.insertPlainText(event.text())
        else:
            super().keyPressEvent(event)
