import json

import pytest
from pypdf import PdfWriter

from pine_desktop.importing.sheet_pdf import ATTACHMENT_NAME
from pine_desktop.rules.game import Ability, Nemesis
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document
from pine_desktop.ui.printing.sheet_import import join_from_pdf
from tests.campaigns import MABEL, club, default_game
from tests.printing.pages import printed, with_mabel


def test_a_sheet_joins_another_game_whole_and_draws_one_of_its_nemeses(driver):
    sent = with_mabel(
        dice=(6, 10, 8), stress=2, damage=1, boon=True, notes="Żółw\n\t🌲\u2028", portrait="AAAA"
    )
    game = default_game().replace(
        abilities=[Ability(name=name) for name in ("Cheek", "Legs", "Wits")],
        nemeses=[Nemesis(id=40, name="The Goose")],
    )
    driver.start_with(Document(State(title="Elsewhere", game=game)))
    driver.window.open_file(printed(driver.folder, sent, character_id=MABEL).path)
    assert driver.state.party == (sent.state.character(MABEL).replace(nemesis=40),)
    assert driver.toast() == "Mabel Quill joins the party."


def test_a_party_joins_and_leaves_as_one_step(app):
    before, entries = app.state, len(app.controller.journal)
    join_from_pdf(app.controller, printed(app.folder, club().document, halves=True).path)
    assert [who.name for who in app.state.party[2:]] == ["Mabel Quill", "Otto Brandt"]
    assert len(app.controller.journal) == entries + 2
    app.press("Ctrl+Z")
    assert (app.state.party, len(app.controller.journal)) == (before.party, entries)


def carrying(characters, version=1):
    return json.dumps({"format": "pinesheet", "version": version, "characters": characters}).encode()


@pytest.mark.parametrize(
    ("attachment", "password", "why"),
    [
        (None, None, "has no Pine character"),
        (carrying([{}]), "gull", "password"),
        (b"\xff{", None, "damaged"),
        (carrying([]), None, "damaged"),
        (carrying([{}, {"dice": [12, 12, 12]}]), None, "d12, d12, d12"),
        (carrying([{"hat": 1}], version=2), None, "newer"),
        (carrying([{}] * 201), None, "limit is 200"),
    ],
    ids=range(7),
)
def test_other_pdfs_are_refused(app, attachment, password, why):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    if attachment:
        writer.add_attachment(ATTACHMENT_NAME, attachment)
    if password:
        writer.encrypt(password)
    writer.write(path := app.folder / "other.pdf")
    with pytest.raises(Refusal, match=why):
        join_from_pdf(app.controller, path)
    assert len(app.state.party) == 2


@pytest.mark.parametrize("kept", [0, 9, 5000])
def test_a_cut_off_file_gets_a_message(app, kept):
    path = printed(app.folder, club().document).path
    path.write_bytes(path.read_bytes()[:kept])
    app.window.open_file(path)
    app.settle()
    assert "out.pdf cannot be read as a PDF" in app.text()
