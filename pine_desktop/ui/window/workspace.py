"""The window's contents while a campaign is open: the party, the tabs and the roll drawer."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from pine_desktop.play.campaign import Campaign
from pine_desktop.rules.dice import Roller
from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.wording.entries import describe
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.party.panel import PartyPanel
from pine_desktop.ui.rolling.drawer import RollDrawer
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button, set_reason
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row, rule
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.text import Label

TAB_TITLES = {TabKey.SHEET: "Sheet", TabKey.DICE: "Dice", TabKey.JOURNAL: "Solo", TabKey.TABLES: "Tables"}
_TABS = tuple(TabKey)


def _tab_class(key: TabKey) -> type[Tab]:
    # A tab is imported and built when it is first needed.
    if key is TabKey.DICE:
        from pine_desktop.ui.dice.tab import DiceTab

        return DiceTab
    if key is TabKey.JOURNAL:
        from pine_desktop.ui.solo.tab import SoloTab

        return SoloTab
    if key is TabKey.TABLES:
        from pine_desktop.ui.tables.tab import TablesTab

        return TablesTab
    from pine_desktop.ui.sheet.tab import SheetTab

    return SheetTab


class Workspace(QWidget):
    def __init__(self, parent: QWidget, campaign: Campaign, settings: Settings, roller: Roller) -> None:
        super().__init__(parent)
        self.controller = CampaignController(self, campaign, settings, roller)
        self.panel = PartyPanel(self.controller)
        self.save_status = Label(role="small")
        self.save_status.setMinimumWidth(px(58))  # so that Undo stays put as the status changes
        self._tabs: dict[TabKey, Tab] = {}
        self._drawer: Tab | None = None
        self._bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._bar.setAccessibleName("Tabs")
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for key in _TABS:
            self._bar.addTab(TAB_TITLES[key])
        self._undo = Button("Undo", self.controller.undo, "link")
        self._redo = Button("Redo", self.controller.redo, "link")
        self._pages = QStackedWidget()
        top = row(self._bar, STRETCH, self._undo, self._redo, 10, self.save_status, gap=0)
        self._top = panel(column(top, rule(), gap=0))
        self._left = panel(row(self.panel, rule(upright=True), gap=0))
        self._main = column(self._top, 10, (self._pages, 1), gap=0, margins=(14, 6, 14, 12))
        self.setLayout(row(self._left, (self._main, 1), gap=0))
        self.resize(parent.window().size())

        self._bar.currentChanged.connect(self._bar_moved)
        self.controller.tab_chosen.connect(self._show_tab)
        self.controller.roll_wanted.connect(self._begin_roll)
        self.controller.landed.connect(self._tell_news)
        self.controller.changed.connect(self._redraw)
        self.controller.focus_mode_changed.connect(self._follow_focus_mode)
        self._redraw()
        self._show_tab()

    @property
    def tab(self) -> Tab:
        """The one in front."""
        key = self.controller.tab
        if key not in self._tabs:
            self._tabs[key] = tab = _tab_class(key)(self.controller)
            name_group(tab, f"{TAB_TITLES[key]} tab")
            self._pages.addWidget(tab)
        return self._tabs[key]

    def begin_search(self) -> None:
        self.controller.show_tab(TabKey.TABLES if self.controller.tab is TabKey.TABLES else TabKey.JOURNAL)
        self.tab.begin_search()

    def _show_tab(self) -> None:
        if self._pages.currentWidget() is not self.tab and self._drawer:
            self._drawer.hide()
        self._pages.setCurrentWidget(self.tab)
        self._bar.setCurrentIndex(_TABS.index(self.controller.tab))
        if not self._bar.hasFocus():
            self.tab.take_focus()

    def _bar_moved(self, index: int) -> None:
        if _TABS[index] is not self.controller.tab:
            self.controller.show_tab(_TABS[index])

    def _begin_roll(self) -> None:
        if self.controller.selected is None:
            self.controller.tell("Make a character first: it is characters who roll.")
        elif not self.tab.begin_roll():
            if self._drawer is None:
                self._drawer = drawer = RollDrawer(self.controller)
                drawer.strip.closed.connect(self._return_to_tab)
                self._main.addWidget(self._drawer)
            self._drawer.begin_roll()

    def _return_to_tab(self) -> None:
        self.tab.take_focus()

    def _tell_news(self, outcome: Outcome) -> None:
        """Away from the journal, what no tray or result table shows."""
        news = [
            str(describe(entry))
            for entry in outcome.entries
            if entry.kind in ("recovery", "rest")
            or (entry.kind == "dice" and entry.band)
            or (entry.kind == "nemesis" and entry.event == "beaten")
        ]
        if news and self.controller.tab is not TabKey.JOURNAL:
            toast(self, "\n".join(news), spoken=False)  # the controller reads every card out

    def _redraw(self) -> None:
        campaign = self.controller.campaign
        for button, label in ((self._undo, campaign.undo_label), (self._redo, campaign.redo_label)):
            set_reason(
                button, "" if label else f"Nothing to {button.label.lower()}.", f"{button.label} {label}"
            )
        self._fit_panel()

    def _follow_focus_mode(self) -> None:
        for part in (self._left, self._top):
            part.setVisible(not self.controller.is_in_focus_mode)

    def _fit_panel(self) -> None:
        self.panel.setFixedWidth(min(px(300), max(px(228), round(self.width() * 0.194))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_panel()
