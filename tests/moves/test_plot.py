import re

import pytest

from pine_desktop.moves.story import clocks, plots
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.rules.story.plot import Plot, story_title
from pine_desktop.storage.builtin import game_paths
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.game_file import read_game
from tests.campaigns import HARBOURMASTER, Playing, club
from tests.pages import notes_of

FIRST_PLOT = "A retired stage magician is threatening to unleash a plague of hermit crabs on the lighthouse."


def with_plot(*faces):
    playing = club()
    playing.roll(plots.roll_plot, faces=faces or (1,) * 7)
    return playing


@pytest.mark.parametrize("row", range(1, 6))
def test_rows_1_to_5_are_the_games_patterns(row):
    state = with_plot(row).state
    assert state.plot.patterns == (state.game.plots[row - 1],)
    assert all(term.text.lower() in state.plot.text.lower() for term in state.plot.terms)


def test_row_6_rolls_again_until_it_has_two_different_patterns():
    state = with_plot(6, 6, 3, 3, 6, 5).state
    assert state.plot.patterns == (state.game.plots[2], state.game.plots[4])
    assert [term.table for term in state.plot.terms] == ["Challenge", "Villain", "Crime"]


@pytest.mark.parametrize(
    ("second", "text"),
    [
        ("The tide is late.", "Fog. Meanwhile, the tide is late."),
        ("Gullwick sleeps.", "Fog. Meanwhile: Gullwick sleeps."),
    ],
)
def test_joining_two_patterns_never_takes_the_capital_off_a_name(second, text):
    assert Plot(throw=Throw(sides=(6,), faces=(6,)), patterns=("Fog.", second), terms=()).text == text


def test_one_term_can_be_rerolled_typed_over_or_given_to_the_nemesis():
    playing = with_plot()
    assert playing.state.plot.text == FIRST_PLOT
    playing.roll(plots.reroll_term, 2, faces=(1, 2))
    for typed in ("c", "custard {Villain}"):
        playing.do(plots.type_term, 1, typed)
    playing.do(plots.take_nemesis, 0, HARBOURMASTER)
    assert playing.state.plot.text == "Harbourmaster is threatening to unleash custard {Villain} on the pier."
    for _ in range(4):
        playing.undo()
    assert playing.state.plot.text == FIRST_PLOT
    with pytest.raises(Refusal, match="only the villain"):
        playing.do(plots.take_nemesis, 1, HARBOURMASTER)


def test_the_article_follows_a_typed_term():
    playing = with_plot(2, 1, 1, 1, 1, 1, 1)
    playing.do(plots.type_term, 0, "odd")
    assert "saw an odd sea serpent" in playing.state.plot.text


def test_accepting_starts_a_clock_and_fills_the_cast_once():
    playing = with_plot()
    outcome = playing.do(plots.accept_plot, 10)
    (clock,) = playing.state.clocks
    assert (clock.kind, clock.size, clock.title) == (ClockKind.STORY, 10, playing.journal[-3].title)
    assert playing.journal[-3].clock_id == clock.id
    assert notes_of(playing, playing.state.cast[0]) == ""  # nothing is written in the player's name
    assert (playing.state.plot, playing.journal[-3].text, outcome.dice) == (None, FIRST_PLOT, None)
    playing.roll(plots.roll_plot, faces=(1,) * 7)
    playing.do(plots.accept_plot, 6, "Crabs again")
    assert playing.state.clocks[1].title == "Crabs again"
    members = [(member.kind, member.name) for member in playing.state.cast]
    assert members == [("person", "A retired stage magician"), ("place", "The lighthouse")]


def test_a_blank_term_is_not_accepted():
    playing = with_plot()
    playing.do(plots.type_term, 1, " ")
    with pytest.raises(Refusal, match="“Danger” is blank"):
        playing.do(plots.accept_plot, 8)


def test_a_pattern_may_call_no_table_or_a_missing_one():
    game = club().state.game.replace(plots=("It rains {Frogs}.",) * 5)
    playing = Playing(Document(State(title="", game=game)))
    playing.roll(plots.roll_plot, faces=(1,))
    playing.do(plots.accept_plot, 6)
    assert (playing.journal[0].text, playing.journal[0].title) == ("It rains {Frogs}.", "It Rains {Frogs}")


@pytest.mark.parametrize("path", game_paths(), ids=lambda path: path.stem)
def test_every_built_in_game_gives_whole_sentences(path):
    playing = Playing(Document(State(title="", game=read_game(path))))
    for _ in range(40):
        playing.roll(plots.roll_plot)
        text = playing.state.plot.text
        assert text[0].isupper() and "{" not in text and "Meanwhile:" not in text
        playing.do(plots.accept_plot, 8)


@pytest.mark.parametrize(
    ("terms", "title"),
    [
        ([("person", "the vicar"), (None, "a runaway steamroller")], "The Vicar and the Runaway Steamroller"),
        ([("person", "a spy"), (None, "a shoal of hull-eating shrimp")], "A Shoal of Hull-Eating Shrimp"),
        ([(None, "the races"), ("clue", "a ruby earring")], "The Ruby Earring"),
        ([(None, "your own childhood")], "Your Own Childhood"),
        ([("person", "sobbing yeti"), ("place", "the pier")], "FRAME the Sobbing Yeti"),
        ([("person", "Miss Thistle"), (None, "rigging the dog show")], "FRAME Miss Thistle"),
        ([("person", "miss thistle"), ("clue", "a key")], "Miss Thistle and the Key"),
        ([("person", "the Miss Thistle"), ("clue", "a key")], "Miss Thistle and the Key"),
        ([("person", "a widow with eleven lakes")], "The Widow with Eleven Lakes"),
        ([("place", "Moonbase Colin")], "Trouble at Moonbase Colin"),
        ([(None, "ring the abbey bell at midnight")], "Ring the Abbey Bell at Midnight"),
        ([("person", " ")], "A New Story"),
    ],
)
def test_a_title_is_made_from_the_best_terms(terms, title):
    assert re.fullmatch(title.replace("FRAME", ".+ (with|about)"), story_title(terms))


def test_a_creature_keeps_its_adjective_in_the_title_and_the_cast():
    playing = with_plot(2, 1, 1, 1, 1, 1, 1)
    playing.do(plots.type_term, 0, "odd")
    playing.do(plots.accept_plot, 6)
    assert playing.state.clocks[0].title.endswith(" the Odd Sea Serpent")
    assert playing.state.cast[0].name == "Odd sea serpent"


def test_a_nemesis_who_plays_the_villain_gets_no_twin_in_the_cast():
    playing = with_plot()
    playing.do(plots.take_nemesis, 0, HARBOURMASTER)
    playing.do(plots.accept_plot)
    assert [member.name for member in playing.state.cast] == ["The lighthouse"]


def test_the_title_and_length_outlast_another_plot():
    playing = with_plot()
    playing.do(plots.type_title, "Crabs")
    playing.do(plots.set_length, 10)
    playing.roll(plots.roll_plot)
    playing.do(plots.accept_plot)
    assert (playing.state.story_clock.title, playing.state.story_clock.size) == ("Crabs", 10)


@pytest.mark.parametrize(
    ("patterns", "faces", "text"),
    [
        (("One.",), (6, 2, 1), "One."),
        (("One.", "", "Two."), (5, 3, 2), "Two."),
        (("One.", "Two."), (6, 3, 2, 2, 1), "Two. Meanwhile, one."),
    ],
)
def test_a_face_with_no_pattern_is_rolled_again(patterns, faces, text):
    playing = Playing(Document(State(title="", game=club().state.game.replace(plots=patterns))))
    playing.roll(plots.roll_plot, faces=faces)
    assert playing.state.plot.text == text and not playing.roller.queued


def test_a_game_with_no_plots_still_has_stories():
    playing = Playing(Document(State(title="", game=club().state.game.replace(plots=()))))
    with pytest.raises(Refusal, match="no plots"):
        playing.roll(plots.roll_plot)
    heading = playing.do(plots.begin_own_story, "Mine", 6).entries[0]
    playing.do(clocks.rename_clock, heading.clock_id, "Ours", heading)
    assert playing.journal[0].title == playing.state.story_clock.title == "Ours"
