"""Foundry RollTable JSON, from before v10 to v13."""

from pine_desktop.importing.found import Found, check_row_count
from pine_desktop.importing.json_rows import Record, ranged_table, roll_between, text_in, whole_number
from pine_desktop.importing.readings import weighted
from pine_desktop.importing.rolls import Roll


def is_roll_table(record: Record) -> bool:
    results = record.get("results")
    return isinstance(results, list) and any(
        isinstance(r, dict) and ("range" in r or "weight" in r or "text" in r) for r in results
    )


def _roll(result: Record) -> Roll | None:
    ends = result.get("range")
    return roll_between(ends[0], ends[-1]) if isinstance(ends, list) and ends else None


def read_roll_table(record: Record, fallback: str) -> Found | None:
    name = text_in(record, "name") or fallback
    results = [result if isinstance(result, dict) else {"text": result} for result in record["results"]]
    check_row_count(len(results))
    rows = [(_roll(result), text_in(result, "name", "text", "result", "description")) for result in results]
    if found := ranged_table(name, record.get("formula"), rows):
        return found
    weights = [whole_number(result.get("weight", 1)) or 0 for result in results]
    reading = weighted(name, weights, [text for _, text in rows])
    return (
        Found((reading.noting("The rows have no ranges, so their weights were used"),)) if reading else None
    )
