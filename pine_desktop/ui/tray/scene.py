"""One roll in a tray of one size: the same seed always draws the same picture at the same moment."""

from functools import cache, cached_property
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from pine_desktop.rules.dice.display import Display, Group
from pine_desktop.ui.tray import lettering
from pine_desktop.ui.tray.banner import banner_band
from pine_desktop.ui.tray.die import DieView, Pose
from pine_desktop.ui.tray.felt import blank_image, empty_tray, felt_area
from pine_desktop.ui.tray.flight import Flight
from pine_desktop.ui.tray.layout import lay_out
from pine_desktop.ui.tray.materials import AMBER, BLUE, IVORY, RED, Material
from pine_desktop.ui.tray.solids import Solid, fudge_die, solids_for
from pine_desktop.ui.tray.timing import DURATION, FADE_IN

_MANY_DICE = 4
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


class Die(NamedTuple):
    solid: Solid
    material: Material
    rest: Pose
    dimmed: bool


class Scene:
    def __init__(self, display: Display, size: QSize, seed: int, text_size: float = 14) -> None:
        self.display, self.size, self.felt = display, size, felt_area(size)
        self.seed = seed
        height = self.felt.height()
        self._label_size = min(height / 7, text_size * min(1.25, 0.68 + height / 1000))
        lowest = banner_band(size).top() - 1 if display.verdict else self.felt.bottom()
        self.layout = lay_out(display, self.felt, lowest, self._label_size, seed)
        self._groups = self._place_dice()
        self.dice = [die for group in self._groups for die in group]
        self._at_rest: QImage | None = None

    @cached_property
    def flight(self) -> Flight:
        return Flight([[die.rest for die in group] for group in self._groups], self.felt, self.seed)

    def views(self, time: float = DURATION) -> list[DieView]:
        poses = self.flight.poses(time) if time < DURATION else [die.rest for die in self.dice]
        return [DieView(die.solid, die.material, pose) for die, pose in zip(self.dice, poses, strict=True)]

    def extent(self, time: float) -> QRect:
        """All that the dice and their shadows touch."""
        extent = QRectF()
        for centre, radius in self.flight.discs(time):
            extent |= QRectF(
                centre.real - 1.4 * radius, centre.imag - 1.4 * radius, 3.4 * radius, 3.7 * radius
            )
        return extent.toAlignedRect().adjusted(-4, -4, 4, 4)

    def paint(self, painter: QPainter, time: float = DURATION, *, fine: bool = True) -> None:
        """Everything that lies on the felt, so many seconds into the throw."""
        at_rest = time >= DURATION
        views = self.views(time)
        painter.setRenderHints(_SMOOTH)
        lettering.paint_labels(painter, self.display, self.layout, self._label_size)
        painter.setClipRect(self.felt)
        for view in views:
            view.paint_shadow(painter, fine=fine)
        painter.setClipping(False)
        painter.setOpacity(1)
        if at_rest:
            self._paint_marks(painter)
        for die, view in zip(self.dice, views, strict=True):
            view.paint(painter, fine=fine, crowded=len(views) > _MANY_DICE, dimmed=at_rest and die.dimmed)

    def at_rest(self, ratio: float) -> QImage:
        """The dice and lettering on nothing. It is kept, since a choice changes only the verdict."""
        if self._at_rest is None or self._at_rest.devicePixelRatio() != ratio:
            self._at_rest = blank_image(self.size, ratio)
            with QPainter(self._at_rest) as painter:
                self.paint(painter)
        return self._at_rest

    def image(self, time: float = DURATION, ratio: float = 1) -> QImage:
        """The tray without its verdict, so many seconds into the throw; by default at rest."""
        image = empty_tray(self.size, ratio)
        with QPainter(image) as painter:
            self.paint(painter, time, fine=time > FADE_IN)
        return image

    def _paint_marks(self, painter: QPainter) -> None:
        for group, spots in zip(self.display.groups, self.layout.groups, strict=True):
            for index, spot in enumerate(spots):
                lettering.paint_under_dice(painter, spot)
                lettering.paint_beside_dice(painter, group, spot, group.numeral(index))
        if self.display.caption:
            lettering.paint_caption(painter, self.display.caption, self.layout, self.felt)

    def _place_dice(self) -> list[list[Die]]:
        random, players = Random(self.seed), [AMBER, BLUE, IVORY]
        groups = []
        for group, spots in zip(self.display.groups, self.layout.groups, strict=True):
            material = RED if group.guide else players.pop()
            dice = []
            for index, (sides, face, spot) in enumerate(zip(group.sides, group.faces, spots, strict=True)):
                solids = (
                    [(fudge_die(), group.numeral(index))] if index in group.fudge else solids_for(sides, face)
                )
                for (solid, numeral), offset in zip(solids, spot.dice, strict=True):
                    rest = Pose(spot.at + offset, spot.radius, solid.resting(numeral, random.uniform(-1, 1)))
                    dice.append(Die(solid, RED if index in group.taken_away else material, rest, spot.dimmed))
            groups.append(dice)
        return groups


@cache
def prepare_die(sides: int) -> None:
    """Draws one frame of a throw unseen, so that the first real one finds its solid and its colours made."""
    groups = Group((sides,), (1,)), Group((sides,), (1,), guide=True)
    Scene(Display(groups), QSize(300, 120), seed=0).image(DURATION / 2)
