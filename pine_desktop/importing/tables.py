"""Random tables from a file or a paste, in whichever format they come."""

from collections.abc import Iterable
from pathlib import Path

from pine_desktop.importing import limits
from pine_desktop.importing.build import Found, tables_of
from pine_desktop.importing.encoding import decoded
from pine_desktop.importing.formats.detection import NO_YAML, grids_in
from pine_desktop.importing.formats.office import read_office
from pine_desktop.importing.grid import Grid, Progress
from pine_desktop.importing.likelihood import which_are_tables
from pine_desktop.importing.numbering import Built
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import MOST_ROWS, Table
from pine_desktop.rules.values import storable
from pine_desktop.translation import _

_OTHER_FILES = {
    (b"%PDF",): _("That is a PDF. Open it, copy the table and paste it instead."),
    (b"\xd0\xcf\x11\xe0", b"{\\rtf"): (
        _("That is an older or locked document. Save it as .xlsx or .docx, or copy and paste the table.")
    ),
}


def _found(grids: Iterable[Grid], text: str, progress: Progress) -> list[Found]:
    """The likely tables first, and otherwise in the order written."""
    found = []
    rows = 0
    for grid in grids:
        if tables := [built for built in tables_of(grid) if built.table.rows]:
            found.append(Found(grid, tables))
        rows += sum(len(built.table.rows) for built in tables)
        limits.ROWS.check(rows)
        progress(0.5 + 0.4 * rows / MOST_ROWS)
    if not found:
        raise Refusal(_("No table was found there. A table needs at least two rows, each on its own line."))
    likely = which_are_tables([(each.grid, each.tables[0].table) for each in found], text)
    judged = [each._replace(is_likely=is_likely) for each, is_likely in zip(found, likely, strict=True)]
    return sorted(judged, key=lambda each: not each.is_likely)


def _read(text: str, name: str, is_sheet: bool, progress: Progress) -> list[Found]:
    if "\0" in text:
        raise Refusal(_("That is not plain text. Save it as CSV or text, or copy the table and paste it."))
    return _found(grids_in(storable(text), name, is_sheet, lambda done: progress(done / 2)), text, progress)


def read_file(path: Path, progress: Progress = lambda done: None) -> list[Found]:
    """Raises Refusal when there is no table or a limit is passed, and OSError when it cannot be read."""
    with path.open("rb") as file:
        data = file.read(limits.BYTES.most + 1)
    limits.BYTES.check(len(data))
    for signature, advice in _OTHER_FILES.items():
        if data.startswith(signature):
            raise Refusal(advice)
    if path.suffix.lower() in (".yaml", ".yml"):
        raise Refusal(NO_YAML)
    if data.startswith(b"PK\x03\x04"):
        return _found(read_office(data, path.stem, lambda done: progress(done / 2)), "", progress)
    text = decoded(data)
    return _read(text, path.stem, path.suffix.lower() in (".csv", ".tsv"), progress)


def read_text(
    text: str, name: str = _("Pasted table"), progress: Progress = lambda done: None
) -> list[Found]:
    """Raises Refusal when there is no table or a limit is passed."""
    limits.BYTES.check(len(text))
    return _read(text, name, False, progress)


def as_found(table: Table) -> Found:
    """For a table that an unfinished import kept."""
    return Found(Grid.of_rows(table.rows, table.name), [Built(table)])
