"""Tables as short strings, so that a test can state a whole result on one line."""

from pine_desktop.importing.tables import read_text


def brief(table):
    rows = (f"{r.min}{f'-{r.max}' * (r.max > r.min)} {r.text}" for r in table.rows)
    return f"{table.name}, {table.dice}: {' / '.join(rows)}"


def taken(text):
    return [brief(found.readings[0].table) for found in read_text(text, "T")]


def clean(text):
    """The tables, which must have come with no doubt and no note."""
    assert [(len(f.readings), f.readings[0].notes) for f in read_text(text, "T")] == [(1, ())] * len(
        taken(text)
    )
    return taken(text)


def notes(text):
    return [note for found in read_text(text, "T") for note in found.readings[0].notes]
