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


def _table_records(document: object) -> Iterator[tuple[Record, str]]:
    """Each table in the order written, with the name of the collection that holds it."""
    waiting = [(document, "")]
    while waiting:
        value, collection = waiting.pop()
        if isinstance(value, dict):
            if is_oracle(value) or is_roll_table(value):
                yield value, collection
                continue
            collection = value["name"] if isinstance(value.get("name"), str) else collection
            value = list(value.values())
        if isinstance(value, list):
            waiting += [
                (part, collection) for part in reversed(value) if part and isinstance(part, dict | list)
            ]


def read_json(text: str, name: str) -> Iterator[Found]:
    document = _parsed(text)
    if isinstance(document, list) and document and all(isinstance(item, str) for item in document):
        check_row_count(len(document))
        yield Found((listed(name, None, [plain_text(item) for item in document]),))
        return
    records = list(_table_records(document))
    check_row_count(sum(len(record["rows" if is_oracle(record) else "results"]) for record, _ in records))
    uses = Counter(text_in(record, "name") for record, _ in records)
    tables, empty = [], []
    for record, collection in records:
        own_name = text_in(record, "name")
        # A package has dozens of tables called “Feature” or “Peril”.
        if collection and own_name and uses[own_name] > 1:
            record = {**record, "name": f"{collection}: {own_name}"}
        if found := (read_oracle if is_oracle(record) else read_roll_table)(record, collection or name):
            tables.append(found)
        else:
            empty.append(own_name or name)
    if not tables:
        raise Refusal("That JSON holds no Foundry RollTable or Datasworn oracle with rows to roll on.")
    yield tables[0].noting(*note_on("Tables left out, having no rows to roll on", empty))
    yield from tables[1:]
