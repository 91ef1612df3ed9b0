from math import dist

import pytest
from PySide6.QtCore import QSize

from pine_desktop.rules.dice.display import Display, Group
from pine_desktop.ui.tray.scene import Scene
from pine_desktop.ui.tray.solids import polyhedron
from pine_desktop.ui.tray.timing import DURATION
from pine_desktop.ui.tray.vectors import cross, dot, turned
from tests.ui.tray.reading import read_tray

pytestmark = pytest.mark.usefixtures("qapp")
SOLIDS = (4, 6, 8, 10, 12, 20)


def alone(sides, face, seed=0, guide=False):
    return Scene(Display((Group((sides,), (face,), guide=guide),)), QSize(420, 300), seed)


def uppermost(solid, orientation):
    """The numerals that lie level on top; on a d4, those around the top corner."""
    marks = [mark for face in solid.faces for mark in face.marks]
    ups = turned(orientation, [mark.counts_when_up for mark in marks])
    return {mark.text for mark, up in zip(marks, ups, strict=True) if dot(up, solid.zenith) > 0.9999}


@pytest.mark.parametrize("guide", [False, True])
@pytest.mark.parametrize("sides", SOLIDS)
def test_every_face_reads_as_its_result_in_the_picture(sides, guide):
    for face in range(1, sides + 1):
        scene = alone(sides, face, seed=face + sides * guide, guide=guide)
        assert read_tray(scene.image(ratio=1.5), scene) == [str(face)]


@pytest.mark.parametrize("sides", SOLIDS)
def test_every_flight_ends_with_its_result_on_top(sides):
    for face in range(1, sides + 1):
        (view,) = alone(sides, face, seed=face).views(DURATION - 0.001)
        assert uppermost(view.solid, view.pose.orientation) == {str(face)}


def test_percentile_pairs_read_as_tens_then_ones():
    for face in range(1, 101):
        tens, ones = alone(100, face).dice
        ((high,), (low,)) = (uppermost(die.solid, die.rest.orientation) for die in (tens, ones))
        assert tens.rest.centre.real < ones.rest.centre.real
        assert (len(high), len(low)) == (2, 1)
        assert (int(high) + int(low) or 100) == face


@pytest.mark.parametrize("face", [100, 11, 22, 33, 44, 55, 66, 77, 88, 99])
def test_every_percentile_face_reads_right_in_the_picture(face):
    scene = alone(100, face, seed=face)
    assert read_tray(scene.image(ratio=1.5), scene) == [f"{face // 10 % 10}0", str(face % 10)]


@pytest.mark.parametrize(("sides", "face"), [(1, 1), (2, 2), (7, 6), (200, 137), (20_000, 19_999)])
def test_other_sizes_are_chips_that_flip_and_land_number_up(sides, face):
    scene = alone(sides, face)
    (chip,) = scene.dice
    assert uppermost(chip.solid, chip.rest.orientation) == {str(face)}
    assert any(scene.views(step / 50)[0].pose.orientation[2][2] < 0 for step in range(40))


@pytest.mark.parametrize(("sides", "corners"), list(zip(SOLIDS, (4, 8, 6, 12, 20, 12), strict=True)))
def test_solids_are_closed_and_fair_and_never_mirror_a_numeral(sides, corners):
    solid = polyhedron(sides)
    assert (len(solid.faces), len(solid.corners), len(solid.edges)) == (sides, corners, sides + corners - 2)
    depths = [dot(face.centre, face.normal) for face in solid.faces]
    assert max(depths) == pytest.approx(min(depths))
    assert all(dist(cross(face.right, face.up), face.normal) < 1e-9 for face in solid.faces)


@pytest.mark.parametrize("sides", SOLIDS[1:])
def test_opposite_faces_sum_to_one_more_than_the_sides(sides):
    faces = polyhedron(sides).faces
    for face in faces:
        (opposite,) = (other for other in faces if dot(face.normal, other.normal) < -0.999)
        assert int(face.marks[0].text) + int(opposite.marks[0].text) == sides + 1
