"""Making a campaign from whatever is still legible in a damaged file."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar

from pydantic import ValidationError

from pine_desktop.rules.character import Character
from pine_desktop.rules.clock import Clock
from pine_desktop.rules.entries import Entry, ProseEntry
from pine_desktop.rules.game import Game, table_key
from pine_desktop.rules.state import CastMember, State
from pine_desktop.rules.table import Table
from pine_desktop.rules.values import PROSE_LIMIT, Value, storable
from pine_desktop.storage.campaign_file import last_roll_fits
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_format import MEGABYTE, as_utf8
from pine_desktop.storage.journal import Journal, entry_adapter, line_of
from pine_desktop.storage.json_reader import extent

T = TypeVar("T")
V = TypeVar("V", bound=Value)
Fields = dict[str, Any]

_OBJECT_OPENS = re.compile(rb'\{\s*+"(?!format")')
_ENTRY_OPENS = b'{"id":'
_TEXT = rb'"%b"\s*+:\s*+"((?:[^"\\\n\0]++|\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])*+)'
_MOST_FAILURES = 5_000
_MOST_OTHER_OBJECTS = 30_000
_MOST_FIELDS = 100
# How an object is known for what it is, wherever it turns up.
_SIGNS = {
    "state": {"next_id", "game"},
    "game": {"abilities", "nemeses"},
    "tables": {"name", "rows"},
    "party": {"id", "name", "dice"},
    "clocks": {"id", "kind", "size", "filled"},
    "cast": {"id", "kind", "name"},
    "entries": {"kind"},
}
_LISTS = ("party", "clocks", "cast")


def salvage(data: bytes, spare: State) -> Document | None:
    """`spare` stands in for the parts of the state that are lost. None if nothing is legible."""
    data = as_utf8(data)
    found: dict[str, list[Fields]] = defaultdict(list)
    lines: list[bytes] = []
    last_id = session = scene = others = 0
    for fields in _objects(data):
        kind = next((kind for kind, signs in _SIGNS.items() if signs <= fields.keys()), "")
        entries = _entries(fields) if kind == "entries" else []
        if not entries:
            found[kind] += [fields] if kind in _SIGNS else []
            if (others := others + 1) > _MOST_OTHER_OBJECTS:
                break
        for entry in entries:
            last_id = max(entry.id, last_id + 1)
            lines.append(line_of(entry.model_copy(update={"id": last_id})))
            if entry.kind == "session":
                session, scene = entry.number, 0
            elif entry.kind == "scene":
                session, scene = entry.session, entry.number
    draft = _text_of(b"draft", data)
    if not (lines or draft or any(found[kind] for kind in ("state", *_LISTS))):
        return None
    journal = Journal.of_lines(lines)
    guessed = {"title": _text_of(b"title", data[:MEGABYTE].partition(b'"session"')[0]) or spare.title}
    whole = found["state"][0] if found["state"] else {**guessed, "session": session, "scene": scene}
    return Document(_state(whole, found, spare, journal), journal, draft)


def _objects(data: bytes) -> Iterator[Fields]:
    """Every whole object, looking inside those that are broken."""
    position = failures = 0
    allowance = 6 * len(data) + 20 * MEGABYTE  # of bytes to scan, so that no file takes long
    while failures < _MOST_FAILURES and allowance > 0 and (opens := _OBJECT_OPENS.search(data, position)):
        start = opens.start()
        is_a_line = data.startswith(_ENTRY_OPENS, start)
        stop = (is_a_line and data.find(b"\n", start, start + 2 * MEGABYTE) + 1) or len(data)
        end, given_up = extent(data, start, stop)
        allowance -= end - start
        try:
            fields = None if given_up else json.loads(data[start:end].decode(errors="replace"), strict=False)
        except ValueError:
            fields = None
        if fields is None or "state" in fields:
            position, failures = start + 1, failures + 1
            if is_a_line and b'"kind":"prose"' in data[start : start + 50]:
                yield {"kind": "prose", "text": _text_of(b"text", data[start:stop])}
        else:
            position = end
            yield fields


def _text_of(name: bytes, data: bytes) -> str:
    """The first text of that name, as far as it goes."""
    found = re.search(_TEXT % name, data)
    return storable(json.loads(f'"{found[1].decode(errors="replace")}"', strict=False)) if found else ""


def _entries(fields: Fields) -> list[Entry]:
    entry = _mended(entry_adapter().validate_python, fields)
    if entry and (entry.kind != "prose" or entry.text):
        return [entry]
    # Whatever else is wrong with it, its words are kept.
    text = fields.get("text") or fields.get("question")
    text = text if isinstance(text, str) else ""
    return [ProseEntry(text=text[start : start + PROSE_LIMIT]) for start in range(0, len(text), PROSE_LIMIT)]


def _mended(validate: Callable[[Fields], T], fields: object, *suspects: str) -> T | None:
    """Drops the fields that are refused, and when the whole is refused, the suspects in turn."""
    if not isinstance(fields, dict) or len(fields) > _MOST_FIELDS:
        return None
    while True:
        try:
            return validate(fields)
        except ValidationError as error:
            path = error.errors(include_url=False, include_input=False)[0]["loc"]
            culprit = next((name for name in (path[:2] or suspects) if name in fields), None)
        if culprit is None:
            return None
        fields = {name: value for name, value in fields.items() if name != culprit}


def _character(fields: object) -> Character | None:
    for suspect in ("dice", "stress", "damage"):
        if character := _mended(Character.model_validate, fields, suspect):
            return character
    return _mended(Character.model_validate, fields, "dice", "stress", "damage")


def _listed(fields: Fields, name: str) -> list[Any]:
    return fields[name][:_MOST_FAILURES] if isinstance(fields.get(name), list) else []


def _tried(value: V, **changes: object) -> V:
    with suppress(ValidationError):
        return value.replace(**changes)
    return value


def _game(fields: object, loose_tables: list[Fields], spare: Game) -> Game:
    if game := _mended(Game.model_validate, fields):
        return game
    fields = fields if isinstance(fields, dict) else {}
    tables = (_mended(Table.model_validate, table) for table in _listed(fields, "tables") + loose_tables)
    merged = spare.tables_by_key() | {table_key(table.name): table for table in tables if table}
    game = _tried(spare, tables=tuple(merged.values()))
    for name in Game.model_fields.keys() & fields.keys() - {"tables"}:
        game = _tried(game, **{name: fields[name]})
    return game


def _state(whole: Fields, found: dict[str, list[Fields]], spare: State, journal: Journal) -> State:
    game = _game(whole.get("game") or next(iter(found["game"]), None), found["tables"], spare.game)
    party, clocks, cast = (_listed(whole, name) or found[name] for name in _LISTS)
    lists: dict[str, list[Any]] = {
        "party": list(filter(None, map(_character, party))),
        "clocks": list(filter(None, (_mended(Clock.model_validate, each, "filled") for each in clocks))),
        "cast": list(filter(None, (_mended(CastMember.model_validate, each) for each in cast))),
    }
    if not found["state"]:
        for name, items in lists.items():
            ids = {item.id for item in items}
            items += [item for item in getattr(spare, name) if item.id not in ids]
    nemeses = {nemesis.id for nemesis in game.nemeses}
    lists["party"] = [who if who.nemesis in nemeses else who.replace(nemesis=None) for who in lists["party"]]

    # One id is left free after the last entry, as the last roll may need it.
    fresh = count(2 + max([journal.highest_id, *(item.id for items in lists.values() for item in items)]))
    seen: set[int] = set()
    for items in lists.values():
        for index, item in enumerate(items):
            items[index] = item.replace(id=next(fresh)) if item.id in seen else item
            seen.add(item.id)
    state = State.model_validate({"title": spare.title, "game": game, "next_id": next(fresh), **lists})
    for name in State.model_fields.keys() & whole.keys() - {"game", "next_id", *_LISTS}:
        state = _tried(state, **{name: whole[name]})
    is_recorded = state.last_roll and journal.index_of(state.last_roll.entry) is not None
    return state if is_recorded and last_roll_fits(state, journal) else state.replace(last_roll=None)
