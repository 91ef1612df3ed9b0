"""A page or a picture that fills the players' window, in type that can be read across a room."""

from itertools import islice

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from pine_desktop.drawing.portraits import stored_image
from pine_desktop.exporting.handout import Handout
from pine_desktop.exporting.items import Figure
from pine_desktop.printing.handout import handout_blocks
from pine_desktop.printing.layout import style
from pine_desktop.printing.layout.block import CENTRE, RIGHT, Block, Picture, paint_page
from pine_desktop.printing.layout.flow import paginate
from pine_desktop.printing.layout.palette import recolor
from pine_desktop.printing.layout.prose import ProseColumn
from pine_desktop.printing.layout.style import Style
from pine_desktop.printing.layout.typesetting import shortened
from pine_desktop.translation import _
from pine_desktop.ui.theme import colors
from pine_desktop.ui.widgets.text import Label

_DESIGNED_FOR = QSizeF(640, 360)  # the lengths below grow with the window
_MARGIN, _GAP, _LONGEST_LINE = 22, 26, 30  # the last in ems
# Sizes of type, with how many columns. The first that fits is used; the last runs on to further screens.
_SETTINGS = ((20, 1), (17, 1), (17, 2), (15, 1), (15, 2), (13, 2))
_CAPTION = Style("italic", 16, 22)
_TURN = Style("sans", 10, 12, style.GREY)
_MOST_READ_ALOUD = 20_000  # characters


class HandoutView(Label):
    """A label, so that a screen reader has its words."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.handout: Handout | None = None
        self._turns = 0
        self._laid_out: tuple[Block, bool] | None = None  # and whether another screen follows
        self.hide()

    def show_handout(self, handout: Handout | None) -> None:
        if handout != self.handout:
            if not (handout and self.handout and handout.title == self.handout.title):
                self._turns = 0
            self.handout, self._laid_out = handout, None
            self.setText(str(handout or "")[:_MOST_READ_ALOUD])
            self.setVisible(handout is not None)
            self.update()
        self.raise_()

    @property
    def has_several_screens(self) -> bool:
        return self.handout is not None and (self._screen()[1] or self._turns > 0)

    def turn(self) -> None:
        """To the next screen, or from the last to the first."""
        self._turns, self._laid_out = self._turns + 1 if self._screen()[1] else 0, None
        self.update()

    @property
    def _unit(self) -> float:
        return min(self.width() / _DESIGNED_FOR.width(), self.height() / _DESIGNED_FOR.height())

    def _screen(self) -> tuple[Block, bool]:
        if self._laid_out is None:
            whole, handout = QRectF(0, 0, self.width() / self._unit, self.height() / self._unit), self.handout
            if handout is None:
                self._laid_out = Block(), False
            elif not handout.title and isinstance(figure := handout.items[0], Figure):
                self._laid_out = _picture(figure, whole.adjusted(8, 8, -8, -8)), False
            else:
                self._laid_out = self._page(handout, whole.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))
        return self._laid_out

    def _page(self, handout: Handout, room: QRectF) -> tuple[Block, bool]:
        for size, across in _SETTINGS:
            width = min(_LONGEST_LINE * size, (room.width() + _GAP) / across - _GAP)
            column = ProseColumn(Style("serif", size, size * 1.36), width, room.height() - 7 * size)
            columns = paginate(handout_blocks(handout, column), room.height())
            if len(shown := list(islice(columns, across + 1))) <= across:
                self._turns = 0
                break
        else:
            shown += islice(columns, across * self._turns)
            self._turns = min(self._turns, (len(shown) - 1) // across)
            del shown[: across * self._turns]
        has_more, shown, screen = len(shown) > across, shown[:across], Block()
        left = room.center().x() - ((across if self._turns else len(shown)) * (width + _GAP) - _GAP) / 2
        spare = 0 if has_more or self._turns else room.height() - max(each.height for each in shown)
        for place, each in enumerate(shown):
            screen.put(each, left + place * (width + _GAP), room.top() + spare * 0.4)
        return screen.write(
            _("Continued ›") if has_more else "", _TURN, room.right(), room.bottom() + 13, RIGHT
        ), has_more

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._laid_out = None

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colors()
        inks = {style.INK: c.ink, style.GREY: c.dim, style.ACCENT: c.accent, style.HAIRLINE: c.line}
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(c.card))
            paint_page(painter, recolor(Block().put(self._screen()[0]), inks), self._unit)


def _picture(figure: Figure, room: QRectF) -> Block:
    """As large as the room allows, even a small one."""
    caption, screen = shortened(figure.caption, _CAPTION, room.width(), 2, CENTRE), Block()
    size = QSizeF(0, 0)
    if image := stored_image(figure.stored.decode()):
        size = QSizeF(image.size())
        size.scale(room.width(), room.height() - caption.height, Qt.AspectRatioMode.KeepAspectRatio)
    top = room.center().y() - (size.height() + caption.height) / 2
    if image:
        screen.put(Picture(image, size.width()), room.center().x() - size.width() / 2, top)
    return screen.put(caption, room.left(), top + size.height() + 3)
