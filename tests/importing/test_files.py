import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pine_desktop.commands.tables import run
from pine_desktop.importing.limits import BYTES
from pine_desktop.importing.tables import read_file, read_text
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import MOST_ROWS
from tests.importing.shorthand import brief, built
from tests.tables import texts

SAMPLES = Path(__file__).with_name("samples")
SUSPECTS = "Suspects, 2d6: 2-4 Frau Müller / 5-9 The twins; both of them / 10-12 Señor Peña"


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("bare-list.txt", "bare-list, d4: 1 Rubber chicken / 2 Rubber chicken / 3 Foghorn / 4 Pogo stick"),
        ("d66-ranges.txt", "WEATHER, d66: 11-16 Fog / 21-33 Drizzle / 34-46 Sun / 51-65 Gale / 66 Frogs"),
        (
            "pdf-paste-columns.txt",
            "pdf-paste-columns, d6: 1 Bakery / 2 Water tower / 3 Arcade / "
            "4 Quarry / 5 Drive-in / 6 Ferry dock",
        ),
        (
            "pdf-paste-wrapped.txt",
            "What the tide left, d6: 1 A crate of left shoes, each one still warm / "
            "2 A buoy that hums for 1d6 hours after dark / 3 Nothing at all / "
            "4-5 A message in a bottle, addressed to you / 6 The mayor",
        ),
        ("spreadsheet.csv", SUSPECTS),
    ],
)
def test_samples(name, table):
    (found,) = read_file(SAMPLES / name)
    assert [(brief(each.table), each.doubts) for each in found.tables] == [(table, ())]


FRENCH = "Clé rouillée/Épée brisée/Pâté de lièvre/Lettre scellée"
RUSSIAN = "Ржавый ключ/Мешок соли/Старая карта/Сломанный меч"
JAPANESE = "激しい雨/強い風/古い鍵/折れた剣"
SAVED_AS = {
    "utf-8": "Café 🦆/Złoto/Дождь/雨",
    "utf-8-sig": FRENCH,
    "utf-16": RUSSIAN,
    "mac-roman": FRENCH,
    "cp1250": "Złoty pierścień/Pęknięty dzban/Łuk myśliwego/Mały nóż",
    "cp1251": RUSSIAN,
    "cp1252": "Frau Müller/Señor Peña/The mayor’s hat/£5 – or less",
    "cp1253": "Χρυσό δαχτυλίδι/Ομίχλη/Παλιό κλειδί/Σπασμένο σπαθί",
    "cp1254": "Altın yüzük/Paslı anahtar/Kırık kılıç/Yağmur",
    "cp1255": "טבעת זהב/מפתח ישן/חרב שבורה/ערפל",
    "cp1256": "خاتم ذهبي/مفتاح قديم/سيف مكسور/ضباب",
    "cp1257": "Auksinis žiedas/Sulūžęs kardas/Plėšikai/Tuščia skrynia",
    "koi8-r": RUSSIAN,
    "cp932": JAPANESE,
    "euc-jp": JAPANESE,
    "gbk": "金戒指/生锈的钥匙/旧地图/空箱子",
    "big5": "金戒指/生鏽的鑰匙/舊地圖/空箱子",
    "cp949": "금반지/녹슨 열쇠/부러진 검/낡은 지도",
}


@pytest.mark.parametrize("encoding", SAVED_AS)
def test_a_spreadsheet_saved_in_another_country(tmp_path, encoding):
    path, results = tmp_path / "saved.csv", SAVED_AS[encoding].split("/")
    path.write_bytes("".join(f"{at};{text}\r\n" for at, text in enumerate(results, 1)).encode(encoding))
    (found,) = read_file(path)
    assert (texts(found.tables[0].table), found.tables[0].doubts) == (results, ())


def test_one_column_of_a_sheet_loses_its_quoting_and_may_have_a_header(tmp_path):
    path = tmp_path / "T.csv"
    path.write_text('Sky\n"Fog, thick"\nSun\n')
    ((table, doubted),) = built(read_file(path))
    assert brief(table) == "T, d3: 1 Sky / 2 Fog, thick / 3 Sun"
    assert doubted == ("Check whether the first line is a header",)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "No table"),
        (lambda: b"Just one line", "No table"),
        (lambda: b"%PDF-1.7", "PDF"),
        (lambda: b"PK\x03\x04", "damaged"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0", "not plain text"),
        (lambda: b"x" * (BYTES.most + 1), "20 MB"),
        (lambda: b"Fog\n" * (MOST_ROWS + 1), "20,000 rows"),
        (lambda: b"Fog\n" * 1_000_000, "20,000 rows"),
        (lambda: b"1 Fog\n2 " + b"x" * 10_001, "10,000"),
    ],
)
def test_refusals_name_the_cause(tmp_path, make, cause):
    path = tmp_path / "file.txt"
    path.write_bytes(make())
    with pytest.raises(Refusal, match=cause):
        read_file(path)


def test_the_row_limit_counts_every_table():
    half = "Fog\n" * (MOST_ROWS // 2)
    assert len(read_text(f"A:\n{half}B:\n{half}")) == 2
    with pytest.raises(Refusal, match="20,000 rows"):
        read_text(f"A:\n{half}B:\n{half}Sun")


def test_the_command_prints_the_ticked_tables_with_their_doubts_or_else_all(tmp_path, capsys):
    path = tmp_path / "sky.txt"
    path.write_text("Kit\n- Rope\n- Tar\n\nSky (d66)\n11-16 Fog\n31-66 Sun\nAnd hail")
    run(path)
    (table,) = json.loads(capsys.readouterr().out)
    assert table["problems"] == ["Nothing for 21–26"]
    assert table["doubts"] == ["Nothing for 21–26", "Check what was joined to the row above: “And hail”"]
    printed = python("import sys, pine_desktop.__main__ as m; sys.exit(m.main())", "tables", "--all", path)
    assert [(each["name"], each["ticked"]) for each in json.loads(printed)] == [("Sky", True), ("Kit", False)]


def python(code, *arguments):
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    return subprocess.check_output(
        [sys.executable, "-c", code, *arguments], env=environment, cwd=SAMPLES.parents[2]
    )


def test_the_command_prints_on_any_console():
    code = "import sys, pathlib, pine_desktop.commands.tables as t; t.run(pathlib.Path(sys.argv[1]))"
    rows = [(2, 4, "Frau Müller"), (5, 9, "The twins; both of them"), (10, 12, "Señor Peña")]
    assert json.loads(python(code, SAMPLES / "spreadsheet.csv")) == [
        {
            "name": "Suspects",
            "dice": "2d6",
            "rows": [{"min": a, "max": b, "text": t} for a, b, t in rows],
            "problems": [],
            "doubts": [],
            "ticked": True,
        }
    ]


def test_the_libraries_load_only_when_importing():
    libraries = {"chardet", "markdown_it", "mammoth", "python_calamine"}
    code = f"import sys, pine_desktop.ui.tables.tab; print({libraries} & set(sys.modules))"
    assert python(code).strip() == b"set()"


def test_a_sheet_whose_rolls_were_left_empty(tmp_path):
    path = tmp_path / "birds.csv"
    path.write_text("d3,Bird\n,Wren\n,Rook\n,Owl\n")
    (found,) = read_file(path)
    assert [brief(table) for table, _ in found.tables] == ["Bird, d3: 1 Wren / 2 Rook / 3 Owl"]
