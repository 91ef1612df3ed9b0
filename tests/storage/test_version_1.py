"""Every release must open the frozen version-1 campaign whole."""

import json

import pytest

from pine_desktop.rules.moves import rolling
from pine_desktop.rules.wording.entries import describe
from pine_desktop.storage.campaign_file import read_campaign
from tests.campaigns import Playing
from tests.fixtures.remake import VERSION_1


def assert_holds(read, written):
    """A later version may add fields, but loses and changes none."""
    if isinstance(written, dict):
        for name, value in written.items():
            assert_holds(read[name], value)
    elif isinstance(written, list):
        for pair in zip(read, written, strict=True):
            assert_holds(*pair)
    else:
        assert read == written


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"], ids=["by checksum", "validated"])
def test_it_opens_whole(tmp_path, line_end):
    (path := tmp_path / "Old.pinecampaign").write_bytes(VERSION_1.read_bytes().replace(b"\n", line_end))
    document, written = read_campaign(path), json.loads(VERSION_1.read_bytes())
    assert_holds(document.state.model_dump(mode="json"), written["state"])
    assert_holds([entry.model_dump(mode="json") for entry in document.journal], written["journal"])
    assert document.draft == written["draft"] == "Otto reaches for the"
    assert all(str(describe(entry)) for entry in document.journal)


def test_its_open_roll_can_be_finished():
    playing = Playing(read_campaign(VERSION_1))
    playing.do(rolling.choose, playing.state.open_roll.choices[0])
    assert playing.otto.stress == 1
