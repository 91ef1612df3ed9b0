"""Lists in the notation of other tools: Perchance and Solo RPG Toolkit, and Roll20's table commands."""

import re
from collections.abc import Iterator
from html import unescape

from pine_desktop.importing.found import Found
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.readings import counts_up, listed, weighted
from pine_desktop.importing.rolls import split_dice
from pine_desktop.importing.row_starts import BULLET, parse_line

_COMMENT = re.compile(r"(?:^|\s)//.*|^\s*+\$?\w+ ?= .*")
_LIST_NAME = re.compile(r"\$?\w[\w -]{0,40}")
_LIST_CALL = re.compile(r"\[(\w[\w -]*)(?:\.\w+)*\]")
_ROLL20_ITEM = re.compile(
    r"^ *!import-table-item +--(.+?) +--(.*?)(?: +--(\d{0,6}) *(?:--\S*)?)? *$", re.M | re.I
)
_ROLL20_TABLE = re.compile(r"^ *!import-table +--.*", re.M | re.I)


def indented_lists(text: str) -> dict[str, list[str]]:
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
        if holders:
            lists[holders[-1][1]].append(f"[{line}]" if is_name else line)
        if is_name:
            lists.setdefault(line, [])
            holders.append((depth, line))
    items = [item for each in lists.values() for item in each]
    rolls = [start.roll for item in items if (start := parse_line(item))]
    is_numbered = 2 * len(rolls) > len(items) or counts_up(rolls)
    is_code = all(" " not in name and name[0].islower() for name in lists)
    are_wraps = not is_code and (len(items) < 2 * len(lists) or sum(map(len, items)) > 50 * len(items))
    return {} if is_numbered or are_wraps or len(items) < 2 or not all(lists.values()) else lists


def with_our_calls(text: str, lists: dict[str, list[str]]) -> str:
    return _LIST_CALL.sub(lambda call: f"{{{call[1]}}}" if call[1] in lists else call[0], text)


def read_indented_lists(lists: dict[str, list[str]]) -> Iterator[Found]:
    for name, items in lists.items():
        yield Found((listed(name, None, [plain_text(with_our_calls(item, lists)) for item in items]),))


def has_roll20_commands(text: str) -> bool:
    return "!import-table-item" in text and bool(_ROLL20_ITEM.search(text))


def _roll20_text(text: str) -> str:
    return unescape(re.sub(r"<%%(\d{1,5})%%>", r"&#\1;", text))


def without_roll20_commands(text: str) -> str:
    return _ROLL20_ITEM.sub(lambda item: _roll20_text(item[2]), _ROLL20_TABLE.sub("", text))


def read_roll20(text: str) -> Iterator[Found]:
    tables: dict[str, list[tuple[int, str]]] = {}
    for name, item, weight in _ROLL20_ITEM.findall(text):
        tables.setdefault(name, []).append((int(weight or 1), plain_text(_roll20_text(item))))
    for name, rows in tables.items():
        name = re.sub("[-_]+", " ", name)  # Roll20 allows no spaces there
        weights, texts = zip(*rows, strict=True)
        unweighted = listed(name, None, texts).noting(
            "The weights fit no die, so the rows are equally likely"
        )
        yield Found((weighted(name, weights, texts) or unweighted,))
