"""Lists in the notation of other tools: Perchance and Solo RPG Toolkit, and Roll20's table commands."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import unescape

from pine_desktop.importing.grid import Column, Grid, Line, Marked
from pine_desktop.importing.lists.plain_lists import list_grid
from pine_desktop.importing.lists.row_starts import BULLET, parse_line
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.numbering import counts_up
from pine_desktop.importing.rolls import split_dice

_COMMENT = re.compile(r"(?:^|\s)//.*|^\s*+\$?\w+ ?= .*|^\$meta$")
_LIST_NAME = re.compile(r"\$?\w[\w -]{0,40}")
_LIST_CALL = re.compile(r"\[(\w[\w -]*)(?:\.\w+)*\]")
_ROLL20_ITEM = re.compile(r"(?im)^ *!import-table-item +--(.+?) +--(.*?)(?: +--(\d{0,6}) *(?:--\S*)?)? *$")


def _indented_lists(text: str) -> dict[str, list[str]]:
    """The lists by name, if the whole text is bare names with indented lines under each."""
    if "\n " not in text and "\n\t" not in text:
        return {}
    lists: dict[str, list[str]] = {}
    lines = [line.expandtabs(2) for line in (_COMMENT.sub("", x).rstrip() for x in text.split("\n")) if line]
    depths = [len(line) - len(line.lstrip()) for line in lines]
    holders: list[tuple[int, str]] = []
    for line, depth, next_depth in zip(map(str.strip, lines), depths, [*depths[1:], 0], strict=False):
        holders = [holder for holder in holders if holder[0] < depth]
        is_name = next_depth > depth and _LIST_NAME.fullmatch(line) and not parse_line(line)
        if BULLET.match(line) or not (holders or (is_name and not split_dice(line)[0])):
            return {}
        if holders and not (is_name and line[0] == "$"):
            lists[holders[-1][1]].append(f"[{line}]" if is_name else line)
        if is_name:
            lists.setdefault(line, [])
            holders.append((depth, line))
    items = [item for each in lists.values() for item in each]
    rolls = [start.roll for item in items if (start := parse_line(item))]
    is_numbered = 2 * len(rolls) > len(items) or counts_up(rolls)
    is_code = all(" " not in name and name.lstrip("$")[0].islower() for name in lists)
    are_wraps = not is_code and (len(items) < 2 * len(lists) or sum(map(len, items)) > 50 * len(items))
    if is_numbered or are_wraps or len(items) < 2 or not all(lists.values()):
        return {}
    # `$output`, the page's title and a list that only points at another are Perchance's own settings.
    pointers = {name for name in ("output", "Output") if _LIST_CALL.fullmatch(" ".join(lists.get(name, ())))}
    pointers |= {"title"} if len(lists.get("title", ())) == 1 else set()
    return {name: items for name, items in lists.items() if name[0] != "$" and name not in pointers}


def read_indented_lists(text: str) -> Iterator[Grid]:
    lists = _indented_lists(text)

    def our_call(call: re.Match[str]) -> str:
        return f"{{{call[1]}}}" if call[1] in lists else call[0]

    for name, items in lists.items():
        lines = [(Line.ROW, [plain_text(_LIST_CALL.sub(our_call, item))]) for item in items]
        yield replace(list_grid(lines, name), is_exact=True)


def read_roll20(text: str) -> list[Grid]:
    tables: dict[str, list[Marked]] = {}
    for name, item, weight in _ROLL20_ITEM.findall(text) if "!import-table-item" in text else ():
        result = plain_text(unescape(re.sub(r"<%%(\d{1,5})%%>", r"&#\1;", item)))
        name = re.sub("[-_]+", " ", name)  # Roll20 allows no spaces there
        tables.setdefault(name, []).append((Line.ROW, [weight or "1", result]))
    return [replace(Grid.of(rows, [Column.WEIGHT], name), is_exact=True) for name, rows in tables.items()]
