"""`pine-desktop tables FILE`: what the import preview would show, as JSON."""

import json
from pathlib import Path

from pine_desktop.importing.found import Found
from pine_desktop.importing.tables import read_file
from pine_desktop.rules.tables.table import range_problems


def _described(found: Found) -> list[dict[str, object]]:
    taken, *others = found.readings
    notes = list(taken.notes)
    if others:
        notes.append(f"Reading taken: {taken.label}. Also possible: {'; '.join(r.label for r in others)}")
    return [
        {**table.model_dump(include={"name", "dice", "rows"}), "problems": [*range_problems(table), *notes]}
        for table in taken.tables
    ]


def run(path: Path) -> None:
    # JSON's own escapes keep the output ASCII, which any console or pipe can carry.
    print(json.dumps([table for found in read_file(path) for table in _described(found)], indent=2))
