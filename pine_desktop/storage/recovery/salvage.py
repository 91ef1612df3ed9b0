"""Making a campaign from whatever is still legible in a damaged file."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, count, repeat
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from pine_desktop.journal.journal import Journal, entry_adapter
from pine_desktop.rules.character import Character
from pine_desktop.rules.entries import Entry, PictureEntry, ProseEntry, SceneEntry, SessionEntry, kinds_of
from pine_desktop.rules.game.game import Game, table_key
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.rules.story.clock import Clock
from pine_desktop.rules.tables.table import Table
from pine_desktop.rules.values import PROSE_LIMIT, Value
from pine_desktop.storage.builtin import default_game_path
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_file import PAGE_KEY, last_roll_fits
from pine_desktop.storage.format.file_format import (
    CAMPAIGN,
    as_utf8,
    check_parsable,
    read_limited,
    version_of,
)
from pine_desktop.storage.format.game_file import read_game
from pine_desktop.storage.format.json_text import MEGABYTE
from pine_desktop.storage.format.migrations import from_version_2
from pine_desktop.storage.format.migrations.fields import Fields
from pine_desktop.storage.io_errors import logging_failure
from pine_desktop.storage.recovery.salvaged_pages import (
    split_at_journal,
    with_pages_placed,
    without_pages_and_pictures,
)

T = TypeVar("T")
V = TypeVar("V", bound=Value)

_OBJECT_OPENS = re.compile(r'\{\s*+"(?!format")')
_STATE_OPENS = re.compile(r'"state"\s*+:\s*+\{(\s*+)')
_ENTRY_OPENS = '{"id":'
_TEXT = r'"%s"\s*+:\s*+"((?:[^"\\\n\0]++|\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])*+)'
_MOST_FAILURES = 5_000
_MOST_OTHER_OBJECTS = 30_000
_MOST_FIELDS = 100
# The fields by which each kind of object is recognised, wherever it is in the file.
_TELLING_FIELDS = {
    "state": {"next_id", "game"},
    "game": {"abilities", "nemeses"},
    "tables": {"name", "rows"},
    "game pages": {"key", "blocks"},
    "game pictures": {"key", "data"},
    "party": {"id", "name", "dice"},
    "clocks": {"id", "kind", "size", "filled"},
    "cast": {"id", "kind", "name"},
    "pages": {"page", "blocks"},
    "journal": {"kind"},
}
_LISTS = ("party", "clocks", "cast")
_decode = json.JSONDecoder(strict=False).raw_decode


def salvage_file(path: Path, spare: Document | None) -> Document | None:
    with logging_failure(f"salvage {path}", Refusal):
        state = spare.state if spare else State(title=path.stem, game=read_game(default_game_path()))
        return salvage(read_limited(path), state)
    return None


def salvage(data: bytes, spare: State) -> Document | None:
    """`spare` stands in for the parts of the state that are lost. None if nothing is legible."""
    data = as_utf8(data)
    check_parsable("The file", data)
    text, pages, pictures = without_pages_and_pictures(data.decode(errors="replace"))
    found: dict[str, list[Fields]] = defaultdict(list)
    others = 0
    around, within = split_at_journal(text)
    for is_around, fields in chain(zip(repeat(True), _objects(around)), zip(repeat(False), _objects(within))):
        kind = next((kind for kind, names in _TELLING_FIELDS.items() if names <= fields.keys()), "")
        if kind == "journal" and is_around and fields["kind"] in kinds_of(ProseEntry, PictureEntry):
            kind = "loose blocks"
        found[kind].append(fields)
        if (kind != "journal" or "id" not in fields) and (others := others + 1) > _MOST_OTHER_OBJECTS:
            break
    legible = next(iter(found["state"]), None) or _legible_state(text)
    file: Fields = {"state": legible, "journal": found["journal"], "draft": _text_of("draft", text)}
    # If the version is lost, assume 1: the migration steps leave a later file unchanged.
    file = CAMPAIGN.migrated(file, version_of(data) or 1)
    journal = _journal(file["journal"])
    for fields in (*found["pages"], *file.get("pages", ())):
        if isinstance(key := fields.get("page"), str) and re.fullmatch(PAGE_KEY, key):
            pages.setdefault(key, ",\n".join(map(json.dumps, _listed(fields, "blocks"))))
    if found["loose blocks"]:
        pages["loose blocks"] = ",\n".join(map(json.dumps, found["loose blocks"]))
    if not (journal or pages or any(found[kind] for kind in ("state", *_LISTS))):
        return None
    state = _state({**_numbers(journal), **file["state"]}, found, spare, journal)
    texts = {key: _page(blocks) for key, blocks in pages.items()}
    return Document(*with_pages_placed(state, journal, texts), pictures)


def _objects(text: str) -> Iterator[Fields]:
    """Yields every JSON object that parses, including those inside a broken one."""
    position = failures = 0
    allowance = 10 * len(text) + 20 * MEGABYTE  # characters that failed parses may read, to bound the time
    while failures < _MOST_FAILURES and allowance > 0 and (opens := _OBJECT_OPENS.search(text, position)):
        start = opens.start()
        line = (
            text[start : text.find("\n", start) + 1 or None] if text.startswith(_ENTRY_OPENS, start) else ""
        )
        try:
            fields, end = _decode(line) if line else _decode(text, start)
        except (ValueError, RecursionError) as error:
            fields, end = None, getattr(error, "pos", len(text))
        # Damage can leave an object whole, but with the journal inside it.
        has_entries = not line and text.find(f"\n{_ENTRY_OPENS}", start, end) >= 0
        if fields is None or has_entries or fields.keys() & {"state", "journal"}:
            position, failures, allowance = start + 1, failures + 1, allowance - max(end, len(line))
            if '"kind":"prose"' in line[:50] and (words := _text_of("text", line)):
                yield {"kind": "prose", "text": words, "is_secret": '"is_secret":true' in line}
        else:
            position, allowance = start + end if line else end, allowance - max(0, len(line) - end)
            yield fields


def _legible_state(text: str) -> Fields:
    """The fields that can be read one by one, known by being indented like the first."""
    fields = {}
    if opens := _STATE_OPENS.search(text):
        for name in (*State.model_fields, "guide_notes"):  # that one is from format version 2
            if found := re.compile(rf'{opens[1]}"{name}"\s*+:\s*+').search(text, opens.start(1)):
                with suppress(ValueError, RecursionError):
                    fields[name] = _decode(text, found.end())[0]
    return fields


def _text_of(name: str, text: str) -> str:
    """The value of the first text field with that name, up to any damage in it."""
    found = re.search(_TEXT % name, text)
    return json.loads(f'"{found[1]}"', strict=False) if found else ""


def _entries(fields: Fields) -> list[Entry]:
    entry = _mended(entry_adapter().validate_python, fields, "italic", "bold")
    # Whatever else is wrong with it, its words are kept.
    text = fields.get("text") or fields.get("question")
    text = text if isinstance(text, str) else ""
    if entry and len(text) <= PROSE_LIMIT:
        return [entry]
    return [
        ProseEntry(text=text[start : start + PROSE_LIMIT], is_secret=bool(fields.get("is_secret")))
        for start in range(0, len(text), PROSE_LIMIT)
    ]


def _journal(listed: list[Fields]) -> Journal:
    entries = [entry for fields in listed for entry in _entries(fields)]
    return Journal.of(_with_own_ids(entries, count(2 + max([0, *(entry.id for entry in entries)])), {0}))


def _page(blocks: str) -> Journal:
    listed = [
        fields
        for fields in _objects(blocks.replace(",\t", ",\n"))
        if fields.get("kind") in kinds_of(ProseEntry, PictureEntry)
    ]
    return _journal(listed)


def _with_own_ids(items: list[Any], fresh: Iterator[int], taken: set[int]) -> Iterator[Any]:
    for item in items:
        yield item.replace(id=next(fresh)) if item.id in taken else item
        taken.add(item.id)


def _numbers(journal: Journal) -> Fields:
    """The session and the scene that the journal has reached."""
    index = journal.last_of(SessionEntry, SceneEntry)
    match None if index is None else journal[index]:
        case SceneEntry(session=session, number=number):
            return {"session": session, "scene": number}
        case SessionEntry(number=number):
            return {"session": number}
    return {}


def _mended(validate: Callable[[Fields], T], fields: object, *suspects: str) -> T | None:
    """Validates, dropping each field that fails. If no one field is at fault, drops `suspects` in turn."""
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


def _game(fields: object, found: dict[str, list[Fields]], spare: Game) -> Game:
    fields = from_version_2.game_step({"game": fields})["game"]  # found by itself, it was not migrated
    if game := _mended(Game.model_validate, fields):
        return game
    fields = fields if isinstance(fields, dict) else {}
    tables = (_mended(Table.model_validate, table) for table in _listed(fields, "tables") + found["tables"])
    merged = spare.tables_by_key() | {table_key(table.name): table for table in tables if table}
    game = _tried(spare, tables=tuple(merged.values()))
    for name in Game.model_fields.keys() & fields.keys() - {"tables"}:
        game = _tried(game, **{name: fields[name]})
    if found["game pages"]:
        pages, bare = {page.key: page for page in game.pages}, game.replace(pages=())
        for page in found["game pages"]:
            pages |= {each.key: each for each in _tried(bare, pages=[page]).pages}
        game = _tried(game, pages=tuple(pages.values()))
    return _tried(game, pictures=found["game pictures"] or game.pictures)


def _state(whole: Fields, found: dict[str, list[Fields]], spare: State, journal: Journal) -> State:
    game = _game(whole.get("game") or next(iter(found["game"]), None), found, spare.game)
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
    taken: set[int] = set()
    lists = {name: list(_with_own_ids(items, fresh, taken)) for name, items in lists.items()}
    state = State.model_validate({"title": spare.title, "game": game, "next_id": next(fresh), **lists})
    if isinstance(next_id := whole.get("next_id"), int):  # other lists have ids below it
        state = _tried(state, next_id=max(next_id, state.next_id))
    for name in State.model_fields:
        if name in whole and name not in ("game", "next_id", *_LISTS):
            state = _tried(state, **{name: whole[name]})
    is_recorded = state.last_roll and journal.index_of(state.last_roll.entry) is not None
    return state if is_recorded and last_roll_fits(state, journal) else state.replace(last_roll=None)
