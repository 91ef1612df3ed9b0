"""Tables as short strings, so that a test can state a whole result on one line."""

from pine_desktop.importing.tables import read_text
from pine_desktop.rules.tables.table import span_text


def brief(table):
    rows = (f"{span_text(r.min, r.max).replace('–', '-')} {r.text}" for r in table.rows)
    return f"{table.name}, {table.dice}: {' / '.join(rows)}"


def taken(text):
    return [brief(table) for found in read_text(text, "T") for table in found.taken.tables]


def clean(text):
    """The tables, which must have come with no doubt and no note."""
    assert [(len(f.readings), f.readings[0].notes) for f in read_text(text, "T")] == [(1, ())] * len(
        taken(text)
    )
    return taken(text)


def notes(text):
    return [note for found in read_text(text, "T") for note in found.readings[0].notes]
