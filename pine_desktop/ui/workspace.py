"""The window's contents while a campaign is open: the party, the tabs and the roll drawer."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from pine_desktop.play.campaign import Campaign
from pine_desktop.rules.dice import Roller
from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.wording import word
from pine_desktop.ui.party.panel import PartyPanel
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.theme import px
from pine_desktop.ui.view import Tab
from pine_desktop.ui.warm_up import WarmUp, first_uses
from pine_desktop.ui.widgets.buttons import Button, set_reason
from pine_desktop.ui.widgets.layout import STRETCH, column, row, rule
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.text import Label

TABS = ("Sheet", "Dice", "Solo", "Tables")


def _tab_class(name: str) -> type[Tab]:
    # Only the tab in front is imported and built before the window appears.
    if name == "Dice":
        from pine_desktop.ui.dice.tab import DiceTab

        return DiceTab
    if name == "Solo":
        from pine_desktop.ui.solo.tab import SoloTab

        return SoloTab
    if name == "Tables":
        from pine_desktop.ui.tables.tab import TablesTab

        return TablesTab
    from pine_desktop.ui.sheet.tab import SheetTab

    return SheetTab


class Workspace(QWidget):
    def __init__(self, parent: QWidget, campaign: Campaign, settings: Settings, roller: Roller) -> None:
        super().__init__(parent)
        self.stage = Stage(self, campaign, settings, roller)
        self.panel = PartyPanel(self.stage)
        self.save_status = Label(role="small")
        self.save_status.setMinimumWidth(px(58))  # so that Undo stays put as the status changes
        self._tabs: dict[str, Tab] = {}
        self._drawer: Tab | None = None
        self._bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._bar.setAccessibleName("Tabs")
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for name in TABS:
            self._bar.addTab(name)
        self._undo = Button("Undo", self.stage.undo, "link")
        self._redo = Button("Redo", self.stage.redo, "link")
        self._pages = QStackedWidget()
        top = row(self._bar, STRETCH, self._undo, self._redo, 10, self.save_status, gap=0)
        self._main = column(top, rule(), 10, (self._pages, 1), gap=0, margins=(14, 6, 14, 12))
        self.setLayout(row(self.panel, rule(upright=True), (self._main, 1), gap=0))
        self.resize(parent.window().size())

        self._bar.currentChanged.connect(self._bar_moved)
        self.stage.tab_wanted.connect(self.show_tab)
        self.stage.roll_wanted.connect(self._begin_roll)
        self.stage.landed.connect(self._tell_news)
        self.stage.changed.connect(self._redraw)
        self._redraw()
        self.show_tab(settings.tab if settings.tab in TABS and campaign.state.party else TABS[0])
        steps = (partial(step, name) for name in TABS for step in (_tab_class, self._tab, self._rehearse))
        WarmUp(self.stage.gate, (*steps, *first_uses(sound=settings.sound)))

    @property
    def tab_name(self) -> str:
        return TABS[self._bar.currentIndex()]

    def show_tab(self, name: str) -> Tab:
        self.stage.gate.skip()
        tab = self._tab(name)
        if self._pages.currentWidget() is not tab and self._drawer:
            self._drawer.hide()
        self._pages.setCurrentWidget(tab)
        self._bar.setCurrentIndex(TABS.index(name))
        if not self._bar.hasFocus():
            tab.take_focus()
        return tab

    def _tab(self, name: str) -> Tab:
        if name not in self._tabs:
            self._tabs[name] = tab = _tab_class(name)(self.stage)
            tab.setAccessibleName(f"{name} tab")
            tab.resize(self._room_for_a_tab())  # or it would be arranged twice, first for a tiny window
            self._pages.addWidget(tab)
        return self._tabs[name]

    def _room_for_a_tab(self) -> QSize:
        before_any_layout = self.size() - QSize(self.panel.width() + px(30), px(80))
        return self._pages.size() if self.isVisible() else before_any_layout

    def _rehearse(self, name: str) -> None:
        """Lays out and paints a tab unseen, which fills its caches."""
        if (tab := self._tab(name)).isHidden():
            tab.resize(self._pages.size())
            tab.catch_up()
            tab.grab()

    def _bar_moved(self, index: int) -> None:
        if self._pages.currentWidget() is not self._tabs.get(TABS[index]):
            self.show_tab(TABS[index])

    def _begin_roll(self) -> None:
        if self.stage.selected is None:
            self.stage.tell("Make a character first: it is characters who roll.")
        elif not self._tabs[self.tab_name].begin_roll():
            if self._drawer is None:
                from pine_desktop.ui.dice.drawer import RollDrawer

                self._drawer = drawer = RollDrawer(self.stage)
                drawer.strip.closed.connect(self._return_to_tab)
                self._main.addWidget(self._drawer)
            self._drawer.begin_roll()

    def _return_to_tab(self) -> None:
        self._tabs[self.tab_name].take_focus()

    def _tell_news(self, outcome: Outcome) -> None:
        """Away from the journal, what no tray or result table shows."""
        news = [
            str(word(entry))
            for entry in outcome.entries
            if entry.kind in ("recovery", "rest")
            or (entry.kind == "dice" and entry.band)
            or (entry.kind == "nemesis" and entry.event == "beaten")
        ]
        if news and self.tab_name != "Solo":
            toast(self, "\n".join(news), spoken=False)  # the stage reads every card out

    def _redraw(self) -> None:
        campaign = self.stage.campaign
        for button, label in ((self._undo, campaign.undo_label), (self._redo, campaign.redo_label)):
            set_reason(
                button, "" if label else f"Nothing to {button.label.lower()}.", f"{button.label} {label}"
            )
        self._fit_panel()

    def _fit_panel(self) -> None:
        self.panel.setFixedWidth(min(px(300), max(px(228), round(self.width() * 0.194))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_panel()
