"""One change to a text, and which neighbouring changes undo together."""

from bisect import bisect_left
from typing import NamedTuple, Self

_FEW_WORDS = 12  # characters, after which the next word starts a new step
_LONGEST_STEP = 40  # for scripts that have no spaces
_LONGEST_KEY = 8  # an input method or an emoji gives several characters at once; more is a paste


def shared_start(one: str, other: str) -> int:
    if other.startswith(one) or one.startswith(other):
        return min(len(one), len(other))
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect_left(lengths, True, key=lambda length: one[:length] != other[:length])


class Keystroke(NamedTuple):
    start: int
    removed: int
    inserted: str

    @classmethod
    def between(cls, before: str, after: str) -> Self:
        start = shared_start(before, after)
        kept = shared_start(before[start:][::-1], after[start:][::-1])
        return cls(start, len(before) - start - kept, after[start : len(after) - kept])

    def joined_by(self, later: "Keystroke") -> "Keystroke | None":
        """The two as one undo step, or None if the later one starts its own."""
        if later.inserted:
            typed = self.inserted
            carries_on = typed and not later.removed and later.start == self.start + len(typed)
            if not carries_on or len(later.inserted) > _LONGEST_KEY or len(typed) >= _LONGEST_STEP:
                return None
            starts_word = typed[-1].isspace() and not later.inserted.isspace()
            if starts_word and (len(typed) >= _FEW_WORDS or typed.rstrip().endswith((".", "!", "?"))):
                return None
            return self._replace(inserted=typed + later.inserted)
        is_adjacent = later.start in (self.start, self.start - 1)
        if self.inserted or later.removed != 1 or not is_adjacent or self.removed >= _LONGEST_STEP:
            return None
        return Keystroke(later.start, self.removed + 1, "")


OWN_STEP = Keystroke(0, 0, "")  # for typing that joins nothing, such as Enter
