"""How long an import takes before its preview can be shown.

Each file is made here, then read by `read_file` in a fresh process, so the time includes loading the
parsers; the figure is the median of three runs. The package is Datasworn JSON of 250 tables and 2 MB,
with a link in every third row and emphasis in every tenth. Each text format is read at a quarter of the
row limit and at the limit, to show that time grows in step with the input.
"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

TIMED_READ = """
import sys, time
from pathlib import Path
from pine_desktop.rules.tables.table import range_problems
from pine_desktop.rules.refusal import Refusal
start, processor = time.perf_counter(), time.process_time()
from pine_desktop.importing.tables import read_file
try:
    tables = [table for found in read_file(Path(sys.argv[1])) for table, _ in found.tables]
    problems = [range_problems(table) for table in tables]
    outcome = f"{len(tables)} tables, {sum(len(table.rows) for table in tables):,} rows"
except Refusal:
    outcome = "refused"
print(time.perf_counter() - start, time.process_time() - processor, outcome)
"""
PRINTED = (
    "{:<6} An entry that wraps      {:<6} So does this\n"
    "       on to a second line             one, a little\n"
)


def package():
    def row(table, at):
        text = f"Something odd happens by the lake at dusk, and again at dawn, number {at}"
        if at % 3 == 0:
            text += " [Theme](oracle_rollable:lake/core/theme)"
        if at % 10 == 0:
            text += " __twice__"
        return {
            "_id": f"row:lake/t{table}.{at}",
            "roll": {"min": 2 * at + 1, "max": 2 * at + 2},
            "text": text,
        }

    def oracle(table):
        rows = [row(table, at) for at in range(50)]
        return {"type": "oracle_rollable", "name": f"Oracle {table}", "dice": "1d100", "rows": rows}

    return json.dumps({"oracles": {"lake": {"contents": {f"t{n}": oracle(n) for n in range(250)}}}})


def rows(pattern, count):
    return "".join(pattern.format(n) for n in range(1, count + 1))


def cases():
    yield "package of 250 tables", package(), "2 s"
    for count in (5_000, 20_000):
        yield "numbered list", rows("{0}. Entry number {0}\n", count), ""
        yield "CSV", rows("{0},Entry number {0},More\n", count), ""
        yield "Markdown", "| Roll | Result |\n|-|-|\n" + rows("| {0} | Entry number {0} |\n", count), ""
        yield "PDF columns", "".join(PRINTED.format(n, n + count // 2) for n in range(1, count // 2 + 1)), ""
        yield "web page", "<table>" + rows("<tr><td>{0}</td><td>Entry <b>number</b> {0}</td></tr>", count), ""
    long = "Something odd happens by the lake at dusk, and again at dawn, and once more at noon, to {0}"
    yield "long numbered list", rows("{0}. " + long + "\n", 20_000), "2 s"
    yield "long CSV", rows('{0},"' + long + '"\n', 20_000), "2 s"
    yield (
        "nested web tables",
        rows("<table><tr><td>{0}</td><td>Entry {0}", 12_000) + "</td></tr></table>" * 12_000,
        "",
    )
    yield "one row too many", rows("{0}. Entry number {0}\n", 20_001), ""
    yield "a million rows", rows("{0}. Entry\n", 1_000_000), ""
    yield "over the size limit", "x" * 21_000_000, ""


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tables")
        for name, text, target in cases():
            path.write_text(text, encoding="utf-8")
            command = [sys.executable, "-c", TIMED_READ, str(path)]
            runs = [subprocess.check_output(command, text=True).strip().split(" ", 2) for _ in range(3)]
            seconds = statistics.median(float(run[0]) for run in runs)
            busy = statistics.median(float(run[1]) for run in runs)
            print(
                f"{name} ({len(text) / 1e6:.1f} MB; {runs[0][2]}): {seconds:.2f} s,",
                f"{busy:.2f} s of processor",
                target and f"(target {target})",
            )


if __name__ == "__main__":
    main()
