"""Telling the formats apart by their content, since a paste has no file name."""

import re
from collections.abc import Iterator

from pine_desktop.importing.cells import read_cells
from pine_desktop.importing.copied_rows import copied_rows
from pine_desktop.importing.delimited import cut_into_cells, one_column
from pine_desktop.importing.digit_pairs import with_digits_joined
from pine_desktop.importing.found import Found, Progress
from pine_desktop.importing.json_tables import read_json
from pine_desktop.importing.lists import read_lists
from pine_desktop.importing.markdown import has_pipe_table, read_markdown, read_page, without_block_marks
from pine_desktop.importing.markup import LONGEST_ENTRY
from pine_desktop.importing.readings import Entry, as_rolls, counts_up, is_whole_table
from pine_desktop.importing.rolls import Roll
from pine_desktop.importing.tool_lists import (
    has_roll20_commands,
    indented_lists,
    read_indented_lists,
    read_roll20,
    with_our_calls,
    without_roll20_commands,
)
from pine_desktop.importing.web_page import is_web_page, page_as_markdown, with_html_tables_piped
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import MOST_ROWS
from pine_desktop.rules.values import ROW_LIMIT

MOST_LINES = 3 * MOST_ROWS

_JSON = re.compile(
    r'((?:\s*+(?://|# ).*+)*+)\s*+(?:\{\s*+(?:"[^"\n]*+"\s*+:|\}\s*+$)|\[\s*+(?:\{\s*+"|"|\]\s*+$))'
)
_FRONT_MATTER = re.compile(r"\A\s*+---\n(?=[\w-]+:).{0,10000}?\n---(?:\n|\Z)", re.S)
_YAML_KEY = re.compile(r"^( *)(?:- )?[a-z_$][\w-]*:(?: +(\S)|$)", re.M)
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
    if text.count("\n") - text.count("\n\n") > MOST_LINES:
        raise Refusal(
            f"That has more than {MOST_LINES:,} lines, "
            f"and a campaign holds up to {MOST_ROWS:,} rows. Import a part of it."
        )
    if (longest := max(map(len, text.split("\n")))) > LONGEST_ENTRY:
        raise Refusal(f"One line has {longest:,} characters, and a row holds up to {ROW_LIMIT:,}.")
    return text


def _is_yaml(text: str) -> bool:
    """Whether many lines give a value to a key, and some of those are nested or describe a table."""
    text = text[:20_000]
    keys = _YAML_KEY.findall(text)
    valued = [indent for indent, value in keys if value]
    is_nested = any(valued) or (bool(valued) and len(valued) < len(keys))
    is_nested = is_nested or len(set(_YAML_FIELD.findall(text))) > 1
    return is_nested and len(keys) > 2 and 4 * len(keys) > text.count("\n") - text.count("\n\n")


def _read_text(text: str, name: str, is_sheet: bool) -> Iterator[Found]:
    if has_pipe_table(text):
        return read_markdown(text, name)
    if _is_yaml(text):
        raise Refusal("That looks like YAML, which cannot be imported. Use the JSON of the same tables.")
    if cells := cut_into_cells(text, is_sheet):
        return read_cells(cells, name)
    return read_lists(one_column(text), name, may_have_header=True) if is_sheet else read_lists(text, name)


def find_tables(
    text: str, name: str, is_sheet: bool, progress: Progress
) -> tuple[list[str], Iterator[Found]]:
    """The lines that a person would read in the text, without its format's own notation, and its tables.

    `is_sheet` says that the text comes from a CSV file, whose quotation marks are not its own.
    """
    entries = [Entry(Roll(row.min, row.max), row.text) for row in copied_rows(text)]
    rolls = [entry.roll for entry in entries]
    if len(rolls) > 1 and (counts_up(rolls) or is_whole_table(rolls) or re.search("\t['\"]", text)):
        return [], iter([as_rolls(name, None, entries)])
    text = _NO_CONTENT.sub("", _as_typed(text))
    if start := _JSON.match(text):
        return read_json("\n" * start[1].count("\n") + text[start.end(1) :], name)
    if is_web_page(text):
        text, menus = page_as_markdown(text, progress)
        text = with_digits_joined(_within_limits(_as_typed(text)))
        return [*text.split("\n"), *menus], read_page(text, name)
    text = _FRONT_MATTER.sub("", _within_limits(with_html_tables_piped(text, progress)))
    if has_roll20_commands(text):
        return without_roll20_commands(text).split("\n"), read_roll20(text)
    if lists := indented_lists(text):
        return with_our_calls(text, lists).split("\n"), read_indented_lists(lists)
    text = with_digits_joined(without_block_marks(text))
    return text.split("\n"), _read_text(text, name, is_sheet)
