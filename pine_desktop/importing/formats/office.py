"""Spreadsheets (.xlsx, .ods) and Word documents (.docx), measured before a library may unpack them."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from datetime import date
from io import BytesIO
from itertools import chain, pairwise
from xml.parsers import expat
from zipfile import ZipFile

import mammoth
from python_calamine import CalamineWorkbook, SheetTypeEnum

from pine_desktop.importing.cells.cell_reader import read_cells
from pine_desktop.importing.formats.detection import read_html
from pine_desktop.importing.grid import DATED, Grid, Progress, doubt_on
from pine_desktop.importing.headings import read_heading
from pine_desktop.importing.lists.list_reader import read_lists
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _

MOST_UNPACKED = 50 * 1024 * 1024
_MOST_CELLS = 2_000_000  # from A1 to the furthest value, summed over the sheets
_MOST_TAGS = 1_000_000  # a quarter of this for Word's, which take a kilobyte each once parsed
_TOO_LARGE = _("That file unpacks to more than can be imported at once. Copy the table and paste it instead.")
_CELL_NAME = re.compile(r"([A-Z]*)(\d*)")
_UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|feuille?|hoja|foglio|planilha|blad|arkusz|лист) ?\d*", re.I)


class _Extent:
    """Follows a workbook's XML. The library would fill memory with every cell, each holding its own text."""

    def __init__(self) -> None:
        self._area = self._values = self._longest = self._length = 0
        self._x = self._y = self._wide = self._tall = self._width = self._height = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, given = tag.rpartition(":")[2], {key.rpartition(":")[2]: x for key, x in attributes.items()}
        if tag in ("sheetData", "table"):
            self._area += self._width * self._height
            self._y = self._width = self._height = 0
        elif tag in ("row", "table-row"):
            self._tall = abs(int(given.get("number-rows-repeated", 1)))
            self._x, self._y = 0, int(given.get("r", 0)) or self._y + self._tall
        elif tag in ("c", "si", "table-cell", "covered-table-cell"):
            letters, digits = _CELL_NAME.findall(given.get("r", "")[:20].upper())[0]
            self._wide, self._length = abs(int(given.get("number-columns-repeated", 1))), 0
            self._x = sum((ord(x) - 64) * 26**n for n, x in enumerate(letters[::-1])) or self._x + self._wide
            self._y = int(digits or self._y)
        if tag in ("v", "is", "f") or given.keys() & {"value-type", "formula", "value", "string-value"}:
            self._width, self._height = max(self._width, self._x), max(self._height, self._y)
            self._values += self._wide * (self._tall or 1)
        # OpenDocument writes a run of spaces as a count.
        self.text(given.get("string-value", ""), abs(int(given.get("c", 0))) if tag == "s" else 0)
        if max(self._area + self._width * self._height, int(given.get("uniqueCount", 0))) > _MOST_CELLS:
            raise Refusal(_TOO_LARGE)

    def text(self, text: str, spaces: int = 0) -> None:
        self._length += len(text) + spaces
        self._longest = max(self._longest, self._length)
        if max(self._values, 1) * self._longest > 4 * MOST_UNPACKED:
            raise Refusal(_TOO_LARGE)


def _measure(archive: ZipFile, is_word: bool, progress: Progress) -> None:
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
        raise Refusal(_TOO_LARGE)
    extent, tags = _Extent(), 0
    for part in archive.infolist():
        with archive.open(part) as file:
            data = file.read(part.file_size + 1)  # which fails if the part is larger than it says
        tags += data.count(b"<") - data.count(b"</") if data.lstrip(b"\xef\xbb\xbf")[:1] == b"<" else 0
        if b"<!ENTITY" in data or tags * (4 if is_word else 1) > _MOST_TAGS:
            raise Refusal(_TOO_LARGE)
        if not is_word and re.search(rb"[<:](?:sheetData|sst|table-row)\b", data):
            parser = expat.ParserCreate()
            parser.StartElementHandler, parser.CharacterDataHandler = extent.start, extent.text
            for at in range(0, len(data), 100_000):
                progress(0)
                parser.Parse(data[at : at + 100_000])


def _cell_text(value: object, above: object) -> str:
    """A spreadsheet turns “3-4” into a day of this year, and “5-40” into the first of a month."""
    if not isinstance(value, date):
        return f"{value:.12g}" if isinstance(value, float) else str(value)
    if value.day == 1 and (isinstance(above, date | float) or value.month == 1 or value.year < 2000):
        return f"{value.month}-{value.year % 100 or 100}"
    return "{}-{}".format(*sorted((value.day, value.month))) if value.year >= 2000 else str(value)


def _sheet_grids(title: str, values: Sequence[Sequence[object]], name: str) -> Iterator[Grid]:
    rows = [list(map(_cell_text, row, above)) for above, row in pairwise([[""] * len(values[0]), *values])]
    pairs = zip(chain(*values), chain(*rows), strict=True)
    dated = {text for value, text in pairs if isinstance(value, date)}
    title = "" if _UNNAMED_SHEET.fullmatch(title) else title
    lines = (" ".join(row[0].split()) for row in rows)
    listed = read_lists("\n".join(lines), title or name, is_sheet=True) if len(rows[0]) == 1 else None
    for grid in listed or read_cells(rows, name, read_heading([title], "")):
        yield grid.doubting(*doubt_on(DATED, [cell for cell in chain(*grid.cells) if cell in dated]))


def read_office(data: bytes, name: str, progress: Progress) -> list[Grid]:
    html, sheets = "", {}
    try:
        with ZipFile(BytesIO(data)) as archive:
            parts = archive.namelist()
            is_word = any(part.startswith("word/") for part in parts)
            is_ods = "mimetype" in parts and b"spreadsheet" in archive.open("mimetype").read(100)
            if not (is_word or is_ods or "xl/workbook.xml" in parts):
                raise Refusal(_("That archive is no .xlsx, .ods or .docx file. Copy the table and paste it."))
            _measure(archive, is_word, progress)
        if is_word:
            no_pictures = mammoth.images.img_element(lambda image: {})
            html = mammoth.convert(BytesIO(data), style_map="p.Title => h1", convert_image=no_pictures).value
        else:
            book = CalamineWorkbook.from_filelike(BytesIO(data))
            for title in (x.name for x in book.sheets_metadata if x.typ == SheetTypeEnum.WorkSheet):
                sheets[title] = book.get_sheet_by_name(title, load_merged_cells=False).to_python()
    except (Refusal, CancelledError):
        raise
    except Exception as error:  # the libraries raise many kinds
        raise Refusal(_("That file is damaged. Save it again, or copy the table and paste it.")) from error
    grids = [grid for title, rows in sheets.items() if rows for grid in _sheet_grids(title, rows, name)]
    return read_html(html, name, progress) if is_word else grids
