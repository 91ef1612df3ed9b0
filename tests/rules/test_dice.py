import random
from collections import Counter

import pytest

from pine_desktop.rules.dice.formula import parse_formula, ways
from pine_desktop.rules.dice.throws import DiceRequest, Roller, TypedRoller, read_faces
from pine_desktop.rules.refusal import Refusal
from tests.scripted import ScriptedRoller

# The chi-square that a fair die exceeds once in a thousand trials.
CRITICAL = {
    "d4": 16.27,
    "d6": 20.52,
    "d8": 24.32,
    "d10": 27.88,
    "d12": 31.26,
    "d20": 43.82,
    "d66": 66.62,
    "d100": 148.23,
}


@pytest.mark.parametrize(("dice", "critical"), CRITICAL.items())
def test_dice_are_fair(dice, critical):
    formula, roller = parse_formula(dice), Roller(random.Random(2026))
    totals, each = ways(formula), 200
    throws = roller.throw(*[DiceRequest("", formula.sides)] * (each * len(totals)))
    seen = Counter(formula.total(throw.faces) for throw in throws)
    assert seen.keys() == totals.keys()
    assert sum((count - each) ** 2 / each for count in seen.values()) < critical


def test_real_play_does_not_follow_pythons_shared_seed():
    def faces():
        random.seed(1)
        return Roller().throw(DiceRequest("", (100,) * 12))[0].faces

    assert faces() != faces()


@pytest.mark.parametrize(
    ("text", "sides", "faces"),
    [
        ("3 5", (8, 8), (3, 5)),
        (" 3,5 ", (8, 8), (3, 5)),
        ("43", (6, 6), (4, 3)),
        ("0", (10,), (10,)),
        ("00", (100,), (100,)),
        ("12", (12,), (12,)),
        ("  ", (6,), None),
    ],
)
def test_typed_faces(text, sides, faces):
    assert read_faces(text, DiceRequest("Mabel", sides)) == faces


@pytest.mark.parametrize(
    ("text", "why"), [("9 1", "no “9”"), ("0 1", "no “0”"), ("x 1", "no “x”"), ("3", "2 numbers")]
)
def test_impossible_faces_are_refused(text, why):
    with pytest.raises(Refusal, match=why):
        read_faces(text, DiceRequest("Mabel", (8, 8)))


@pytest.mark.parametrize("text", ["6", " 6 ", "my best is 6", "Best:6!", "6 is my best", "6."])
def test_the_highest_real_die_is_enough_where_only_that_counts(text):
    request = DiceRequest("Mabel", (8, 8, 8), keeps_highest=True)
    (throw,) = TypedRoller(lambda requests: [read_faces(text, request)], ScriptedRoller()).throw(request)
    assert (throw.faces, throw.count, throw.real) == ((6,), 3, True)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("3 5", "or just the highest"),
        ("9", "no “9”"),
        ("d8", "no “d8”"),
        ("t y 5", "no “t”"),
        ("t 5", "type 3"),
        ("5.5", "no “5.5”"),
    ],
)
def test_some_of_a_pool_is_not_enough(text, why):
    with pytest.raises(Refusal, match=why):
        read_faces(text, DiceRequest("Mabel", (8, 8, 8), keeps_highest=True))


def test_two_dice_are_read_as_people_say_them_and_never_from_their_sum():
    request = DiceRequest("Mabel", (8, 8), keeps_highest=True)
    assert {read_faces(text, request) for text in ("a 3 and a 5", "(3, 5)", "3/5", "35")} == {(3, 5)}
    with pytest.raises(Refusal, match="no “12”"):
        read_faces("12", request)


def test_only_the_typed_side_is_marked_real():
    roller = TypedRoller(lambda requests: [(3,), None], ScriptedRoller([7]))
    mine, theirs = roller.throw(DiceRequest("Mabel", (8,)), DiceRequest("Guide", (10,)))
    assert (mine.faces, mine.real, theirs.faces, theirs.real) == ((3,), True, (7,), False)
