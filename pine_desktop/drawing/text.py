"""What screen and page both need in order to lay out text."""

import unicodedata

from PySide6.QtGui import QTextCharFormat, QTextLayout


def is_right_to_left(text: str) -> bool:
    directions = map(unicodedata.bidirectional, text)
    return next((way for way in directions if way in ("L", "R", "AL")), "L") != "L"


def format_range(text: str, start: int, end: int, look: QTextCharFormat) -> QTextLayout.FormatRange:
    def units(part: str) -> int:  # Qt counts an emoji as two
        return len(part.encode("utf-16-le")) // 2

    run = QTextLayout.FormatRange()
    run.start, run.length, run.format = units(text[:start]), units(text[start:end]), look
    return run
