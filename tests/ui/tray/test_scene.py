from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBitmap, QImage, QPainter, QPolygonF, QRegion

from pine_desktop.rules.dice.display import Display, Group
from pine_desktop.ui.tray.clicks import Surface
from pine_desktop.ui.tray.scene import Scene
from pine_desktop.ui.tray.timing import DURATION
from tests.ui.tray.rolls import CONTEST, LARGEST_POOL, ROLLS, SIZES, THREE_GROUPS

pytestmark = pytest.mark.usefixtures("qapp")
every_roll = pytest.mark.parametrize("display", ROLLS.values(), ids=ROLLS)
every_size = pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size.width()}x{size.height()}")
MOMENTS = [DURATION * frame / 53 for frame in range(54)]  # falling between the steps of a flight


def painted(scene, time, **detail):
    """The pixels that the scene touches."""
    image = QImage(scene.size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        scene.paint(painter, time, **detail)
    image = image.convertToFormat(QImage.Format.Format_ARGB32)
    return QRegion(image.rect()) - QRegion(QBitmap.fromImage(image.createMaskFromColor(0, Qt.MaskOutColor)))


@every_roll
@every_size
def test_drawn_dice_never_overlap_or_cross_the_rim(display, size):
    scene = Scene(display, size, seed=size.width())
    for time in [*MOMENTS[size.height() % 3 :: 3], DURATION]:
        outlines = [view.outline() for view in scene.views(time)]
        assert all(scene.felt.contains(outline.boundingRect()) for outline in outlines)
        assert not any(one.intersects(other) for one, other in combinations(outlines, 2))


@pytest.mark.parametrize("seed", range(30))
def test_whatever_the_seed_dice_keep_apart_and_inside(seed):
    scene = Scene(list(ROLLS.values())[seed % 5], SIZES[seed % 6], seed)
    for time in MOMENTS:
        poses = scene.flight.poses(time)
        for a, b in combinations(poses, 2):
            assert abs(a.centre - b.centre) >= (a.radius + b.radius) * 0.995
        for centre, radius, *_ in poses:
            box = QRectF(centre.real - radius, centre.imag - radius, 2 * radius, 2 * radius)
            assert scene.felt.contains(box)


@every_roll
@every_size
def test_words_have_room_of_their_own(display, size):
    scene = Scene(display, size, seed=size.height())
    boxes = [scene.layout.caption, *filter(QRectF.isValid, scene.layout.labels)]
    for spot in (spot for spots in scene.layout.groups for spot in spots if spot.bonus):
        centre, radius = spot.at + spot.bonus[0], spot.bonus[1] * 0.75
        boxes.append(QRectF(centre.real - radius, centre.imag - radius, 2 * radius, 2 * radius))
    assert scene.layout.caption.width() > 25
    assert all(scene.felt.contains(box) for box in boxes)
    assert not any(view.outline().intersects(QPolygonF(box)) for view in scene.views() for box in boxes)


@pytest.mark.parametrize("caption", ["Wide " * 200, "W" * 200, "Yes, but"])
def test_a_caption_stays_in_its_room(caption):
    scene = Scene(CONTEST._replace(caption=caption), QSize(300, 120), 1)
    with_caption = scene.image()
    scene.display = CONTEST._replace(caption="")
    without = scene.image()
    assert with_caption != without
    for image in (with_caption, without):
        with QPainter(image) as painter:
            painter.fillRect(scene.layout.caption.adjusted(-1, -1, 1, 1), Qt.GlobalColor.black)
    assert with_caption == without


@every_roll
@every_size
def test_groups_and_dice_whose_order_matters_rest_left_to_right(display, size):
    for seed in range(3):
        layout = Scene(display, size, seed).layout
        places = [[spot.at.real for spot in spots] for spots in layout.groups]
        assert all(max(left) < min(right) for left, right in pairwise(places))
        for group, across in zip(display.groups, places, strict=True):
            if group.kept is None:
                assert all(right - left >= layout.scale * 0.49 for left, right in pairwise(across))


def test_a_large_pool_does_not_rest_in_rows():
    for seed in range(10):
        scene = Scene(LARGEST_POOL, QSize(900, 420), seed)
        assert len({round(die.rest.centre.imag / 10) for die in scene.dice}) >= 8


def test_dice_fade_in_travel_bounce_and_arrive_without_a_jump():
    for seed in range(10):
        scene = Scene(LARGEST_POOL, QSize(900, 420), seed)
        for path, die in zip(zip(*map(scene.flight.poses, MOMENTS), strict=True), scene.dice, strict=True):
            strides = [abs(b.centre - a.centre) / die.rest.radius for a, b in pairwise(path)]
            assert (path[0].opacity, path[-1]) == (0, die.rest)
            assert sum(strides) > 3
            assert max(strides) < 1
            assert max(strides[-5:]) < 0.01
        assert {click.surface for click in scene.flight.clicks} == set(Surface)


def test_the_verdict_shows_only_at_rest():
    scene = Scene(LARGEST_POOL, QSize(900, 420), 4)
    kept, other = scene.layout.groups[0][3], scene.layout.groups[0][0]
    moving, still = scene.image(DURATION - 0.001), scene.image()

    def gain_in_red(point):
        before, after = (i.pixelColor(round(point.real), round(point.imag)).red() for i in (moving, still))
        return after - before

    assert gain_in_red(kept.at - kept.reach + 1) > 100
    assert gain_in_red(other.at - other.radius * 0.6) < -30
    assert gain_in_red(kept.at - kept.radius * 0.6) == 0
    caption = scene.layout.caption.toRect().adjusted(25, 0, -25, 0)
    assert moving.copy(caption) == Scene(LARGEST_POOL, scene.size, 4).image(0).copy(caption)
    assert moving.copy(caption) != still.copy(caption)


@pytest.mark.parametrize("fine", [False, True])
def test_a_frame_touches_nothing_outside_its_extent(fine):
    for sides in (4, 12, 7):
        scene = Scene(Display((Group((sides,), (1,)),)), QSize(600, 300), sides)
        for time in MOMENTS[1:-1:4]:
            touched = painted(scene, time, fine=fine).boundingRect()
            assert touched != QRect()
            assert scene.extent(time).contains(touched)


def test_each_side_has_its_own_colour():
    scene = Scene(THREE_GROUPS, QSize(1200, 400), 1)
    image = scene.image()
    points = [spots[0].at - spots[0].radius * 0.3j - spots[0].radius * 0.1 for spots in scene.layout.groups]
    points = [
        point + spots[0].radius * 0.62j for point, spots in zip(points, scene.layout.groups, strict=True)
    ]
    ivory, blue, red = (image.pixelColor(round(point.real), round(point.imag)) for point in points)
    assert 25 < ivory.hue() < 55
    assert 200 < blue.hue() < 230
    assert red.hue() > 340 or red.hue() < 20


def test_the_same_seed_draws_the_same_picture():
    first, again, other = (Scene(CONTEST, QSize(500, 200), seed).image(0.3) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_only_the_corners_let_the_page_through(ratio):
    image = Scene(CONTEST, QSize(300, 120), 1).image(ratio=ratio)
    assert image.size() == QSize(300, 120) * ratio
    clear = {
        (x, y)
        for x in range(1, image.width() - 1)
        for y in (1, 9, 14)
        if image.pixelColor(x, y).alpha() < 255
    }
    assert image.pixelColor(0, 0).alpha() == 0
    assert all(min(x, image.width() - x) < 14 * ratio for x, _ in clear)


@every_roll
@pytest.mark.parametrize("size", [QSize(0, 0), QSize(20, 16), QSize(100, 30), QSize(30, 400)])
def test_a_tray_squeezed_to_nothing_still_draws(display, size):
    scene = Scene(display, size, 1)
    assert not scene.image(0.3).isNull()
    assert not scene.image().isNull()
