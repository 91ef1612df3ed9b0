"""How dice travel: worked out backwards from where they rest, so that they cannot land wrong.

Going back in time each die wakes, gathers speed and bounces off the rim and the others. A step that
would overlap anything is never taken. Points are complex numbers, in the tray's pixels.
"""

from cmath import phase, rect
from math import exp, pi, sin, sqrt
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF

from pine_desktop.ui.tray.clicks import Click, Surface
from pine_desktop.ui.tray.die import Pose
from pine_desktop.ui.tray.timing import DURATION, FADE_IN
from pine_desktop.ui.tray.vectors import NO_TURN, Quaternion, about, after, part_way, rotated

_STEPS = 90
_STEP = DURATION / _STEPS
_ROCKING = 0.15  # seconds a die rocks on its face after it stops
_NEARER = 0.16  # how much larger a die looks at the top of its fall
_CLEARANCE = 1.025  # covers the corners cut between one step and the next
_HOPS = ((0.24, 1.0), (0.52, 0.5), (0.71, 0.2), (0.83, 0.06))  # share of the way it lands at, and height


class _Keyframe(NamedTuple):
    centre: complex
    radius: float
    turn: Quaternion
    height: float


class _MovingDie:
    def __init__(self, rest: Pose, heading: float, distance: float, stop: float, random: Random) -> None:
        self.rest, self.stop = rest, stop
        self.at, self.radius, self.turn, self.height = rest.centre, rest.radius, NO_TURN, 0.0
        self.way = rect(1, heading)  # the way it goes as time runs back
        self.rolling = self.last_roll = self.way
        self.top_speed = 2.1 * distance / stop
        self.twist = random.uniform(0.25, 0.6) * random.choice((-1, 1))
        self.tumble = random.uniform(17, 23)
        self.landings = [stop * (share + random.uniform(-0.035, 0.035)) for share, _ in _HOPS]
        self.keys = [_Keyframe(self.at, self.radius, self.turn, 0)]

    def height_at(self, time: float) -> float:
        start = -self.landings[0]  # so the throw begins at the top of its arc
        for end, (_, peak) in zip(self.landings, _HOPS, strict=True):
            if time < end:
                share = (time - start) / (end - start)
                return 4 * peak * share * (1 - share)
            start = end
        return 0

    def spin(self, energy: float) -> None:
        """Roll the way it travels, taking a moment to follow a bounce."""
        self.rolling += (self.way - self.rolling) * 0.25
        x, y, z = self.rolling.imag, self.rolling.real, self.twist * sqrt(energy)
        length = sqrt(x * x + y * y + z * z) or 1
        angle = (4.5 + self.tumble * energy**0.8) * _STEP
        self.turn = after(about((x / length, y / length, z / length), angle), self.turn)

    def pose(self, time: float) -> Pose:
        if time >= self.stop + _ROCKING:
            return self.rest
        step, share = divmod(max(0, time) / _STEP, 1)
        a, b = self.keys[int(step)], self.keys[min(_STEPS, int(step) + 1)]
        turn = part_way(a.turn, b.turn, share)
        if time > self.stop:
            late = (time - self.stop) / _ROCKING
            rock = -0.15 * sin(2 * pi * late) * exp(-1.6 * late) * (1 - late * late)
            turn = after(about((self.last_roll.imag, self.last_roll.real, 0), rock), turn)
        return Pose(
            a.centre + (b.centre - a.centre) * share,
            a.radius + (b.radius - a.radius) * share,
            rotated(self.rest.orientation, turn),
            a.height + (b.height - a.height) * share,
            min(1, max(0, (time - self.stop) / _ROCKING)),
            min(1, max(0, time) / FADE_IN) ** 0.6,
        )


class Flight:
    def __init__(self, groups: list[list[Pose]], felt: QRectF, seed: int) -> None:
        self._random = random = Random(seed)
        self._left, self._right = felt.left() + 1, felt.right() - 1
        self._top, self._bottom = felt.top() + 1, felt.bottom() - 1
        self._dice: list[_MovingDie] = []
        self.clicks: list[Click] = []
        crowding = sum(pi * pose.radius**2 for poses in groups for pose in poses)
        crowding /= felt.width() * felt.height()
        for poses in filter(None, groups):
            # Each group last met the nearer end of the tray, having crossed from the other.
            middle = sum(pose.centre.real for pose in poses) / len(poses)
            heading = pi if middle < felt.center().x() else 0
            lean = random.choice((-1, 1))
            for pose in poses:
                reach = min(felt.width() * 0.8, pose.radius * 13) * max(0.35, 1 - 1.3 * crowding)
                slope = lean * random.uniform(0.25, 0.75)
                stop = DURATION - _ROCKING - random.uniform(0, 0.1)
                distance = reach * random.uniform(0.85, 1.1)
                self._dice.append(_MovingDie(pose, heading + slope, distance, stop, random))
        for step in reversed(range(_STEPS)):
            for die in self._dice:
                if step * _STEP < die.stop:
                    self._step_back(die, step * _STEP)
                die.keys.append(_Keyframe(die.at, die.radius, die.turn, die.height))
        for die in self._dice:
            die.keys.reverse()
            self._click(die, die.stop, 0.2, Surface.FELT)
        self.clicks.sort()

    def poses(self, time: float) -> list[Pose]:
        return [die.pose(time) for die in self._dice]

    def discs(self, time: float) -> list[tuple[complex, float]]:
        """Each die's centre and radius at the steps before and after this moment."""
        step = int(time / _STEP)
        return [(key.centre, key.radius) for die in self._dice for key in die.keys[step : step + 2]]

    def _step_back(self, die: _MovingDie, time: float) -> None:
        energy = 1 - time / die.stop
        for landing, (_, peak) in zip(die.landings, _HOPS, strict=True):
            if time <= landing < time + _STEP:  # a corner catches the felt and kicks the die aside
                die.way *= rect(1, self._random.uniform(-0.25, 0.25))
                self._click(die, landing, sqrt(peak), Surface.FELT)
        height = die.height_at(time)
        lift = -0.4j * die.rest.radius * (height - die.height)
        stride = die.top_speed * (0.04 + energy**1.2) * _STEP
        wanted = die.rest.radius * (1 + _NEARER * height)
        radius = min(wanted, die.radius + die.rest.radius * 0.012)
        for _ in range(3):
            goal = die.at + die.way * stride + lift
            obstacle = self._obstacle(die, goal, radius)
            if obstacle is None:
                die.at, die.radius = goal, radius
                break
            self._bounce(die, *obstacle, time, energy)
            lift, radius = 0j, min(radius, die.radius)
        die.height = height
        die.spin(energy)

    def _obstacle(
        self, die: _MovingDie, goal: complex, radius: float
    ) -> tuple[complex, _MovingDie | None] | None:
        """The way out of whatever is in the way, and the die if it is one."""
        if goal.real - radius < self._left:
            return 1, None
        if goal.real + radius > self._right:
            return -1, None
        if goal.imag - radius < self._top:
            return 1j, None
        if goal.imag + radius > self._bottom:
            return -1j, None
        for other in self._dice:
            if abs(goal - other.at) < (radius + other.radius) * _CLEARANCE and other is not die:
                return rect(1, phase(die.at - other.at)), other
        return None

    def _bounce(
        self, die: _MovingDie, out: complex, other: _MovingDie | None, time: float, energy: float
    ) -> None:
        closing = (die.way / out).real
        if closing >= 0:
            return
        die.way -= 2 * closing * out
        self._click(die, time, -closing * sqrt(energy), Surface.DIE if other else Surface.RIM)
        if other and time < other.stop and (oncoming := (other.way / out).real) > 0:
            other.way -= 2 * oncoming * out

    def _click(self, die: _MovingDie, time: float, strength: float, surface: Surface) -> None:
        side = (die.at.real - self._left) / max(1, self._right - self._left)
        self.clicks.append(Click(time, strength, min(1, max(0, side)), surface))
