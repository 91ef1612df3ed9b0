from dataclasses import replace

import pytest

from pine_desktop.rules.contest import Choice
from pine_desktop.rules.game import Answer
from pine_desktop.rules.moves import nemeses, oracles, rolling
from pine_desktop.rules.moves.game import GameDraft, NemesisDraft, edit_game
from pine_desktop.rules.oracle import Likelihood
from pine_desktop.rules.refusal import Refusal
from tests.campaigns import HARBOURMASTER, MABEL, club


@pytest.fixture
def playing():
    return club()


def edit(playing, **changes):
    playing.do(edit_game, replace(GameDraft.of(playing.state.game), **changes))


def remove(playing, nemesis_id, *newcomers):
    kept = (nemesis for nemesis in GameDraft.of(playing.state.game).nemeses if nemesis.id != nemesis_id)
    edit(playing, nemeses=(*kept, *(NemesisDraft(None, name, "") for name in newcomers)))


def test_an_unchanged_draft_is_no_move(playing):
    edit(playing)
    assert playing.undo_label is None


def test_renamed_abilities_and_a_reordered_oracle_are_used(playing):
    edit(playing, abilities=((" Sass ", ""), ("Zoom", ""), ("Brains", "")), oracle=tuple(reversed(Answer)))
    playing.throw(8, 1)
    assert playing.journal[len(playing.journal) - 1].ability == "Sass"
    (entry,) = playing.roll(oracles.ask_oracle, "", Likelihood.EVEN, faces=[1]).entries
    assert entry.omen.answer is Answer.YES_AND


def test_a_removed_nemesis_leaves_no_trace_in_play(playing):
    for _ in range(3):
        playing.throw(8, 1, target=HARBOURMASTER)
    playing.do(nemeses.retire, HARBOURMASTER)
    before = playing.state
    remove(playing, HARBOURMASTER)
    state = playing.state
    assert (state.grudges, state.retired, state.last_roll, state.foes) == ((), (), None, ())
    assert playing.mabel.nemesis is None
    playing.undo()
    assert playing.state == before


def test_a_newcomer_does_not_take_a_removed_id(playing):
    last = playing.state.game.nemeses[-1].id
    playing.do(nemeses.change_nemesis, MABEL, last)
    remove(playing, last, "The Vicar", " ", "The Verger")
    assert [(n.id, n.name) for n in playing.state.game.nemeses[-2:]] == [
        (last + 1, "The Vicar"),
        (last + 2, "The Verger"),
    ]
    assert playing.mabel.nemesis is None


def test_only_the_target_of_an_open_choice_must_wait(playing):
    assert playing.throw(1, 5, target=HARBOURMASTER).is_open
    with pytest.raises(Refusal, match="waiting for its choice"):
        remove(playing, HARBOURMASTER)
    remove(playing, 2)
    playing.do(rolling.choose, Choice.GET_IT)
    assert playing.state.foe(HARBOURMASTER).animosity == 2


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"title": " "}, "needs a title"),
        ({"plots": ("a", "b", " ", "d", "e")}, "Plot 3"),
        ({"abilities": (("", ""),) * 3}, "abilities needs a name"),
        ({"nemeses": ()}, "at least one nemesis"),
        ({"nemeses": (NemesisDraft(None, "", "Revenge"),)}, "each needs a name"),
        ({"nemeses": (NemesisDraft(None, "x", ""),) * 101}, "up to 100"),
    ],
)
def test_an_unfinished_game_is_refused(playing, changes, why):
    with pytest.raises(Refusal, match=why):
        edit(playing, **changes)
