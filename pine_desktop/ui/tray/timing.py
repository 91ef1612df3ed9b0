"""The clock of a throw, and how much detail its frames can afford."""

from time import perf_counter

DURATION = 0.9  # seconds
FADE_IN = 0.1  # dice drop into view over this long, drawn plainly
FRAME_MS = 16
_BUDGET = 0.011  # seconds of drawing a frame; the rest goes on getting it to the screen
_FINE_COST = 3.3  # times that of a plain frame


class ThrowTiming:
    """The first frames show whether this machine can draw these dice finely and keep up."""

    def __init__(self, trays: int = 1) -> None:
        """`trays` is how many are drawing this throw, and share the time."""
        self._budget = _BUDGET / trays
        # Already a frame in, so that the first picture has dice in it.
        self.time = FRAME_MS / 1000
        self._began = perf_counter() - self.time
        self._affordable = False

    @property
    def fine(self) -> bool:
        return self._affordable and self.time > FADE_IN

    def tick(self) -> None:
        self.time = perf_counter() - self._began

    def frame_took(self, seconds: float) -> None:
        if self.time <= FADE_IN:
            self._affordable = seconds * _FINE_COST < self._budget
        elif seconds > self._budget * 1.2:
            self._affordable = False
