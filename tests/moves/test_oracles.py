import pytest

from pine_desktop.moves import free_rolls
from pine_desktop.moves.story import oracles
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.wording.entries import describe
from tests.campaigns import club


def rolled(move, *args, faces):
    playing = club()
    playing.roll(move, *args, faces=faces)
    return describe(playing.journal[-1])


@pytest.mark.parametrize(
    ("faces", "spark"),
    [((4, 3, 6, 4), "Lose Water"), ((1, 1, 1, 1), "Avoid Alarm"), ((6, 6, 6, 6), "Transform Wild")],
)
def test_sparks(faces, spark):
    assert rolled(oracles.spark, faces=faces).headline == spark


def test_the_oracle_records_its_question_and_both_dice():
    words = rolled(oracles.ask_oracle, " Is it locked? ", Likelihood.LIKELY, faces=(2, 4))
    assert str(words) == "Is it locked? · likely · 2, 4\nYes, but…"
    assert (words.dice.groups[0].faces, words.dice.groups[0].kept) == ((2, 4), 1)


def test_a_table_is_found_whatever_its_case():
    assert rolled(oracles.roll_on_table, "clues", faces=(1, 1)).headline == "A ferry ticket, punched twice"
    with pytest.raises(Refusal, match="no table called"):
        rolled(oracles.roll_on_table, "Weather", faces=())


def test_a_random_difficulty_leans_to_average():
    names = [rolled(free_rolls.random_difficulty, faces=(face,)).headline for face in range(1, 7)]
    assert names == ["Trivial", "Easy", "Average", "Average", "Hard", "Crushing"]


@pytest.mark.parametrize(
    ("faces", "bonus", "result"),
    [
        ((3, 3), 0, "6: failure."),
        ((3, 3), 1, "7: success with a complication."),
        ((5, 4), 0, "9: success with a complication."),
        ((5, 5), 0, "10: success."),
    ],
)
def test_the_plain_move_has_three_bands(faces, bonus, result):
    assert rolled(free_rolls.plain_move, bonus, faces=faces).headline == result


@pytest.mark.parametrize(("notation", "total"), [("2d6+1", "8"), ("d66", "43")])
def test_free_dice(notation, total):
    assert rolled(free_rolls.free_roll, notation, faces=(4, 3)).headline == total
