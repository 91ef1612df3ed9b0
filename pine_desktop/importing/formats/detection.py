"""Telling the formats apart by their content, since a paste has no file name."""

import re
from collections.abc import Iterable

from pine_desktop.importing import limits
from pine_desktop.importing.cells.cell_reader import read_cells
from pine_desktop.importing.copied_rows import copied_rows
from pine_desktop.importing.formats.delimited import cut_into_cells, one_column
from pine_desktop.importing.formats.json_tables import read_json
from pine_desktop.importing.formats.markdown import has_pipe_table, read_markdown, read_page, unquoted
from pine_desktop.importing.formats.tool_lists import read_indented_lists, read_roll20
from pine_desktop.importing.formats.web_page import is_web_page, page_as_markdown, with_html_tables_piped
from pine_desktop.importing.grid import Grid, Progress
from pine_desktop.importing.lists.digit_pairs import with_digits_joined
from pine_desktop.importing.lists.list_reader import read_lists
from pine_desktop.importing.numbering import counts_up, is_whole_table
from pine_desktop.importing.rolls import Roll
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _

NO_YAML = _("That looks like YAML, which cannot be imported. Use the JSON of the same tables.")

_JSON = re.compile(
    r'((?:\s*+(?://|# ).*+)*+)\s*+(?:\{\s*+(?:"[^"\n]*+"\s*+:|\}\s*+$)|\[\s*+(?:\{\s*+"|"|\]\s*+$))'
)
_FRONT_MATTER = re.compile(r"\A\s*+---\n(?=[\w-]+:).{0,10000}?\n---(?:\n|\Z)", re.S)
_YAML_KEY = re.compile(r"^( *)(?:- )?[a-z_$][\w-]*:(?: +(\S)|$)", re.M)
_YAML_NESTING = re.compile(r"^( ++)(?:- )?[^\s:-][^:\n]*+:\n\1 +\S", re.M)
_YAML_LINE = re.compile(r" *(?:$|#|---|- |[^:]+:(?: |$))")
_YAML_FIELD = re.compile(r"^(_?id|name|title|type|dice|formula): ", re.M)
_NO_CONTENT = re.compile(r'\A"?sep=."?$|^```[\w-]*$|^\+[-=+]+\+$|\x1b\[[\d;]*m', re.M)
_LINE_ENDS = ("\r\n", "\r", "\v", "\x85", "\u2028", "\u2029")
_TYPESETTING = {
    **dict.fromkeys("\ufeff\u200b\u2060\u200e\u200f\x1a", ""),
    **dict.fromkeys(("\u00ad\n", "\u00ad", "\ufffe", "\x02"), ""),  # a word's break at the end of a line
    "\f": "\n\f\n",
    **dict.fromkeys("\u00a0\u2007\u2009\u202f", " "),
    **{"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"},
}


def _as_typed(text: str) -> str:
    """Without what word processors and PDFs add unseen."""
    for old, new in {**dict.fromkeys(_LINE_ENDS, "\n"), **_TYPESETTING}.items():
        text = text.replace(old, new)
    return text


def _within_limits(text: str) -> str:
    """The text with each run of blank lines as one, unless it is too long to hold tables that fit."""
    text = re.sub(r"\n(?:[ \t]*+\n)++", "\n\n", text)
    limits.LINES.check(text.count("\n") - text.count("\n\n"))
    limits.ENTRY.check(max(map(len, text.split("\n"))))
    return text


def _is_yaml(text: str) -> bool:
    """Whether many lines give a value to a key, and some of those are nested or describe a table."""
    text = text[:20_000]
    if len(_YAML_NESTING.findall(text)) > 1 and all(map(_YAML_LINE.match, text.split("\n")[:-1])):
        return bool(re.search(r"^[^\s#-][^:\n]*:$", text, re.M))
    keys = _YAML_KEY.findall(text)
    valued = [indent for indent, value in keys if value]
    is_nested = any(valued) or (bool(valued) and len(valued) < len(keys))
    is_nested = is_nested or len(set(_YAML_FIELD.findall(text))) > 1
    return is_nested and len(keys) > 2 and 4 * len(keys) > text.count("\n") - text.count("\n\n")


def read_html(html: str, name: str, progress: Progress) -> list[Grid]:
    return read_page(with_digits_joined(_within_limits(_as_typed(page_as_markdown(html, progress)))), name)


def grids_in(text: str, name: str, is_sheet: bool, progress: Progress) -> Iterable[Grid]:
    """`is_sheet` says that the text comes from a CSV file, whose quotation marks are not its own."""
    rows = copied_rows(text)
    rolls = [Roll(row.min, row.max) for row in rows]
    if len(rolls) > 1 and (counts_up(rolls) or is_whole_table(rolls) or re.search("\t['\"]", text)):
        return [Grid.of_rows(rows, name)]
    text = _NO_CONTENT.sub("", _as_typed(text))
    if start := _JSON.match(text):
        return read_json("\n" * start[1].count("\n") + text[start.end(1) :], name)
    if is_web_page(text):
        return read_html(text, name, progress)
    text = _FRONT_MATTER.sub("", _within_limits(with_html_tables_piped(text, progress)))
    if grids := read_roll20(text) or list(read_indented_lists(text)):
        return grids
    text = with_digits_joined(unquoted(text))
    if has_pipe_table(text):
        return read_markdown(text, name)
    if _is_yaml(text):
        raise Refusal(NO_YAML)
    if cells := cut_into_cells(text, is_sheet):
        return read_cells(cells, name)
    return read_lists(one_column(text) if is_sheet else text, name, is_sheet=is_sheet)
