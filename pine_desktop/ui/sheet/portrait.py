"""The character's portrait, or their initials: a button to choose, drop, paste or remove a picture."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QDragEnterEvent,
    QDropEvent,
    QImage,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPainterPath,
    QPaintEvent,
)
from PySide6.QtWidgets import QMenu

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.drawing.portraits import portrait_image
from pine_desktop.moves import party
from pine_desktop.rules.character import Character
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.sheet import pictures
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Picker, add_item, draw_focus_ring


class Portrait(Picker):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__("", self._fill_menu, hint=_("Choose, drop or paste a picture"))
        self.setAccessibleName(_("Portrait"))
        self.setAcceptDrops(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._controller = controller
        self._shown = ("", "")  # initials and portrait
        self._image: QImage | None = None

    def show_character(self, character: Character) -> None:
        shown = character.initials, character.portrait
        if shown[1] != self._shown[1]:
            self._image = portrait_image(shown[1])
        if shown != self._shown:
            self._shown = shown
            self.update()
        self.setFixedSize(px(88), px(88))

    def _fill_menu(self, menu: QMenu) -> None:
        add_item(menu, _("Choose a picture…"), partial(pictures.choose, self._controller, self))
        add_item(
            menu,
            _("Paste a picture"),
            partial(pictures.paste, self._controller),
            why_not=pictures.why_no_paste(),
        )
        add_item(
            menu, _("Remove"), self._remove, why_not="" if self._shown[1] else _("There is no portrait yet.")
        )

    def _remove(self) -> None:
        if (who := self._controller.selected) and who.portrait:
            self._controller.do(party.set_portrait, who.id, "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            pictures.paste(self._controller)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.showMenu()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if pictures.has_picture(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        pictures.take(self._controller, event.mimeData())

    def paintEvent(self, event: QPaintEvent) -> None:
        tile = QPainterPath()
        inset = 4 if self.hasFocus() else 0  # so that the focus ring shows against any picture
        tile.addRoundedRect(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 9 - inset, 9 - inset)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._image:
                side = round(self.width() * self.devicePixelRatioF())
                scaled = self._image.scaledToWidth(side, Qt.TransformationMode.SmoothTransformation)
                scaled.setDevicePixelRatio(self.devicePixelRatioF())
                painter.fillPath(tile, scaled)
            else:
                painter.fillPath(tile, QColor(colors().soft))
                painter.setPen(QColor(colors().accent))
                painter.setFont(serif(px(34), bold=True))
                painter.drawText(
                    self.rect().adjusted(0, 0, 0, -px(14)), Qt.AlignmentFlag.AlignCenter, self._shown[0]
                )
                painter.setPen(QColor(colors().dim))
                painter.setFont(sans(px(11)))
                painter.drawText(
                    self.rect().adjusted(0, px(58), 0, 0), Qt.AlignmentFlag.AlignCenter, _("Add picture")
                )
            draw_focus_ring(painter, self)
