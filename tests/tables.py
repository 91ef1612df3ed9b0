"""Tables and games for tests."""

from pine_desktop.rules.tables.table import Row, Table
from tests.campaigns import default_game


def ranged(dice, *spans, name="Odds"):
    """A table whose rows say their place: "0", "1" and so on."""
    rows = tuple(Row(min=low, max=high, text=str(n)) for n, (low, high) in enumerate(spans))
    return Table(name=name, dice=dice, rows=rows)


def game_with(*tables):
    return default_game().replace(tables=(*default_game().tables, *tables))


def texts(table):
    return [row.text for row in table.rows]
