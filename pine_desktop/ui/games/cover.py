"""The editor's page for the game's colour, cover picture and credits."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, QStandardPaths, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QColorDialog

from pine_desktop.drawing.covers import read_cover
from pine_desktop.drawing.portraits import picture_suffixes
from pine_desktop.moves.game import set_color, set_cover
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.games.page import EditorPage
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Button, draw_focus_ring, make_radio
from pine_desktop.ui.widgets.file_dialogs import ask_open
from pine_desktop.ui.widgets.layout import STRETCH, row
from pine_desktop.ui.widgets.text import Label

_SWATCHES = {
    _("Pine green"): "#1d5c48",
    _("Teal"): "#0f6a75",
    _("Navy"): "#27406f",
    _("Violet"): "#54408c",
    _("Plum"): "#7a3157",
    _("Crimson"): "#a3242f",
    _("Rust"): "#a8481a",
    _("Mustard"): "#d9a21b",
    _("Charcoal"): "#33373b",
}


class _Swatch(Button):
    def __init__(self, name: str, color: str, choose: Callable[[str], object]) -> None:
        super().__init__(on_click=lambda: choose(self.color), hint=name)
        self.color = color
        self.setAccessibleName(name)
        make_radio(self)

    def sizeHint(self) -> QSize:
        return QSize(px(36), px(36))

    def paintEvent(self, event: QPaintEvent) -> None:
        centre = QRectF(self.rect()).center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colors().edge))
            painter.setBrush(QColor(self.color))
            painter.drawEllipse(centre, px(11), px(11))
            if self.isChecked():
                painter.setPen(QPen(QColor(colors().ink), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(centre, px(14), px(14))
            draw_focus_ring(painter, self)


class CoverPage(EditorPage):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._author = self.game_line("author", _("Author"), _("Your name, as it should be printed"))
        licence = self.game_line(
            "licence", _("Credit or licence"), _("Such as: CC BY 4.0. Cover by a friend.")
        )
        self._own = _Swatch(_("Your own colour"), "", self._set_color)
        self._swatches = [
            *(_Swatch(name, color, self._set_color) for name, color in _SWATCHES.items()),
            self._own,
        ]
        self._choose = Button("", self._ask_for_picture)
        self._remove = Button(_("Remove the picture"), self._remove_picture, "link")
        self.arrange(
            _("The colour and the picture are used on the book, the sheets and the game’s card."),
            Label(_("Colour"), "caption"),
            row(
                *self._swatches,
                6,
                Button(_("Another…"), self._ask_for_color, hint=_("Any colour")),
                STRETCH,
                gap=0,
            ),
            8,
            Label(_("Cover picture"), "caption"),
            row(self._choose, self._remove, STRETCH),
            Label(_("Or drop one on the window. A wide picture fits best."), "small", wrap=True),
            8,
            Label(_("Author"), "caption"),
            self._author,
            8,
            Label(_("Credit or licence"), "caption"),
            licence,
            STRETCH,
            gap=5,
        )

    def _set_color(self, color: str) -> None:
        self.controller.do(set_color, color)

    def _ask_for_color(self) -> None:
        color = QColorDialog.getColor(QColor(self.controller.state.game.color), self, _("The game’s colour"))
        if color.isValid():
            self._set_color(color.name())

    def _ask_for_picture(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in picture_suffixes())
        kinds = f"{_('Pictures')} ({patterns});;{_('All files')} (*)"
        folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
        if path := ask_open(self, _("Choose a cover"), kinds, folder):
            self.use_picture(path)

    def use_picture(self, path: Path) -> None:
        try:
            self.controller.do(set_cover, read_cover(path))
        except Refusal as refusal:
            self.controller.tell(str(refusal))
        except OSError as error:
            self.controller.tell(_("That picture cannot be opened: {reason}.", reason=error.strerror))

    def _remove_picture(self) -> None:
        self._choose.setFocus()
        self.controller.do(set_cover, "")

    def redraw(self) -> None:
        super().redraw()
        game = self.controller.state.game
        if (color := game.color.lower()) not in _SWATCHES.values():
            self._own.color = color
            self._own.update()
        self._own.setVisible(bool(self._own.color))
        for swatch in self._swatches:
            swatch.setChecked(swatch.color == color)
        self._choose.set_text(_("Choose another picture…") if game.cover else _("Choose a picture…"))
        self._remove.setVisible(bool(game.cover))

    def take_focus(self, place: int = 0) -> None:
        self._author.setFocus()
