"""The list of campaigns. Only the rows in view are read, and the current one has the buttons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListView, QMenu

from pine_desktop.storage.campaign_summary_list import ListedCampaign
from pine_desktop.translation import _
from pine_desktop.ui.home.campaign_rows import CampaignDelegate, CampaignModel, Index
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.dialogs import TextPrompt
from pine_desktop.ui.widgets.layout import panel, row


class CampaignActions(NamedTuple):
    open: Callable[[Path], object]
    rename: Callable[[Path, str], bool]  # False if the title is refused
    duplicate: Callable[[Path], object]
    show_in_folder: Callable[[Path], object]
    trash: Callable[[Path], object]
    forget: Callable[[Path], object]


class CampaignList(QListView):
    def __init__(self, actions: CampaignActions, refresh: Callable[[], None]) -> None:
        self._open = Button(_("Carry on"), self._open_current, "primary")
        self._more = Picker(_("More"), self._fill_more, "link")
        self._buttons = panel(row(self._more, self._open, gap=4))
        super().__init__()
        self._actions, self._refresh = actions, refresh
        self._model = CampaignModel(self)
        self._delegate = CampaignDelegate(self, self._model)
        self._buttons.setParent(self.viewport())
        self.setAccessibleName(_("Campaigns"))
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListView { border: none; background: transparent; }")
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open_current)

    @property
    def current(self) -> ListedCampaign | None:
        index = self.currentIndex()
        return self._model.campaigns[index.row()] if index.isValid() else None

    def show_campaigns(self, campaigns: list[ListedCampaign]) -> None:
        self._model.show_campaigns(campaigns)
        self.setCurrentIndex(self._model.index(0))
        self._place_buttons()

    def _open_current(self, _index: object = None) -> None:
        if campaign := self.current:
            self._actions.open(campaign.path)

    def _fill_more(self, menu: QMenu) -> None:
        if (campaign := self.current) is None:
            return
        actions, path = self._actions, campaign.path
        if campaign.summary:
            add_item(menu, _("Rename…"), partial(self._ask_for_title, campaign))
            add_item(menu, _("Duplicate"), partial(self._change, actions.duplicate, path))
        if campaign.played is None:
            add_item(menu, _("Take off the list"), partial(self._change, actions.forget, path))
        else:
            add_item(menu, _("Show in folder"), partial(actions.show_in_folder, path))
            menu.addSeparator()
            add_item(menu, _("Move to the trash"), partial(self._change, actions.trash, path))

    def _ask_for_title(self, campaign: ListedCampaign) -> None:
        def rename(title: str) -> bool:
            if title.strip() in ("", campaign.title):
                return True
            if is_renamed := self._actions.rename(campaign.path, title.strip()):
                self._refresh()
            return is_renamed

        TextPrompt(self, _("Rename the campaign"), rename, campaign.title).open()

    def _change(self, action: Callable[[Path], object], path: Path) -> None:
        action(path)
        self._refresh()

    def _place_buttons(self) -> None:
        campaign = self.current
        self._buttons.setVisible(campaign is not None)
        if campaign:
            self._open.set_text(_("Carry on") if campaign.summary else _("Restore…"))
            self._open.setAccessibleDescription(campaign.title)
            self._more.setAccessibleName(_("More for the campaign {name}", name=campaign.title))
            box, size = self.visualRect(self.currentIndex()), self._buttons.sizeHint()
            top = px(6 if box.width() >= px(420) else 52)  # a narrow row keeps its first line for the title
            self._buttons.setGeometry(QRect(QPoint(box.right() - size.width() - 9, box.top() + top), size))
            self._delegate.buttons = self._buttons.geometry()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._place_buttons()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(px(24))
        self._place_buttons()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (index := self.indexAt(event.position().toPoint())).isValid():
            self.setAutoScroll(False)  # or a row half in view would slide from under the pointer
            self.setCurrentIndex(index)
            self.setAutoScroll(True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored, because the first click has already opened the campaign."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open_current()
        elif event.key() == Qt.Key.Key_Escape:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.current:
            self._more.menu().popup(event.globalPos())
