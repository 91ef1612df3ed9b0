"""Random tables from a file or a paste, in whichever format they come."""

from pathlib import Path

import chardet

from pine_desktop.importing.final_check import checked
from pine_desktop.importing.formats import find_tables
from pine_desktop.importing.found import Found, Progress, check_row_count
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import storable

MOST_BYTES = 20 * 1024 * 1024

# What spreadsheets and editors write. With every encoding to choose from, short files are misjudged.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman", "koi8-r"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("cp932", "euc-jp", "gb18030", "big5", "cp949"),
)
_OTHER_FILES = {
    (b"%PDF",): "That is a PDF. Open it, copy the table and paste it instead.",
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf"): (
        "That is a spreadsheet, document or archive. Save it as CSV or text, or copy and paste the table."
    ),
}


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(f"That is larger than {MOST_BYTES >> 20} MB, the most that can be imported at once.")


def _read(text: str, name: str, is_sheet: bool, progress: Progress) -> list[Found]:
    if "\0" in text:
        raise Refusal(
            "That is not plain text. Save it as CSV or text in UTF-8, or copy the table and paste it."
        )
    lines, finds = find_tables(storable(text), name, is_sheet, lambda done: progress(done / 2))
    tables = []
    rows = 0
    for found in finds:
        tables.append(found)
        rows += sum(len(table.rows) for table in found.taken.tables)
        check_row_count(rows)
        progress(0.5 + 0.4 * min(1, rows / max(1, len(lines))))
    if not tables:
        raise Refusal("No table was found there. A table needs at least two rows, each on its own line.")
    return checked(lines, tables)


def read_file(path: Path, progress: Progress = lambda done: None) -> list[Found]:
    """Raises Refusal when there is no table or a limit is passed, and OSError when it cannot be read."""
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    _check_size(len(data))
    for signature, advice in _OTHER_FILES.items():
        if data.startswith(signature):
            raise Refusal(advice)
    encoding = chardet.detect(data, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS)["encoding"]
    text = data.decode(encoding or "utf-8", "replace")
    return _read(text, path.stem, path.suffix.lower() in (".csv", ".tsv"), progress)


def read_text(text: str, name: str = "Pasted table", progress: Progress = lambda done: None) -> list[Found]:
    """Raises Refusal when there is no table or a limit is passed."""
    _check_size(len(text))
    return _read(text, name, False, progress)
