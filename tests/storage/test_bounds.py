"""A number typed into a file must not be able to make the app draw ten million of something."""

import pytest
from pydantic import TypeAdapter

from pine_desktop.rules.entries import Entry
from pine_desktop.rules.state import State

# These are checked by a validator, against the other fields.
CHECKED_TOGETHER = {
    "Character.dice",
    "ReadyMade.dice",
    "Character.stress",
    "Character.damage",
    "Character.nemesis",
    "Clock.size",
    "Clock.filled",
    "NemesisRecord.nemesis",
    "ProseEntry.italic",
    "ProseEntry.bold",
    "State.retired",
    "Throw.faces",
}


def is_unbounded(schema):
    if isinstance(schema, list):
        return any(map(is_unbounded, schema))
    if not isinstance(schema, dict) or "enum" in schema or "const" in schema:
        return False
    if schema.get("type") in ("integer", "number"):
        return sum(name.lower().endswith(("minimum", "maximum")) for name in schema) < 2
    return is_unbounded(list(schema.values()))


@pytest.mark.parametrize("stored", [State, Entry], ids=["state", "entries"])
def test_every_stored_number_has_bounds(stored):
    root = TypeAdapter(stored).json_schema()
    models = [root, *root.pop("$defs").values()]
    fields = {
        f"{model['title']}.{name}": field
        for model in models
        for name, field in model.get("properties", {}).items()
    }
    assert sorted({name for name, field in fields.items() if is_unbounded(field)} - CHECKED_TOGETHER) == []
