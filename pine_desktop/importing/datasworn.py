"""Datasworn oracles, 0.0.10 and 0.1.0."""

from pine_desktop.importing.found import Found, check_row_count
from pine_desktop.importing.json_rows import Record, ranged_table, roll_between, text_in
from pine_desktop.importing.rolls import Roll


def is_oracle(record: Record) -> bool:
    # A table embedded in a move or a truth has dice and rows, but not always the type.
    return isinstance(record.get("rows"), list) and (
        record.get("type") == "oracle_rollable" or "dice" in record
    )


def _roll(row: Record) -> Roll | None:
    ends = row["roll"] if isinstance(row.get("roll"), dict) else row
    return roll_between(ends.get("min"), ends.get("max"))


def read_oracle(record: Record, fallback: str) -> Found | None:
    check_row_count(len(record["rows"]))
    rows = [
        (_roll(row), text_in(row, "text", "text2", "text3", "description"))
        for row in record["rows"]
        if isinstance(row, dict)
    ]
    return ranged_table(text_in(record, "name") or fallback, record.get("dice"), rows)
