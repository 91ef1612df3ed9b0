"""The sound of a verdict, synthesised: a short phrase for each tier, and another after it for a milestone."""

from array import array
from cmath import exp as complex_exp
from functools import cache
from itertools import accumulate, repeat
from math import tanh, tau
from operator import mul

from pine_desktop.rules.dice.contest import Tier
from pine_desktop.rules.dice.display import MilestoneKind
from pine_desktop.ui.tray.clicks import CHANNELS, LOUDEST, RATE

Phrase = Tier | MilestoneKind

_ATTACK = 60  # samples over which a note comes in, or it would click
_OVERTONES = ((1, 0.3), (2, 0.11), (3, 0.04))  # multiple of the pitch, and level
_PAUSE_BETWEEN = 0.45
# Each note's start in seconds, its MIDI pitch, and the seconds in which it falls to a third.
_NOTES: dict[Phrase, tuple[tuple[float, int, float], ...]] = {
    Tier.TRIUMPH: ((0, 72, 0.1), (0.08, 76, 0.1), (0.16, 79, 0.1), (0.26, 84, 0.2), (0.26, 88, 0.2)),
    Tier.SUCCESS: ((0, 72, 0.07), (0.1, 79, 0.12)),
    Tier.MIXED: ((0, 69, 0.07), (0.13, 71, 0.07), (0.26, 68, 0.11)),
    Tier.DISASTER: ((0, 43, 0.07), (0, 58, 0.09), (0.17, 57, 0.09), (0.34, 51, 0.18)),
    MilestoneKind.BEATEN: ((0, 67, 0.05), (0.1, 67, 0.05), (0.2, 72, 0.2), (0.2, 76, 0.2), (0.2, 79, 0.2)),
    MilestoneKind.OUT: ((0, 48, 0.25), (0, 51, 0.25), (0, 60, 0.2)),
    MilestoneKind.SHOWDOWN: (
        *((0, 45, 0.09), (0, 57, 0.09), (0.2, 48, 0.09), (0.2, 60, 0.09)),
        *((0.42, 39, 0.21), (0.42, 51, 0.21), (0.42, 57, 0.2), (0.42, 66, 0.16)),
    ),
    MilestoneKind.SHOWDOWN_WON: (
        *((0, 57, 0.08), (0.12, 61, 0.08), (0.24, 64, 0.08)),
        *((0.38, 57, 0.22), (0.38, 69, 0.22), (0.38, 73, 0.22), (0.38, 76, 0.22)),
    ),
}


def _note(pitch: int, decay: float) -> list[float]:
    hertz, count = 440 * 2 ** ((pitch - 69) / 12), round(decay * 5 * RATE)
    tones = [
        accumulate(
            repeat(complex_exp(complex(-multiple / decay, tau * hertz * multiple) / RATE), count),
            mul,
            initial=complex(level),
        )
        for multiple, level in _OVERTONES
    ]
    levels = [(a + b + c).imag for a, b, c in zip(*tones, strict=True)]
    levels[:_ATTACK] = [level * n / _ATTACK for n, level in enumerate(levels[:_ATTACK])]
    return levels


@cache
def chime(phrases: tuple[Phrase, ...]) -> bytes:
    """Signed 16-bit stereo."""
    mix: list[float] = []
    for place, phrase in enumerate(phrases):
        for time, pitch, decay in _NOTES[phrase]:
            note, start = _note(pitch, decay), round((time + place * _PAUSE_BETWEEN) * RATE)
            end = start + len(note)
            mix += [0.0] * (end - len(mix))
            mix[start:end] = [old + new for old, new in zip(mix[start:end], note, strict=True)]
    mono = array("h", [int(tanh(level) * LOUDEST * 32767) for level in mix])
    samples = mono * CHANNELS
    for channel in range(CHANNELS):
        samples[channel::CHANNELS] = mono
    return samples.tobytes()
