"""What screen and page both need in order to lay out text."""

import re
import unicodedata

from PySide6.QtGui import QTextCharFormat, QTextLayout

from pine_desktop.text import to_units

_ISOLATED = re.compile("\u2068[^\u2068\u2069]*\u2069")


def is_right_to_left(text: str) -> bool:
    """Whether the text reads from the right, judged by its first letter outside any isolated name."""
    directions = map(unicodedata.bidirectional, _ISOLATED.sub("", text))
    return next((way for way in directions if way in ("L", "R", "AL")), "L") != "L"


def format_range(text: str, start: int, end: int, look: QTextCharFormat) -> QTextLayout.FormatRange:
    run = QTextLayout.FormatRange()
    run.start, run.length, run.format = to_units(text, start), to_units(text[start:], end - start), look
    return run
