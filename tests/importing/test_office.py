"""Spreadsheets and Word documents, made here from the XML that they hold."""

import zipfile

import pytest

from pine_desktop.importing.formats.office import MOST_UNPACKED
from pine_desktop.importing.tables import read_file
from pine_desktop.rules.refusal import Refusal
from tests.importing.shorthand import brief, built

OPEN_XML = "http://schemas.openxmlformats.org"
RELATIONS = f"{OPEN_XML}/officeDocument/2006/relationships"
ODF = " ".join(
    f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"' for x in ("office", "table", "text")
)
SKY = [["d4", "Result"], ["1-3", "Fog"], [4, "Sun"]]


def relations(*targets):
    each = (
        f'<Relationship Id="r{n}" Type="{RELATIONS}/{kind}" Target="{to}"/>'
        for n, (kind, to) in enumerate(targets)
    )
    return f'<Relationships xmlns="{OPEN_XML}/package/2006/relationships">{"".join(each)}</Relationships>'


def xlsx_cell(value):
    if isinstance(value, tuple):  # a date, as days since 1899
        return f'<c s="1"><v>{value[0]}</v></c>'
    return (
        f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        if isinstance(value, str)
        else f"<c><v>{value}</v></c>"
    )


def xlsx(sheets, more=""):
    names = "".join(f'<sheet name="{name}" sheetId="{n + 1}" r:id="r{n}"/>' for n, name in enumerate(sheets))
    parts = {
        "_rels/.rels": relations(("officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relations(
            *(("worksheet", f"worksheets/{n}.xml") for n in range(len(sheets)))
        ),
        "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    }
    for n, rows in enumerate(sheets.values()):
        lines = "".join(f"<row>{''.join(map(xlsx_cell, row))}</row>" for row in rows)
        parts[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{lines}{more}</sheetData></worksheet>"
    return parts


def ods_row(row, down=1, across=1):
    cell = f'<table:table-cell table:number-columns-repeated="{across}" office:value-type="string">'
    cells = "".join(f"{cell}<text:p>{value}</text:p></table:table-cell>" for value in row)
    rest = '<table:table-cell table:number-columns-repeated="1000"/>'  # as LibreOffice pads a styled sheet
    return f'<table:table-row table:number-rows-repeated="{down}">{cells}{rest}</table:table-row>'


def ods(sheets, more=""):
    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(ods_row, rows))}{more}'
        f"{ods_row([], 1_000_000)}</table:table>"
        for name, rows in sheets.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document-content {ODF}>{body}</office:document-content>",
    }


def paragraph(text, style="Normal"):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'


def docx(sheets, more=""):
    body = more
    for name, rows in sheets.items():
        lines = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
        body += f"{paragraph(name, 'Heading1')}<w:tbl>{''.join(f'<w:tr>{x}</w:tr>' for x in lines)}</w:tbl>"
    names = f'xmlns:w="{OPEN_XML}/wordprocessingml/2006/main"'
    return {"word/document.xml": f"<w:document {names}><w:body>{body}</w:body></w:document>"}


@pytest.fixture
def save(tmp_path):
    def write(parts):
        with zipfile.ZipFile(tmp_path / "Book", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in parts.items():
                archive.writestr(name, text)
        return tmp_path / "Book"

    return write


@pytest.mark.parametrize("kind", [xlsx, ods, docx])
def test_every_sheet_or_table_is_read_and_a_price_list_is_not_ticked(save, kind):
    sheets = {"Prices": [["Ware", "Cost"], ["Tar", "1p"], ["Oar", "3p"]], "Sky": SKY, "Empty": []}
    found = read_file(save(kind(sheets | {"Folk": [["d2", "Who"], [1, "Zoë"], [2, "Bob"]]})))
    assert [(brief(table), doubts) for table, doubts in built(found)] == [
        ("Sky, d4: 1-3 Fog / 4 Sun", ()),
        ("Folk, d2: 1 Zoë / 2 Bob", ()),
    ]
    assert found[2].tables[0].table.name == "Prices"


def test_dates_come_back_as_ranges_with_a_doubt(save):
    rows = [["d100", "Sky"], [(45689,), "Fog"], [(45720,), "Rain"], [(14732,), "Hail"], ["41-100", "Sun"]]
    ((table, doubts),) = built(read_file(save(xlsx({"Sheet1": rows}))))
    assert brief(table) == "Sky, d100: 1-2 Fog / 3-4 Rain / 5-40 Hail / 41-100 Sun"
    assert doubts == ("Check the ranges that had become dates: “1-2”, “3-4”, “5-40”",)


BOMBS = {
    "a huge part": lambda: xlsx({"Sky": SKY}, " " * MOST_UNPACKED),
    "a far cell": lambda: xlsx({"Sky": SKY}, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "repeated cells": lambda: ods({"Sky": SKY}, ods_row(["x"], 1_000_000, 1_000)),
    "a repeated long text": lambda: ods({"Sky": SKY}, ods_row(["x" * 30_000], 10_000, 10)),
    "a run of spaces": lambda: ods({"Sky": SKY}, ods_row(['<text:s text:c="2000000000"/>'])),
    "a false count": lambda: xlsx({"Sky": SKY}) | {"xl/sharedStrings.xml": '<sst uniqueCount="4000000000"/>'},
    "many empty rows": lambda: xlsx({"Sky": SKY}, "<row/>" * 2_000_000),
    "many paragraphs": lambda: docx({"Sky": SKY}, "<w:p/>" * 1_000_000),
    "entities": lambda: {"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'},
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_what_would_fill_the_memory_is_refused(save, bomb):
    with pytest.raises(Refusal, match="unpacks to more"):
        read_file(save(BOMBS[bomb]()))


@pytest.mark.parametrize("kind", [xlsx, ods, docx])
def test_a_damaged_file_is_refused(save, kind):
    parts = kind({"Sky": SKY})
    last = list(parts)[-1]
    with pytest.raises(Refusal, match="damaged"):
        read_file(save(parts | {last: parts[last][:-60]}))
    path = save(parts)
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(Refusal, match="damaged"):
        read_file(path)


def test_another_archive_is_refused(save):
    with pytest.raises(Refusal, match=r"no \.xlsx"):
        read_file(save({"notes.txt": "1 Fog\n2 Sun"}))
