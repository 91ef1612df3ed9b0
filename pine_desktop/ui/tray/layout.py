"""Where dice come to rest: as large as the felt allows, scattered, and clear of every word.

Dice are packed in columns, which always fits, and then each drifts until something stops it. The same
seed gives nearly the same places at nearly the same size, so resizing does not shuffle them.
"""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF

from pine_desktop.rules.dice.display import Display, Group
from pine_desktop.ui.tray.solids import CHIP, SHAPES

RING = 1.2  # in radii of the die inside
_IN_ONE_LINE = 4  # so few dice are never stacked
_IN_ONE_LINE_IF_ORDERED = 6
_MANY_DICE = 7  # with more dice than this in the tray, only a pair keeps to one line
_SHORT_CAPTION = 7
_SCATTER_STEPS = 10


class Spot:
    """One result's place: a die or a percentile pair, with its ring, note and bonus.

    Points are complex numbers, and all but `at` are measured from `at`.
    """

    def __init__(self, group: Group, index: int, scale: float, *, noted: bool) -> None:
        sides, last = group.sides[index], len(group.sides) - 1
        self.at = 0j
        self.radius = scale * SHAPES.get(10 if sides == 100 else sides, CHIP).size
        self.dice = [-1.04 * scale + 0j, 1.04 * scale + 0j] if sides == 100 else [0j]
        self.ringed = last > 0 and group.kept == index
        self.dimmed = last > 0 and not group.counts(index)
        self.reach = self.radius * RING + 1 if self.ringed else self.radius * 1.07
        self.discs = [(point, self.reach) for point in dict.fromkeys([0j, *self.dice])]
        self.note: tuple[complex, float] | None = None  # its centre and type size
        self.bonus: tuple[complex, float] | None = None  # its centre and radius
        if self.ringed and noted:
            size = min(30, max(12, scale * 0.25))
            self.note = (1j * (self.reach + size * 0.85), size)
            self.discs += [(self.note[0] + step * size, size * 0.75) for step in range(-2, 3)]
        if group.plus and index == (last if group.kept is None else group.kept):
            size = max(9, scale * 0.38)
            self.bonus = (self.dice[-1] + self.reach + size * 1.1, size)
            self.discs.append((self.bonus[0], size * 1.1))
        self.left = max(radius - point.real for point, radius in self.discs)
        self.right = max(radius + point.real for point, radius in self.discs)
        self.above = max(radius - point.imag for point, radius in self.discs)
        self.below = max(radius + point.imag for point, radius in self.discs)

    def touches(self, at: complex, other: "Spot") -> bool:
        apart = at - other.at
        if not -self.right - other.left < apart.real < self.left + other.right:
            return False
        return any(abs(apart + a - b) < r + s for a, r in self.discs for b, s in other.discs)


class Layout(NamedTuple):
    groups: list[list[Spot]]
    labels: list[QRectF]  # one for each group
    caption: QRectF
    scale: float  # the radius of a middling die


class _Packing:
    """One group in the fewest columns that fit the height."""

    def __init__(self, group: Group, scale: float, height: float, *, noted: bool, has_many: bool) -> None:
        count = len(group.sides)
        self.spots = [Spot(group, index, scale, noted=noted) for index in range(count)]
        self.scale, self.ordered = scale, group.kept is None
        most = 2 if has_many else _IN_ONE_LINE_IF_ORDERED if self.ordered else _IN_ONE_LINE
        self.few = sum(len(spot.dice) for spot in self.spots) <= most
        self.gap = scale * (0.14 if self.few else 0.3)
        self.stagger = scale * 0.6 if self.ordered else 0
        self.columns: list[list[Spot]] = []
        self.fits = False
        for number in range(count if self.few else 1, count + 1):
            cuts = [round(count * cut / number) for cut in range(number + 1)]
            self.columns = [self.spots[start:end] for start, end in pairwise(cuts)]
            self.fits = all(
                self._height(column) + self.gap * (len(column) + 1) * (len(column) > 1) <= height
                for column in self.columns
            )
            if self.fits:
                break
        self.width = sum(self._width(column) + self.gap for column in self.columns)

    def place(self, zone: QRectF, random: Random) -> None:
        # Drawn before anything that depends on the size, so that each die keeps its random numbers.
        draws = {spot: [random.random() for _ in range(4)] for spot in self.spots}
        gap = min(self.scale * 0.7, (zone.width() - self.width) / len(self.columns)) + self.gap
        x = zone.center().x() - (self.width + (gap - self.gap) * len(self.columns) - gap) / 2
        for number, column in enumerate(self.columns):
            for place, spot in enumerate(column):
                spot.at = complex(x + max(each.left for each in column) + place * self.stagger)
            x += self._width(column) + gap
            share = (zone.height() - self._height(column)) / (len(column) + 1)
            # Columns start high and low by turns, like bricks, so that no rows show.
            y = zone.top() + share * (1 if self.few else 0.1 + 1.8 * (number % 2))
            for spot in sorted(column, key=lambda spot: draws[spot][0]):
                spot.at += 1j * (y + spot.above)
                y += spot.above + spot.below + share
        self._scatter(zone, draws)

    def _scatter(self, zone: QRectF, draws: dict[Spot, list[float]]) -> None:
        steps = []
        for index, spot in enumerate(self.spots):
            across, down = draws[spot][1] * 2 - 1, draws[spot][2] * 2 - 1
            if self.few:  # alternately high and low, so that they never line up
                room = min(self.scale * 0.8, (zone.height() - spot.above - spot.below) * 0.4)
                side = (-1) ** (index + (draws[self.spots[0]][3] < 0.5))
                way = complex(across * self.scale * 0.3, side * (0.2 + 0.8 * abs(down)) * room)
            else:
                way = complex(across * 1.2, down * 0.8) * self.scale
            steps.append(way / _SCATTER_STEPS)
        for _ in range(_SCATTER_STEPS):
            for index, (spot, step) in enumerate(zip(self.spots, steps, strict=True)):
                for move in (step, complex(step.real), 1j * step.imag):
                    if self._is_free(index, spot.at + move, zone):
                        spot.at += move
                        break

    def _is_free(self, index: int, at: complex, zone: QRectF) -> bool:
        spot, spots = self.spots[index], self.spots
        if not zone.left() + spot.left <= at.real <= zone.right() - spot.right:
            return False
        if not zone.top() + spot.above <= at.imag <= zone.bottom() - spot.below:
            return False
        if self.ordered:
            lead = self.scale * (1.8 if self.few else 0.5)
            if index and at.real - spots[index - 1].at.real < lead:
                return False
            if spot is not spots[-1] and spots[index + 1].at.real - at.real < lead:
                return False
        return not any(spot.touches(at, other) for other in spots if other is not spot)

    def _width(self, column: list[Spot]) -> float:
        widest = max(spot.left for spot in column) + max(spot.right for spot in column)
        return widest + self.stagger * (len(column) - 1)

    @staticmethod
    def _height(column: list[Spot]) -> float:
        return sum(spot.above + spot.below for spot in column)


def lay_out(display: Display, felt: QRectF, lowest: float, label_size: float, seed: int) -> Layout:
    """Nothing rests below `lowest`."""
    margin = min(16, 2 + felt.height() * 0.035)
    inner = felt.adjusted(margin * 1.5, margin, -margin * 1.5, -margin)
    strip = label_size * 1.45 if any(group.label for group in display.groups) else 0
    floor = inner.adjusted(0, strip, 0, 0)
    floor.setBottom(min(floor.bottom(), lowest))
    largest = max(2, min(floor.height() * 0.42, 30 + felt.height() * 0.125))
    slot = _caption_width(display, largest, floor.width())
    scale, packings = _largest_fit(display, floor.width() - slot, floor.height(), largest, noted=False)
    if scale >= 34 and any(spot.ringed for packing in packings for spot in packing.spots):
        noted = _largest_fit(display, floor.width() - slot, floor.height(), largest, noted=True)
        if noted[0] >= scale * 0.87:
            scale, packings = noted

    # The caption goes between two sides, and otherwise after the dice.
    before_caption = 0 if len(packings) == 2 else len(packings) - 1
    spare = floor.width() - slot - sum(packing.width for packing in packings)
    random, x, edges = Random(seed), floor.left(), [inner.left()]
    if len(packings) == 1 and slot:  # keep the dice and their caption together
        inset = max(0, spare - scale * len(packings[0].columns)) / 2
        x, spare, floor = x + inset, spare - 2 * inset, floor.adjusted(0, 0, -inset, 0)
    for index, packing in enumerate(packings):
        width = packing.width + spare / len(packings)
        packing.place(QRectF(x, floor.top(), width, floor.height()), random)
        x += width + (slot if index == before_caption else 0)
        edges.append(x - slot / 2 if index == before_caption else x)
    edges[-1] = x - slot if len(packings) > 2 else inner.right()

    groups = [packing.spots for packing in packings]
    left = max((spot.at.real + spot.right for spot in groups[before_caption]), default=floor.left())
    following = [spot.at.real - spot.left for spots in groups[before_caption + 1 :] for spot in spots]
    caption = QRectF(left, floor.top(), min(following, default=floor.right()) - left, floor.height())
    labels = [QRectF(a + 4, inner.top(), b - a - 8, strip) for a, b in pairwise(edges)]
    padding = caption.width() * 0.08
    return Layout(groups, labels, caption.adjusted(padding, 0, -padding, 0), scale)


def _caption_width(display: Display, scale: float, width: float) -> float:
    """One of few widths, so that rewording a caption seldom moves the dice."""
    if len(display.caption) > _SHORT_CAPTION:
        return min(scale * 5, width * 0.36)
    return min(scale * 2.8, width * 0.23) if display.caption else 0


def _largest_fit(
    display: Display, width: float, height: float, largest: float, *, noted: bool
) -> tuple[float, list[_Packing]]:
    has_many = sum(len(group.sides) for group in display.groups) > _MANY_DICE

    def packed(scale: float) -> list[_Packing]:
        return [_Packing(group, scale, height, noted=noted, has_many=has_many) for group in display.groups]

    low, high, scale = 1.0, largest, largest
    for _ in range(9):
        packings = packed(scale)
        between_groups = scale * 0.5 * (len(packings) - 1)
        if all(each.fits for each in packings) and sum(p.width for p in packings) + between_groups <= width:
            low = scale
        else:
            high = scale
        if low == high:
            break
        scale = (low + high) / 2
    return low, packed(low)
