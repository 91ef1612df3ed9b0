import pytest

from pine_desktop.journal.names import Subject, name_index
from pine_desktop.moves.story import cast, clocks, plots
from pine_desktop.play.renaming import Renaming
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.wording.entries import describe
from tests.campaigns import club
from tests.pages import notes_of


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
    assert (playing.state.cast[0].name, notes_of(playing, playing.state.cast[0])) == (
        "Mr Osei",
        "A librarian who whispers",
    )
    with pytest.raises(Refusal, match="already in the story"):
        playing.do(cast.add_result, "person", "mr osei")


def test_a_long_result_is_kept_whole_in_the_notes(playing):
    playing.do(cast.add_result, "clue", "Mud. " * 999 + "End")
    assert len(playing.state.cast[0].name) < 130
    assert notes_of(playing, playing.state.cast[0]) == "Mud. " * 999 + "End"


def test_tying_moving_and_deleting_a_clue_each_leave_cards(playing):
    who, why = (clock.id for clock in playing.state.clocks)
    playing.do(cast.add_member, "clue", "A boot", "", who)
    assert str(describe(playing.journal[-1])) == "A boot\nWho? 0 → 1 clue, complexity 4"
    boot = playing.state.cast[0].id
    outcome = playing.do(cast.tie_clue, boot, why)
    assert [(entry.title, entry.after) for entry in outcome.entries] == [("Who?", 0), ("Why?", 1)]
    renaming = Renaming(name_index(playing.state), Subject("member", boot))
    assert not playing.do(renaming.type_name, "A boot", "A wet boot").entries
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


def test_only_the_present_storys_mysteries_take_new_clues(playing):
    assert [clock.title for clock in playing.state.story_mysteries] == ["Why?", "Who?"]
    playing.do(plots.begin_own_story, "Another matter", 6)
    assert playing.state.story_mysteries == ()
    playing.do(clocks.add_clock, ClockKind.MYSTERY, "How?", 4)
    assert [clock.title for clock in playing.state.story_mysteries] == ["How?"]


def test_merging_keeps_every_name_and_note(playing):
    playing.do(cast.add_member, "person", "The stranger", "Limps.")
    playing.do(cast.add_member, "person", "Edna Sprocket", "Mends bicycles.")
    stranger, edna = (member.id for member in playing.state.cast)
    playing.do(cast.merge, playing.document.notebook, stranger, edna)
    assert [notes_of(playing, member) for member in playing.state.cast] == ["Mends bicycles.\nLimps."]
    found = name_index(playing.state).find("Edna is the stranger.")
    assert [mention.subject.id for mention in found] == [edna, edna]
    with pytest.raises(Refusal, match="somebody else"):
        playing.do(cast.merge, playing.document.notebook, edna, edna)


def test_a_clue_merged_with_its_twin_counts_once(playing):
    who = playing.state.clocks[0].id
    for name in ("A boot", "A wellington"):
        playing.do(cast.add_member, "clue", name, "", who)
    playing.do(cast.merge, playing.document.notebook, *(member.id for member in playing.state.cast))
    assert (progress(playing), playing.journal[-1].after) == ([1, 0], 1)


def test_the_retired_are_marked_but_neither_drawn_nor_completed(playing):
    playing.do(cast.add_member, "person", "Edna")
    playing.do(cast.set_retired, playing.state.cast[0].id, True)
    index = name_index(playing.state)
    assert (len(list(index.find("Edna"))), index.completions("ed")) == (1, [])
    assert cast.why_no_pick(playing.state, "person")
