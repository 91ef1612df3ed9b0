"""The game's book beside the editor: one page large, and all of them small. It turns to what has changed."""

import re
from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QWheelEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from pine_desktop.printing.book.book import game_printout
from pine_desktop.printing.layout.block import Block, Bookmark, Run, paint_page
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.rules.game.game import Game
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.sliced_job import Job, SlicedJob
from pine_desktop.ui.widgets.text import ElidedLabel

_PAUSE_MS = 300
_THUMBNAIL = QSize(54, 74)
_WHEEL_NOTCH = 120


class _Book:
    def __init__(self, pages: list[Block], size: QSize) -> None:
        self.pages = pages
        self.size = QSizeF(size)
        self._thumbnails: dict[tuple[int, float], QPixmap] = {}

    def fitted(self, room: QRectF) -> QRectF:
        sheet = QRectF(room.topLeft(), self.size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        sheet.moveLeft(room.center().x() - sheet.width() / 2)
        return QRectF(sheet.toRect())

    def picture(self, index: int, size: QSizeF, ratio: float) -> QPixmap:
        picture = QPixmap((size * ratio).toSize())
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.white)
        with QPainter(picture) as painter:
            paint_page(painter, self.pages[index], size.width() / self.size.width())
        return picture

    def thumbnail(self, index: int, size: QSizeF, ratio: float) -> QPixmap:
        if (key := (index, size.width() * ratio)) not in self._thumbnails:
            self._thumbnails[key] = self.picture(index, size, ratio)
        return self._thumbnails[key]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]+", text))


def _texts(page: Block) -> set[str]:
    return {mark.text for mark in page.marks if isinstance(mark, Run) and not mark.text.isdigit()}


def most_changed(old: list[Block], new: list[Block], game: Game) -> int | None:
    """The page with the most new lines of the game's text. The app's text is ignored, as it reflows."""
    known = set().union(*map(_texts, old))
    own = _words(game.model_dump_json(exclude={"cover", "pictures"}).replace("\\n", " "))
    news = [sum(len(text) for text in _texts(page) - known if _words(text) <= own) for page in new]
    return news.index(max(news)) if any(news) else None


class _Thumbnails(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self.book = _Book([], QSize(1, 1))
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(px(_THUMBNAIL.width()), px(_THUMBNAIL.height()))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        c, sheet = colors(), self.book.fitted(QRectF(option.rect).adjusted(3, 3, -3, -3))
        painter.drawPixmap(
            sheet.topLeft(), self.book.thumbnail(index.row(), sheet.size(), self._view.devicePixelRatioF())
        )
        pen = QPen(QColor(c.edge))
        if option.state & QStyle.StateFlag.State_Selected:
            pen = QPen(QColor(c.ink if self._view.hasFocus() else c.accent), 3)
        painter.setPen(pen)
        painter.drawRect(sheet)


class _LargePage(QWidget):
    def __init__(self, pages: QListWidget, thumbnails: _Thumbnails) -> None:
        super().__init__()
        self._pages, self._thumbnails = pages, thumbnails
        self._turned = 0

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._turned -= event.angleDelta().y()
        steps = int(self._turned / _WHEEL_NOTCH)
        self._turned -= steps * _WHEEL_NOTCH
        self._pages.setCurrentRow(max(0, min(self._pages.count() - 1, self._pages.currentRow() + steps)))

    def paintEvent(self, event: QPaintEvent) -> None:
        book, index = self._thumbnails.book, self._pages.currentRow()
        if index >= 0:
            sheet = book.fitted(QRectF(self.rect()).adjusted(1, 3, -4, -4))
            with QPainter(self) as painter:
                painter.fillRect(sheet.translated(2, 3), QColor(0, 0, 0, 40))
                painter.drawPixmap(
                    sheet.topLeft(), book.picture(index, sheet.size(), self.devicePixelRatioF())
                )
                painter.setPen(QColor(colors().edge))
                painter.drawRect(sheet)


class BookPreview(View):
    def __init__(self, controller: CampaignController, numbered: Callable[[Game], Game]) -> None:
        """`numbered` gives the game its edition."""
        super().__init__(controller)
        self._numbered = numbered
        self._game: Game | None = None  # as last laid out
        self._list = QListWidget()
        self._list.setAccessibleName(_("Pages of the book"))
        self._list.setStyleSheet("QListWidget { border: none; background: transparent; }")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setUniformItemSizes(True)
        self._thumbnails = _Thumbnails(self._list)
        self._list.setItemDelegate(self._thumbnails)
        self._page = _LargePage(self._list, self._thumbnails)
        self._caption = ElidedLabel(role="small")
        self._caption.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(row((column((self._page, 1), self._caption, gap=2), 1), self._list, gap=4))
        self._job = SlicedJob(self)
        self._job.failed.connect(self._caption.setText)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(lambda: self._job.start(self._lay_out(controller.state.game)))
        self._list.currentRowChanged.connect(self._show_page)

    @property
    def pages(self) -> list[Block]:
        return self._thumbnails.book.pages

    def redraw(self) -> None:
        self._list.setFixedWidth(px(_THUMBNAIL.width()) + 12)
        self._job.stop()
        if self.controller.state.game is not self._game:
            self._pause.start(_PAUSE_MS if self._game else 0)

    def _lay_out(self, game: Game) -> Job:
        printout = game_printout(self._numbered(game), Paper.chosen(self.controller.settings.paper))
        pages = []
        for page in printout.pages:
            pages.append(page)
            yield "", None
        index = most_changed(self.pages, pages, game)
        if self._game is None or any(
            getattr(game, name) != getattr(self._game, name) for name in ("title", "color", "cover", "author")
        ):
            index = 0
        elif index is None:
            index = min(self._list.currentRow(), len(pages) - 1)
        self._game, scrolled_to = game, self._list.verticalScrollBar().value()
        self._list.clear()
        self._thumbnails.book = _Book(pages, printout.size)
        self._list.addItems([_("Page {number}", number=number) for number in range(1, len(pages) + 1)])
        self._list.verticalScrollBar().setValue(scrolled_to)
        self._list.setCurrentRow(index)

    def turn_to(self, key: str) -> None:
        """To where one of the game's own pages begins."""
        for index, page in enumerate(self.pages):
            if key and any(mark.key == key for mark, _unused, _unused in page.placed(Bookmark)):
                self._list.setCurrentRow(index)

    def _show_page(self, index: int) -> None:
        self._caption.setText(
            _("The book so far: page {number} of {total}", number=index + 1, total=self._list.count())
        )
        self._page.update()
