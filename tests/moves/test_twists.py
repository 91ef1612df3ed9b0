import pytest

from pine_desktop.moves import nemeses
from pine_desktop.moves.story import cast, oracles, threads, twists
from pine_desktop.rules.game.game import empty_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document
from pine_desktop.wording.entries import describe
from tests.campaigns import HARBOURMASTER, Playing, club, default_game


def club_with(game):
    return Playing(Document(State(title="", game=game)))


@pytest.mark.parametrize(
    ("face", "involves"), [(1, "Find the key"), (2, "Edna"), (3, "Harbourmaster"), (4, ""), (5, ""), (6, "")]
)
def test_a_d6_says_what_a_twist_involves(face, involves):
    playing = club()
    playing.do(threads.add_thread, "Find the key")
    playing.do(cast.add_member, "person", "Edna")
    (entry,) = playing.roll(twists.twist, faces=(1, 2, face)).entries
    assert (entry.text, entry.involves) == (default_game().table("Complications").rows[1].text, involves)


@pytest.mark.parametrize("face", [1, 2, 3])
def test_with_no_such_thing_it_involves_nothing(face):
    playing = club()
    playing.do(nemeses.correct_animosity, HARBOURMASTER, 0)
    assert playing.roll(twists.twist, faces=(1, 2, face)).entries[0].involves == ""


@pytest.mark.parametrize("move", [twists.twist, oracles.spark])
def test_what_a_game_leaves_out_is_refused(move):
    with pytest.raises(Refusal, match="This game has no"):
        club_with(empty_game()).roll(move)


@pytest.mark.parametrize("draw", [(oracles.roll_on_table, "Clues"), (oracles.spark,), (twists.twist,)])
def test_a_result_is_rerolled_or_picked_in_its_place_and_says_so(draw):
    playing = club()
    (entry,) = playing.roll(*draw, faces=(1, 1)).entries
    length, rows = len(playing.journal), oracles.tables_behind(playing.state.game, entry)[0].rows
    assert playing.roll(oracles.reroll, entry, faces=(1, 2)).dice
    words = describe(playing.journal[-1])
    assert words.headline.startswith(rows[1].text) and words.label.endswith("rerolled")
    playing.roll(oracles.pick_by_hand, playing.journal[-1], 0, 7)
    words = describe(playing.journal[-1])
    assert words.headline.startswith(rows[7].text) and words.label.endswith("picked by hand")
    assert (words.dice, len(playing.journal), playing.journal[-1].id) == (None, length, entry.id)
