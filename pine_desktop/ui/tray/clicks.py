"""The sound of a throw, synthesised: a few damped tones for each knock."""

from array import array
from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from math import exp, sin, sqrt, tanh, tau
from typing import NamedTuple

RATE = 22_050
CHANNELS = 2
LOUDEST = 0.4  # of full scale, however many dice land together
_CLOSEST = 0.018  # seconds; knocks nearer than this are heard as one
_PITCHES = (1.0, 0.91, 1.12, 0.96, 1.06)


class Surface(IntEnum):
    FELT = 0
    RIM = 1
    DIE = 2


class Click(NamedTuple):
    time: float
    strength: float  # 0 to 1
    side: float  # 0 at the left of the tray, 1 at the right
    surface: Surface


# Hertz, level, and the seconds in which it falls to a third.
_TONES = {
    Surface.FELT: ((190, 0.42, 0.007), (470, 0.3, 0.005), (1350, 0.16, 0.0025), (2700, 0.08, 0.0015)),
    Surface.RIM: ((420, 0.4, 0.007), (930, 0.4, 0.005), (1790, 0.28, 0.003), (3100, 0.14, 0.002)),
    Surface.DIE: ((1250, 0.16, 0.003), (2350, 0.4, 0.003), (3640, 0.32, 0.0022), (5200, 0.16, 0.0014)),
}


def synthesise(clicks: Iterable[Click]) -> bytes:
    """Signed 16-bit stereo, from the start of the throw to the end of its last click."""
    mix: list[float] = []
    samples = array("h")
    for index, click in enumerate(_distinct(clicks)):
        knock = _knock(click.surface, _PITCHES[index % len(_PITCHES)])
        start = round(click.time * RATE) * CHANNELS
        end = start + len(knock) * CHANNELS
        mix += [0.0] * (end - len(mix))
        samples.frombytes(bytes(2 * (end - len(samples))))
        for channel, nearness in enumerate((1 - click.side, click.side)):
            gain, span = click.strength * sqrt(0.2 + 0.6 * nearness), slice(start + channel, end, CHANNELS)
            mix[span] = mixed = [old + new * gain for old, new in zip(mix[span], knock, strict=True)]
            samples[span] = array("h", [int(tanh(level) * LOUDEST * 32767) for level in mixed])
    return samples.tobytes()


def _distinct(clicks: Iterable[Click]) -> list[Click]:
    heard: list[Click] = []
    for click in sorted(clicks):
        if not heard or click.time - heard[-1].time >= _CLOSEST:
            heard.append(click)
        elif click.strength > heard[-1].strength:
            heard[-1] = click._replace(time=heard[-1].time)
    return heard


@cache
def _knock(surface: Surface, pitch: float) -> list[float]:
    times = [sample / RATE for sample in range(round(0.03 * RATE))]
    levels = [0.0] * len(times)
    for hertz, level, decay in _TONES[surface]:
        speed = tau * hertz * pitch
        levels = [
            old + level * sin(speed * t) * exp(-t / decay) for old, t in zip(levels, times, strict=True)
        ]
    return levels
