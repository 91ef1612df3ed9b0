"""Dice at rest under their verdict, and the short animation with which each kind of verdict arrives.

Light, confetti and the banner are all drawn before the dice, so none of them can ever cover one.
"""

from cmath import rect
from math import exp, pi, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPolygonF, QRadialGradient

from pine_desktop.rules.dice.contest import Tier
from pine_desktop.rules.dice.display import MilestoneKind, Verdict
from pine_desktop.ui.tray.banner import Banner
from pine_desktop.ui.tray.felt import blank_image, felt_outline
from pine_desktop.ui.tray.scene import Scene

EFFECT_SECONDS = 1.0
_GLOWS = {Tier.TRIUMPH: "#ffd970", Tier.SUCCESS: "#9df0c0", Tier.MIXED: "#f59a48"}
_GOLDS = ("#ffe9a3", "#f4cd6b", "#e0a93a", "#fff8e0")
_PARTY_COLORS = ("#f4cd6b", "#f3969a", "#8fc1ff", "#fff8e0", "#9df0c0")
_RAYS = 17
_STAR = QPolygonF(
    [QPointF(z.real, z.imag) for z in (rect(0.3 if n % 2 else 1.3, n * pi / 4) for n in range(8))]
)


class _Confetti(NamedTuple):
    rest: QPointF
    size: float
    angle: float
    color: QColor
    is_star: bool


def _eased(curve: QEasingCurve.Type, share: float) -> float:
    return QEasingCurve(curve).valueForProgress(share)


def _tinted(color: str, alpha: int) -> QColor:
    tint = QColor(color)
    tint.setAlpha(alpha)
    return tint


class VerdictPicture:
    """Keeps its layers as images, so that a frame is a few copies."""

    def __init__(self, scene: Scene, verdict: Verdict, ratio: float) -> None:
        self._felt, self._look = scene.felt, verdict.look
        self._milestones = {milestone.kind for milestone in verdict.milestones}
        self._banner = Banner(verdict, scene.size, ratio)
        self._plate = self._banner.plate.translated(self._banner.band.topLeft())
        self._dice = scene.at_rest(ratio)
        self._light = self._draw_light(scene.size, ratio) if self._look else None
        self._confetti = self._scatter(Random(scene.seed), scene.layout.caption)

    def paint(self, painter: QPainter, progress: float = 1) -> None:
        """`progress` runs from 0, as the dice stop, to 1, at rest."""
        if self._light:
            painter.setOpacity(min(1, progress * 5))
            painter.drawImage(0, 0, self._light)
            painter.setOpacity(1)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(self._felt)
        painter.setPen(Qt.PenStyle.NoPen)
        if self._look is Tier.SUCCESS and progress < 1:
            self._paint_ripples(painter, progress)
        self._paint_confetti(painter, progress)
        painter.restore()
        self._paint_banner(painter, progress)
        painter.drawImage(0, 0, self._dice)

    def _draw_light(self, size: QSize, ratio: float) -> QImage:
        image, felt, centre = blank_image(size, ratio), self._felt, self._plate.center()
        reach = max(felt.height() * 1.15, felt.width() * 0.55)
        with QPainter(image) as painter:
            if self._look is Tier.TRIUMPH:
                _paint_rays(painter, felt, centre, reach)
            elif self._look is Tier.DISASTER:
                dark = QRadialGradient(0.5, 0.4, 0.72)
                dark.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
                dark.setStops([(0.2, _tinted("#20060c", 50)), (1, _tinted("#5c0512", 225))])
                painter.fillRect(felt, dark)
            elif self._look:
                painter.fillRect(felt, _glow(_GLOWS[self._look], centre, reach * 0.75, 110))
            if MilestoneKind.SHOWDOWN in self._milestones:
                painter.fillRect(felt, _tinted("#6e0a1a", 130))
            if MilestoneKind.OUT in self._milestones:
                painter.fillRect(felt, QColor(4, 6, 10, 110))
            rim = felt_outline(size)
            rim.addRect(QRectF(0, 0, size.width() + 1, size.height() + 1))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillPath(rim, Qt.GlobalColor.black)
        return image

    def _scatter(self, random: Random, caption: QRectF) -> list[_Confetti]:
        is_beaten = bool({MilestoneKind.BEATEN, MilestoneKind.SHOWDOWN_WON} & self._milestones)
        if self._look is not Tier.TRIUMPH and not is_beaten:
            return []
        felt, pieces = self._felt, []
        unit = 1.5 + felt.height() / 95
        numbers = caption.adjusted(0, caption.height() * 0.3, 0, -caption.height() * 0.3)
        for _ in range(min(80, round(felt.width() / 10))):
            down = 0.16 + 0.82 * random.random() ** 0.75  # clear of the names, and thickest near the banner
            rest = felt.topLeft() + QPointF(felt.width() * random.uniform(0.02, 0.98), felt.height() * down)
            color = QColor(random.choice(_PARTY_COLORS if is_beaten else _GOLDS))
            size, angle = unit * random.uniform(0.55, 1.2), random.uniform(0, 180)
            if not numbers.contains(rest):
                pieces.append(_Confetti(rest, size, angle, color, random.random() < 0.35))
        return pieces

    def _paint_confetti(self, painter: QPainter, progress: float) -> None:
        flown, start = _eased(QEasingCurve.Type.OutQuart, progress), self._plate.center()
        for piece in self._confetti:
            hop = QPointF(0, -sin(pi * flown) * self._felt.height() * 0.25)
            painter.resetTransform()
            painter.translate(start + (piece.rest - start) * flown + hop)
            painter.rotate((0 if piece.is_star else piece.angle) + (1 - progress) ** 2 * piece.angle * 5)
            size = piece.size * (1 + sin(pi * flown))
            painter.scale(size, size)
            painter.setBrush(piece.color)
            if piece.is_star:
                painter.drawPolygon(_STAR)
            else:
                painter.drawRect(QRectF(-0.8, -0.35, 1.6, 0.7))

    def _paint_ripples(self, painter: QPainter, progress: float) -> None:
        for delay in (0, 0.18):
            share = _eased(QEasingCurve.Type.OutCubic, (progress - delay) / (1 - delay))
            spread = share * self._felt.height() * 0.4
            painter.setBrush(_tinted(_GLOWS[Tier.SUCCESS], round(70 * (1 - share)) if share else 0))
            painter.drawRoundedRect(self._plate.adjusted(-spread, -spread, spread, spread), spread, spread)

    def _paint_banner(self, painter: QPainter, progress: float) -> None:
        painter.save()
        if progress < 1:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(min(1, progress * 9))
            painter.translate(self._plate.center())
            self._move_banner(painter, progress)
            painter.translate(-self._plate.center())
        painter.drawImage(self._banner.band.topLeft().toPoint(), self._banner.image)
        if self._look is Tier.TRIUMPH and 0.35 < progress < 0.95:
            self._paint_shine(painter, (progress - 0.35) / 0.6)
        painter.restore()

    def _move_banner(self, painter: QPainter, progress: float) -> None:
        height, fading = self._plate.height(), exp(-3 * progress) * (1 - progress)
        if self._look is Tier.TRIUMPH:  # springs up
            scale = 0.4 + 0.6 * _eased(QEasingCurve.Type.OutBack, progress / 0.35)
            painter.scale(scale, scale)
        elif self._look is Tier.MIXED:  # tips one way and the other
            painter.rotate(7 * sin(progress * 5 * pi) * fading)
        elif self._look is Tier.DISASTER:  # drops, and shudders
            scale = 1.5 - 0.5 * _eased(QEasingCurve.Type.InQuad, progress / 0.12)
            if progress > 0.12:
                painter.translate(height * 0.3 * sin(progress * 22 * pi) * fading, 0)
            painter.scale(scale, scale)
        else:  # slides in
            painter.translate(0, height * 0.6 * (1 - _eased(QEasingCurve.Type.OutCubic, progress / 0.25)))

    def _paint_shine(self, painter: QPainter, share: float) -> None:
        plate = self._plate
        start = QPointF(plate.left() - plate.height() * 2, plate.top())
        start += QPointF((plate.width() + plate.height() * 2.5) * share, 0)
        shine = QLinearGradient(start, start + QPointF(plate.height() * 1.4, plate.height() * 0.5))
        shine.setStops([(at, _tinted("#ffffff", alpha)) for at, alpha in ((0, 0), (0.5, 150), (1, 0))])
        painter.fillRect(plate.adjusted(2, 2, -2, -2), shine)


def _glow(color: str, centre: QPointF, reach: float, strength: int) -> QRadialGradient:
    glow = QRadialGradient(centre, reach)
    glow.setStops(
        [(at, _tinted(color, round(strength * share))) for at, share in ((0, 1), (0.47, 0.36), (1, 0))]
    )
    return glow


def _paint_rays(painter: QPainter, felt: QRectF, centre: QPointF, reach: float) -> None:
    """Solid, and then faded all at once, which is several times quicker than filling each with a gradient."""
    color = _GLOWS[Tier.TRIUMPH]
    painter.fillRect(felt, _tinted(color, 150))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    for ray in range(_RAYS):
        ends = (rect(reach, -pi * (ray + side) / _RAYS) for side in (0.27, 0.73))
        painter.drawConvexPolygon([centre, *(centre + QPointF(end.real, end.imag) for end in ends)])
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
    painter.fillRect(felt, _glow(color, centre, reach, 220))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
