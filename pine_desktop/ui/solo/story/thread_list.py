"""The story's loose ends, to be ticked off."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from pine_desktop.drawing.fonts import sans
from pine_desktop.moves import secrets
from pine_desktop.moves.story import threads
from pine_desktop.rules.story.thread import Thread
from pine_desktop.text import cut_short
from pine_desktop.translation import _, number
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Picker, Toggle, add_item, draw_focus_ring
from pine_desktop.ui.widgets.dialogs import prompt
from pine_desktop.ui.widgets.layout import column, panel, row, rule
from pine_desktop.ui.widgets.paged_rows import PagedRows
from pine_desktop.ui.widgets.secret_mark import secret_label
from pine_desktop.ui.widgets.tab_order import has_keyboard
from pine_desktop.ui.widgets.text import Label, tip

_LONGEST = 140
_ATTENTION_EVENTS = (
    QEvent.Type.Enter,
    QEvent.Type.Leave,
    QEvent.Type.FocusIn,
    QEvent.Type.FocusOut,
    QEvent.Type.Hide,
)
_WRAPPED = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


def new_thread(controller: CampaignController, parent: QWidget, text: str = "") -> object:
    def add(text: str) -> object:
        return controller.do(threads.add_thread, text)

    return (
        add(text) if text else prompt(parent, _("New thread"), add, hint=_("A promise, a debt, a question…"))
    )


class _Tick(Toggle):
    """A tick box with no frame, whose text wraps, and is struck out once it is ticked."""

    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__(on_click=on_click)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def _text_room(self, width: int, height: int) -> QRect:
        return QRect(px(25), 0, max(1, width - px(25)), height)

    def heightForWidth(self, width: int) -> int:
        room = self._text_room(width, 1)
        return QFontMetrics(sans(px(14))).boundingRect(room, _WRAPPED, self.label).height() + px(8)

    def sizeHint(self) -> QSize:
        return QSize(px(60), px(24))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, font = colors(), sans(px(14))
        font.setStrikeOut(self.isChecked())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_focus_ring(painter, self)
            painter.setFont(font)
            painter.setPen(QColor(c.dim if self.isChecked() else c.ink))
            painter.drawText(self._text_room(self.width(), self.height()), _WRAPPED, self.label)
            painter.translate(-6, 0)
            painter.setPen(QPen(QColor(c.dim), px(15) / 10))
            self._paint_mark(painter)


class _ThreadRow(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._id = 0
        self._tick = _Tick(self._switch)
        self._more = Picker("", self._fill_menu, "link", hint=_("Reword, delete, or change who may see it"))
        self._secret = secret_label()
        self.setLayout(row((self._tick, 1), self._secret, self._more, gap=0))
        policy = self._more.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or the text would wrap anew under the pointer
        self._more.setSizePolicy(policy)
        self._more.hide()
        for part in (self, self._tick, self._more, self._more.menu()):
            part.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ATTENTION_EVENTS:
            QTimer.singleShot(0, self, self._show_more)  # once the keyboard has arrived
        return False

    def _show_more(self) -> None:
        """Its menu's button shows only while the pointer or the keyboard is on the row."""
        self._more.setVisible(self.underMouse() or has_keyboard(self) or self._more.menu().isVisible())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._more.menu().popup(event.globalPos())

    def show_thread(self, thread: Thread) -> None:
        self._id = thread.id
        self._tick.set_text(cut_short(thread.text, _LONGEST))
        self._tick.setToolTip(tip(thread.text))
        self._tick.setChecked(thread.is_closed)
        self._tick.setAccessibleDescription(_("Secret") if thread.is_secret else "")
        self._secret.setVisible(thread.is_secret)
        self._more.setFixedSize(px(26), px(20))
        self._more.setAccessibleName(_("More about {name}", name=thread.text))

    def _switch(self) -> None:
        self._controller.do(threads.tick_thread, self._id)

    def _fill_menu(self, menu: QMenu) -> None:
        controller, thread = self._controller, self._controller.state.thread(self._id)

        def reword(text: str) -> object:
            return controller.do(threads.reword_thread, thread.id, text)

        switch = partial(controller.do, secrets.set_thread_secret, thread.id, not thread.is_secret)
        add_item(menu, _("Reveal") if thread.is_secret else _("Make secret"), switch)
        add_item(menu, _("Reword…"), partial(prompt, self, _("Reword the thread"), reword, thread.text))
        add_item(menu, _("Delete"), partial(controller.delete, threads.delete_thread, thread.id, thread.text))


class ThreadList(View):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._seen_open: set[int] = set()  # these stay where they are when ticked
        self._shows_all = False
        self._rows = PagedRows(partial(_ThreadRow, controller), _ThreadRow.show_thread)
        caption = Label(_("Threads"), "caption")
        caption.setContentsMargins(2, 8, 0, 4)
        self._body = panel(column(rule(), caption, self._rows, gap=0))
        self.setLayout(column(self._body))

    def add_to_menu(self, menu: QMenu) -> None:
        add_item(menu, _("Thread…"), partial(new_thread, self.controller, self.window()))
        if older := sum(thread.id not in self._seen_open for thread in self.controller.state.threads):
            add_item(
                menu,
                _("Show tied-up threads ({count})", count=number(older)),
                self._show_all,
                checked=self._shows_all,
            )

    def _show_all(self) -> None:
        self._shows_all = not self._shows_all
        self.redraw()

    def redraw(self) -> None:
        state = self.controller.state
        self._seen_open.update(thread.id for thread in state.open_threads)
        current = [thread for thread in reversed(state.threads) if thread.id in self._seen_open]
        older = [thread for thread in reversed(state.threads) if thread.id not in self._seen_open]
        shown = current + older if self._shows_all else current
        self._rows.show_items(shown)
        self._body.setVisible(bool(shown))
