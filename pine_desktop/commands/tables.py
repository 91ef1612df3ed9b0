"""`pine-desktop tables FILE`: what the import preview would show, as JSON."""

import json
from pathlib import Path

from pine_desktop.importing.tables import Found, read_file
from pine_desktop.rules.table import range_problems


def _described(found: Found) -> dict[str, object]:
    taken, *others = found.readings
    problems = [*range_problems(taken.table), *taken.notes]
    if others:
        problems.append(f"Reading taken: {taken.label}. Also possible: {'; '.join(r.label for r in others)}")
    return {**taken.table.model_dump(include={"name", "dice", "rows"}), "problems": problems}


def run(path: Path) -> None:
    # JSON's own escapes keep the output ASCII, which any console or pipe can carry.
    print(json.dumps([_described(found) for found in read_file(path)], indent=2))
