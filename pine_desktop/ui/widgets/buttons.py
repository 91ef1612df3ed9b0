"""Buttons: plain, with a menu, and in a row of which one is chosen."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAction,
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import (
    QButtonGroup,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QStyleOptionButton,
    QWidget,
)

from pine_desktop.drawing.fonts import sans
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.accessibility import set_role
from pine_desktop.ui.widgets.text import menu_text, one_line, tip

_WIDEST = 320
_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
TICK_POINTS = ((-0.85, 0), (-0.2, 0.7), (0.9, -0.75))
_CHEVRON = ((-1, -0.4), (0, 0.6), (1, -0.4))


def draw_focus_ring(painter: QPainter, widget: QWidget) -> None:
    """For controls that paint themselves."""
    if widget.hasFocus():
        painter.setPen(QPen(QColor(colors().ink), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(widget.rect()).adjusted(1, 1, -1, -1), 7, 7)


def set_reason(widget: QWidget, why_not: str, hint: str = "") -> None:
    """Disables a control and says why, or with no reason enables it."""
    widget.setEnabled(not why_not)
    widget.setToolTip(tip(why_not or hint))
    widget.setAccessibleDescription(why_not or hint)


class Button(QPushButton):
    """Shows its text as typed, shortened to fit. Roles: primary, big, link.

    A click leaves the keyboard where it was, so the caret stays in the field being typed in.
    """

    _room_before = _room_after = 0  # for a sign beside the text

    def __init__(
        self, text: str = "", on_click: Callable[[], object] | None = None, role: str = "", *, hint: str = ""
    ) -> None:
        super().__init__()
        self.label = ""
        self.shrinks = False  # set for players' text, which may be of any length
        self._hint = hint
        self._is_setting = False
        self._on_click = on_click
        self.set_text(text)
        self.set_reason("")
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if role:
            self.setProperty("role", role)
        self.clicked.connect(self._run)
        self.toggled.connect(self._click_if_toggled_from_outside)

    def setChecked(self, checked: bool) -> None:
        was_setting, self._is_setting = self._is_setting, True
        super().setChecked(checked)
        self._is_setting = was_setting

    def nextCheckState(self) -> None:
        self.setChecked(not self.isChecked())

    def _click_if_toggled_from_outside(self) -> None:
        # A screen reader's Toggle action only changes the tick, and Qt emits no `clicked` for it.
        if not self._is_setting:
            self.clicked.emit()

    def _run(self) -> None:
        if self._on_click:
            self._on_click()

    def set_text(self, text: str) -> None:
        self.label = one_line(text)
        self.setText(self.label.replace("&", "&&"))

    def set_reason(self, why_not: str) -> None:
        set_reason(self, why_not, self._hint)

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(self._font(bold=self.isCheckable()))  # as when checked, so that nothing shifts
        width = metrics.horizontalAdvance(self.label) + 22 + px(self._room_before) + px(self._room_after)
        width, padding = (width + 16, 22) if self.property("role") == "big" else (width, 14)
        return QSize(min(width, px(_WIDEST)) if self.shrinks else width, metrics.height() + padding)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(72), 999)) if self.shrinks else self.sizeHint()

    def let_shrink(self) -> None:
        self.shrinks = True
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            if self.menu():
                self.showMenu()
            else:
                self.click()
        else:
            super().keyPressEvent(event)

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        option.text = ""  # the style sheet draws the face, and paintEvent the text

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        c, role = colors(), self.property("role")
        is_filled = role in ("primary", "big") and self.isEnabled()
        box = self.rect().adjusted(10 + px(self._room_before), 0, -10 - px(self._room_after), 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._font(bold=self.isChecked()))
            painter.setPen(QColor(c.on_accent if is_filled else c.dim if self._is_quiet() else c.ink))
            text = painter.fontMetrics().elidedText(self.label, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
            painter.setPen(QPen(QColor(c.on_accent if is_filled else c.dim), px(15) / 10))
            if is_filled and self.hasFocus():  # the dark ring alone is lost against the fill
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(3, 3, -3, -3), 5, 5)
            self._paint_mark(painter)

    def _is_quiet(self) -> bool:
        return not self.isEnabled() or (self.property("role") == "link" and not self.isChecked())

    def _font(self, *, bold: bool) -> QFont:
        role = self.property("role")
        return sans(px(16 if role == "big" else 14), bold=bold or role in ("primary", "big"))

    def _paint_mark(self, painter: QPainter) -> None:
        """Signs are drawn, because the typeface has none and a fallback font may not either."""

    def _stroke(self, painter: QPainter, x: float, points: Sequence[tuple[float, float]]) -> None:
        centre = QPointF(x, self.height() / 2)
        painter.drawPolyline([centre + QPointF(dx, dy) * px(4) for dx, dy in points])


class Toggle(Button):
    """A switch, with a box that is ticked when it is on."""

    _room_before = 19

    def __init__(
        self, text: str = "", on_click: Callable[[], object] | None = None, *, hint: str = ""
    ) -> None:
        super().__init__(text, on_click, hint=hint)
        self.setCheckable(True)

    def _paint_mark(self, painter: QPainter) -> None:
        box = QRectF(10, (self.height() - px(13)) / 2, px(13), px(13))
        pen = painter.pen()
        if self.isChecked():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colors().accent if self.isEnabled() else colors().dim))
            box.adjust(-0.5, -0.5, 0.5, 0.5)
        painter.drawRoundedRect(box, 3, 3)
        if self.isChecked():
            painter.setPen(QPen(QColor(colors().on_accent), pen.widthF() * 1.2))
            self._stroke(painter, box.center().x(), TICK_POINTS)


def add_item(
    menu: QMenu, text: str, run: Callable[[], object], *, checked: bool | None = None, why_not: str = ""
) -> QAction:
    """A menu item with players' text in it, which says why if it is disabled."""
    action = menu.addAction(menu_text(text))
    action.triggered.connect(lambda: run())
    if checked is not None:
        action.setCheckable(True)
        action.setChecked(checked)
    if why_not:
        action.setEnabled(False)
        action.setToolTip(tip(why_not))
        menu.setToolTipsVisible(True)
    return action


class Picker(Button):
    """A button with a menu, which `fill` fills each time it opens."""

    _room_after = 14

    def __init__(self, text: str, fill: Callable[[QMenu], object], role: str = "", *, hint: str = "") -> None:
        super().__init__(text, role=role, hint=hint)
        self._fill = fill
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._refill)
        self._menu.aboutToHide.connect(self._forget_hover)
        self.setMenu(self._menu)

    def _paint_mark(self, painter: QPainter) -> None:
        self._stroke(painter, self.width() - px(15), _CHEVRON)

    def _forget_hover(self) -> None:
        # No leave event comes if the pointer left the button while the menu was open.
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)

    def _refill(self) -> None:
        self._menu.clear()
        for submenu in self._menu.findChildren(QMenu):
            submenu.deleteLater()
        self._fill(self._menu)


def make_radio(button: Button) -> None:
    """For one of several. Screen readers hear a radio button; the caller still sets which one is checked."""
    button.setCheckable(True)
    button.setAutoExclusive(True)
    # Qt follows the group's exclusiveness, while screen readers follow the button's.
    QButtonGroup(button, exclusive=False).addButton(button)


class Chips(QWidget):
    """A row of radio buttons; the arrow keys move along it."""

    chosen = Signal(int)

    def __init__(self, name: str, texts: Sequence[str]) -> None:
        super().__init__()
        set_role(self, QAccessible.Role.Grouping, name)
        self.buttons = [Button(text, partial(self._choose, index)) for index, text in enumerate(texts)]
        self.current = -1
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(5)
        for button in self.buttons:
            make_radio(button)
            button.installEventFilter(self)
            layout.addWidget(button)

    def show_choice(self, index: int) -> None:
        self.current = index
        for place, button in enumerate(self.buttons):
            button.setChecked(place == index)
            # The row is one stop for the Tab key.
            is_stop = place == max(0, index)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_stop else Qt.FocusPolicy.NoFocus)
        if any(button.hasFocus() for button in self.buttons):
            self.focus_choice()

    def focus_choice(self) -> None:
        self.buttons[max(0, self.current)].setFocus(Qt.FocusReason.TabFocusReason)

    def _choose(self, index: int) -> None:
        is_new = index != self.current
        self.show_choice(index)
        if is_new:
            self.chosen.emit(index)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                event.ignore()  # the choice is already made, so Enter goes to the form
                return True
            if step := _ARROWS.get(event.key()):
                self._choose(max(0, min(len(self.buttons) - 1, self.current + step)))
            return bool(step)
        return False
