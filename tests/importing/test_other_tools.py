import json

import pytest

from pine_desktop.importing.tables import read_text
from pine_desktop.rules.refusal import Refusal
from tests.importing.shorthand import clean, doubts, taken


@pytest.mark.parametrize(
    "text",
    [
        "T\n  heron ^3\n  rook",
        "// birds\nT\n\theron^1.5 // the commonest\n\trook^0.5",
        "## T\nheron ^3\nrook",
        "- heron ^6\n- rook ^2",
        "!import-table --T --show\n!import-table-item --T --heron --3 --\n!import-table-item --T --rook",
        "!import-table-item --T --heron --3 --https://x.test/a.png\n!import-table-item --T --rook --1",
    ],
)
def test_weights(text):
    assert taken(text) == ["T, d4: 1-3 heron / 4 rook"]


def test_a_power_is_no_weight():
    assert clean("A rug of 4 m^2\nA 10^3") == ["T, d2: 1 A rug of 4 m^2 / 2 A 10^3"]


def test_perchance_lists_call_each_other():
    assert clean("output\n  A [bird] in [june]\n\nbird\n  heron\n  rook") == [
        "output, d1: 1 A {bird} in [june]",
        "bird, d2: 1 heron / 2 rook",
    ]


def test_roll20_names_and_escapes():
    items = ("<%%91%%><%%91%%>1d4<%%93%%><%%93%%> pence", "A well--meant riddle")
    text = "\n".join(f"!import-table-item --Bridge-Tolls --{item} --1 --" for item in items)
    assert clean(text) == ["Bridge Tolls, d2: 1 1d4 pence / 2 A well--meant riddle"]


def test_mythic_lists():
    record = {"id": "x", "name": "Port", "entries": ["Moor", "Drift"], "tags": ["sea", "town"]}
    assert clean(json.dumps(record)) == ["Port, d2: 1 Moor / 2 Drift"]
    assert clean(json.dumps([{**record, "entries2": ["Rope", "Tar"]}])) == [
        "Port 1, d2: 1 Moor / 2 Drift",
        "Port 2, d2: 1 Rope / 2 Tar",
    ]


@pytest.mark.parametrize("title", ["Sky (k4)", "К4 Sky", "Sky (1д4)", "1W4 Sky", "T4 Sky"])
def test_dice_in_other_languages(title):
    assert clean(f"{title}\nFog\nRain\nSun\nHail") == ["Sky, d4: 1 Fog / 2 Rain / 3 Sun / 4 Hail"]


def test_a_letter_and_a_number_need_not_be_dice():
    assert clean("K9 unit\nRain\nSun") == ["T, d3: 1 K9 unit / 2 Rain / 3 Sun"]


@pytest.mark.parametrize("name", ["Names", "Items", "Detail", "Description"])
@pytest.mark.parametrize(
    "text",
    [
        "## %s\nFog\nSun",
        "%s:\n- Fog\n- Sun",
        "d2 %s\n1 Fog\n2 Sun",
        "# %s\n|d2|Result|\n|-|-|\n|1|Fog|\n|2|Sun|",
    ],
)
def test_a_plain_heading_is_the_name(name, text):
    assert clean(text % name) == [f"{name}, d2: 1 Fog / 2 Sun"]


@pytest.mark.parametrize(
    "text",
    [
        "name: Snares\nrows:\n  - roll: { min: 1, max: 4 }\n    text: Tripwire",
        "---\n_id: lake\ntype: ruleset\noracles:\n  sky:\n    name: Sky\n    rows:\n      - [1, 50, Fog]\n",
        "name: Sky\ndice: 1d2\nentries:\n- Fog\n- Sun",
        "Herbs:\n  - Rue:\n      - Bitter\n  - Sweet flag:\n      - Calming",
        "Herbs:\n  Rue:\n    Taste: bitter\n  Sweet flag:\n    Taste: sweet\n",
    ],
)
def test_yaml_is_refused_with_advice(text):
    with pytest.raises(Refusal, match=r"YAML.*JSON"):
        read_text(text)


def test_what_only_resembles_yaml_is_read():
    assert taken("sky:\n  - Fog\n  - Sun") == ["sky, d2: 1 Fog / 2 Sun"]
    assert taken("fog: thick\nsun: hot\nhail: hard") == ["T, d3: 1 fog: thick / 2 sun: hot / 3 hail: hard"]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("1 CafÃ© table\n2 Fog", "garbled"),
        (
            "When the party leaves the road, the Guide\nrolls and describes what they come across\nthere.",
            "prose",
        ),
    ],
)
def test_probable_junk_says_so(text, doubt):
    assert doubt in " ".join(doubts(text))


def test_a_stated_die_beats_a_guess():
    rows = "\n".join(f"{tens}{units} Fog" for tens in range(1, 7) for units in range(1, 7))
    for text in (
        f"9\nSky\n{rows}\n10",
        f"Sky (d66)\n47\n{rows}",
        "Sky (d66)\n" + rows.replace("41 ", "143\n41 ") + "\n144 ROAD",
    ):
        (found,) = read_text(text)
        assert [(table.dice, len(table.rows)) for table, _ in found.tables] == [("d66", 36)]


@pytest.mark.parametrize(
    "top",
    ["$output\n  [bird]\n", "$output = [bird.selectOne]\n", "output\n\t[bird]\n", "$meta\n  title = Birds\n"],
)
def test_perchance_settings_are_no_tables(top):
    assert clean(f"{top}\nbird\n  heron\n  rook") == ["bird, d2: 1 heron / 2 rook"]


@pytest.mark.parametrize(
    "document",
    [
        {"Sky": {"1-3": "Fog", "4": "Sun"}},
        {"name": "Sky", "dice": "d4", "results": {"1-3": "Fog", "4": "Sun"}},
        {"name": "Sky", "table": {"4": {"text": "Sun"}, "1-3": {"text": "Fog"}}},
        {"title": "Sky", "entries": [{"roll": "1-3", "result": "Fog"}, {"roll": 4, "result": "Sun"}]},
    ],
)
def test_json_keyed_by_roll(document):
    assert clean(json.dumps(document)) == ["Sky, d4: 1-3 Fog / 4 Sun"]


@pytest.mark.parametrize(
    "span", [lambda a, b: {"roll": {"min": a, "max": b}}, lambda a, b: {"min": a, "max": b}]
)
def test_a_datasworn_package_gives_oracles_truths_features_and_dangers_and_no_links(span):
    links = {"suggestions": {"oracles": ["a/b", "a/c"]}}
    inner = {
        "type": "oracle_rollable",
        "name": "Cause",
        "dice": "1d6",
        "rows": [{**span(1, 6), "text": "Moths"}],
    }
    options = [
        {**span(1, 50), "summary": "It fell."},
        {**span(51, 100), "description": "It left.", "oracles": {"c": inner}},
    ]
    package = {
        "datasworn_version": "0.1.0",
        "assets": {"mule": {"name": "Mule", "controls": {"health": {"moves": {"suffer": ["a", "b"]}}}}},
        "truths": {"moon": {"name": "Moon", "dice": "1d100", "options": options, **links}},
        "site_domains": {
            "mine": {
                "name": "Mine",
                "features": [{**span(21, 100), "text": "Props", **links}],
                "dangers": [{**span(31, 45), "text": "Gas"}],
            }
        },
        "npcs": {"troll": {"name": "Troll", "features": ["Tall", "Damp"], "drives": ["Tolls", "Goats"]}},
    }
    assert clean(json.dumps(package)) == [
        "Moon, d100: 1-50 It fell. / 51-100 It left.",
        "Cause, d6: 1-6 Moths",
        "Mine: Features, d100: 21-100 Props",
        "Mine: Dangers, d100: 31-45 Gas",
    ]
