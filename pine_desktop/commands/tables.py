"""`pine-desktop tables FILE`: what the import preview would show, as JSON."""

import json
from pathlib import Path

from pine_desktop.importing.build import Found
from pine_desktop.importing.tables import read_file
from pine_desktop.rules.tables.table import range_problems


def _described(found: Found) -> list[dict[str, object]]:
    described = []
    for table, doubts in found.tables:
        problems = [] if found.grid.is_partial else range_problems(table)
        judged = {"problems": problems, "doubts": [*problems, *doubts], "ticked": found.is_likely}
        described.append(table.model_dump(include={"name", "dice", "rows"}) | judged)
    return described


def run(path: Path, everything: bool = False) -> None:
    tables = [
        each for found in read_file(path) if everything or found.is_likely for each in _described(found)
    ]
    # JSON's own escapes keep the output ASCII, which any console or pipe can carry.
    print(json.dumps(tables, indent=2))
