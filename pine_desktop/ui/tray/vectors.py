"""Three-dimensional arithmetic on plain tuples, which are quicker from Python than Qt's classes.

Axes: x to the right, y up the screen, z towards the viewer.
"""

from collections.abc import Iterable
from math import cos, hypot, sin

Vector = tuple[float, float, float]
Matrix = tuple[Vector, Vector, Vector]  # rows
Quaternion = tuple[float, float, float, float]

NO_TURN: Quaternion = (1.0, 0.0, 0.0, 0.0)


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def scaled(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


def unit(a: Vector) -> Vector:
    return scaled(a, 1 / hypot(*a))


def between(a: Vector, b: Vector, share: float) -> Vector:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def mean(points: list[Vector]) -> Vector:
    x, y, z = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    return x, y, z


def turned(matrix: Matrix, points: Iterable[Vector]) -> list[Vector]:
    (a, b, c), (d, e, f), (g, h, i) = matrix
    return [(a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z) for x, y, z in points]


def projected(matrix: Matrix, points: Iterable[Vector]) -> list[complex]:
    """Turned points as the screen has them, where y runs down."""
    (a, b, c), (d, e, f), _ = matrix
    return [complex(a * x + b * y + c * z, -d * x - e * y - f * z) for x, y, z in points]


def about(axis: Vector, angle: float) -> Quaternion:
    """A turn about a unit axis."""
    half = sin(angle / 2)
    return cos(angle / 2), axis[0] * half, axis[1] * half, axis[2] * half


def after(second: Quaternion, first: Quaternion) -> Quaternion:
    a, b, c, d = second
    w, x, y, z = first
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


def part_way(a: Quaternion, b: Quaternion, share: float) -> Quaternion:
    """Between two turns that are close together."""
    w, x, y, z = (start + (end - start) * share for start, end in zip(a, b, strict=True))
    length = hypot(w, x, y, z)
    return w / length, x / length, y / length, z / length


def rotated(matrix: Matrix, turn: Quaternion) -> Matrix:
    """The orientation that a further turn leads to."""
    w, x, y, z = turn
    rows = (
        (1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
        (2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
        (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)),
    )
    (a, b, c), (d, e, f), (g, h, i) = matrix
    first, second, third = turned(((a, d, g), (b, e, h), (c, f, i)), rows)
    return first, second, third
