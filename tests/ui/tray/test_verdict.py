from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QPainter

from pine_desktop.rules.dice.contest import Tier
from pine_desktop.rules.dice.display import Milestone, MilestoneKind, Verdict
from pine_desktop.ui.tray.banner import banner_band
from pine_desktop.ui.tray.effects import VerdictPicture
from pine_desktop.ui.tray.felt import empty_tray
from pine_desktop.ui.tray.scene import Scene
from pine_desktop.ui.tray.tray import Tray
from tests.ui.tray.rolls import CONTEST, ROLLS, SIZES

BEATEN = Milestone(MilestoneKind.BEATEN, "Harbourmaster is beaten!")


def judged(display, tier, *milestones):
    return display._replace(
        verdict=Verdict(tier.upper(), "Mabel gets it", "gets it", tier, milestones), entry=1
    )


def frame(scene, progress):
    image = empty_tray(scene.size, 1)
    picture = VerdictPicture(scene, scene.display.verdict, 1)
    with QPainter(image) as painter:
        picture.paint(painter, progress)
    return image


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_die_rests_where_the_banner_lies(size):
    for seed, display in enumerate(ROLLS.values()):
        for view in Scene(judged(display, Tier.MIXED), size, seed).views():
            assert view.outline().boundingRect().bottom() <= banner_band(size).top()


def test_each_tier_arrives_in_its_own_way_and_nothing_passes_over_a_die():
    size, frames = QSize(520, 260), []
    plain = Scene(judged(CONTEST, Tier.MIXED), size, 3)
    bare, centres = plain.image(), [die.rest.centre for die in plain.dice]
    points = [
        QPoint(round(c.real) + dx, round(c.imag) + dy) for c in centres for dx in (-9, 0, 9) for dy in (-9, 9)
    ]
    for tier in Tier:
        for progress in (0.06, 0.3, 1):
            image = frame(Scene(judged(CONTEST, tier, BEATEN), size, 3), progress)
            for point in points:
                assert abs(image.pixelColor(point).lightness() - bare.pixelColor(point).lightness()) < 6
            assert image not in frames
            frames.append(image)


@pytest.fixture
def tray(qtbot):
    tray = Tray()
    qtbot.addWidget(tray)
    tray.sound = Mock()
    tray.show()
    return tray


def test_the_verdict_sounds_as_the_dice_stop_and_then_all_is_still(tray, qtbot):
    tray.throw(judged(CONTEST, Tier.TRIUMPH, BEATEN))
    assert "TRIUMPH" not in tray.accessibleDescription() and not tray.sound.chime.called
    tray.skip()
    assert tray.is_playing_effect
    assert tray.accessibleDescription().endswith("TRIUMPH. Mabel gets it. Harbourmaster is beaten!")
    tray.sound.chime.assert_called_once_with((Tier.TRIUMPH, MilestoneKind.BEATEN))
    qtbot.waitUntil(lambda: not tray.is_playing_effect)


@pytest.mark.parametrize("animated", [True, False])
def test_a_choice_that_beats_a_nemesis_has_its_moment_unless_dice_are_instant(tray, animated):
    tray.lay(judged(CONTEST, Tier.MIXED), animated=animated)
    places = [die.rest for die in tray.scene.dice]
    assert not tray.is_playing_effect
    tray.lay(judged(CONTEST, Tier.MIXED, BEATEN), animated=animated)
    assert tray.is_playing_effect == tray.sound.chime.called == animated
    assert [die.rest for die in tray.scene.dice] == places
