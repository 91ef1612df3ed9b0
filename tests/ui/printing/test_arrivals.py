import json

import pytest
from pypdf import PdfWriter

from pine_desktop.importing.sheets.sheet_pdf import ATTACHMENT_NAME
from pine_desktop.moves import party, seat
from pine_desktop.printing.pdf.contents import read_pdf
from pine_desktop.rules.game.game import Ability, Nemesis
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from tests.campaigns import MABEL, club, default_game
from tests.printing.forms import filled
from tests.printing.pages import printed, with_mabel


def test_a_sheet_joins_another_game_whole_and_draws_one_of_its_nemeses(driver):
    sent = with_mabel(
        dice=(6, 10, 8), stress=2, damage=1, boon=True, notes="Żółw\n\t🌲\u2028", portrait="AAAA"
    )
    game = default_game().replace(
        abilities=[Ability(name=name) for name in ("Cheek", "Legs", "Wits")],
        nemeses=[Nemesis(id=40, name="The Goose")],
    )
    driver.start_with(Document(State(title="Elsewhere", game=game, session=1)))
    driver.window.open_file(printed(driver.folder, sent, character_id=MABEL).path)
    assert driver.state.party == (
        sent.state.character(MABEL).replace(nemesis=40, sent_at=driver.state.party[0].sent_at),
    )
    assert driver.toast() == "Mabel Quill joins the party."


def send(app, document, **options):
    app.window.open_file(printed(app.folder, document, **options).path)
    app.settle()


def test_sending_again_shows_what_changed_and_updates(app):
    before, changed = app.state, with_mabel(name="Dame Mabel", stress=2)
    send(app, changed, character_id=MABEL)
    assert app.find("The sheet’s: “Dame Mabel”").isChecked() and app.find("The sheet’s: 2").isChecked()
    app.press("Esc")
    assert app.state == before
    send(app, changed, character_id=MABEL)
    app.press("Return")
    assert app.state.party[0].replace(sent_at=0) == changed.state.party[0]
    assert app.toast() == "Dame Mabel is up to date."
    app.press("Ctrl+Z")
    assert app.state == before


def test_a_party_is_updated_and_added_to_as_one_step(app):
    before, entries = app.state, len(app.controller.journal)
    send(app, with_mabel(stress=1), halves=True)
    app.click("Add as new", within=app.find("What to do with Otto Brandt"))
    app.click("Update and add")
    assert [(who.name[0], who.stress) for who in app.state.party] == [("M", 1), ("O", 0), ("O", 0)]
    assert len(app.controller.journal) == entries + 1
    app.press("Ctrl+Z")
    assert (app.state.party, len(app.controller.journal)) == (before.party, entries)


def test_a_filled_form_joins_and_a_second_updates(app):
    blank = printed(app.folder, club().document, "blank").path
    app.window.open_file(filled(blank, "build=ALL_ROUNDER", name="Zoë"))
    app.window.open_file(filled(blank, "build=ALL_ROUNDER", "stress1", name="Zoë"))
    app.settle()
    app.click("Update the party")
    assert [(who.name, who.stress) for who in app.state.party[2:]] == [("Zoë", 1)]


def test_in_a_clean_profile_a_sheet_starts_a_players_campaign(driver):
    state = club().state
    game = state.game.replace(
        title="Bull Run", abilities=[Ability(name=name) for name in ("Snort", "Charge", "Maze")]
    )
    driver.start(printed(driver.folder, Document(state.replace(game=game)), character_id=MABEL).path)
    assert (driver.state.seat, driver.state.game.abilities) == (Seat.PLAYER, game.abilities)
    (mabel,) = driver.state.party
    assert mabel.replace(sent_at=0) == state.character(MABEL)
    assert driver.state.game.nemesis(mabel.nemesis).name == "Harbourmaster"


def test_a_guide_takes_the_players_words_and_keeps_their_own_count(app):
    app.controller.do(seat.change_seat, Seat.GUIDE)
    app.controller.do(party.correct, MABEL, "stress", 1)
    send(app, with_mabel(concept="Admiral", pronouns="she", stress=3, damage=1), character_id=MABEL)
    assert "older" not in app.text()
    app.click("Mine: Nothing", within=app.find("Pronouns"))
    app.click("The sheet’s: 1", within=app.find("Damage"))
    app.click("Update the party")
    mabel = app.state.character(MABEL)
    assert (mabel.concept, mabel.pronouns, mabel.stress, mabel.damage) == ("Admiral", "", 1, 1)


def test_an_older_sheet_says_so(app, monkeypatch):
    def sheet(made_at, concept):
        monkeypatch.setattr("pine_desktop.printing.compose.time_ns", lambda: made_at * 10**9)
        send(app, with_mabel(concept=concept), character_id=MABEL)

    sheet(2000, "Admiral")
    app.press("Return")
    sheet(1000, "Cabin girl")
    assert "older than one that you have taken" in app.text()
    app.press("Return")
    assert app.state.character(MABEL).concept == "Admiral"
    app.script(6, 2)
    app.click(app.tab("Dice").controls.roll)
    sheet(3000, "Pirate")
    assert "they have rolled since" in app.text()


def test_send_to_the_guide_saves_that_one_sheet(app):
    app.will_choose_file(app.folder / "mine.pdf")
    app.pick("More for this character", "Send to the Guide…")
    assert [who.identity for who in read_pdf(app.folder / "mine.pdf").characters] == [
        app.state.party[0].identity
    ]
    assert "Send it to your Guide" in app.toast()


def test_a_guide_is_not_offered_to_send_to_the_guide(app):
    app.controller.do(seat.change_seat, Seat.GUIDE)
    with pytest.raises(AssertionError, match="No 'Send to"):
        app.pick("More for this character", "Send to")


def test_a_character_is_copied_to_another_campaign(app):
    app.pick("More for this character", "Copy to another campaign…")
    assert "no other campaign" in app.toast()
    folder, mabel = app.settings.places.campaigns, app.state.character(MABEL)
    folder.mkdir(exist_ok=True)
    write_campaign(folder / "Friday.pinecampaign", Document(State(title="Friday", game=default_game())))
    app.pick("More for this character", "Copy to another campaign…")
    assert app.find("Campaigns").count() == 1
    app.press("Return")
    assert (app.state.title, app.state.party) == ("Friday", (mabel.replace(nemesis=None),))
    app.quit()
    assert len(read_campaign(app.folder / "Club.pinecampaign").state.party) == 2


def carrying(characters, version=1):
    return json.dumps({"format": "pinesheet", "version": version, "characters": characters}).encode()


@pytest.mark.parametrize(
    ("attachment", "password", "why"),
    [
        (None, None, "has no Pine character"),
        (carrying([{}]), "gull", "password"),
        (b"\xff{", None, "damaged"),
        (carrying([]), None, "has no Pine character"),
        (carrying([{}], version=0), None, "damaged"),
        (b"[1]", None, "damaged"),
        (carrying([{}, {"dice": [12, 12, 12]}]), None, "d12, d12, d12"),
        (carrying([{"hat": 1}], version=4), None, "newer"),
        (carrying([{}] * 201), None, "limit is 200"),
    ],
    ids=range(9),
)
def test_other_pdfs_are_refused(tmp_path, attachment, password, why):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    if attachment:
        writer.add_attachment(ATTACHMENT_NAME, attachment)
    if password:
        writer.encrypt(password)
    writer.write(path := tmp_path / "other.pdf")
    with pytest.raises(Refusal, match=why):
        read_pdf(path)


@pytest.mark.parametrize("kept", [0, 9, 5000])
def test_a_cut_off_file_gets_a_message(app, kept):
    path = printed(app.folder, club().document).path
    path.write_bytes(path.read_bytes()[:kept])
    app.window.open_file(path)
    app.settle()
    assert "out.pdf cannot be read as a PDF" in app.text()
