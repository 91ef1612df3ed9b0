"""What screen and page both need in order to lay out text."""

import re
import unicodedata

from PySide6.QtGui import QTextCharFormat, QTextLayout

_ISOLATED = re.compile("\u2068[^\u2068\u2069]*\u2069")


def is_right_to_left(text: str) -> bool:
    """By its first letter that is not in an isolated name."""
    directions = map(unicodedata.bidirectional, _ISOLATED.sub("", text))
    return next((way for way in directions if way in ("L", "R", "AL")), "L") != "L"


def format_range(text: str, start: int, end: int, look: QTextCharFormat) -> QTextLayout.FormatRange:
    def units(part: str) -> int:  # Qt counts an emoji as two
        return len(part.encode("utf-16-le")) // 2

    run = QTextLayout.FormatRange()
    run.start, run.length, run.format = units(text[:start]), units(text[start:end]), look
    return run
