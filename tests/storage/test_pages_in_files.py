"""Pages and pictures in old, reformatted and damaged files."""

import json
import random
from dataclasses import replace

import pytest

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.plain_text import plain_text
from pine_desktop.play.public_view import public_view
from pine_desktop.printing.pdf.contents import read_pdf
from pine_desktop.rules.entries import PictureEntry, ProseEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.format.campaign_encoding import Encoder
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from pine_desktop.storage.recovery.salvage import salvage
from tests.campaigns import Playing
from tests.fixtures import VERSION_2, VERSION_2_GUIDE, VERSION_2_SHEETS
from tests.pages import notes_of, private_notes
from tests.printing.pages import Pdf

AWKWARD = '# Not a heading\n- nor a list\n\n  *so* 1. \t\r\n"é" 🦆\u2028,\t{"id":\n'
KEY = "ab" * 16


def with_pictures():
    document = read_campaign(VERSION_2)
    blocks = [ProseEntry(id=n, text=f"zanzibar {n}") for n in (1, 2, 3)]
    picture = PictureEntry(id=4, picture=KEY, width=1, height=1, caption="zanzibar")
    first, second = (member.subject for member in document.state.cast[:2])
    texts = {first: Journal.of([picture, *blocks]), second: Journal.of(blocks[:1])}
    return replace(document, notebook=document.notebook.with_texts(texts), pictures={KEY: b"UGluZQ=="})


WHOLE = with_pictures()
DATA = b"".join(Encoder().encode(WHOLE))
SPARE = Playing().state


def test_old_notes_keep_every_character_through_opening_and_saving(tmp_path):
    old = json.loads(VERSION_2.read_bytes())
    state = old["state"]
    state["guide_notes"] = state["party"][0]["notes"] = state["cast"][0]["notes"] = AWKWARD
    (path := tmp_path / "Old.pinecampaign").write_text(json.dumps(old))
    write_campaign(path, read_campaign(path))
    document = read_campaign(path)
    assert (
        private_notes(document) == notes_of(document) == notes_of(document, document.state.cast[0]) == AWKWARD
    )


def test_a_guides_old_campaign_gets_a_guides_secrets():
    document = read_campaign(VERSION_2_GUIDE)
    public = public_view(document)
    assert [clock.id for clock in public.state.clocks] == [c.id for c in document.state.clocks if c.is_shown]
    assert not public.state.threads and all(page.kind == "character" for page in public.notebook)
    assert not {"oracle", "spark", "table", "twist", "thread"} & {entry.kind for entry in public.journal}
    for kind in ("prose", "roll"):
        assert [e for e in public.journal if e.kind == kind] == [
            e for e in document.journal if e.kind == kind
        ]


def test_old_sheets_bring_their_notes():
    (attachment,) = Pdf(VERSION_2_SHEETS).attachments
    written = [who["notes"] for who in json.loads(attachment)["characters"]]
    assert (
        any(written) and [plain_text(who.notes) for who in read_pdf(VERSION_2_SHEETS).characters] == written
    )


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_a_reformatted_file_gives_the_same_pages_and_pictures(tmp_path, indent):
    (path := tmp_path / "Club.pinecampaign").write_text(json.dumps(json.loads(DATA), indent=indent))
    document = read_campaign(path)
    assert (document, document.pictures) == (WHOLE, WHOLE.pictures)


def test_a_slip_on_a_page_is_named_with_its_line(tmp_path):
    (path := tmp_path / "Club.pinecampaign").write_bytes(DATA.replace(b'"width":1', b'"width":0'))
    line = DATA.count(b"\n", 0, DATA.index(b'"width":1')) + 1
    with pytest.raises(Refusal, match=f"line {line:,}. “width”"):
        read_campaign(path)


@pytest.mark.parametrize(
    "data", [DATA, json.dumps(json.loads(DATA), indent=1).encode()], ids=["ours", "indented"]
)
def test_salvage_keeps_pages_and_pictures(data):
    salvaged = salvage(data.replace(b'"scene": 1,', b'"scene": 1', 1), SPARE)
    assert (salvaged.journal, salvaged.notebook, salvaged.pictures) == (
        WHOLE.journal,
        WHOLE.notebook,
        WHOLE.pictures,
    )


@pytest.mark.parametrize(
    "whole", [DATA, json.dumps(json.loads(DATA), indent=1).encode()], ids=["ours", "indented"]
)
def test_whatever_the_damage_no_pages_text_is_salvaged_into_the_journal(whole):
    chance, start, end = random.Random(0), whole.index(b'"pictures"'), whole.index(b'"journal"')
    for _ in range(60):
        data, at = bytearray(whole), chance.randrange(start, end + 20)
        data[at : at + chance.choice([0, 1, 9, 60, 300])] = chance.choice(
            [b"", b"\n", b'"', b"]}", bytes(99)]
        )
        journal = salvage(bytes(data), SPARE).journal
        assert not any(b"zanzibar" in line for line in journal.lines()), bytes(data[at - 99 : at + 199])
        assert len(journal) > len(WHOLE.journal) - 5
