"""The character's portrait, or their initials: a button to choose, drop, paste or remove a picture."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QRectF, QStandardPaths, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QImageReader,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPainterPath,
    QPaintEvent,
)
from PySide6.QtWidgets import QMenu

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.drawing.portraits import portrait_image, read_picture, stored_portrait
from pine_desktop.rules.character import Character
from pine_desktop.rules.moves import party
from pine_desktop.rules.refusal import Refusal
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Picker, add_item, draw_focus_ring
from pine_desktop.ui.widgets.dialogs import ask_open

_NOTHING_TO_PASTE = "There is no picture on the clipboard. Copy one first."


def _set_portrait(stage: Stage, picture: QImage) -> None:
    if stage.selected is None:
        raise Refusal("Make a character first, then give them a portrait.")
    if picture.isNull():
        raise Refusal("That picture cannot be read. Save it as a JPEG or PNG, and choose that.")
    stage.do(party.set_portrait, stage.selected.id, stored_portrait(picture))


def portrait_from_file(stage: Stage, path: Path) -> None:
    """For the selected character. Raises Refusal or OSError."""
    _set_portrait(stage, read_picture(path))
    stage.tab_wanted.emit("Sheet")


def _picture_suffixes() -> list[str]:
    return [
        f".{bytes(name.data()).decode()}" for name in QImageReader.supportedImageFormats() if name != b"pdf"
    ]


def _picture_file(data: QMimeData) -> Path | None:
    paths = (Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())
    return next((path for path in paths if path.suffix.lower() in _picture_suffixes()), None)


def _has_picture(data: QMimeData | None) -> bool:
    return data is not None and (data.hasImage() or _picture_file(data) is not None)


class Portrait(Picker):
    def __init__(self, stage: Stage) -> None:
        super().__init__("", self._fill_menu, hint="Choose, drop or paste a picture")
        self.setAccessibleName("Portrait")
        self.setAcceptDrops(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._stage = stage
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
        can_paste = _has_picture(QGuiApplication.clipboard().mimeData())
        add_item(menu, "Choose a picture…", self._choose)
        add_item(menu, "Paste a picture", self._paste, why_not="" if can_paste else _NOTHING_TO_PASTE)
        add_item(menu, "Remove", self._remove, why_not="" if self._shown[1] else "There is no portrait yet.")

    def _use(self, source: Path | QImage) -> None:
        try:
            _set_portrait(self._stage, read_picture(source) if isinstance(source, Path) else source)
        except Refusal as refusal:
            self._stage.tell(str(refusal))
        except OSError as error:
            self._stage.tell(f"That picture cannot be opened: {error.strerror}.")

    def _take(self, data: QMimeData) -> None:
        # A copied file first: the image that comes with it may be only its icon.
        self._use(_picture_file(data) or QImage(data.imageData() or QImage()))

    def _choose(self) -> None:
        kinds = f"Pictures ({' '.join(f'*{suffix}' for suffix in _picture_suffixes())});;All files (*)"
        folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
        if path := ask_open(self, "Choose a portrait", kinds, folder):
            self._use(path)

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        self._take(data) if _has_picture(data) else self._stage.tell(_NOTHING_TO_PASTE)

    def _remove(self) -> None:
        if (who := self._stage.selected) and who.portrait:
            self._stage.do(party.set_portrait, who.id, "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.showMenu()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _has_picture(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._take(event.mimeData())

    def paintEvent(self, event: QPaintEvent) -> None:
        tile = QPainterPath()
        inset = 4 * self.hasFocus()  # so that the focus ring shows against any picture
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
                    self.rect().adjusted(0, px(58), 0, 0), Qt.AlignmentFlag.AlignCenter, "Add picture"
                )
            draw_focus_ring(painter, self)
