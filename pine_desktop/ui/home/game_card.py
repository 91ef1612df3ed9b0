"""A game on the shelf: its cover or colour, its premise, and what can be done with it."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QDateTime, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QWidget

from pine_desktop.drawing.colors import ink_on, mixed
from pine_desktop.drawing.covers import cover_image
from pine_desktop.drawing.fonts import serif
from pine_desktop.rules.game.checks import why_unplayable
from pine_desktop.storage.game_shelf import ShelvedGame
from pine_desktop.text import cut_short, dotted, from_units, isolated
from pine_desktop.translation import _
from pine_desktop.ui.home.dates import day_words
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button, Picker
from pine_desktop.ui.widgets.layout import STRETCH, column, row
from pine_desktop.ui.widgets.text import Label, one_line, set_look, tip, write_line

_BAND = 34  # the strip of the game's colour that carries its title
_CORNER = 9
_LONGEST_PREMISE = 700
_RINGS = 5


@lru_cache(maxsize=32)
def _cropped(cover: str, width: int, height: int) -> QImage | None:
    if (image := cover_image(cover)) is None:
        return None
    filling, smooth = (
        Qt.AspectRatioMode.KeepAspectRatioByExpanding,
        Qt.TransformationMode.SmoothTransformation,
    )
    image = image.scaled(width, height, filling, smooth)
    return image.copy((image.width() - width) // 2, (image.height() - height) // 2, width, height)


class _Banner(QWidget):
    def __init__(self, shelved: ShelvedGame) -> None:
        super().__init__()
        self._shelved = shelved

    def paintEvent(self, event: QPaintEvent) -> None:
        game, box, ratio = self._shelved.game, QRectF(self.rect()), self.devicePixelRatioF()
        color = game.color if game else colors().edge
        ink = ink_on(color)
        picture_box = box.adjusted(0, 0, 0, -px(_BAND))
        size = (picture_box.size() * ratio).toSize()
        picture = _cropped(game.cover, size.width(), size.height()) if game else None
        # Painted apart and then used as a brush, since a clipping path would leave the corners jagged.
        face = QImage(self.size() * ratio, QImage.Format.Format_RGB32)
        face.setDevicePixelRatio(ratio)
        face.fill(QColor(color))
        with QPainter(face) as painter:
            if picture:
                painter.drawImage(picture_box, picture)
            else:
                _paint_rings(painter, picture_box, color, ink)
        face.setDevicePixelRatio(1)
        outline = QPainterPath()
        outline.addRoundedRect(0, 0, face.width(), face.height() * 2, _CORNER * ratio, _CORNER * ratio)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(1 / ratio, 1 / ratio)
            painter.fillPath(outline, face)
            painter.resetTransform()
            band = QRectF(14, picture_box.bottom(), box.width() - 24, px(_BAND))
            write_line(painter, band, one_line(self._shelved.title), serif(px(19), bold=True), ink)


def _paint_rings(painter: QPainter, box: QRectF, color: str, ink: str) -> None:
    """Stands in for a cover."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(box)
    painter.setPen(Qt.PenStyle.NoPen)
    centre = QPointF(box.width() * 0.72, box.bottom())
    for ring in range(_RINGS + 1):
        radius = box.width() * 0.8 * 0.68**ring
        painter.setBrush(QColor(mixed(color, ink, 0.07 * (ring + 1))))
        painter.drawEllipse(centre, radius, radius)


class _Excerpt(Label):
    """As many lines as fit, and an ellipsis if there is more."""

    def __init__(self, text: str) -> None:
        super().__init__(one_line(cut_short(text, _LONGEST_PREMISE)))
        self.setToolTip(tip(self.text()))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, layout = self.fontMetrics(), QTextLayout(self.text(), self.font())
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        step, top = metrics.lineSpacing() + 1, 0
        with QPainter(self) as painter:
            layout.beginLayout()
            while top + step <= self.height() + 1 and (line := layout.createLine()).isValid():
                line.setLineWidth(self.width())
                if top + 2 * step <= self.height() + 1:
                    line.draw(painter, QPointF(0, top))
                else:
                    rest = self.text()[from_units(self.text(), line.textStart()) :]
                    write_line(
                        painter, QRectF(0, top, self.width(), step - 1), rest, self.font(), colors().ink
                    )
                top += step
            layout.endLayout()


def _words(shelved: ShelvedGame) -> str:
    game = shelved.game
    if game is None:
        return shelved.trouble
    if why := why_unplayable(game):
        return _("Unfinished. {why}", why=why)
    if shelved.changed is None:
        return game.premise
    author = _("By {author}", author=isolated(game.author.strip())) if game.author.strip() else ""
    return game.premise.strip() or dotted(author, *(ability.name for ability in game.abilities))


class GameCard(QFrame):
    def __init__(
        self,
        shelved: ShelvedGame,
        start: Callable[[], object],
        edit: Callable[[], object],
        fill_more: Callable[[QMenu], object],
        *,
        has_namesake: bool,
    ) -> None:
        super().__init__()
        self.path = shelved.path
        self.setProperty("role", "card")
        name_group(self, shelved.title)
        edition = shelved.game.edition if shelved.game and not shelved.is_built_in else 1
        when = [_("Edition {edition}.", edition=edition)] if edition > 1 else []
        if shelved.changed and has_namesake:
            hour = QDateTime.fromSecsSinceEpoch(int(shelved.changed)).toString("H:mm")
            when.append(_("From {day}, {hour}.", day=day_words(shelved.changed), hour=hour))
        self._banner, self._excerpt = _Banner(shelved), _Excerpt(" ".join([*when, _words(shelved)]))
        self._start = Button(_("Start this game"), start, "primary")
        self._start.setAccessibleName(_("Start {game}", game=shelved.title))
        self._edit = Button(_("Edit"), edit)
        self._edit.setAccessibleName(_("Edit {name}", name=shelved.title))
        self._more = Picker(_("More"), fill_more, "link")
        self._more.setAccessibleName(_("More for the game {name}", name=shelved.title))
        buttons = row(self._start, self._edit, STRETCH, self._more, gap=4)
        body = column(row(self._excerpt, 8, gap=0), buttons, gap=8, margins=(12, 9, 4, 10))
        self.setLayout(column(self._banner, (body, 1), gap=0))
        if shelved.game is None:
            set_look(self, "tone", "bad")
            self._start.hide()
        else:
            self._start.set_reason(why_unplayable(shelved.game))
        if shelved.game is None or shelved.is_built_in:
            self._edit.hide()
        self._banner.setToolTip(tip(shelved.title))

    def fit(self, picture_height: int, lines: int) -> None:
        self._banner.setFixedHeight(px(picture_height + _BAND))
        self._excerpt.setFixedHeight(lines * px(18.4))

    def start(self) -> None:
        self._start.click()

    def take_focus(self) -> None:
        buttons = (self._start, self._edit, self._more)
        next(each for each in buttons if each.isEnabled() and not each.isHidden()).setFocus()
