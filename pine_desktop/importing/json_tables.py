"""JSON: finding the tables in a document, at any depth."""

import json
from collections import Counter
from collections.abc import Iterator

from pine_desktop.importing.datasworn import is_oracle, read_oracle
from pine_desktop.importing.found import Found, check_row_count, note_on
from pine_desktop.importing.foundry import is_roll_table, read_roll_table
from pine_desktop.importing.json_rows import Record, text_in
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.readings import listed
from pine_desktop.rules.refusal import Refusal

_TEXT_KEYS = ("name", "text", "text2", "text3", "result", "description")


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
        raise Refusal(
            f"That JSON is damaged at line {error.lineno}, column {error.colno}. Export it again."
        ) from None
    except (RecursionError, ValueError):
        raise Refusal("That JSON is nested too deeply, or has numbers too long, to be a table.") from None


def _word_lists(record: Record) -> dict[str, list[str]]:
    """Mythic GME Adventures has `entries` and `entries2`. A record of nothing but lists is read likewise."""
    lists = {
        key: [str(item) for item in value]
        for key, value in record.items()
        if isinstance(value, list) and value and all(isinstance(item, str | int) for item in value)
    }
    entries = {key: texts for key, texts in lists.items() if key.startswith("entries")}
    is_only_lists = record.keys() <= {*lists, "name", "id", "title", "description"}
    return entries or (lists if is_only_lists and any(texts[1:] for texts in lists.values()) else {})


def _read_word_lists(record: Record, fallback: str) -> Iterator[Found]:
    lists, name = _word_lists(record), text_in(record, "name") or text_in(record, "title")
    for number, (key, texts) in enumerate(lists.items(), 1):
        if name or key.startswith("entries"):
            suffix = number if key.startswith("entries") else key
            key = f"{name or fallback} {suffix}" if len(lists) > 1 else name or fallback
        yield Found((listed(key, None, [plain_text(text) for text in texts]),))


def _rows_of(record: Record) -> list[object]:
    if is_oracle(record) or is_roll_table(record):
        return list(record["rows" if is_oracle(record) else "results"])
    return [text for texts in _word_lists(record).values() for text in texts]


def _texts_of(row: object) -> list[str]:
    values = [row.get(key) for key in _TEXT_KEYS] if isinstance(row, dict) else [row]
    return list(dict.fromkeys(value for value in values if isinstance(value, str)))


def _table_records(document: object) -> Iterator[tuple[Record, str]]:
    """Each table in the order written, with the name of the collection that holds it."""
    waiting = [(document, "")]
    while waiting:
        value, collection = waiting.pop()
        if isinstance(value, dict):
            if is_oracle(value) or is_roll_table(value) or _word_lists(value):
                yield value, collection
                continue
            collection = value["name"] if isinstance(value.get("name"), str) else collection
            value = list(value.values())
        if isinstance(value, list):
            waiting += [
                (part, collection) for part in reversed(value) if part and isinstance(part, dict | list)
            ]


def read_json(text: str, name: str) -> tuple[list[str], Iterator[Found]]:
    """The text of every row, and the tables."""
    document = _parsed(text)
    if isinstance(document, list) and all(isinstance(item, str) for item in document):
        document = {"entries": document}
    records = list(_table_records(document))
    rows = [row for record, _ in records for row in _rows_of(record)]
    check_row_count(len(rows))
    return [text for row in rows for text in _texts_of(row)], _read_records(records, name)


def _read_records(records: list[tuple[Record, str]], name: str) -> Iterator[Found]:
    uses = Counter(text_in(record, "name") for record, _ in records)
    tables: list[Found] = []
    empty = []
    for record, collection in records:
        own_name = text_in(record, "name")
        # A package has dozens of tables called “Feature” or “Peril”.
        if collection and own_name and uses[own_name] > 1:
            record = {**record, "name": f"{collection}: {own_name}"}
        if not is_oracle(record) and not is_roll_table(record):
            tables += _read_word_lists(record, name)
        elif found := (read_oracle if is_oracle(record) else read_roll_table)(record, collection or name):
            tables.append(found)
        else:
            empty.append(own_name or name)
    if not tables:
        raise Refusal(
            "That JSON holds no Foundry RollTable, Datasworn oracle or Mythic list with rows to roll on."
        )
    yield tables[0].noting(*note_on("Tables left out, having no rows to roll on", empty))
    yield from tables[1:]
