import pytest

from pine_desktop.moves.text import writing
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import PROSE_LIMIT
from tests.campaigns import add_prose, club


def test_overlong_prose_is_refused():
    with pytest.raises(Refusal, match="limit"):
        club().do(add_prose, "a" * (PROSE_LIMIT + 1))


def test_an_id_that_was_undone_is_never_given_out_again():
    playing = club()
    undone = playing.do(add_prose, "Fog.").entries[0].id
    playing.undo()
    assert playing.do(add_prose, "Rain.").entries[0].id > undone


def test_deleting_the_latest_scene_frees_its_number():
    playing = club()
    for title in ("One", "Two"):
        playing.do(writing.new_scene, title)
    playing.do(writing.delete_entry, playing.journal[-1])
    playing.do(writing.new_scene, "Again")
    assert [(entry.number, entry.title) for entry in list(playing.journal)[1:]] == [(1, "One"), (2, "Again")]


def test_a_deleted_roll_leaves_its_stress_and_cannot_come_back_by_a_second_thought():
    playing = club()
    playing.throw(1, 8, ability=2)
    playing.do(writing.delete_entry, playing.journal[-1])
    assert (len(playing.journal), playing.mabel.stress, playing.state.last_roll) == (1, 1, None)


def test_a_session_heading_and_a_roll_with_an_open_choice_stay():
    playing = club()
    playing.throw(1, 2)
    with pytest.raises(Refusal, match="heading stays"):
        playing.do(writing.delete_entry, playing.journal[0])
    with pytest.raises(Refusal, match="waiting for its choice"):
        playing.do(writing.delete_entry, playing.journal[1])
