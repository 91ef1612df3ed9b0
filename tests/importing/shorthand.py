"""Tables as short strings, so that a test can state a whole result on one line."""

from pine_desktop.importing.grid import Line, filled
from pine_desktop.importing.tables import read_text
from pine_desktop.rules.tables.table import span_text


def brief(table):
    rows = (f"{span_text(r.min, r.max).replace('–', '-')} {r.text}" for r in table.rows)
    return f"{table.name}, {table.dice}: {' / '.join(rows)}"


def built(found):
    return [each for one in found if one.is_likely for each in one.tables]


def taken(text):
    """The tables that start ticked."""
    return [brief(each.table) for each in built(read_text(text, "T"))]


def unticked(text):
    return [each.table.name for one in read_text(text, "T") if not one.is_likely for each in one.tables]


def doubts(text):
    return [doubt for each in built(read_text(text, "T")) for doubt in each.doubts]


def clean(text):
    """The ticked tables, which must have come with no doubt."""
    assert doubts(text) == []
    return taken(text)


def left_out(text):
    grids = [found.grid for found in read_text(text, "T")]
    lines = (pair for grid in grids for pair in zip(grid.lines, grid.cells, strict=True))
    return [" ".join(filled(cells)) for mark, cells in lines if mark is Line.LEFT_OUT]


def piped(*rows):
    return "\n".join(f"|{row}|" for row in (rows[0], "-", *rows[1:])) + "\n"
