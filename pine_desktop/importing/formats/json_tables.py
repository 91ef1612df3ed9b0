"""Tables in JSON, at any depth: Foundry's, Datasworn's, Mythic's lists, and objects keyed by roll."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pine_desktop.importing.grid import Column, Grid, Line, doubt_on, filled
from pine_desktop.importing.headings import Heading
from pine_desktop.importing.lists.plain_lists import list_grid
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.rolls import parse_dice, parse_roll
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _

_Record = dict[str, Any]

_DAMAGED = _("That JSON is damaged at line {line}, column {column}. Export it again.")
_TEXTS = ("name", "text", "text2", "text3", "result", "summary", "description")
_ROWS = ("rows", "options", "table")  # of a Datasworn oracle, a truth, and an option’s own table
_PARTIAL = ("features", "dangers")  # of a Datasworn theme or domain, which share one d100


def _parsed(text: str) -> object:
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data" or not text.startswith("{", error.pos):
                raise
        # Foundry's older compendium packs hold one table on each line.
        return [json.loads(line) for line in text.split("\n") if line.strip()]
    except json.JSONDecodeError as error:
        raise Refusal(_DAMAGED.format(line=error.lineno, column=error.colno)) from None
    except (RecursionError, ValueError):
        raise Refusal(_("That JSON is nested too deeply, or has numbers too long, to be a table.")) from None


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return plain_text(str(value)) if isinstance(value, str | int | float) else ""


def _roll(row: _Record) -> str:
    ends = row.get("range") or row.get("roll") or row
    ends = [ends.get("min"), ends.get("max")] if isinstance(ends, dict) else ends
    return "–".join(dict.fromkeys(filter(None, map(_text, ends if isinstance(ends, list) else [ends]))))


def _ranged(name: str, dice: object, items: list[object]) -> Iterator[Grid]:
    """Rows with ranges, or failing those with weights. A row with no range cannot come up."""
    rows: list[_Record] = [item if isinstance(item, dict) else {"text": item} for item in items]
    rolls = list(map(_roll, rows))
    is_ranged = any(rolls)
    numbers = rolls if is_ranged else [_text(row.get("weight", 1)) for row in rows]
    texts = [dict.fromkeys(filled([_text(row[key]) for key in _TEXTS if key in row])) for row in rows]
    lines = [(Line.ROW if n else Line.LEFT_OUT, [n, *own]) for n, own in zip(numbers, texts, strict=True)]
    if is_ranged or any(texts):
        formula = parse_dice(dice) if isinstance(dice, str) else None
        grid = Grid.of(lines, [Column.ROLL if is_ranged else Column.WEIGHT], name, Heading("", formula))
        unknown = [str(dice)] if dice and not formula else []
        doubts = doubt_on(_("Check the dice: {examples} cannot be rolled"), unknown)
        yield replace(grid, is_exact=True, doubts=doubts)


def _word_lists(record: _Record, name: str) -> Iterator[Grid]:
    """Mythic GME Adventures has `entries` and `entries2`. A record of nothing but lists is read likewise."""
    lists = {k: v for k, v in record.items() if isinstance(v, list) and v and {*map(type, v)} <= {str, int}}
    entries = {key: texts for key, texts in lists.items() if key.startswith("entries")}
    is_only_lists = record.keys() <= {*lists, "name", "id", "title", "description"}
    lists = entries or (lists if is_only_lists and any(texts[1:] for texts in lists.values()) else {})
    for number, (key, texts) in enumerate(lists.items(), 1):
        if entries or record.keys() & {"name", "title"}:
            key = f"{name} {number if entries else key}" if len(lists) > 1 else name
        yield replace(list_grid([(Line.ROW, [_text(text)]) for text in texts], key), is_exact=True)


def _own_grids(record: _Record, name: str, is_datasworn: bool) -> Iterator[Grid]:
    dice = record.get("dice") or record.get("formula")
    for key, rows in record.items():
        if isinstance(rows, list) and any(isinstance(row, dict) for row in rows):
            is_ranged = any(isinstance(row, dict) and _roll(row) for row in rows)
            if key in _PARTIAL and is_ranged:
                partial = _ranged(f"{name}: {key.title()}", "d100", rows)
                yield from (replace(grid, is_partial=True) for grid in partial)
            elif key == "results" or (is_ranged and (key in _ROWS or not is_datasworn)):
                yield from _ranged(name, dice, rows)
    keyed = {key: value for key, value in record.items() if parse_roll(key)}
    if len(keyed) > 1 and not is_datasworn:
        items = [(x if isinstance(x, dict) else {"text": x}) | {"range": key} for key, x in keyed.items()]
        yield from _ranged(name, dice, list(items))
    elif not is_datasworn:
        yield from _word_lists(record, name)


def read_json(text: str, name: str) -> Iterator[Grid]:
    document = _parsed(text)
    if isinstance(document, list):
        document = {"entries": document}
    found: list[tuple[Grid, str]] = []  # each with the name of the collection that holds it
    waiting: list[tuple[object, str, str, bool]] = [(document, name, "", False)]
    while waiting:
        value, name, collection, is_datasworn = waiting.pop()
        children = [(name, item) for item in value] if isinstance(value, list) else []
        if isinstance(value, dict):
            is_datasworn = is_datasworn or "datasworn_version" in value or {"_id", "type"} <= value.keys()
            own_name = _text(value.get("name") or value.get("title"))
            found += [(grid, collection) for grid in _own_grids(value, own_name or name, is_datasworn)]
            name, collection = own_name or name, own_name or collection
            # Datasworn's keys are ids. Elsewhere, the key of a table that has no name is its name.
            keys = (key for key, x in value.items() if key not in ("rows", "results") or isinstance(x, dict))
            children = [(name if is_datasworn or own_name else key, value[key]) for key in keys]
        nested = ((key, child) for key, child in reversed(children) if isinstance(child, dict | list))
        waiting += [(child, key, collection, is_datasworn) for key, child in nested]
    if not found:
        raise Refusal(_("That JSON holds no Foundry RollTable, Datasworn oracle or other rows to roll on."))
    uses = Counter(grid.name for grid, _unused in found)  # a package has dozens of tables called “Peril”
    for grid, collection in found:
        is_shared = uses[grid.name] > 1 and collection not in ("", grid.name)
        yield replace(grid, name=f"{collection}: {grid.name}") if is_shared else grid
