from functools import partial

from pine_desktop.moves import tables
from pine_desktop.rules.tables.table import listed_table


def imported(w):
    table = listed_table(w.text, [w.text, f"{{{w.table()}}}"])
    return tables.ImportedTable(table, w.table() if w.flag() else "")


def _changed(changes, table):
    return table.replace(**changes)


MOVES = {
    tables.new_table: lambda w: (),
    tables.duplicate_table: lambda w: (w.table(),),
    tables.edit_table: lambda w: (w.table(), partial(_changed, w.among([{"name": w.text}, {"dice": "d8"}]))),
    tables.delete_table: lambda w: (w.table(),),
    tables.import_tables: lambda w: ([imported(w), imported(w)],),
}
