import pytest

from pine_desktop.journal.notebook import BLANK
from pine_desktop.moves import arrivals, party
from pine_desktop.rules.character import Character
from pine_desktop.rules.character_sending import SentCharacters, matches
from pine_desktop.rules.game.game import empty_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.sheet import Sheet
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document
from pine_desktop.wording.differences import differences
from tests.campaigns import MABEL, OTTO, Playing, club, default_game
from tests.pages import notes_of, sheet_of


def sent(*characters):
    return SentCharacters.of(default_game(), [Sheet.model_validate(each) for each in characters])


def receive(playing, sent, updates):
    playing.roll(arrivals.receive, sent, updates, playing.document.notebook)


def found(playing, *characters):
    return [match and (match.known.id, match.is_same) for match in matches(playing.state, sent(*characters))]


def test_a_character_is_known_again_whatever_they_are_called():
    playing = club()
    playing.roll(party.duplicate_character, MABEL, BLANK)
    copy = playing.state.party[-1]
    swapped = playing.otto.replace(name="Mabel Quill"), playing.mabel.replace(name="Otto Brandt"), copy
    assert found(playing, *swapped) == [(OTTO, True), (MABEL, True), (copy.id, True)]


def test_with_no_identity_the_name_decides_and_nobody_is_matched_twice():
    mabel = Character(id=0, name=" mabel  QUILL")
    assert found(club(), mabel, mabel, Character(id=0)) == [(MABEL, True), None, None]


def test_a_namesake_who_was_made_apart_is_not_taken_for_the_same():
    assert found(club(), Character(id=0, name="Mabel Quill", identity="ab")) == [(MABEL, False)]


def test_a_version_1_character_who_is_renamed_is_still_known():
    old = club().state.with_characters(club().mabel.replace(identity=""))
    player = Playing(Document(old))
    for name in ("Mabel Quil", "", "Dame Mabel"):
        player.do(party.write, MABEL, "name", name)
    assert found(Playing(Document(old)), player.mabel) == [(MABEL, True)]


def test_an_update_keeps_their_nemesis_and_its_animosity():
    playing = club()
    before, entries = playing.state, len(playing.journal)
    changed = playing.mabel.replace(stress=2, dice=(6, 8, 10))
    receive(playing, sent(sheet := sheet_of(changed, "Owes crabs")), [arrivals.Update(MABEL)])
    assert playing.state == before.with_characters(changed) and len(playing.journal) == entries
    assert notes_of(playing) == "Owes crabs"
    assert [each[1:] for each in differences(before.game, before.character(MABEL), sheet)] == [
        ("Abilities", "Charm d10, Action d8, Smarts d6", "Charm d6, Action d8, Smarts d10"),
        ("Notes", "Nothing", "“Owes crabs”"),
        ("Stress", "0", "2"),
    ]


def test_kept_stress_fits_a_build_that_is_taken():
    playing = club()
    playing.do(party.correct, OTTO, "stress", 4)
    specialist = playing.otto.replace(stress=0, dice=(6, 8, 10))
    receive(playing, sent(specialist), [arrivals.Update(OTTO, ["dice"])])
    assert (playing.otto.dice, playing.otto.stress) == ((6, 8, 10), 3)


def test_a_form_leaves_the_portrait_and_the_identity():
    playing = club()
    playing.do(party.set_portrait, MABEL, "AAAA")
    before, form = playing.mabel, sent(Character(id=0, name="Mabel Quill")).replace(is_from_form=True)
    receive(playing, form, [arrivals.Update(MABEL)])
    assert (playing.mabel.portrait, playing.mabel.identity) == ("AAAA", before.identity)


def test_an_update_waits_for_an_open_choice():
    playing = club()
    assert playing.throw(2, 5).is_open
    with pytest.raises(Refusal, match="waiting"):
        receive(playing, sent(playing.mabel.replace(stress=1)), [arrivals.Update(MABEL)])


def test_one_added_beside_themselves_is_someone_else():
    playing = Playing(club().document, seed=1)
    receive(playing, sent(playing.mabel), [None])
    assert len({who.identity for who in playing.state.party}) == 3


@pytest.mark.parametrize(
    ("session", "seat", "draws"), [(0, Seat.GUIDE, False), (1, Seat.GUIDE, True), (1, Seat.PLAYER, False)]
)
def test_a_newcomer_draws_a_nemesis_only_in_a_session_that_is_dealt_here(session, seat, draws):
    playing = Playing(Document(State(title="", game=default_game(), session=session, seat=seat)))
    receive(playing, sent(Character(id=0, name="Ada")), [None])
    playing.roll(party.add_character)
    playing.roll(party.surprise)
    assert [who.nemesis is not None for who in playing.state.party] == [draws] * 3


@pytest.mark.parametrize(
    ("role", "field"), [("names", "name"), ("concepts", "concept"), ("equipment", "equipment")]
)
def test_a_surprise_rolls_what_the_game_has(role, field):
    game = default_game()
    playing = Playing(Document(State(title="", game=game.replace(roles=game.roles.replace(**{role: ""})))))
    playing.roll(party.surprise)
    assert [name for name in ("name", "concept", "equipment") if not getattr(playing.mabel, name)] == [field]


def test_a_game_with_no_tables_has_nothing_to_roll_for_a_character():
    playing = Playing(Document(State(title="", game=empty_game())))
    with pytest.raises(Refusal, match="no tables to roll a character"):
        playing.roll(party.surprise)
    playing.roll(party.add_character)
    with pytest.raises(Refusal, match="no table of equipment"):
        playing.roll(party.roll_equipment, MABEL)
