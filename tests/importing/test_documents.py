import json

import pytest

from pine_desktop.importing.tables import read_text
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import range_problems
from tests.importing.shorthand import clean, doubts, left_out, taken, unticked

NOTEBOOK = """---
pattern: | a | b |
---
# Harbour Trouble
### Category: Harbour

Some words before the table.

- a bullet
- another

| dice: 1d100 | Result |
|:---:|:---|
| 01-96 | [Gulls](gulls.md) in {red|green} hats |
| 97-00 | A \\| B | and more |
|  |  |
^trouble

## Boats

| dice: 1d6;1d6 | Hulls |
| --- | --- |
| 1-2;1-6 | Tin |
| 3-6;1-6 | Oak |
^hulls
| dice: 1d66% | Sails |
| --- | --- |
| 11-66 | Torn |

**Table: Crew**

> d2 | Result
> --|--
> 1 | Ann
> 2 | Bob
Words straight after.

## Cargo
1. Eels
2. Tar
"""


def test_a_markdown_notebook():
    assert unticked(NOTEBOOK) == ["Category: Harbour", "Cargo"]
    assert taken(NOTEBOOK) == [
        "Harbour Trouble, d100: 1-96 Gulls in {red|green} hats / 97-100 A | B — and more",
        "Hulls, d66: 11-26 Tin / 31-66 Oak",
        "Sails, d66: 11-66 Torn",
        "Crew, d2: 1 Ann / 2 Bob",
    ]


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("**Bold** and _slanted_ `code`", "Bold and slanted code"),
        ('[A page](a_(b).md "title") [[Note|alias]] [[Other]]', "A page alias Other"),
        ("<p>One</p><p>Two<br>three &amp; <b>f</b>our</p>", "One Two three & four"),
        ("@UUID[Actor.x1]{An orc} with [[/r 1d6]] teeth", "An orc with 1d6 teeth"),
        ("[[/r 1d4 # teeth]], [[/r 2d6[fire]]], [[/gmr 1d8]]{a few}", "1d4 teeth, 2d6 fire, a few"),
        ("@Compendium[dnd5e.items.Long Rope] @UUID[Item.x1Yz7Qp0Lm3Nc8Rt]", "Long Rope (a link in Foundry)"),
        ("@Damage[(2d6+4)[slashing],1d6[persistent,fire]]", "2d6+4 slashing, 1d6 persistent fire"),
        ("@Damage[2d6[fire]|options:area-damage] or @Damage[1d4]{a nip}", "2d6 fire or a nip"),
        ("@Check[reflex|dc:20|basic] @Check[type:will|dc:15|traits:fear]", "reflex DC 20 basic will DC 15"),
        ("A @Template[type:burst|distance:10], &Reference[prone]", "A burst 10 feet, prone"),
        ("[[/save ability=dex dc=15]] or [[/damage 2d6 fire average=true]]", "dex DC 15 save or 2d6 fire"),
        ("<i>Dear</i> <name>", "Dear <name>"),
        ("*A* {odd_*name*_} 2*3*4", "A {odd_*name*_} 2*3*4"),
        ("R&D, ____, a < b, snake_case, salt *", "R&D, ____, a < b, snake_case, salt *"),
        ("Cafe\u0301", "Café"),
    ],
)
def test_markup_becomes_its_text(marked, plain):
    assert clean(f"1. {marked}\n2. B") == [f"T, d2: 1 {plain} / 2 B"]


def test_a_web_page():
    table = "<h2>Sky</h2><table><tr><th>d2<th>Result"
    table += "<tr><td>1<td>Fog<br>again<tr><td>2<td><a href=x>Sun</a></table>"
    assert taken(f"<!DOCTYPE html><ul><li>Home</ul>{table}") == ["Sky, d2: 1 Fog again / 2 Sun"]
    assert clean("<h1>Sky</h1><ol><li>Fog<li>Sun</ol>") == ["Sky, d2: 1 Fog / 2 Sun"]


def roll_table(first, formula="1d4"):
    results = [{"range": [1, 3], "weight": 1, **first}, {"range": [4, 4], "weight": 9, "text": "Sun"}]
    return json.dumps({"name": "Sky", "formula": formula, "results": results})


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"text": "Fog"}, "Fog"),
        ({"name": "", "description": "<p>Fog</p>"}, "Fog"),
        ({"name": "Fog", "description": "Fog"}, "Fog"),
        ({"name": "Fog", "description": "Thick."}, "Fog — Thick."),
    ],
)
def test_foundry_text_in_each_version(result, text):
    assert clean(roll_table(result)) == [f"Sky, d4: 1-3 {text} / 4 Sun"]


@pytest.mark.parametrize(
    ("wrapping", "count"), [("```json\n%s\n```", 1), ("// mine\n%s", 1), ("[%s,%s]", 2), ("%s\n%s\n", 2)]
)
def test_foundry_tables_however_wrapped(wrapping, count):
    assert clean(wrapping.replace("%s", roll_table({"text": "Fog"}))) == ["Sky, d4: 1-3 Fog / 4 Sun"] * count


def test_foundry_dice_are_trusted_unless_they_cannot_be_rolled():
    (found,) = read_text(roll_table({"text": "Fog"}, "1d5"))
    assert range_problems(found.tables[0].table) == ["Nothing for 5"]
    assert "1d4+@luck" in doubts(roll_table({"text": "Fog"}, "1d4+@luck"))[0]


def test_datasworn_oracles_at_any_depth():
    def collection(name, rows):
        oracle = {"type": "oracle_rollable", "name": "Peril", "dice": "1d200", "rows": rows}
        return {"name": name, "contents": {"peril": oracle}}

    new = [
        {"roll": {"min": 1, "max": 200}, "text": "[Fog](x:y/z)", "text2": "Cold"},
        {"roll": None, "text": "Never"},
    ]
    old = [{"min": 1, "max": 200, "text": "Rats"}]
    text = json.dumps(
        {"oracles": {"a": collection("Sea", new), "b": {"collections": {"c": collection("Cave", old)}}}}
    )
    assert taken(text) == ["Sea: Peril, d200: 1-200 Fog — Cold", "Cave: Peril, d200: 1-200 Rats"]
    assert (doubts(text), left_out(text)) == ([], ["Never"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "Sky",\n"results": [', "damaged at line 2"),
        ('{"name": "An actor"}', "no Foundry RollTable"),
        ('{"a":' * 100_000, "nested too deeply"),
    ],
    ids=["cut short", "no table", "deep"],
)
def test_other_json_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_text(text)


@pytest.mark.parametrize("end", ["\n", "\n\n"])
def test_markdown_tables_whatever_the_blank_lines(end):
    lines = ["|d2|Sky|", "|-|-|", "|1|Fog|", "|2|Sun|", "|d2|Folk|", "|-|-|", "|1|Ann|", "|2|Bob|"]
    assert clean(end.join(lines)) == ["Sky, d2: 1 Fog / 2 Sun", "Folk, d2: 1 Ann / 2 Bob"]
