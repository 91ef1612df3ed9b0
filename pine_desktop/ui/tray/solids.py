"""The shapes of dice and where their numerals sit.

A solid is a sharp core grown by a small ball, which rounds its edges; the whole fits in a unit sphere.
"""

from functools import cache, lru_cache
from itertools import product
from math import atan2, cos, pi, radians, sin, sqrt, tau
from typing import NamedTuple

from pine_desktop.rules.dice.display import FUDGE_NUMERALS
from pine_desktop.ui.tray.vectors import (
    Matrix,
    Vector,
    about,
    after,
    cross,
    dot,
    mean,
    minus,
    rotated,
    scaled,
    unit,
)


class DieShape(NamedTuple):
    size: float  # beside other dice, so that a set looks matched
    rounding: float
    tilt: float  # degrees the camera leans; less where the next face would rival the top one
    numeral_height: float
    numeral_width: float  # at most


SHAPES = {
    4: DieShape(1.16, 0.09, 54, 0.41, 0.4),
    6: DieShape(1.0, 0.14, 17, 0.64, 0.8),
    8: DieShape(1.04, 0.09, 12, 0.52, 0.5),
    10: DieShape(1.0, 0.09, 11, 0.47, 0.52),
    12: DieShape(0.94, 0.11, 12, 0.52, 0.68),
    20: DieShape(0.98, 0.09, 7, 0.34, 0.42),
}
CHIP = DieShape(0.92, 0.05, 24, 0.64, 1.1)
CHIP_CORNERS = 32


class Mark(NamedTuple):
    """A numeral on a face, in the face's own coordinates."""

    text: str
    counts_when_up: Vector  # the face's normal or, on a d4, the corner beside the numeral
    turn: float = 0  # degrees clockwise about the face's centre
    rise: float = 0  # from the centre towards the numeral's top
    underlined: bool = False


class Face(NamedTuple):
    corners: tuple[int, ...]  # anticlockwise from outside
    normal: Vector
    centre: Vector  # on the surface
    right: Vector
    up: Vector
    outline: tuple[tuple[float, float], ...]  # along right, and down
    marks: tuple[Mark, ...] = ()


class Solid:
    def __init__(self, style: DieShape, corners: list[Vector], faces: list[Face]) -> None:
        self.style, self.corners, self.faces = style, corners, faces
        self.normals = [face.normal for face in faces]
        self.zenith: Vector = (0, sin(radians(style.tilt)), cos(radians(style.tilt)))  # as the camera has it
        # The radius of a ball that would cast about the same shadow.
        self.bulk = (1 + dot(faces[-1].centre, faces[-1].normal)) / 2
        owners = {
            (face.corners[place - 1], corner): index
            for index, face in enumerate(faces)
            for place, corner in enumerate(face.corners)
        }
        # Two corners, then the faces to the left and right of the way from one to the other.
        self.edges = [(a, b, left, owners[b, a]) for (a, b), left in owners.items() if a < b]

    def resting(self, text: str, slant: float) -> Matrix:
        """Lying with this numeral uppermost and upright, give or take a slant from -1 to 1."""
        face, mark = next((face, mark) for face in self.faces for mark in face.marks if mark.text == text)
        up = mark.counts_when_up
        if up == face.normal:
            right, yaw = face.right, 15 * slant
        else:  # a d4 shows one face, turned to the light and far enough for a second to give it depth
            right, yaw = unit(cross(up, face.normal)), -29 + 5 * slant
        camera = after(about((1, 0, 0), -radians(self.style.tilt)), about((0, 0, 1), radians(yaw)))
        return rotated((right, cross(up, right), up), camera)


@cache
def polyhedron(sides: int, numerals: tuple[str, ...] = ()) -> Solid:
    """A die numbered from 1, or with the given numerals; opposite faces sum to sides + 1."""
    style = SHAPES[sides]
    points, normals = _corners_and_normals(sides)
    corners = [scaled(unit(point), 1 - style.rounding) for point in points]
    faces = [_face(corners, unit(normal), style) for normal in normals]
    if sides == 4:
        return Solid(style, corners, [_with_corner_marks(face, corners) for face in faces])
    texts = numerals or tuple(str(number + 1) for number in range(sides))
    places: dict[int, int] = {}
    for index, face in enumerate(faces):
        if index not in places:
            low = len(places) // 2
            places[index] = sides - 1 - low if low % 2 else low
            opposite = min(range(sides), key=lambda other: dot(faces[other].normal, face.normal))
            places[opposite] = sides - 1 - places[index]
        text = texts[places[index]]
        mark = Mark(text, face.normal, 0, -0.03 if sides == 10 else 0, sides > 6 and text in ("6", "9"))
        faces[index] = face._replace(marks=(mark,))
    return Solid(style, corners, faces)


@lru_cache(maxsize=32)
def chip(sides: int, number: int) -> Solid:
    """A token for a die that has no solid: the number on one side, the die's name on the other."""
    corners, (front, back, *edge) = _blank_chip()
    front = front._replace(marks=(Mark(str(number), front.normal, underlined=number in (6, 9)),))
    back = back._replace(marks=(Mark(f"d{sides}", back.normal),))
    return Solid(CHIP, corners, [front, back, *edge])


def solids_for(sides: int, face: int) -> list[tuple[Solid, str]]:
    """The solids that show one result, each with the numeral it lands on."""
    if sides == 100:
        tens, ones = tuple(f"{digit}0" for digit in range(10)), tuple("0123456789")
        return [(polyhedron(10, tens), tens[face // 10 % 10]), (polyhedron(10, ones), ones[face % 10])]
    return [(polyhedron(sides) if sides in SHAPES else chip(sides, face), str(face))]


def fudge_die() -> Solid:
    return polyhedron(6, FUDGE_NUMERALS * 2)


@cache
def _blank_chip() -> tuple[list[Vector], list[Face]]:
    step = tau / CHIP_CORNERS
    turns = [step * place for place in range(CHIP_CORNERS)]
    corners = [scaled(unit((cos(a), sin(a), z)), 1 - CHIP.rounding) for a in turns for z in (0.12, -0.12)]
    normals: list[Vector] = [(0, 0, 1), (0, 0, -1)]
    normals += [(cos(turn + step / 2), sin(turn + step / 2), 0) for turn in turns]
    return corners, [_face(corners, normal, CHIP) for normal in normals]


def _corners_and_normals(sides: int) -> tuple[list[Vector], list[Vector]]:
    if sides == 10:
        return _trapezohedron()
    golden = (1 + sqrt(5)) / 2
    cube: list[Vector] = [(x, y, z) for x, y, z in product((1, -1), repeat=3)]
    tetrahedron = [point for point in cube if point[0] * point[1] * point[2] > 0]
    octahedron = _cycled(1, 0)
    icosahedron = _cycled(1, golden)
    dodecahedron = cube + _cycled(golden, 1 / golden)
    # Each regular solid's faces look towards the corners of its dual.
    return {
        4: (tetrahedron, [scaled(point, -1) for point in tetrahedron]),
        6: (cube, octahedron),
        8: (octahedron, cube),
        12: (dodecahedron, icosahedron),
        20: (icosahedron, dodecahedron),
    }[sides]


def _cycled(a: float, b: float) -> list[Vector]:
    """(0, ±a, ±b) and its rotations."""
    pairs = dict.fromkeys(product((a, -a), (b, -b)))
    return [point for y, z in pairs for point in ((0, y, z), (y, z, 0), (z, 0, y))]


def _trapezohedron() -> tuple[list[Vector], list[Vector]]:
    zigzag = (1 - cos(pi / 5)) / (1 + cos(pi / 5))  # the height at which the kites are flat
    reach = sqrt(1 - zigzag**2)
    belt = [(reach * cos(i * pi / 5), reach * sin(i * pi / 5), zigzag * (-1) ** i) for i in range(10)]
    poles: list[Vector] = [(0, 0, -1), (0, 0, 1)]
    normals = []
    for i in range(10):
        pole = poles[i % 2]
        normal = cross(minus(belt[i - 1], pole), minus(belt[(i + 1) % 10], pole))
        normals.append(scaled(normal, dot(normal, pole)))
    return poles + belt, normals


def _face(corners: list[Vector], normal: Vector, style: DieShape) -> Face:
    depth = max(dot(corner, normal) for corner in corners)
    members = [index for index, corner in enumerate(corners) if dot(corner, normal) > depth - 1e-6]
    middle = mean([corners[index] for index in members])
    # Numerals point at the first corner (a d10's pole), but sit square on a cube.
    top = mean([corners[index] for index in members[: 2 if len(corners) == 8 else 1]])
    up = unit(minus(top, middle))
    right = cross(up, normal)
    flat = {i: (dot(minus(corners[i], middle), right), -dot(minus(corners[i], middle), up)) for i in members}
    members.sort(key=lambda index: atan2(-flat[index][1], flat[index][0]))
    centre = minus(middle, scaled(normal, -style.rounding))
    return Face(tuple(members), normal, centre, right, up, tuple(flat[index] for index in members))


def _with_corner_marks(face: Face, corners: list[Vector]) -> Face:
    marks = tuple(
        Mark(str(corner + 1), unit(corners[corner]), atan2(x, -y) * 180 / pi, 0.31)
        for corner, (x, y) in zip(face.corners, face.outline, strict=True)
    )
    return face._replace(marks=marks)
