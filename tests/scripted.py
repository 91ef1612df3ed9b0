"""Dice that fall as a test says."""

import random
from collections import deque
from collections.abc import Iterable

from pine_desktop.rules.dice.throws import Roller


class ScriptedRoller(Roller):
    """Gives the queued faces in order, then seeded ones."""

    def __init__(self, faces: Iterable[int] = (), seed: int = 0) -> None:
        super().__init__(random.Random(seed))
        self.queued = deque(faces)

    def face(self, sides: int) -> int:
        return self.queued.popleft() if self.queued else super().face(sides)
