"""A d66 written as two dice: “1-1”, “1.2”, or a first digit printed once for six rows."""

import re

from pine_desktop.importing.rolls import DASH

_START = re.compile(rf"^([| ]*+)(?:([1-6])(?:{DASH}|[./: ]|, ))?([1-6])(?=[.):]?[ \t,;|]+\S)", re.M)
_D66 = [f"{tens}{units}" for tens in "123456" for units in "123456"]


def with_digits_joined(text: str) -> str:
    """Respells such rolls as 11 to 66, but only where all 36 come in order."""
    starts = list(_START.finditer(text))
    pieces: list[str] = []
    done = 0
    for at, first in enumerate(starts):
        if (first[2], first[3]) != ("1", "1") or len(run := starts[at : at + 36]) < 36:
            continue
        if all(
            start[3] == units and (start[2] == tens or (not start[2] and units != "1"))
            for start, (tens, units) in zip(run, map(tuple, _D66), strict=True)
        ):
            for start, roll in zip(run, _D66, strict=True):
                pieces += [text[done : start.end(1)], roll]
                done = start.end()
    return "".join([*pieces, text[done:]])
