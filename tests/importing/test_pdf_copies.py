"""Real PDFs in several layouts, with their text taken as viewers and pdftotext take it."""

import shutil
import subprocess

import pypdfium2
import pytest
from PySide6.QtGui import QPageSize, QPdfWriter, QTextDocument

from pine_desktop.drawing.fonts import serif
from pine_desktop.importing.tables import read_text
from pine_desktop.rules.dice.formula import parse_formula, ways
from pine_desktop.rules.tables.table import listed_table
from tests.importing.shorthand import built, clean, doubts, left_out, taken

RESULTS = [
    "Fresh hoofprints",
    "A buoy that hums for 1d6 hours after dark and can be heard 2 miles from the shore",
    "1d6 goats",
    "A milestone",
    "Three crows that follow you until the sun goes down, then ask for 10 crumbs each",
]
NEEDS_POPPLER = pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not installed")


def grid(rows, align="top"):
    cells = ("".join(f'<td valign="{align}">{cell}</td>' for cell in row) for row in rows)
    return f'<table cellpadding="5">{"".join(f"<tr>{row}</tr>" for row in cells)}</table>'


def halves(rows):
    return rows[: len(rows) // 2], rows[len(rows) // 2 :]


def paragraphs(rows):
    return "".join(f'<p style="margin-left:20px;text-indent:-20px">{roll}. {text}</p>' for roll, text in rows)


LAYOUTS = {
    "list": paragraphs,
    "table": lambda rows: grid([("Roll", "Result"), *rows]),
    "centred rolls": lambda rows: grid(rows, "middle"),
    "two pairs of columns": lambda rows: grid(a + b for a, b in zip(*halves(rows), strict=True)),
    "two columns of text": lambda rows: grid([map(paragraphs, halves(rows))]),
}


def text_of(path, reader):
    if reader == "pdfium":
        with pypdfium2.PdfDocument(path) as pdf:
            return "\r\n".join(page.get_textpage().get_text_range() for page in pdf)
    return subprocess.check_output([*reader.split(), "-enc", "UTF-8", path, "-"]).decode()


@pytest.mark.parametrize(
    "reader",
    ["pdfium", *(pytest.param(each, marks=NEEDS_POPPLER) for each in ("pdftotext", "pdftotext -layout"))],
)
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dice", ["d6", "d66"])
def test_a_copied_table_is_right_or_says_that_it_may_not_be(qapp, tmp_path, dice, layout, reader):
    rows = [(total, RESULTS[at % 5]) for at, total in enumerate(ways(parse_formula(dice)))]
    document = QTextDocument()
    document.setDefaultFont(serif(12))
    pages = (LAYOUTS[layout](rows[at : at + 12]) for at in range(0, len(rows), 12))
    body = '<p style="page-break-before:always">THE LONG ROAD</p>'.join(pages)
    document.setHtml(f"<h3>Roadside finds ({dice})</h3>{body}")
    writer = QPdfWriter(str(tmp_path / "book.pdf"))
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))
    document.print_(writer)  # which numbers the pages
    ((table, doubted),) = built(read_text(text_of(tmp_path / "book.pdf", reader)))
    is_right = table == listed_table("Roadside finds", [text for _, text in rows], dice)
    # Without -layout, pdftotext may shuffle the cells past recovery.
    assert is_right or (reader == "pdftotext" and doubted)


FOUR = "Sky, d4: 1 Fog that lies in the lanes / 2 Rain / 3 Hail the size of Scotch eggs / 4 Sun"


@pytest.mark.parametrize(
    "text",
    [
        "1 Fog that lies in  3 Hail the size of\n"
        "  the lanes           Scotch eggs\n2 Rain              4 Sun",
        "1 Fog that lies in\nthe lanes\n3 Hail the size of\nScotch eggs\n2 Rain 4 Sun",
        "1\nFog that lies in\nthe lanes\n\n3\n\nHail the size of\nScotch eggs\n2\nRain\n4\nSun",
        "1\n2\n3\n4\n\nFog that lies in\nthe lanes\nRain\nHail the size of\nScotch eggs\nSun",
        "   Fog that\n1  lies in\n   the lanes\n2  Rain\n   Hail the\n3  size of\n   Scotch eggs\n4  Sun",
        "1 Fog that lies in the la\ufffenes\n2 Rain\n\f3 Hail the size of Scotch eggs\n4 Sun",
    ],
)
def test_wrapped_rows_in_any_order(text):
    assert clean(f"d4 Sky\n{text}") == [FOUR]


@pytest.mark.parametrize(
    "margin",
    [
        "47",
        "Page 47",
        "- 47 -",
        "THE LONG ROAD",
        "47 THE LONG ROAD",
        "47\nThe Long Road",
        "Travel | 47",
        "The Long Road 47",
        "2",
    ],
)
def test_what_is_in_the_margin_joins_no_row(margin):
    text = f"d4 Sky\n1 Fog that lies in the lanes\n2 Rain\n{margin}\n3 Hail the size of Scotch eggs\n4 Sun"
    assert taken(text) == [FOUR]
    assert left_out(text) == margin.split("\n")


def test_a_row_that_a_page_cut_in_two_is_mended():
    first = "d4 Sky\n1 Fog that lies in   3 Hail the size of Scotch eggs\n\n   47\n"
    assert taken(first + "\f  the lanes\n2 Rain               4 Sun") == [FOUR]


def test_a_list_without_numbers_is_fitted_to_its_die():
    assert taken("Sky (d4)\nFog that lies in\nthe lanes\nRain\n47\nHail the size of\nScotch eggs\nSun") == [
        FOUR
    ]


def test_rolls_copied_apart_from_results_that_cannot_be_counted_say_so():
    assert "go together" in doubts("d3 Sky\n1\n2\n3\nFog\nRain\nHail\nSun")[0]


def test_two_columns_whose_wrapped_lines_have_run_together_say_so():
    text = "1 A cart with a wheel and 3 A shrine with\nno driver new boots\n2 Hoofprints 4 A milestone"
    assert doubts(text) == ["Check what was joined to the row above: “no driver new boots”"]


def test_a_caption_over_a_header_names_its_table_and_ends_the_one_before():
    text = "42 Chapter 4: Quests\nCave Goals\nd2 Goal\n1 Dig.\n2 Flee.\nSea Goals\nd2 Goal\n1 Row.\n2 Sink."
    assert taken(text) == ["Cave Goals, d2: 1 Dig. / 2 Flee.", "Sea Goals, d2: 1 Row. / 2 Sink."]
