"""Markdown: pipe tables and grids, named by the headings above them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, takewhile

from pine_desktop.importing import limits
from pine_desktop.importing.cells.cell_reader import read_cells
from pine_desktop.importing.formats.delimited import pipe_cells
from pine_desktop.importing.grid import Grid, Line
from pine_desktop.importing.headings import LONGEST_TITLE, Heading, is_marked, is_title, title_words
from pine_desktop.importing.lists.list_reader import read_lists

_TABLE_RULE = re.compile(r"^[ \t>]*+(?=[^|\n]*+\|)(?=[^-\n]*+-)[-|: \t]++$", re.M)
_HEADING = re.compile("#{1,6} ")
_BARE_TITLE = re.compile(r"(?![-*+] ).{1,61}[^.!]")
_BLOCK_MARKS = re.compile(r"^[ \t]*+(?:(?:>(?![=\d]) ?)++|\^[\w-]++[ \t]*$)", re.M)


def unquoted(text: str) -> str:
    """Without the marks of a quotation, or Obsidian's block ids."""
    return _BLOCK_MARKS.sub("", text)


def has_pipe_table(text: str) -> bool:
    return bool(_TABLE_RULE.search(text))


def _closed_up(lines: list[str]) -> list[str]:
    """Without blank lines inside a table, and with one before each table's header."""
    filled = [at for at, line in enumerate(lines) if line]
    closed: list[str] = []
    for before, at, after in zip([-1, *filled], filled, [*filled[1:], *filled[-1:]], strict=False):
        is_header = after != at and _TABLE_RULE.match(lines[after])
        carries_on = closed and "|" in closed[-1] and "|" in lines[at] and not is_header
        if (at > before + 1 or is_header) and not carries_on:
            closed.append("")
        closed.append(lines[at])
    return closed


def _outline(lines: list[str]) -> Iterator[tuple[str, int, int]]:
    """Each heading, paragraph and table, with the lines it spans."""
    kinds = [x and ("heading" if _HEADING.match(x) else "table" if "|" in x else "paragraph") for x in lines]
    for kind, group in groupby(range(len(lines)), lambda at: (kinds[at], at * (kinds[at] == "heading"))):
        start, end = (places := list(group))[0], places[-1] + 1
        if kind[0] == "table" and places[1:] and (lines[start][0] == "|" or has_pipe_table(lines[start + 1])):
            yield "table", start, end
        elif kind[0]:
            is_heading = kind[0] == "heading" or (end - start == 2 and not lines[end - 1].strip("=-"))
            yield "heading" if is_heading else "paragraph", start, end


def _headed_tables(lines: list[str]) -> Iterator[tuple[int, Heading, int, int]]:
    """Each table's span, with its heading and that heading's line."""
    title, title_at = Heading(""), -1
    previous = ""
    for kind, start, end in _outline(lines):
        line = lines[start]
        if kind == "table":
            yield title_at, title, start, end
        elif len(line) <= LONGEST_TITLE and (kind == "heading" or (end - start == 1 and is_marked(line))):
            dice, words = title_words(line)
            is_subtitle = previous == "heading" and (not words or words.lower().startswith("category:"))
            title, title_at = Heading(title.name if is_subtitle else words, dice), start
        elif previous in ("", "table") and end - start == 1 and _BARE_TITLE.fullmatch(line):
            dice, words = title_words(line)
            title, title_at = Heading(words, dice), start
        previous = kind


def _is_prose(line: str) -> bool:
    return "|" not in line and not is_title(line)


def read_markdown(text: str, name: str) -> Iterator[Grid]:
    lines = _closed_up([line.strip() for line in text.split("\n")])
    limits.ROWS.check(sum("|" in line for line in lines) - 2 * len(_TABLE_RULE.findall(text)))
    tables = list(_headed_tables(lines))
    sharing = Counter(place for place, _, start, _ in tables if any(pipe_cells(lines[start])))
    done = 0
    for place, heading, start, end in tables:
        yield from read_lists("\n".join(lines[done:start]), name, beside_tables=True)
        rows = [cells for line in lines[start:end] if (cells := pipe_cells(line))]
        # Under a heading that they share, tables go by their own headers.
        outer = Heading("") if sharing[place] > 1 else heading
        near = [*lines[max(done, place, start - 8) : start], *takewhile(_is_prose, lines[end : end + 2])]
        outer = outer._replace(prose=" ".join(near))
        yield from read_cells(rows, heading.name or name, outer, headed=any(pipe_cells(lines[start])))
        done = end
    yield from read_lists("\n".join(lines[done:]), name, beside_tables=True)


def read_page(text: str, name: str) -> list[Grid]:
    """A web page holds much else, so its bare lines count only if it has no table or list.

    Bullets with no title are taken for a menu, unless there is nothing else.
    """
    grids = list(read_markdown(text, name)) or list(read_lists(text, name))
    titled = [grid for grid in grids if grid.number_columns or grid.heading.name or Line.HEADER in grid.lines]
    return titled or grids
