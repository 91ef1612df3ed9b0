"""The window's contents while a campaign is open: the party, the tabs and the roll drawer."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QWidget

from pine_desktop.moves.outcome import Outcome
from pine_desktop.play.campaign import Campaign
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import RecoveryEntry, RestEntry
from pine_desktop.rules.seat import Seat
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.controller.view import Tab
from pine_desktop.ui.guide_notes.pane import NOTES_KEY, GuideNotes
from pine_desktop.ui.party.panel import PartyPanel
from pine_desktop.ui.players_screen.screen import PlayersScreen
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button, set_reason
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row, rule
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.text import Label, key_text
from pine_desktop.wording.entries import describe

TAB_TITLES = {TabKey.SHEET: "Sheet", TabKey.DICE: "Dice", TabKey.JOURNAL: "Solo", TabKey.TABLES: "Tables"}
_TABS = tuple(TabKey)
_NOTES_BESIDE_FROM = 1180  # in a narrower window they take the party panel's place


def tab_title(key: TabKey, seat: Seat) -> str:
    return "Journal" if key is TabKey.JOURNAL and seat is not Seat.SOLO else TAB_TITLES[key]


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
        self.panel = PartyPanel(self.controller)
        self.save_status = Label(role="small")
        self.save_status.setMinimumWidth(px(58))  # so that Undo stays put as the status changes
        self._tabs: dict[TabKey, Tab] = {}
        self._drawer: Tab | None = None
        self._cast: QWidget | None = None
        self._bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._bar.setAccessibleName("Tabs")
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for key in _TABS:
            self._bar.addTab(TAB_TITLES[key])
        self._undo = Button("Undo", self.controller.undo, "link")
        self._redo = Button("Redo", self.controller.redo, "link")
        self._notes: GuideNotes | None = None  # built when first shown
        self._may_notes_displace = False  # the party panel, which they do only when asked for
        hint = f"For your eyes only ({key_text(NOTES_KEY)})"
        self._notes_button = Button("", self._switch_notes, "link", hint=hint)
        self._notes_button.setCheckable(True)
        self._screen = PlayersScreen.of(parent.window(), settings)
        hint = "Table rolls stay off the players’ screen until you show them."
        self._reveal = Button("", self._screen.show_last_roll, hint=hint)
        self._pages = QStackedWidget()
        top = row(
            self._bar,
            STRETCH,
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
        self._main = column(self._top, 10, (self._pages, 1), gap=0, margins=(14, 6, 14, 12))
        self._notes_row = row(rule(upright=True), gap=0)
        self._right = panel(self._notes_row)
        self.setLayout(row(self._left, (self._main, 1), self._right, gap=0))
        self.resize(parent.window().size())

        self._bar.currentChanged.connect(self._bar_moved)
        self.controller.tab_chosen.connect(self._show_tab)
        self.controller.roll_wanted.connect(self._begin_roll)
        self.controller.landed.connect(self._toast_recovery)
        self.controller.changed.connect(self._redraw)
        self.controller.focus_mode_changed.connect(self._arrange_panes)
        self._screen.changed.connect(self._offer_to_reveal)
        self._screen.follow(self.controller)
        self._redraw()
        self._show_tab()

    @property
    def tab(self) -> Tab:
        """The one in front."""
        key = self.controller.tab
        if key not in self._tabs:
            self._tabs[key] = tab = _tab_class(key)(self.controller)
            name_group(tab, f"{tab_title(key, self.controller.state.seat)} tab")
            self._pages.addWidget(tab)
        return self._tabs[key]

    def begin_search(self) -> None:
        self.controller.show_tab(TabKey.TABLES if self.controller.tab is TabKey.TABLES else TabKey.JOURNAL)
        self.tab.begin_search()

    def go_to_party(self) -> None:
        self.controller.set_focus_mode(False)
        self._may_notes_displace = False
        self._arrange_panes()
        self.panel.take_focus()

    def why_no_notes(self) -> str:
        is_guide = self.controller.state.seat is Seat.GUIDE
        return "" if is_guide else "Private notes are for the Guide. Change your seat in the Play menu."

    def go_to_notes(self) -> None:
        """Opens them and takes the keyboard there or, from there, closes them."""
        self.controller.set_focus_mode(False)
        if self._notes and self._notes.field.isVisible() and not self._notes.field.hasFocus():
            self._notes.field.setFocus()
        else:
            self._switch_notes()

    def _are_notes_wanted(self) -> bool:
        has_room = self.width() >= px(_NOTES_BESIDE_FROM)
        return self.controller.settings.guide_notes_open and (has_room or self._may_notes_displace)

    def _switch_notes(self) -> None:
        is_opening = not self._are_notes_wanted()
        self.controller.settings.guide_notes_open = is_opening
        self._may_notes_displace = is_opening and self.width() < px(_NOTES_BESIDE_FROM)
        self._arrange_panes()
        if self._are_notes_wanted() and self._notes:
            self._notes.field.setFocus()
        else:
            self.tab.take_focus()

    def _offer_to_reveal(self) -> None:
        self._reveal.setVisible(not self._screen.why_nothing_to_show())

    def _show_tab(self) -> None:
        if self._pages.currentWidget() is not self.tab and self._drawer:
            self._drawer.hide()
        self._pages.setCurrentWidget(self.tab)
        for tab in self._tabs.values():  # or the stack would keep room for the hidden ones too
            policy = QSizePolicy.Policy.Preferred if tab is self.tab else QSizePolicy.Policy.Ignored
            tab.setSizePolicy(policy, policy)
        is_journal = self.controller.tab is TabKey.JOURNAL
        if is_journal and self._cast is None:
            from pine_desktop.ui.solo.cast.panel import CastPanel  # part of that tab's feature

            self._cast = CastPanel(self.controller)
        self.panel.show_below_nemeses(self._cast if is_journal else None)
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
                from pine_desktop.ui.rolling.drawer import RollDrawer  # the whole of a roll's set-up

                self._drawer = drawer = RollDrawer(self.controller)
                drawer.strip.closed.connect(self._return_to_tab)
                self._main.addWidget(self._drawer)
            self._drawer.begin_roll()

    def _return_to_tab(self) -> None:
        self.tab.take_focus()

    def _toast_recovery(self, outcome: Outcome) -> None:
        """Away from the journal, what no tray has announced."""
        if self.controller.tab is TabKey.JOURNAL or (outcome.dice and self.controller.gate.visible_tray):
            return
        if news := [
            str(describe(entry)) for entry in outcome.entries if isinstance(entry, RecoveryEntry | RestEntry)
        ]:
            toast(self, "\n".join(news), spoken=False)  # the controller reads every card out

    def _redraw(self) -> None:
        campaign = self.controller.campaign
        for button, verb, label in (
            (self._undo, "Undo", campaign.undo_label),
            (self._redo, "Redo", campaign.redo_label),
        ):
            set_reason(button, "" if label else f"Nothing to {verb.lower()}.", f"{verb} {label}")
        title, place = tab_title(TabKey.JOURNAL, self.controller.state.seat), _TABS.index(TabKey.JOURNAL)
        if title != self._bar.tabText(place):
            self._bar.setTabText(place, title)
            if journal := self._tabs.get(TabKey.JOURNAL):
                name_group(journal, f"{title} tab")
        self._arrange_panes()

    def _arrange_panes(self) -> None:
        is_plain, is_guide = self.controller.is_in_focus_mode, not self.why_no_notes()
        shows_notes = is_guide and self._are_notes_wanted() and not is_plain
        if shows_notes and self._notes is None:
            self._notes = GuideNotes(self.controller)
            self._notes.left.connect(self._return_to_tab)
            self._notes_row.addWidget(self._notes)
        width = min(px(300), max(px(228), round(self.width() * 0.194)))
        for pane in filter(None, (self.panel, self._notes)):
            pane.setFixedWidth(width)
        is_narrow = self.width() < px(1000)
        for button, text, brief in (
            (self._notes_button, "Private notes", "Notes"),
            (self._reveal, "Show the players", "Show it"),
        ):
            button.set_text(brief if is_narrow else text)
            button.setAccessibleName(text)
        self._notes_button.setVisible(is_guide)
        self._notes_button.setChecked(shows_notes)
        self._top.setVisible(not is_plain)
        is_displaced = shows_notes and self.width() < px(_NOTES_BESIDE_FROM)
        # One goes before the other comes, or the window would grow to hold both.
        sides = [(self._left, not (is_plain or is_displaced)), (self._right, shows_notes)]
        for side, is_shown in sorted(sides, key=lambda pair: pair[1]):
            side.setVisible(is_shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_panes()
