"""The players' window: a tray, with the party under it and the nemeses and clocks beside it."""

from math import ceil
from warnings import catch_warnings

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop import APP_NAME
from pine_desktop.drawing.fonts import sans
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.players_screen.cards import BEATEN_HEIGHT, CARD_HEIGHT, CardView, ScreenLine
from pine_desktop.ui.players_screen.contents import Card, Contents
from pine_desktop.ui.players_screen.handout_view import HandoutView
from pine_desktop.ui.rolling.tray_view import dice_sound
from pine_desktop.ui.theme import colors
from pine_desktop.ui.tray.tray import Tray

_DESIGNED_FOR = QSize(1280, 720)  # the lengths below grow with the window
_MARGIN, _GAP, _SIDE_WIDTH, _CAPTION_HEIGHT, _HEADING_HEIGHT = 16, 10, 272, 54, 30
_MOST_IN_A_ROW = 6
_MOST_IN_A_LIST = 24  # more could not be read


class PlayersWindow(QWidget):
    """It has no parent, so that it stays up while the main window is minimised or covered."""

    closed = Signal()

    def __init__(self, main_window: QWidget) -> None:
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self._main_window = main_window
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setWindowTitle(_("Players’ screen – {app}", app=APP_NAME))
        self.setMinimumSize(_DESIGNED_FOR * 0.4)
        self.tray = Tray(self, is_hint_large=True)
        self.tray.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)  # for the double click
        self._caption = ScreenLine(self)
        self._headings = [ScreenLine(self, text, is_heading=True) for text in (_("Nemeses"), _("Clocks"))]
        self._party: list[CardView] = []
        self._nemeses: list[CardView] = []
        self._clocks: list[CardView] = []
        self.handout = HandoutView(self)
        self.handout.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._colors = colors()
        self.resize(_DESIGNED_FOR * 0.75)

    def show_contents(self, contents: Contents, *, animated: bool) -> None:
        self._caption.setText(contents.caption)
        self._show_cards(self._party, contents.party)
        self._show_cards(self._nemeses, contents.nemeses)
        self._show_cards(self._clocks, contents.clocks)
        self._arrange()
        self.handout.show_handout(contents.handout)
        self.tray.set_hint(contents.felt_text)
        self.tray.lay(contents.dice, animated=animated)
        if self._colors != colors():
            self._colors = colors()
            self.update()

    def sound_for(self, controller: CampaignController | None) -> None:
        """Sets the tray's sound. None is for silence, as when another tray plays the same dice."""
        self.tray.sound = dice_sound(controller) if controller else None

    def switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _show_cards(self, views: list[CardView], cards: tuple[Card, ...]) -> None:
        cards = cards[:_MOST_IN_A_LIST]
        while len(views) > len(cards):
            spare = views.pop()
            spare.clear()
            spare.hide()
            spare.deleteLater()
        views += [CardView(self) for _unused in cards[len(views) :]]
        for view, card in zip(views, cards, strict=True):
            view.show_card(card)
            view.show()

    def _arrange(self) -> None:
        unit = min(self.width() / _DESIGNED_FOR.width(), self.height() / _DESIGNED_FOR.height())
        margin = _MARGIN * unit
        self.handout.setGeometry(self.rect())
        room = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        self._arrange_party(room, unit)
        self._arrange_side(room, unit)
        line = _CAPTION_HEIGHT * unit
        self._caption.setGeometry(room.adjusted(0, room.height() - line + 6 * unit, 0, 6 * unit).toRect())
        self.tray.setGeometry(room.adjusted(0, 0, 0, -line).toRect())
        self.tray.setFont(sans(20 * unit))

    def _arrange_party(self, room: QRectF, unit: float) -> None:
        """Places the party along the bottom of `room`, and shrinks `room` by the space used."""
        if not self._party:
            return
        rows, gap = ceil(len(self._party) / _MOST_IN_A_ROW), _GAP * unit
        across = ceil(len(self._party) / rows)
        width = min(340 * unit, (room.width() + gap) / across - gap)
        height = CARD_HEIGHT * unit * min(1, 1.6 / rows)
        left = room.center().x() - (across * (width + gap) - gap) / 2
        room.setBottom(room.bottom() - rows * (height + gap))
        for index, view in enumerate(self._party):
            down, along = divmod(index, across)
            top = room.bottom() + gap + down * (height + gap)
            view.setGeometry(QRectF(left + along * (width + gap), top, width, height).toRect())

    def _arrange_side(self, room: QRectF, unit: float) -> None:
        """Places the cards down the right of `room`, sized so that all fit, and shrinks `room`."""
        parts: list[tuple[QWidget, int]] = []
        for heading, views in zip(self._headings, (self._nemeses, self._clocks), strict=True):
            heading.setVisible(bool(views))
            if views:
                parts.append((heading, _HEADING_HEIGHT))
                parts += [(view, BEATEN_HEIGHT if view.card.is_beaten else CARD_HEIGHT) for view in views]
        if not parts:
            return
        gap = 6
        scale = min(unit, room.height() / sum(height + gap for _unused, height in parts))
        left, top = room.right() - _SIDE_WIDTH * unit, room.top()
        for part, height in parts:
            part.setGeometry(QRectF(left, top, _SIDE_WIDTH * unit, height * scale).toRect())
            top += (height + gap) * scale
        room.setRight(left - _MARGIN * unit)

    def event(self, event: QEvent) -> bool:
        """Wayland gives any window the keyboard. This one gives it back, or else passes the keys on."""
        if event.type() == QEvent.Type.WindowActivate:
            QTimer.singleShot(0, self, self._give_keyboard_back)
        elif isinstance(event, QKeyEvent) and (writer := QApplication.focusWidget()):
            return QApplication.sendEvent(writer, event)
        return super().event(event)

    def _give_keyboard_back(self) -> None:
        front = QApplication.activeModalWidget() or self._main_window
        front.activateWindow()  # which the compositor may refuse
        # Deprecated, but nothing else keeps the caret and the shortcuts working if it does.
        with catch_warnings(action="ignore", category=DeprecationWarning):
            QApplication.setActiveWindow(front)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(colors().page))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.switch_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
