"""Random tables from a file or a paste, in whichever format they come."""

from pathlib import Path

from pine_desktop.importing.found import Found, Reading, check_row_count
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import storable

__all__ = ["MOST_BYTES", "Found", "Reading", "read_file", "read_text"]

MOST_BYTES = 20 * 1024 * 1024

_OTHER_FILES = {
    (b"%PDF",): "That is a PDF. Open it, copy the table and paste it instead.",
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf"): (
        "That is a spreadsheet, document or archive. Save it as CSV or text, or copy and paste the table."
    ),
}


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(f"That is larger than {MOST_BYTES >> 20} MB, the most that can be imported at once.")


def _read(text: str, name: str, is_sheet: bool) -> list[Found]:
    # The parsers and their libraries load only when something is imported.
    from pine_desktop.importing.formats import find_tables

    if "\0" in text:
        raise Refusal(
            "That is not plain text. Save it as CSV or text in UTF-8, or copy the table and paste it."
        )
    tables = []
    rows = 0
    for found in find_tables(storable(text), name, is_sheet):
        tables.append(found)
        rows += len(found.readings[0].table.rows)
        check_row_count(rows)
    if not tables:
        raise Refusal("No table was found there. A table needs at least two rows, each on its own line.")
    return tables


def read_file(path: Path) -> list[Found]:
    """Raises Refusal when there is no table or a limit is passed, and OSError when it cannot be read."""
    from bs4 import UnicodeDammit

    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    _check_size(len(data))
    for signature, advice in _OTHER_FILES.items():
        if data.startswith(signature):
            raise Refusal(advice)
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup
    return _read(text or "", path.stem, path.suffix.lower() in (".csv", ".tsv"))


def read_text(text: str, name: str = "Pasted table") -> list[Found]:
    """Raises Refusal when there is no table or a limit is passed."""
    _check_size(len(text))
    return _read(text, name, is_sheet=False)
