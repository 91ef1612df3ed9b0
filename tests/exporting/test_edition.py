import pytest

from pine_desktop.exporting.edition import Edition, Selection
from pine_desktop.exporting.sessions import session_names, session_range
from pine_desktop.exporting.stories import find_story, stories_in
from pine_desktop.journal.journal import Journal
from pine_desktop.rules import entries as e
from pine_desktop.rules.refusal import Refusal
from tests.exporting.journals import document_of, scene, two_stories


def outline(document, **selection):
    return [">" * h.depth + h.text for h in Edition(document, Selection(**selection)).headings]


def test_a_story_takes_in_the_headings_just_before_its_plot():
    assert stories_in(two_stories().journal) == [
        (1, "The Dry Bay", range(11)),
        (2, "The Gnome Job", range(11, 14)),
    ]


@pytest.mark.parametrize("wanted", ["2", "the gnome job", " GNOME"])
def test_a_story_is_found_by_number_or_by_title(wanted):
    assert find_story(two_stories().journal, wanted).number == 2


@pytest.mark.parametrize(
    ("wanted", "why"), [("3", "No story"), ("the", "More than one"), ("", "More than one")]
)
def test_an_unclear_story_gets_the_list(wanted, why):
    with pytest.raises(Refusal, match=f"{why}.*1, The Dry Bay; 2, The Gnome Job"):
        find_story(two_stories().journal, wanted)


def test_what_came_before_the_first_session_is_its_prologue():
    document = document_of(
        "Once.", e.SessionEntry(number=1), "Mon", e.SessionEntry(number=2, title="Mud"), "Tue"
    )
    assert session_names(document.journal) == {1: "Session 1", 2: "Session 2 · Mud"}
    assert [session_range(document.journal, n) for n in (1, 2, None)] == [range(3), range(3, 5), range(5)]
    assert outline(document) == ["Prologue", "Session 1", "Session 2 · Mud"]
    assert session_names(Journal()) == {}


def test_stories_hold_sessions_and_both_hold_scenes():
    assert outline(two_stories()) == [
        "Story 1 · The Dry Bay",
        ">Session 1",
        ">>Scene 1 · Low tide",
        ">Session 2 · Mud",
        ">>Scene 1 · Only dice",
        ">>Scene 2",
        "Story 2 · The Gnome Job",
        ">Scene 3 · Gnomes",
    ]


def test_the_story_alone_has_only_headings_with_prose_under_them():
    document = two_stories()
    assert outline(document, story=1, with_dice=False) == ["Chapter 1", ">Low tide", "Chapter 2 · Mud"]
    assert outline(document, session=2, with_dice=False) == ["The Gnome Job", ">Gnomes"]
    assert outline(document_of(e.SessionEntry(number=1), scene(1, "Fog"), "Hm."), with_dice=False) == ["Fog"]


def test_in_the_story_alone_untitled_sessions_and_scenes_are_breaks_between_prose():
    entries = (e.PlotEntry(title="Mud"), scene(1), "One.", scene(2), "Two.", e.SessionEntry(number=2))
    entries += (scene(1), "Three.", e.SessionEntry(number=3), scene(1, "Fog"), "Four.")
    items = Edition(document_of(*entries), Selection(with_dice=False)).items()
    assert [item.text for item in items] == ["Mud", "One.", "", "Two.", "", "Three.", "Fog", "Four."]


def test_each_part_has_its_own_titles():
    document = two_stories()
    parts = (Selection(), Selection(session=2), Selection(story=2))
    assert [(each.title, each.subtitle) for each in (Edition(document, part) for part in parts)] == [
        ("The Low Tide Club", ""),
        ("The Low Tide Club", "Session 2 · Mud"),
        ("The Gnome Job", "The Low Tide Club"),
    ]
