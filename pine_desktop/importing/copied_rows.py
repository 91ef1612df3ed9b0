"""Rows on the clipboard: text to a spreadsheet, whatever they hold, and unchanged when pasted back."""

import csv
import io
import re
from collections.abc import Iterable
from html import escape
from unicodedata import is_normalized

from pine_desktop.importing.rolls import parse_roll, span_on
from pine_desktop.rules.tables.table import Row, span_text

# A spreadsheet takes these for the start of a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*\s*[=+\-@]")
# What a reader of tables would take for notation, or tidy away.
_NEEDS_QUOTES = re.compile(r"[\"*_`~\\\[<&@#^|ﬀ-ﬄ]|^\s|\s$|\s\s|^$")
_AS_TEXT = r'''style="mso-number-format:'\@';white-space:pre-wrap" sdnum="1033;0;@"'''  # Excel, LibreOffice
_BREAK_IN_CELL = '<br style="mso-data-placement:same-cell">'


def _cell(text: str) -> str:
    text = f"'{text}" if _FORMULA.match(text) else text
    if _NEEDS_QUOTES.search(text) or not text.isprintable() or not is_normalized("NFC", text):
        return '"' + text.replace('"', '""') + '"'
    return text


def as_text(rows: Iterable[Row]) -> str:
    return "\n".join(f"{_cell(span_text(row.min, row.max))}\t{_cell(row.text)}" for row in rows)


def as_html(rows: Iterable[Row]) -> str:
    """Spreadsheets prefer this, which can say that “1/2” is no date."""

    def cell(text: str) -> str:
        return f"<td {_AS_TEXT}>" + escape(text).replace("\n", _BREAK_IN_CELL) + "</td>"

    lines = (f"<tr>{cell(span_text(row.min, row.max))}{cell(row.text)}</tr>" for row in rows)
    return f'<meta charset="utf-8"><table>{"".join(lines)}</table>'


def copied_rows(text: str) -> list[Row]:
    """The rows, if `as_text` would write exactly this; otherwise none."""
    rows = []
    try:
        for span, cell in csv.reader(io.StringIO(text, newline=""), delimiter="\t"):
            if not (roll := parse_roll(span)):
                return []
            written = cell.removeprefix("'") if _FORMULA.match(cell) else cell
            low, high = span_on(roll, ())
            rows.append(Row(min=low, max=high, text=written))
    except (csv.Error, ValueError):  # not two cells to a line, or no legal row
        return []
    return rows if as_text(rows) == text.removesuffix("\n") else []
