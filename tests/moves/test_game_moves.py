import pytest

from pine_desktop.moves import game, nemeses, rolling
from pine_desktop.moves.story import oracles
from pine_desktop.rules.dice.contest import Choice
from pine_desktop.rules.game.checks import lacks, why_unplayable
from pine_desktop.rules.game.game import MOST_NEMESES, UNNAMED_NEMESIS, Answer, empty_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.storage.document import Document
from tests.campaigns import HARBOURMASTER, MABEL, Playing, club


@pytest.fixture
def playing():
    return club()


@pytest.fixture
def making():
    return Playing(Document(State(title="", game=empty_game())))


def lacking(making):
    return [lack.words for lack in lacks(making.state.game)]


def test_a_title_and_one_nemesis_are_enough(making):
    assert why_unplayable(making.state.game) == "It still needs a title and a nemesis."
    making.do(game.type_in_game, "title", "Bull Run")
    making.do(game.type_nemesis, 0, "motive", "Wants his thread back")
    assert why_unplayable(making.state.game) == "It still needs a nemesis."
    making.do(game.type_nemesis, 0, "name", "Theseus")
    assert why_unplayable(making.state.game) == ""
    assert lacking(making) == ["a premise", "an author"]


def test_loose_ends_are_named_until_they_are_tied(making):
    making.do(game.type_plot, 2, "{Hero} brings {2d6} {hero}s and {Bait}.")
    making.do(game.set_generator, "action", "Action")
    assert lacking(making)[2:5] == ["a table “hero”", "6 results in “Action”", "the other half of a spark"]
    making.do(game.make_called_tables, 2)
    assert [table.name.lower() for table in making.state.game.tables] == ["action", "hero", "bait"]
    making.do(game.type_plot, 2, "")
    making.do(game.set_generator, "action", "")
    made = making.state.game
    assert (made.plots, made.has_plots, made.generator("action")) == ((), False, None)


def test_an_emptied_name_has_a_stand_in(playing):
    playing.do(game.type_ability, 1, "name", " ")
    playing.do(game.type_nemesis, 0, "name", "")
    assert playing.state.game.abilities[1].name == "Action"
    assert playing.state.nemeses_in_play[0].nemesis.name == UNNAMED_NEMESIS


def test_renamed_abilities_and_a_reordered_oracle_are_used(playing):
    playing.do(game.type_ability, 0, "name", "Sass")
    playing.do(game.put_answer, 0, Answer.YES_AND)
    playing.throw(8, 1)
    assert playing.journal[len(playing.journal) - 1].ability == "Sass"
    entry = playing.roll(oracles.ask_oracle, "", Likelihood.EVEN, faces=[1]).entries[0]
    assert (entry.omen.answer, playing.state.game.oracle[5]) == (Answer.YES_AND, Answer.NO_AND)


def test_a_removed_nemesis_leaves_no_trace_in_play(playing):
    for _ in range(3):
        playing.throw(8, 1, target=HARBOURMASTER)
    playing.do(nemeses.retire, HARBOURMASTER)
    before = playing.state
    playing.do(game.remove_nemesis, HARBOURMASTER)
    state = playing.state
    assert (state.grudges, state.retired, state.last_roll, state.nemeses_in_play) == ((), (), None, ())
    assert playing.mabel.nemesis is None
    playing.undo()
    assert playing.state == before


def test_a_newcomer_inherits_no_enemies(playing):
    last = playing.state.game.nemeses[-1].id
    playing.do(nemeses.change_nemesis, MABEL, last)
    playing.do(game.remove_nemesis, last)
    playing.do(game.type_nemesis, 5, "name", "The Vicar")
    assert not playing.state.standing_of(playing.state.game.nemeses[-1].id).is_in_play


def test_only_the_target_of_an_open_choice_must_wait(playing):
    assert playing.throw(1, 5, target=HARBOURMASTER).is_open
    with pytest.raises(Refusal, match="waiting for its choice"):
        playing.do(game.remove_nemesis, HARBOURMASTER)
    playing.do(game.remove_nemesis, 2)
    playing.do(rolling.choose, Choice.GET_IT)
    assert playing.state.standing_of(HARBOURMASTER).animosity == 2


def test_the_list_of_nemeses_has_bounds(making):
    making.do(game.type_nemesis, 0, "name", "Theseus")
    with pytest.raises(Refusal, match="at least one nemesis"):
        making.do(game.remove_nemesis, 1)
    with pytest.raises(Refusal, match="up to 100"):
        for index in range(1, MOST_NEMESES + 1):
            making.do(game.type_nemesis, index, "name", "Another")
