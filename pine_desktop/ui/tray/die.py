"""Draws one die in any position. It is never told the result: what lies uppermost is what shows."""

from cmath import phase
from functools import cache, lru_cache
from math import ceil, log2
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

from pine_desktop.ui.tray import materials, numerals
from pine_desktop.ui.tray.materials import Material, glossy_tone, tone
from pine_desktop.ui.tray.solids import CHIP, Face, Mark, Solid
from pine_desktop.ui.tray.vectors import Matrix, Vector, between, dot, projected, turned, unit

FADED = 0.27  # the strength left to numerals that do not count
_ANTIALIASING = QPainter.RenderHint.Antialiasing
_DIMMING = QColor(34, 30, 12, 92)


class Pose(NamedTuple):
    centre: complex  # in the tray's pixels
    radius: float
    orientation: Matrix
    height: float = 0  # above the felt, from 0 to 1
    settled: float = 1  # 0 while tumbling, 1 once the result stands out
    opacity: float = 1


class DieView:
    """A solid as seen in one pose. Its points are complex numbers, in radii from its centre."""

    def __init__(self, solid: Solid, material: Material, pose: Pose) -> None:
        self.solid, self.material, self.pose = solid, material, pose
        self._corners = projected(pose.orientation, solid.corners)
        self._normals = turned(pose.orientation, solid.normals)
        self._outline = self._silhouette()
        self._place = QTransform(pose.radius, 0, 0, pose.radius, pose.centre.real, pose.centre.imag)
        # Each face in view, with its normal and the way from its own coordinates to the tray's.
        self._faces = [
            (face, normal, self._face_transform(face))
            for face, normal in zip(solid.faces, self._normals, strict=True)
            if normal[2] > 0
        ]

    def outline(self) -> QPolygonF:
        return self._place.map(self._outline)

    def paint_shadow(self, painter: QPainter, *, fine: bool) -> None:
        centre, radius, _, height, _, opacity = self.pose
        fall = centre + radius * complex(0.15 + 0.3 * height, 0.22 + 0.55 * height)
        painter.resetTransform()
        painter.setOpacity(opacity * (1 - 0.5 * height))
        if fine:
            painter.drawImage(_square(fall, radius * 1.5), self._blurred(14, 125))
            painter.setOpacity(opacity * max(0, 1 - 3 * height))
            painter.drawImage(_square((centre + centre + fall) / 3, radius * 1.5), self._blurred(36, 130))
        else:
            ratio = painter.device().devicePixelRatioF()
            shadow = _round_shadow(4 * round(radius * ratio * self.solid.bulk * 0.36) + 4, ratio)
            half = shadow.width() / ratio / 2
            painter.drawImage(round(fall.real - half), round(fall.imag - half), shadow)

    def paint(self, painter: QPainter, *, fine: bool, crowded: bool, dimmed: bool) -> None:
        """Fine drawing rounds the edges and marbles the faces; plain is for when time is short."""
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setOpacity(self.pose.opacity)
        painter.setTransform(self._place)
        painter.setBrush(materials.body_brush(self.material))
        painter.drawConvexPolygon(self._outline)
        if fine:
            self._paint_corners(painter)
            self._paint_round_edges(painter)
            self._paint_faces(painter, fine=True)
            self._overlay(painter, materials.sheen())
        else:
            # Smoothing a crowd is dear. Faces overlay the edges' steps; a dense screen hides their own.
            painter.setRenderHint(_ANTIALIASING, not crowded)
            if self.solid.style is not CHIP:
                self._paint_flat_edges(painter)
            painter.setRenderHint(_ANTIALIASING, not crowded or painter.device().devicePixelRatioF() < 1.5)
            self._paint_faces(painter, fine=False)
        self._paint_numerals(painter, fine=fine)
        painter.setRenderHint(_ANTIALIASING)
        if dimmed:
            self._overlay(painter, QBrush(_DIMMING))
        painter.resetTransform()
        painter.setOpacity(1)

    def _face_transform(self, face: Face) -> QTransform:
        centre, radius, orientation = self.pose[:3]
        middle, right, up = projected(orientation, (face.centre, face.right, face.up))
        middle, right, down = centre + middle * radius, right * radius, -up * radius
        return QTransform(right.real, right.imag, down.real, down.imag, middle.real, middle.imag)

    def _silhouette(self) -> QPolygonF:
        normals, rounding = self._normals, self.solid.style.rounding
        rim = {
            corner
            for a, b, left, right in self.solid.edges
            if (normals[left][2] > 0) != (normals[right][2] > 0)
            for corner in (a, b)
        }
        core = sorted((self._corners[corner] for corner in rim), key=phase)
        sides = [(a, b) for a, b in zip(core, core[1:] + core[:1], strict=True) if abs(b - a) > 1e-6]
        outwards = [(b - a) / abs(b - a) * -1j * rounding for a, b in sides]
        points = []
        for index, (corner, _) in enumerate(sides):
            before, following = outwards[index - 1], outwards[index]
            middle = before + following
            points += [corner + before, corner + middle * rounding / abs(middle), corner + following]
        return _polygon(points)

    def _blurred(self, pixels: int, darkness: int) -> QImage:
        """The silhouette drawn tiny, so that scaling it up blurs it."""
        image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(_ANTIALIASING)
            painter.setTransform(QTransform(pixels / 3, 0, 0, pixels / 3, pixels / 2, pixels / 2))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 10, 8, darkness))
            painter.drawConvexPolygon(self._outline)
        # A step on the way up keeps the pixels from showing as squares.
        return image.scaled(pixels * 3 // 2, pixels * 3 // 2, mode=Qt.TransformationMode.SmoothTransformation)

    def _paint_corners(self, painter: QPainter) -> None:
        rounding, ball = self.solid.style.rounding, materials.ball(self.material)
        brush, scale = QBrush(ball), 2.1 * rounding / ball.width()
        for index in {corner for face, _, _ in self._faces for corner in face.corners}:
            x, y = self._corners[index].real, self._corners[index].imag
            brush.setTransform(QTransform(scale, 0, 0, scale, x - 1.05 * rounding, y - 1.05 * rounding))
            painter.setBrush(brush)
            painter.drawEllipse(QPointF(x, y), rounding, rounding)

    def _paint_round_edges(self, painter: QPainter) -> None:
        rounding, colours = self.solid.style.rounding, materials.colours(self.material)
        for start, end, left, right in self.solid.edges:
            near, far = self._normals[left], self._normals[right]
            if near[2] < far[2]:
                near, far = far, near
            a, b = self._corners[start], self._corners[end]
            if near[2] <= 0 or abs(b - a) < 1e-6:
                continue
            hidden = far[2] < 0
            if hidden:
                far = between(near, far, near[2] / (near[2] - far[2]))
            arc = [unit(between(near, far, share)) for share in (0, 0.25, 0.5, 0.75, 1)]
            offsets = [complex(x, -y) * rounding for x, y, _ in arc]
            along = (b - a) / abs(b - a)
            depths = [((offset - offsets[0]) / along).imag for offset in offsets]
            if abs(depths[-1]) < 1e-6:
                continue
            origin, across = a + offsets[0], along * 1j * depths[-1]
            gradient = QLinearGradient(_point(origin), _point(origin + across))
            tones = [tone(near), *map(glossy_tone, arc[1:-1]), tone(arc[-1])]
            for depth, level in zip(depths, tones, strict=True):
                gradient.setColorAt(min(1, max(0, depth / depths[-1])), colours[level])
            # Tucked under the faces, or a seam would show where two smoothed shapes meet.
            middle, tuck = (a + b) / 2, across / abs(across) * 0.06
            points = [middle + offsets[0] - tuck * near[2], *(a + offset for offset in offsets)]
            points += [middle + offsets[-1] + tuck * far[2], *(b + offset for offset in reversed(offsets))]
            painter.setBrush(gradient)
            painter.drawPolygon(_polygon(points))

    def _paint_flat_edges(self, painter: QPainter) -> None:
        rounding, brushes = self.solid.style.rounding, materials.brushes(self.material)
        for start, end, left, right in self.solid.edges:
            one, other = self._normals[left], self._normals[right]
            if one[2] > 0 and other[2] > 0:
                a, b = self._corners[start], self._corners[end]
                p, q = complex(one[0], -one[1]) * rounding, complex(other[0], -other[1]) * rounding
                painter.setBrush(brushes[glossy_tone(unit(between(one, other, 0.5)))])
                painter.drawConvexPolygon(_polygon([a + p, b + p, b + q, a + q]))

    def _paint_faces(self, painter: QPainter, *, fine: bool) -> None:
        brushes = materials.brushes(self.material)
        for face, normal, transform in self._faces:
            outline = _face_outline(face.outline)
            painter.setTransform(transform)
            painter.setBrush(brushes[tone(normal)])
            painter.drawConvexPolygon(outline)
            if fine and face.marks:
                painter.setBrush(materials.marbling())
                painter.drawConvexPolygon(outline)
            if self.solid.style is CHIP and face.marks:
                for path, colour in zip(_chip_inlay(), ("#b8862f", self.material.ink), strict=True):
                    painter.fillPath(path, QColor(colour))

    def _overlay(self, painter: QPainter, brush: QBrush) -> None:
        painter.setOpacity(self.pose.opacity)
        painter.setTransform(self._place)
        painter.setBrush(brush)
        painter.drawConvexPolygon(self._outline)

    def _paint_numerals(self, painter: QPainter, *, fine: bool) -> None:
        settled, opacity = self.pose.settled, self.pose.opacity
        marks = [(mark, normal[2], place) for face, normal, place in self._faces for mark in face.marks]
        uppermost = self._uppermost([(mark, facing) for mark, facing, _ in marks]) if settled else None
        style, (_, ink, lip) = self.solid.style, self.material
        # Few sizes, so that a die keeps its glyph images as it falls.
        pixels = 2 ** ceil(log2(self.pose.radius * painter.device().devicePixelRatioF() * 0.85 + 1))
        for mark, facing, transform in marks:
            if facing < (0.05 if fine else 0.2):
                continue
            strength = min(1, 0.3 + facing)
            if mark is not uppermost:
                strength *= 1 - settled * (1 - FADED)
            painter.setOpacity(opacity * strength)
            if fine:
                path, depth = numerals.outline(mark, style), self.pose.radius * 0.014
                if facing > 0.6:
                    painter.setTransform(transform * QTransform.fromTranslate(depth * 0.7, depth))
                    painter.fillPath(path, QColor(lip))
                painter.setTransform(transform)
                painter.fillPath(path, QColor(ink))
            else:
                painter.setTransform(transform)
                painter.drawImage(*numerals.glyph_image(mark, style, ink, pixels))

    def _uppermost(self, marks: list[tuple[Mark, float]]) -> Mark | None:
        """A d4 has its number on three faces; the one most squarely in view is chosen."""
        zenith: Vector = self.solid.zenith
        _, upwards, forwards = self.pose.orientation

        def height(entry: tuple[Mark, float]) -> float:
            up = entry[0].counts_when_up
            return dot(upwards, up) * zenith[1] + dot(forwards, up) * zenith[2] + entry[1] / 100

        return max(marks, key=height)[0] if marks else None


def _point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def _polygon(points: list[complex]) -> QPolygonF:
    return QPolygonF([QPointF(point.real, point.imag) for point in points])


def _square(centre: complex, half: float) -> QRectF:
    return QRectF(centre.real - half, centre.imag - half, 2 * half, 2 * half)


@cache
def _face_outline(outline: tuple[tuple[float, float], ...]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in outline])


@cache
def _chip_inlay() -> tuple[QPainterPath, QPainterPath]:
    ring, studs = QPainterPath(), QPainterPath()
    for radius in (0.74, 0.705):
        ring.addEllipse(QPointF(), radius, radius)
    for stud in range(12):
        studs.addEllipse(QTransform().rotate(stud * 30).map(QPointF(0, 0.84)), 0.028, 0.028)
    return ring, studs


@lru_cache(maxsize=16)
def _round_shadow(radius: int, ratio: float) -> QImage:
    """A round shadow made at the screen's own size, since copying is far quicker than scaling."""
    image = QImage(2 * radius, 2 * radius, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    gradient = QRadialGradient(radius, radius, radius)
    gradient.setStops([(at, QColor(0, 10, 8, alpha)) for at, alpha in ((0.5, 150), (0.8, 45), (1, 0))])
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), gradient)
    image.setDevicePixelRatio(ratio)
    return image
