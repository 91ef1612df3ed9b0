import csv
import io
import json
import re
from contextlib import suppress
from html import escape

from hypothesis import given, settings
from hypothesis import strategies as st

from pine_desktop.importing.build import tables_of
from pine_desktop.importing.copied_rows import as_text
from pine_desktop.importing.grid import Column, Line
from pine_desktop.importing.tables import read_text
from pine_desktop.rules.dice.formula import parse_formula, ways
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import Row, Table, listed_table, span_text
from tests.importing.shorthand import built

WORDS = [
    "fog",
    "Señor",
    "twins,",
    "both;",
    "it's",
    '"odd"',
    "{Villain}",
    "1d6",
    "well-fed",
    "(old)",
    "R&D",
    "雨",
]
entries = st.builds(
    lambda first, rest: " ".join([first, *rest]),
    st.sampled_from(["A", "The", "Émile", "Nothing"]),
    st.lists(st.sampled_from(WORDS), max_size=4),
)


@st.composite
def tables(draw):
    dice = draw(st.sampled_from(["d4", "d6", "d7", "2d6", "3d6", "d20", "d66", "d100", "d666"]))
    totals = list(ways(parse_formula(dice)))
    cuts = sorted(draw(st.sets(st.integers(1, len(totals) - 1), min_size=1, max_size=12)))
    spans = zip([0, *cuts], [*cuts, len(totals)], strict=True)
    rows = tuple(Row(min=totals[a], max=totals[b - 1], text=draw(entries)) for a, b in spans)
    return Table(name="Lake trouble", dice=dice, rows=rows)


def cells(table, dash="-"):
    return [(span_text(r.min, r.max).replace("–", dash), r.text) for r in table.rows]


def assert_reads_as(text, table):
    (found,) = read_text(text)
    assert found.tables == [(table, ())]


@given(
    tables(),
    st.sampled_from(["-", "–", "—", " - ", "--"]),
    st.sampled_from([" ", ". ", ") ", ": ", "\t"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_lists(table, dash, mark, end):
    assert_reads_as(end.join([f"{table.dice} {table.name}", *map(mark.join, cells(table, dash))]), table)


@given(tables(), st.sampled_from(",;\t|"), st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
def test_csv(table, separator, quoting):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, quoting=quoting).writerows(
        [(table.dice, table.name), *cells(table)]
    )
    assert_reads_as(file.getvalue(), table)


@given(tables())
def test_markdown(table):
    rows = "".join(f"| {roll} | {text} |\n" for roll, text in cells(table))
    assert_reads_as(f"# {table.name}\n\n| dice: {table.dice} | Result |\n|-|-|\n{rows}", table)


@given(tables())
def test_html(table):
    rows = "".join(f"<tr><td>{roll}</td><td>{escape(text)}</td></tr>" for roll, text in cells(table))
    assert_reads_as(f"<table><tr><th>{table.dice}</th><th>{table.name}</th></tr>{rows}</table>", table)


@given(tables())
def test_foundry(table):
    results = [{"range": [r.min, r.max], "description": f"<p>{escape(r.text)}</p>"} for r in table.rows]
    assert_reads_as(json.dumps({"name": table.name, "formula": table.dice, "results": results}), table)


@given(tables())
def test_datasworn(table):
    oracle = {"type": "oracle_rollable", **table.model_dump()}
    assert_reads_as(json.dumps({"oracles": {"lake": {"contents": {"trouble": oracle}}}}), table)


STARTS = ["", "", "1", "2", "3", "4", "1-2", "3-6", "11", "66", "00", "0", "6+", "50%", "d6", "2d6", "-", "#"]
GAPS = [" ", " ", ". ", "\t", ",", ";", "|", ": "]
lines = st.lists(
    st.lists(
        st.tuples(st.sampled_from(STARTS), st.sampled_from(GAPS), st.sampled_from(["Word", "word", ""])),
        max_size=3,
    ),
    max_size=9,
)


TOPS = ["", "d6 Sky\n", "|d6|Sky|\n|-|-|\n", "<table><tr><td>", "<p><ol><li>", "1 2 3 4 5 6\n", "sky\n  "]


@settings(max_examples=200)
@given(lines, st.sampled_from(TOPS), st.sampled_from(["\n", "\n\n", "\n   ", "<br>\n"]), st.data())
def test_any_marks_give_tables_and_lose_no_row_in_silence(lines, top, end, data):
    names = (f"{a}{b}{c}" for a in "qxz" for b in "aeiouy" for c in "bcfgh")
    text = re.sub("(?<=[Ww])ord", lambda _: next(names), end.join("".join(map("".join, x)) for x in lines))
    with suppress(Refusal):
        grid = read_text(top + text)[0].grid
        for at in range(len(grid.columns)):
            grid = grid.with_column(at, data.draw(st.sampled_from([grid.columns[at], *Column])))
        for at in data.draw(st.sets(st.integers(0, len(grid.lines) - 1), max_size=3)):
            grid = grid.with_lines([at], data.draw(st.sampled_from(Line)))
        tables = tables_of(grid)
        results = [at for at, mark in enumerate(grid.columns) if mark is Column.RESULT]
        rows = [cells for mark, cells in zip(grid.lines, grid.cells, strict=True) if mark is Line.ROW]
        if len(grid.number_columns) < 2 and not any(each.doubts for each in tables):
            words = re.findall("[Ww][qxz]..", repr([row[at] for row in rows for at in results]))
            assert [word for word in words if word not in repr(tables)] == []


@given(
    st.lists(st.text(st.sampled_from("=+-@'\"\t\n\r *_<b>&;|^3aé\u0301\u00a0{}#,"), max_size=6), min_size=2)
)
def test_copied_rows_paste_back_unchanged_and_start_no_formula(results):
    table = listed_table("Pasted table", results)
    text = as_text(table.rows)
    assert [each.table for each in built(read_text(text))] == [table]
    for _, cell in csv.reader(io.StringIO(text, newline=""), delimiter="\t"):
        assert not cell.lstrip().startswith(("=", "+", "-", "@"))


@given(lines, st.sampled_from(TOPS), st.text(max_size=8))
def test_any_text_gives_tables_or_a_refusal(lines, top, noise):
    with suppress(Refusal):
        for found in read_text(top + "\n".join("".join(map("".join, line)) for line in lines) + noise):
            assert all(each.table.rows for each in found.tables)


KEYS = ["name", "formula", "results", "range", "weight", "text", "rows", "dice", "roll", "min", "max"]
scalars = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "1d6", "3", "²", "\ud800"])
)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=5,
)
records = st.dictionaries(st.sampled_from(KEYS), values, max_size=5)


@given(records, st.sampled_from(["rows", "results"]), st.lists(records, max_size=3))
def test_any_json_gives_tables_or_a_refusal(record, key, rows):
    with suppress(Refusal):
        assert all(
            found.tables[0].table.rows
            for found in read_text(json.dumps({"dice": "1d6", **record, key: rows}))
        )
