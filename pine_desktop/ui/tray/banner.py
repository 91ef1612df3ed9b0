"""The verdict's banner, which lies across the tray's near rim, in a band that dice never come to rest in."""

from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QLinearGradient, QPainter, QPen, QPolygonF

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.rules.dice.contest import Tier
from pine_desktop.rules.dice.display import Milestone, MilestoneKind, Verdict
from pine_desktop.text import dotted
from pine_desktop.ui.tray.felt import rim_width
from pine_desktop.ui.tray.lettering import write_to_fit

_TWO_LINES_FROM = 190  # the tray's height


class BannerColors(NamedTuple):
    top: str
    bottom: str
    edge: str
    ink: str


COLORS: dict[Tier | None, BannerColors] = {
    Tier.TRIUMPH: BannerColors("#ffeaa0", "#eeb63c", "#fff7d6", "#3b2203"),
    Tier.SUCCESS: BannerColors("#d9f7df", "#86d6a6", "#f2fff4", "#0a3320"),
    Tier.MIXED: BannerColors("#fbb877", "#ea8638", "#ffe0bd", "#351403"),
    Tier.DISASTER: BannerColors("#b3243a", "#741222", "#f3969a", "#fff3e2"),
    None: BannerColors("#fffaea", "#e9dcb8", "#ffffff", "#2a2112"),
}
_TAG_COLORS = {
    MilestoneKind.BEATEN: BannerColors("#2c5bb4", "#17346f", "#f4cd6b", "#fff3d2"),
    MilestoneKind.SHOWDOWN: BannerColors("#8e1526", "#3d0610", "#f4cd6b", "#ffe9a3"),
    MilestoneKind.SHOWDOWN_WON: BannerColors("#ffeaa0", "#eeb63c", "#8e1526", "#3b2203"),
    MilestoneKind.OUT: BannerColors("#34302f", "#131111", "#f3969a", "#fff3e2"),
}


def _is_small(tray: QSize) -> bool:
    return tray.height() < _TWO_LINES_FROM or tray.width() < 340


def _plate_height(tray: QSize) -> float:
    if _is_small(tray):
        return min(36, max(20, tray.height() * 0.22))
    return min(max(52, tray.height() * 0.22), tray.width() * 0.16)


def banner_band(tray: QSize) -> QRectF:
    """All that a banner may cover at rest, whatever it says."""
    height = _plate_height(tray) * (1 if _is_small(tray) else 1.27) + max(2, rim_width(tray) * 0.3) + 1
    return QRectF(0, tray.height() - height, tray.width(), height)


def _title_font(pixels: float, *, is_spaced: bool) -> QFont:
    font = serif(pixels, bold=True)
    if is_spaced:
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, pixels * 0.07)
    return font


def _width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(" ".join(text.split())) + 2


class Banner:
    def __init__(self, verdict: Verdict, tray: QSize, ratio: float) -> None:
        self._verdict, self._colors = verdict, COLORS[verdict.look]
        self._title_font = partial(_title_font, is_spaced=verdict.title.isupper())
        self._height = _plate_height(tray)
        self._rim = rim_width(tray)
        self.band = banner_band(tray)
        self.plate = QRectF()  # in the band's coordinates
        size = QSize(ceil(self.band.width() * ratio), ceil(self.band.height() * ratio))
        self.image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        self.image.setDevicePixelRatio(ratio)
        self.image.fill(0)
        with QPainter(self.image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if _is_small(tray):
                self._paint_one_line(painter)
            else:
                self._paint_two_lines(painter)

    def _place(self, wanted: float, widest: float) -> None:
        width = min(max(wanted, self.band.width() * 0.44), widest)
        top = self.band.height() - self._height - max(2, self._rim * 0.3)
        self.plate = QRectF((self.band.width() - width) / 2, top, width, self._height)

    def _paint_one_line(self, painter: QPainter) -> None:
        verdict, height, ink = self._verdict, self._height, QColor(self._colors.ink)
        note = dotted(*(each.text for each in verdict.milestones)) or verdict.brief or verdict.detail
        title_size, note_size, padding = height * 0.64, max(11, height * 0.48), height * 0.45
        title_width = _width(verdict.title, self._title_font(title_size))
        note_width = _width(note, sans(note_size, bold=True)) + padding if note else 0
        widest = self.band.width() - 2 * self._rim - 4
        if title_width + min(note_width, widest * 0.35) + 2 * padding > widest:
            note_width = 0  # the result matters more than where it came from
        self._place(title_width + note_width + 2 * padding, widest)
        _paint_plate(painter, self.plate, self._colors, height * 0.25)
        box = self.plate.adjusted(padding, 0, -padding, 0)
        if note_width:
            spare = max(0, box.width() - title_width - note_width) / 2
            box.adjust(spare, 0, -spare, 0)
            beside = box.adjusted(title_width + padding, 0, 0, 0)
            write_to_fit(painter, beside, note, partial(sans, bold=True), note_size, ink, 10, shaded=False)
            box.setWidth(title_width)
        write_to_fit(painter, box, verdict.title, self._title_font, title_size, ink, 11, shaded=False)

    def _paint_two_lines(self, painter: QPainter) -> None:
        verdict, height, ink = self._verdict, self._height, QColor(self._colors.ink)
        title_size, detail_size = height * (0.53 if verdict.look else 0.44), max(12, height * 0.225)
        padding, tail = height * 0.4, height * 0.55 if verdict.look else 0
        wanted = max(
            _width(verdict.title, self._title_font(title_size)), _width(verdict.detail, sans(detail_size))
        )
        self._place(wanted + 2 * padding, self.band.width() - 2 * (self._rim + tail + 4))
        if tail:
            self._paint_tails(painter, tail)
        _paint_plate(painter, self.plate, self._colors, height * 0.1)
        hairline = QColor(ink)
        hairline.setAlpha(60)
        painter.setPen(QPen(hairline, max(1, height / 90)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        inset = height * 0.055
        painter.drawRoundedRect(self.plate.adjusted(inset, inset, -inset, -inset), inset, inset)
        box = self.plate.adjusted(padding * 0.6, height * 0.06, -padding * 0.6, -height * 0.08)
        if verdict.detail:
            below = box.adjusted(0, height * 0.58, 0, 0)
            write_to_fit(painter, below, verdict.detail, sans, detail_size, ink, 11, shaded=False)
            box.setHeight(height * 0.6)
        smallest = max(12, height * 0.2)
        write_to_fit(painter, box, verdict.title, self._title_font, title_size, ink, smallest, shaded=False)
        self._paint_tags(painter, verdict.milestones)

    def _paint_tails(self, painter: QPainter, length: float) -> None:
        plate, height = self.plate, self._height
        top, bottom = plate.top() + height * 0.26, plate.bottom() - height * 0.08
        painter.setPen(QPen(QColor(self._colors.edge).darker(135), max(1, height / 70)))
        painter.setBrush(QColor(self._colors.bottom).darker(128))
        for x, way in ((plate.left(), -1), (plate.right(), 1)):
            tip, notch = x + way * length, x + way * length * 0.58
            corners = (x, top), (tip, top), (notch, (top + bottom) / 2), (tip, bottom), (x, bottom)
            painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))

    def _paint_tags(self, painter: QPainter, milestones: tuple[Milestone, ...]) -> None:
        height, font = self._height * 0.35, partial(serif, bold=True)
        widest = (self.band.width() - 4 * self._rim) / max(1, len(milestones))
        widths = [min(widest, _width(each.text, font(height * 0.7)) + height * 1.4) for each in milestones]
        x = (self.band.width() - sum(widths) - 6 * (len(widths) - 1)) / 2
        for milestone, width in zip(milestones, widths, strict=True):
            box, colors = QRectF(x, 1, width, height), _TAG_COLORS[milestone.kind]
            _paint_plate(painter, box, colors, height / 2)
            box.adjust(height / 2, 0, -height / 2, 0)
            write_to_fit(painter, box, milestone.text, font, height * 0.7, QColor(colors.ink), 11)
            x += width + 6


def _paint_plate(painter: QPainter, box: QRectF, colors: BannerColors, corner: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 8, 6, 46))
    for step in (1, 2, 3):
        spread = step * box.height() / 55
        shadow = box.adjusted(-spread, spread, spread, spread * 1.2)
        painter.drawRoundedRect(shadow, corner + spread, corner + spread)
    fill = QLinearGradient(box.topLeft(), box.bottomLeft())
    fill.setStops([(0, QColor(colors.top)), (1, QColor(colors.bottom))])
    painter.setBrush(fill)
    painter.setPen(QPen(QColor(colors.edge), max(1, box.height() / 50)))
    painter.drawRoundedRect(box, corner, corner)
