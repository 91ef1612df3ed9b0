"""Where a portrait comes from: a file, a drop or the clipboard."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from pine_desktop.drawing.portraits import is_picture, picture_suffixes, read_picture, stored_portrait
from pine_desktop.moves import party
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.ui.widgets.file_dialogs import ask_open


def _set_portrait(controller: CampaignController, picture: QImage) -> None:
    if controller.selected is None:
        raise Refusal(_("Make a character first, then give them a portrait."))
    if picture.isNull():
        raise Refusal(_("That picture cannot be read. Save it as a JPEG or PNG, and choose that."))
    controller.do(party.set_portrait, controller.selected.id, stored_portrait(picture))


def _use(controller: CampaignController, source: Path | QImage) -> None:
    try:
        _set_portrait(controller, read_picture(source) if isinstance(source, Path) else source)
    except Refusal as refusal:
        controller.tell(str(refusal))
    except OSError as error:
        controller.tell(_("That picture cannot be opened: {cause}.", cause=error.strerror))


def _picture_file(data: QMimeData) -> Path | None:
    paths = (Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())
    return next((path for path in paths if is_picture(path)), None)


def portrait_from_file(controller: CampaignController, path: Path) -> None:
    """For the selected character. Raises Refusal or OSError."""
    _set_portrait(controller, read_picture(path))
    controller.show_tab(TabKey.SHEET)


def has_picture(data: QMimeData | None) -> bool:
    return data is not None and (data.hasImage() or _picture_file(data) is not None)


def take(controller: CampaignController, data: QMimeData) -> None:
    # A copied file first: the image that comes with it may be only its icon.
    _use(controller, _picture_file(data) or QImage(data.imageData() or QImage()))


def choose(controller: CampaignController, parent: QWidget) -> None:
    patterns = " ".join(f"*{suffix}" for suffix in picture_suffixes())
    kinds = ";;".join((_("Pictures ({patterns})", patterns=patterns), _("All files (*)")))
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
    if path := ask_open(parent, _("Choose a portrait"), kinds, folder):
        _use(controller, path)


def why_no_paste() -> str:
    can_paste = has_picture(QGuiApplication.clipboard().mimeData())
    return "" if can_paste else _("There is no picture on the clipboard. Copy one first.")


def paste(controller: CampaignController) -> None:
    if why_not := why_no_paste():
        controller.tell(why_not)
    else:
        take(controller, QGuiApplication.clipboard().mimeData())
