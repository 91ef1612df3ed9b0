"""A picture at its full size, or as large as the screen allows."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from pine_desktop.drawing.pictures import fitted_size, scaled_picture
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.translation import _
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.text import Label

_AROUND = QSize(80, 190)  # the dialog's margins, heading and button


def show_picture(parent: QWidget, entry: PictureEntry, data: bytes) -> None:
    dialog, room = Dialog(parent, entry.caption or _("Picture")), parent.screen().availableSize() - _AROUND
    size, ratio = fitted_size(entry, room.width(), room.height()), parent.devicePixelRatioF()
    label = Label(_("This picture is lost."))
    label.setAccessibleName(entry.caption or _("Picture"))
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    if picture := scaled_picture(data, round(size.width() * ratio), round(size.height() * ratio)):
        picture = picture.copy()
        picture.setDevicePixelRatio(ratio)
        label.setPixmap(picture)
    dialog.arrange(label, buttons=(Button(_("Close"), dialog.accept, "primary"),), width=320)
    dialog.open()
