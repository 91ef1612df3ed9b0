from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pine_desktop.rules.dice.formula import Formula, parse_formula, ways
from pine_desktop.rules.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("d6", "d6"),
        ("1D20", "d20"),
        (" 2 d 6 + 1 ", "2d6+1"),
        ("d6+d6", "2d6"),
        ("d8+d6−2", "d8+d6-2"),
        ("d%", "d100"),
        ("1d66", "d66"),
        ("d666", "d666"),
        ("d066", "d066"),
        ("d7+0", "d7"),
        ("4d6 dl1", "4d6kh3"),
        ("4d6d1", "4d6kh3"),
        ("3d6dh", "3d6kl2"),
        ("2d6kh2", "2d6"),
        ("4df + 1", "4dF+1"),
        ("3D6!", "3d6!"),
        ("1d20 − 1d4", "d20-d4"),
    ],
)
def test_dice_are_spelled_one_way(typed, spelled):
    assert str(parse_formula(typed)) == spelled


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "6",
        "d",
        "d0",
        "0d6",
        "13d6",
        "2d66",
        "d66+d6",
        "4d6kh5",
        "4d6dl4",
        "d1!",
        "dF!",
        "4d6!kh3",
        "-d66",
        "d20001",
        "2d101",
        "d6+999999+1",
        "d6 1",
        "six",
    ],
)
def test_what_is_not_dice_is_refused(typed):
    with pytest.raises(Refusal):
        parse_formula(typed)


def test_a_d66_is_two_digits_and_a_d066_is_one_die():
    assert parse_formula("d66").total((4, 3)) == 43
    assert list(ways(parse_formula("d66")))[5:7] == [16, 21]
    assert len(ways(parse_formula("d666"))) == 216
    assert list(ways(parse_formula("d066"))) == list(range(1, 67))


@given(st.lists(st.integers(1, 9), min_size=1, max_size=4), st.integers(-9, 9))
def test_ways_agree_with_counting_every_throw(sides, modifier):
    throws = product(*(range(1, size + 1) for size in sides))
    counted = Counter(sum(faces) + modifier for faces in throws)
    assert list(ways(Formula(tuple(sides), modifier)).items()) == sorted(counted.items())


@pytest.mark.parametrize(
    "dice", ["4d6kh3", "4dF", "d20-d4", "3d4kl2+1", "d6-3d4kh2", "5-3d5kl1", "3dFkh2-2dF", "2d20kh1+d4"]
)
def test_special_dice_have_the_odds_of_counting_every_throw(dice):
    formula = parse_formula(dice)
    counted = Counter(map(formula.total, product(*(range(1, size + 1) for size in formula.sides))))
    assert list(ways(formula).items()) == sorted(counted.items())


def test_well_known_odds():
    assert ways(parse_formula("4dF")) == dict(
        zip(range(-4, 5), (1, 4, 10, 16, 19, 16, 10, 4, 1), strict=True)
    )
    assert ways(parse_formula("4d6kh3"))[18] == 21


def test_exploding_dice_have_the_odds_of_every_chain():
    formula = parse_formula("d4!-d3!")

    def chains(sides):
        for tops in range(10):
            for last in range(1, sides + (tops == 9)):
                yield (sides,) * tops + (last,), sides ** (9 - tops)

    counted = Counter()
    for (first, weight), (second, other) in product(chains(4), chains(3)):
        assert formula.total(first + second) == sum(first) - sum(second)
        counted[sum(first) - sum(second)] += weight * other
    assert ways(formula) == counted and 6 not in ways(parse_formula("d6!"))


@given(st.text("d6012+-% f!khl", max_size=12))
def test_whatever_is_accepted_reads_back_the_same(typed):
    try:
        formula = parse_formula(typed)
    except Refusal:
        return
    assert parse_formula(str(formula)) == formula
