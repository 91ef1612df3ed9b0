"""The window's contents while a campaign is open: the party, the tabs and the roll drawer."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QStackedWidget, QTabBar, QWidget

from pine_desktop.moves.outcome import Outcome
from pine_desktop.play.campaign import Campaign
from pine_desktop.play.parts import Area
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import RecoveryEntry, RestEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.cast import Subject
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import PRIVATE_NOTES_KEY, TabKey
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.party.panel import PartyPanel
from pine_desktop.ui.players_screen.screen import PlayersScreen
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button, set_reason
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row, rule
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.text import Label, key_text
from pine_desktop.ui.window.notebook_parts import NotebookParts
from pine_desktop.wording.entries import describe

TAB_TITLES = {
    TabKey.SHEET: _("Sheet"),
    TabKey.DICE: _("Dice"),
    TabKey.JOURNAL: _("Solo"),
    TabKey.TABLES: _("Tables"),
}
_TABS = tuple(TabKey)
_LEAST_PAGE, _WIDEST_PAGE = 250, 520
_LEAST_BESIDE_A_PAGE = {TabKey.JOURNAL: 500}
_LEAST_TAB = 625
_AROUND_THE_TAB = 38  # margins, and the gap before a page


def tab_title(key: TabKey, seat: Seat) -> str:
    return _("Journal") if key is TabKey.JOURNAL and seat is not Seat.SOLO else TAB_TITLES[key]


def _tab_class(key: TabKey) -> type[Tab]:
    # Each is a whole feature, and start-up needs only one.
    if key is TabKey.SHEET:
        from pine_desktop.ui.sheet.tab import SheetTab

        return SheetTab
    if key is TabKey.DICE:
        from pine_desktop.ui.dice.tab import DiceTab

        return DiceTab
    if key is TabKey.JOURNAL:
        from pine_desktop.ui.solo.tab import SoloTab

        return SoloTab
    from pine_desktop.ui.tables.tab import TablesTab

    return TablesTab


class Workspace(QWidget):
    def __init__(self, parent: QWidget, campaign: Campaign, settings: Settings, roller: Roller) -> None:
        super().__init__(parent)
        self.controller = CampaignController(self, campaign, settings, roller)
        if campaign.state.seat is Seat.SOLO and not campaign.state.party and settings.shows_first_steps:
            self.controller.tab = TabKey.JOURNAL  # where the first steps are
        self.panel = PartyPanel(self.controller)
        self.save_status = Label(role="small")
        self.save_status.setMinimumWidth(px(58))  # so that Undo stays put as the status changes
        self._tabs: dict[TabKey, Tab] = {}
        self._drawer: Tab | None = None
        self.notebook = NotebookParts(self.controller, self._leave_page)
        self.notebook.changed.connect(self._arrange_panes)
        self._bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._bar.setAccessibleName(_("Tabs"))
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for key in _TABS:
            self._bar.addTab(TAB_TITLES[key])
        self._undo = Button(_("Undo"), self.controller.undo, "link")
        self._redo = Button(_("Redo"), self.controller.redo, "link")
        hint = _("For your eyes only ({keys})", keys=key_text(PRIVATE_NOTES_KEY))
        self._notes_button = Button("", self.notebook.switch_private_notes, "link", hint=hint)
        self._notes_button.setCheckable(True)
        self._screen = PlayersScreen.of(parent.window(), settings)
        hint = _("This roll is secret. Showing it also reveals its card in the journal.")
        self._reveal = Button("", self._screen.show_last_roll, hint=hint)
        hint = _("Takes the page or picture off the players’ screen")
        self._take_down = Button(_("Take down"), lambda: self._screen.hand_out(None), hint=hint)
        self._turn = Button(
            _("Show more"), self._screen.turn_handout, hint=_("The rest of the page that is being shown")
        )
        self._pages = QStackedWidget()
        top = row(
            self._bar,
            STRETCH,
            self._turn,
            4,
            self._take_down,
            self._reveal,
            self._notes_button,
            self._undo,
            self._redo,
            10,
            self.save_status,
            gap=0,
        )
        self._top = panel(column(top, rule(), gap=0))
        self._left = panel(row(self.panel, rule(upright=True), gap=0))
        self._beside = row((self._pages, 1), self.notebook.page_holder, gap=10)
        self._main = column(self._top, 10, (self._beside, 1), gap=0, margins=(14, 6, 14, 12))
        self.setLayout(row(self._left, (self._main, 1), gap=0))
        self.resize(parent.window().size())

        self._bar.currentChanged.connect(self._bar_moved)
        self.controller.tab_chosen.connect(self._show_tab)
        self.controller.roll_wanted.connect(self._begin_roll)
        self.controller.landed.connect(self._toast_recovery)
        self.controller.changed.connect(self._redraw)
        self.controller.focus_mode_changed.connect(self._arrange_panes)
        self._screen.changed.connect(self._offer_to_reveal)
        self._screen.follow(self.controller)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._show_history)
        self._redraw()
        self._show_tab()
        self.notebook.reopen_page()

    @property
    def tab(self) -> Tab:
        """The one in front."""
        key = self.controller.tab
        if key not in self._tabs:
            self._tabs[key] = tab = _tab_class(key)(self.controller)
            name_group(tab, _("{title} tab", title=tab_title(key, self.controller.state.seat)))
            if key is TabKey.TABLES:
                tab.undo_part = Area.GAME
            self._pages.addWidget(tab)
        return self._tabs[key]

    def begin_search(self) -> None:
        controller, writer = self.controller, self.controller.current_writer
        is_on_page = isinstance(controller.keyboard_part, Subject)
        controller.show_tab(
            TabKey.TABLES if controller.tab is TabKey.TABLES and not is_on_page else TabKey.JOURNAL
        )
        if is_on_page:
            controller.writer = writer  # where closing the search goes back to
        self.tab.begin_search()

    def _show_left_column(self) -> None:
        """If the open page has taken its room, the page closes."""
        self.controller.set_focus_mode(False)
        if self._left.isHidden():
            self.notebook.close_page()

    def go_to_party(self) -> None:
        self._show_left_column()
        self.panel.take_focus()

    def go_to_outline(self) -> None:
        self._show_left_column()
        self.notebook.go_to_outline()

    def find_page(self) -> None:
        self._show_left_column()
        self.notebook.begin_finding()

    def go_to_notes(self) -> None:
        self.notebook.go_to_private_notes()

    def _offer_to_reveal(self) -> None:
        self._reveal.setVisible(not self._screen.why_nothing_to_show())
        self._take_down.setVisible(not self._screen.why_no_take_down())
        self._turn.setVisible(not self._screen.why_no_turn())

    def _show_tab(self) -> None:
        if self._pages.currentWidget() is not self.tab and self._drawer:
            self._drawer.hide()
        self._pages.setCurrentWidget(self.tab)
        for tab in self._tabs.values():  # or the stack would keep room for the hidden ones too
            policy = QSizePolicy.Policy.Preferred if tab is self.tab else QSizePolicy.Policy.Ignored
            tab.setSizePolicy(policy, policy)
        self._arrange_panes()
        self._bar.setCurrentIndex(_TABS.index(self.controller.tab))
        if not self._bar.hasFocus():
            self.tab.take_focus()

    def _bar_moved(self, index: int) -> None:
        if _TABS[index] is not self.controller.tab:
            self.controller.show_tab(_TABS[index])

    def _begin_roll(self) -> None:
        if self.controller.selected is None:
            self.controller.tell(_("Make a character first: it is characters who roll."))
        elif not self.tab.begin_roll():
            if self._drawer is None:
                from pine_desktop.ui.rolling.drawer import RollDrawer  # the whole of a roll's set-up

                self._drawer = drawer = RollDrawer(self.controller)
                drawer.strip.closed.connect(self._return_to_tab)
                self._main.addWidget(self._drawer)
            self._drawer.begin_roll()

    def _return_to_tab(self) -> None:
        if not (isinstance(self.controller.keyboard_part, Subject) and self.controller.return_to_writer()):
            self.tab.take_focus()

    def _toast_recovery(self, outcome: Outcome) -> None:
        """Away from the journal, what no tray has announced."""
        if self.controller.tab is TabKey.JOURNAL or (outcome.dice and self.controller.gate.visible_tray):
            return
        if news := [
            str(describe(entry)) for entry in outcome.entries if isinstance(entry, RecoveryEntry | RestEntry)
        ]:
            toast(self, "\n".join(news), spoken=False)  # the controller reads every card out

    def _leave_page(self) -> None:
        self.controller.writer = None
        self.tab.take_focus()

    def _show_history(self) -> None:
        undo, redo = self.controller.history_labels
        set_reason(self._undo, "" if undo else _("Nothing to undo."), _("Undo {label}", label=undo))
        set_reason(self._redo, "" if redo else _("Nothing to redo."), _("Redo {label}", label=redo))

    def _redraw(self) -> None:
        self._show_history()
        title, place = tab_title(TabKey.JOURNAL, self.controller.state.seat), _TABS.index(TabKey.JOURNAL)
        if title != self._bar.tabText(place):
            self._bar.setTabText(place, title)
            if journal := self._tabs.get(TabKey.JOURNAL):
                name_group(journal, _("{title} tab", title=title))
        self._arrange_panes()

    def _arrange_panes(self) -> None:
        controller, notebook, is_plain = self.controller, self.notebook, self.controller.is_in_focus_mode
        left = min(px(300), max(px(228), round(self.width() * 0.194)))
        self.panel.setFixedWidth(left)
        self.panel.show_below_nemeses(notebook.lists_if_wanted())
        for button, text, brief in (
            (self._notes_button, _("Private notes"), _("Notes")),
            (self._reveal, _("Show the players"), _("Show it")),
        ):
            button.set_text(brief if self.width() < px(1000) else text)
            button.setAccessibleName(text)
        self._notes_button.setVisible(controller.state.seat is Seat.GUIDE)
        self._notes_button.setChecked(notebook.are_private_notes_open)
        self._top.setVisible(not is_plain)
        has_page, least_tab = (
            controller.open_subject is not None and not is_plain,
            px(_LEAST_BESIDE_A_PAGE.get(controller.tab, _LEAST_TAB)),
        )
        room = self.width() - _AROUND_THE_TAB
        has_left = not is_plain and (not has_page or room - left - least_tab >= px(_LEAST_PAGE + 50))
        room -= left if has_left else 0
        notebook.page_holder.setFixedWidth(
            max(min(px(_LEAST_PAGE), room // 3), min(round(room * 0.43), room - least_tab, px(_WIDEST_PAGE)))
        )
        # One goes before the other comes, or the window would grow to hold both.
        for side, is_shown in sorted(
            [(self._left, has_left), (notebook.page_holder, has_page)], key=lambda pair: pair[1]
        ):
            side.setVisible(is_shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_panes()
