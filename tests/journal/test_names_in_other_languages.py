import pytest

from pine_desktop.journal.matching import spots_of
from pine_desktop.journal.names import Named, NameIndex, Subject
from pine_desktop.journal.renaming import renaming_spots

NAMES = ("Odile", "민수", "지은", "D’Arcy", "Neil", "L’Ombre")
INDEX = NameIndex([Named(Subject("member", n), name, True, ()) for n, name in enumerate(NAMES)])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Le chat d’Odile, parce qu'Odile dort. Lorsqu’Odile rit", ["Odile"] * 3),
        (
            "민수는 Odile에게 민수에게서도 지은은 지은이가 지은",
            ["민수", "Odile", "민수", "지은", "지은", "지은"],
        ),
        ("민수기 김민수는 O’Neil", []),
        ("D'Arcy voit l’Ombre", ["D'Arcy", "l’Ombre"]),
    ],
)
def test_names_are_found_beside_what_is_joined_to_them(text, found):
    assert [text[start:end] for start, end, _ in INDEX.find(text)] == found


def test_they_are_whole_words_for_replacing():
    spots = spots_of("d’Odile Odile에게 Odiles", "Odile", "Anne", whole_words=True)
    assert [spot.is_sure for spot in spots] == [True, True, False]


@pytest.mark.parametrize(("name", "is_sure"), [("Élise", True), ("Marie", False)])
def test_a_new_name_that_cannot_follow_an_elision_is_left_to_the_player(name, is_sure):
    (spot,) = renaming_spots("le chat d’Odile", INDEX, Subject("member", 0), name)
    assert spot.is_sure == is_sure


def test_a_search_with_plain_quotes_finds_curled_ones():
    assert [spot[:2] for spot in spots_of("„Ja“ und «Ja»", '"ja"', "", whole_words=False)] == [
        (0, 4),
        (9, 13),
    ]


@pytest.mark.parametrize(("language", "new"), [("en-US", "an Ana"), ("es-ES", "Ana")])
def test_a_new_name_changes_a_to_an_only_in_english(language, new):
    (spot,) = renaming_spots("Ve a Neil", INDEX, Subject("member", 4), "Ana", language)
    assert spot.new == new
