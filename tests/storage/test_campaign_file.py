import json
import re
import subprocess
import sys

import pytest

from pine_desktop.moves import party
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.builtin import default_game_path
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from pine_desktop.storage.format.file_format import MOST_BYTES_READ
from pine_desktop.storage.format.game_file import read_game, write_game
from pine_desktop.storage.format.json_text import MEGABYTE
from tests.campaigns import MABEL, Playing, add_prose, club, default_game


@pytest.fixture
def document():
    playing = club()
    playing.do(add_prose, "The café is shut. 🦆")
    playing.do(add_prose, "Nobody whistles.")
    playing.throw(2, 5)
    return playing.document


@pytest.fixture
def path(tmp_path, document):
    write_campaign(path := tmp_path / "Club.pinecampaign", document)
    return path


def edit(path, old, new):
    """Returns the line that was edited."""
    data = re.sub(rb'  "summary": .*\n', b"", path.read_bytes())  # it repeats some texts
    path.write_bytes(data.replace(old, new, 1))
    return data.count(b"\n", 0, data.index(old)) + 1


def refusal_of(path, read=read_campaign):
    before = path.read_bytes()
    with pytest.raises(Refusal) as caught:
        read(path)
    assert path.read_bytes() == before
    return str(caught.value)


def test_the_file_is_json_with_one_entry_a_line(path, document):
    whole = json.loads(path.read_bytes())
    assert (whole["format"], whole["version"]) == ("pinecampaign", 3)
    assert whole["state"] == document.state.model_dump(mode="json")
    assert [json.loads(line.rstrip(b",")) for line in path.read_bytes().split(b"\n")[-6:-2]] == whole[
        "journal"
    ]


RESAVED = {
    "untouched": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "no last newline": lambda text: text.rstrip().encode(),
    "2.0 for 2": lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    "tabs": lambda text: json.dumps(json.loads(text), indent="\t", ensure_ascii=False).encode(),
    "sorted, on one line": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
}


@pytest.mark.parametrize("resave", RESAVED)
def test_a_file_saved_again_by_an_editor_opens_the_same(path, document, resave):
    path.write_bytes(RESAVED[resave](path.read_text(encoding="utf-8")))
    assert read_campaign(path) == document


@pytest.mark.parametrize(
    "text", ['/ : ? "', "CON", "🦆", "", "a\u2028b", "<b>&", "\0\\", '],\n  "journal": [\n', '"version": 9']
)
def test_any_text_comes_back_as_typed(tmp_path, text):
    playing = club()
    playing.do(party.write, MABEL, "name", text)
    playing.do(party.rename_campaign, text)
    playing.do(add_prose, f"<{text}>")
    write_campaign(path := tmp_path / "Club.pinecampaign", playing.document)
    read = read_campaign(path)
    assert (read.state.party[0].name, read.state.title) == (text, text)
    assert read.journal[-1].text == f"<{text}>"


def test_a_lone_surrogate_becomes_the_replacement_sign(path):
    edit(path, b"Nobody whistles", rb"No\ud800body whistles")
    edit(path, b'"Otto Brandt"', rb'"Otto\udc00"')
    document = read_campaign(path)
    assert (document.journal[2].text, document.state.party[1].name) == (
        "No\ufffdbody whistles.",
        "Otto\ufffd",
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"stress": 0,', b'"stress": 0,,', "a comma too many"),
        (b'"Mabel Quill",', b'"Mabel Quill,', "closing quotation mark is missing"),
        (b'"Mabel Quill"', "“Mabel”".encode(), "straight double quotes"),
        (b'"stress": 0', b'"stress": "lots"', "“stress” is wrong"),
        (b'"stress": 0', b'"strses": 0', "“strses” does not belong here"),
        (b'"Mabel Quill"', b'"' + b"x" * 1001 + b'"', "1,001 characters, and the limit here is 1,000"),
        (b'"lineage": ""', b'"lineage": 7', "“lineage” should be a text"),
        (b'"version": 3', b'"version": 0', "The version should be a number from 1 to 3"),
        (b"Nobody whistles.", b'Nobody "whistles".', "quotation mark is out of place"),
        (b"Nobody whistles.", b"C:\\Pine", "backslash"),
        (b'"kind":"prose"', b'"kind":"poem"', "kind is not one"),
        (b'"text":"Nobody', b'"text":"Lost","text":"Nobody', "“text” is given twice"),
        ("café".encode(), "café".encode("cp1252"), "not in UTF-8"),
        (b'{"id":5,', b'{"id":4,', "Two entries have the id 4"),
        (b"Nobody whistles", bytes(15), "overwritten with zeros"),
        (b'"entry": 6', b'"entry": 4', "journal entry that is not its own"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_slip_is_named_with_its_line(path, old, new, cause):
    line = edit(path, old, new)
    message = refusal_of(path)
    assert message.startswith(f"Club.pinecampaign is damaged at line {line:,}.")
    assert cause in message


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        (b"          10,\n", b"          12,\n", "Mabel Quill has d12, d8, d6, but abilities are d8, d8, d8"),
        (b'"stress": 0', b'"stress": 4', "Mabel Quill has 4 stress, but the Specialist build has 0 to 3."),
        (b'"damage": 0', b'"damage": -1', "Mabel Quill has -1 damage"),
    ],
)
def test_an_illegal_character_is_refused_by_name_and_rule(path, old, new, rule):
    edit(path, old, new)
    assert rule in refusal_of(path)


def test_a_file_cut_anywhere_says_so(path):
    data = path.read_bytes()
    for length in [*range(40, 900, 7), *range(len(data) - 500, len(data) - 1, 9)]:
        path.write_bytes(data[:length])
        assert "It stops short" in refusal_of(path), data[length - 40 : length]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (bytes(4096), "overwritten with zeros"),
        (b"%PDF-1.7\n\xff\xfe", "is not a Pine campaign"),
        (b'{"format": "pinecampaign", "state": ' + b"[" * 100_000, "nest too deep"),
        (b'{"format": "pinecampaign", "version": 3, "state": [' + b"{}," * 200_000 + b"0]}", "is 300,000"),
        (b"[1, 2]", "is not a Pine campaign"),
        (default_game_path().read_bytes(), "not a Pine campaign but a Pine game"),
        (b'{"format": "pinecampaign", "version": 1, "journal": []}', "“state” is missing"),
        (b'{"future": <>, "version": 4, "format": "pinecampaign"}', "newer version of Pine Desktop"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_refused_as_such(path, data, cause):
    path.write_bytes(data)
    assert cause in refusal_of(path)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(Refusal, match="is a folder"):
        read_campaign(tmp_path)


def test_a_next_id_set_too_low_cannot_make_new_entries_replace_old(path, document):
    path.write_bytes(re.sub(rb'"next_id": \d+', b'"next_id": 3', path.read_bytes()))
    playing = Playing(read_campaign(path))
    playing.do(add_prose, "New.")
    assert list(playing.journal)[:-1] == list(document.journal)


def test_a_game_file_has_the_same_gate_and_messages(path, tmp_path):
    write_game(game := tmp_path / "Town.pinegame", default_game())
    game.write_bytes(b"\xef\xbb\xbf" + game.read_bytes().replace(b"\n", b"\r\n"))
    assert read_game(game) == default_game()
    line = edit(game, b'"min": 11,', b'"min": 99,')
    assert f"line {line}. A row cannot run from 99 down to 11" in refusal_of(game, read_game)
    edit(game, b'"version": 3', b'"version": 4')
    assert "newer version" in refusal_of(game, read_game)
    assert "not a Pine game but a Pine campaign" in refusal_of(path, read_game)


CAPPED = """
import resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_DATA, (450 * 2**20,) * 2)
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.storage.format.file_format import Damaged
from pine_desktop.storage.recovery.salvage import salvage
from tests.campaigns import club
try:
    read_campaign(Path(sys.argv[1]))
except Refusal as refusal:
    print(refusal)
    if isinstance(refusal, Damaged):
        salvage(Path(sys.argv[1]).read_bytes(), club().state)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a memory cap")
@pytest.mark.parametrize(
    ("opening", "filler", "cause"),
    [
        (b'"state": ', b"[", "the limit is 10,000,000"),
        (b'"state": {"party": [', b"{},", "the limit is 10,000,000"),
        (b'"journal": [', b'{"kind":0},', "the limit is 10,000,000"),
        (b'"state": {"title": "', b"x", "stops short"),
        (b"", b"", "is 66 MB, and the limit is 64 MB"),
    ],
    ids=["deep", "wide", "not entries", "one text", "too large"],
)
def test_the_limits_refuse_under_a_memory_cap(tmp_path, pytestconfig, opening, filler, cause):
    with (path := tmp_path / "Huge.pinecampaign").open("wb") as file:
        file.write(b'{"format": "pinecampaign", "version": 1, ' + opening)
        file.write(filler * (63 * MEGABYTE // len(filler))) if filler else file.truncate(MOST_BYTES_READ + 1)
    command = [sys.executable, "-X", "utf8", "-c", CAPPED, path]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=pytestconfig.rootpath)
    path.unlink()
    assert (result.returncode, result.stderr) == (0, "")
    assert cause in result.stdout
