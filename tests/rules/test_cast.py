import pytest

from pine_desktop.rules.clock import ClockKind
from pine_desktop.rules.moves import cast, clocks
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.wording.entries import describe
from tests.campaigns import club


@pytest.fixture
def playing():
    playing = club()
    for title in ("Who?", "Why?"):
        playing.do(clocks.add_clock, ClockKind.MYSTERY, title, 4)
    return playing


def progress(playing):
    return [playing.state.progress(clock) for clock in playing.state.clocks]


def test_a_result_becomes_a_name_and_notes(playing):
    playing.do(cast.add_result, "person", "Mr Osei: a librarian who whispers")
    assert (playing.state.cast[0].name, playing.state.cast[0].notes) == (
        "Mr Osei",
        "A librarian who whispers",
    )
    with pytest.raises(Refusal, match="already on the list"):
        playing.do(cast.add_result, "person", "mr osei")


def test_a_long_result_is_kept_whole_in_the_notes(playing):
    playing.do(cast.add_result, "clue", "Mud. " * 999 + "End")
    assert len(playing.state.cast[0].name) < 130
    assert playing.state.cast[0].notes == "Mud. " * 999 + "End"


def test_tying_moving_and_deleting_a_clue_each_leave_cards(playing):
    who, why = (clock.id for clock in playing.state.clocks)
    playing.do(cast.add_member, "clue", "A boot", "", who)
    assert str(describe(playing.journal[-1])) == "A boot\nWho? 0 → 1 clue, complexity 4"
    boot = playing.state.cast[0].id
    outcome = playing.do(cast.edit_member, boot, "clue", "A boot", "Left foot", why)
    assert [(entry.title, entry.after) for entry in outcome.entries] == [("Who?", 0), ("Why?", 1)]
    assert not playing.do(cast.edit_member, boot, "clue", "A wet boot", "", why).entries
    playing.do(cast.delete_member, boot)
    assert (progress(playing), playing.journal[-1].note) == ([0, 0], "Ruled out: A wet boot")


def test_only_clues_count_and_only_for_a_running_mystery(playing):
    who, why = (clock.id for clock in playing.state.clocks)
    playing.do(cast.add_member, "person", "Ida", "", who)
    assert progress(playing) == [0, 0]
    playing.roll(clocks.resolve, why)
    with pytest.raises(Refusal, match="has ended"):
        playing.do(cast.add_member, "clue", "Too late", "", why)
    playing.do(clocks.add_clock, ClockKind.STORY, "The bay", 6)
    with pytest.raises(Refusal, match="is not one"):
        playing.do(cast.add_member, "clue", "A boot", "", playing.state.clocks[-1].id)


def test_deleting_a_mystery_keeps_its_clues(playing):
    who = playing.state.clocks[0].id
    playing.do(cast.add_member, "clue", "A boot", "", who)
    playing.do(clocks.delete_clock, who)
    assert [(member.name, member.mystery) for member in playing.state.cast] == [("A boot", None)]


def test_picking_draws_from_one_kind(playing):
    with pytest.raises(Refusal, match="Add a place first"):
        playing.roll(cast.pick_member, "place")
    for kind, name in (("place", "Pier"), ("person", "Ida"), ("place", "Lido")):
        playing.do(cast.add_member, kind, name)
    assert [playing.roll(cast.pick_member, "place", faces=(n,)).entries[0].text for n in (1, 2)] == [
        "Pier",
        "Lido",
    ]


def test_a_name_is_needed(playing):
    with pytest.raises(Refusal, match="needs a name"):
        playing.do(cast.add_member, "person", "  ")
