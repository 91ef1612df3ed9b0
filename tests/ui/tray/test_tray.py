from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel, QTabWidget

from pine_desktop.rules.dice.display import Display, Group
from pine_desktop.ui.tray.timing import FADE_IN, ThrowTiming
from pine_desktop.ui.tray.tray import Tray
from tests.ui.tray.reading import read_tray
from tests.ui.tray.rolls import CONTEST, LARGEST_POOL

ALL_COUNT = Display((LARGEST_POOL.groups[0]._replace(kept=None), LARGEST_POOL.groups[1]), "80")
PLAIN_CONTEST = Display((Group((8, 8), (3, 5)), Group((10,), (7,), guide=True)))


class CountingTray(Tray):
    def __init__(self):
        super().__init__()
        self.paints, self.heard = 0, Mock()
        self.settled.connect(self.heard.settled)

    def paintEvent(self, event):
        self.paints += 1
        super().paintEvent(event)


@pytest.fixture
def tray(qtbot):
    tray = CountingTray()
    qtbot.addWidget(tray)
    tray.resize(900, 420)
    with qtbot.waitExposed(tray):
        tray.show()
    return tray


def picture(tray):
    return tray.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


def showing(tray):
    return [int(numeral) for numeral in read_tray(picture(tray), tray.scene)]


def test_a_throw_moves_settles_once_and_then_does_nothing(tray, qtbot):
    with qtbot.waitSignal(tray.settled):
        tray.throw(PLAIN_CONTEST, seed=1)
        assert tray.is_moving
        assert not any(map(str.isdigit, tray.accessibleDescription()))
    qtbot.wait(50)
    paints = tray.paints
    qtbot.wait(150)
    assert 2 < paints == tray.paints
    assert not any(timer.isActive() for timer in tray.findChildren(QTimer))
    assert (tray.is_moving, tray.heard.settled.call_count) == (False, 1)
    assert showing(tray) == [3, 5, 7]


def test_rapid_throws_show_the_last_and_settle_once(tray, qtbot):
    tray.resize(1600, 700)
    for display in (CONTEST, LARGEST_POOL, CONTEST, ALL_COUNT):
        tray.throw(display, seed=2)
        qtbot.wait(20)
    assert not tray.heard.settled.called
    tray.skip()
    tray.skip()
    assert tray.heard.settled.call_count == 1
    assert showing(tray) == [*ALL_COUNT.groups[0].faces, 2]


def test_a_click_lands_moving_dice_and_does_nothing_at_rest(tray, qtbot):
    tray.throw(CONTEST)
    qtbot.mouseClick(tray, Qt.MouseButton.LeftButton)
    assert (tray.is_moving, tray.heard.settled.call_count) == (False, 1)
    qtbot.mouseDClick(tray, Qt.MouseButton.LeftButton)
    assert (tray.is_moving, tray.heard.settled.call_count) == (False, 1)


def test_resizing_in_flight_and_at_rest_keeps_the_faces(tray, qtbot):
    tray.throw(PLAIN_CONTEST, seed=3)
    tray.resize(300, 120)
    picture(tray)
    tray.resize(1200, 500)
    assert tray.is_moving
    tray.skip()
    assert showing(tray) == [3, 5, 7]
    before = [die.rest.centre for die in tray.scene.dice]
    tray.resize(1210, 490)
    assert showing(tray) == [3, 5, 7]
    assert all(0 < abs(die.rest.centre - was) < 20 for die, was in zip(tray.scene.dice, before, strict=True))


def test_switching_tabs_lands_the_dice(qtbot):
    tabs, tray = QTabWidget(), CountingTray()
    qtbot.addWidget(tabs)
    tabs.addTab(tray, "Dice")
    tabs.addTab(QLabel(), "Sheet")
    tabs.resize(900, 450)
    tabs.show()
    tray.throw(PLAIN_CONTEST, seed=4)
    tabs.setCurrentIndex(1)
    assert (tray.is_moving, tray.heard.settled.call_count) == (False, 1)
    tabs.setCurrentIndex(0)
    assert showing(tray) == [3, 5, 7]


def test_laying_dice_in_mid_flight_as_undo_does_shows_those_instead(tray):
    tray.throw(LARGEST_POOL)
    tray.lay(Display((Group((6,), (4,)),)))
    assert (tray.is_moving, tray.heard.settled.call_count) == (False, 1)
    assert showing(tray) == [4]


def test_laying_the_same_dice_neither_moves_nor_repaints_them(tray, qtbot):
    tray.throw(CONTEST)
    places = [die.rest for die in tray.scene.dice]
    tray.lay(CONTEST._replace())
    qtbot.wait(30)
    paints = tray.paints
    tray.lay(CONTEST._replace())
    qtbot.wait(30)
    assert (tray.paints, tray.heard.settled.call_count) == (paints, 1)
    tray.lay(CONTEST._replace(caption="7 > 5"))
    assert [die.rest for die in tray.scene.dice] == places


def test_the_hint_shows_on_the_empty_felt_only(tray):
    bare = picture(tray)
    tray.set_hint("Choose a stat and roll")
    hinted = picture(tray)
    assert hinted != bare
    tray.lay(CONTEST)
    with_dice = picture(tray)
    tray.set_hint("")
    assert picture(tray) == with_dice
    tray.set_hint("Choose a stat and roll")
    tray.lay(None)
    assert picture(tray) == hinted
    assert tray.accessibleDescription() == "Choose a stat and roll"
    assert not tray.heard.settled.called


def test_lettering_follows_the_text_size(tray):
    tray.lay(CONTEST)
    small = tray.scene.layout.labels[0].height()
    font = tray.font()
    font.setPixelSize(24)
    tray.setFont(font)
    assert tray.scene.layout.labels[0].height() > small * 1.4


def test_dice_at_rest_are_described_in_words(tray):
    tray.lay(Display((CONTEST.groups[0]._replace(plus=-1), CONTEST.groups[1]), "4 < 7"))
    assert tray.accessibleName() == "Dice tray"
    assert (
        tray.accessibleDescription()
        == "Mabel: d8 shows 3, d8 shows 5, keeps 5, −1. Guide: d10 shows 7. 4 < 7"
    )


def test_the_sound_gets_the_flights_clicks_and_a_skip_stops_it(tray, qtbot):
    tray.sound = Mock()
    tray.throw(CONTEST)
    qtbot.waitUntil(lambda: tray.sound.play.called)
    tray.skip()
    assert tray.sound.play.call_args.args[0] == tray.scene.flight.clicks
    assert (tray.sound.play.call_count, tray.sound.stop.call_count) == (1, 1)


@pytest.mark.parametrize(("early", "later", "fine"), [(1, 8, True), (1, 20, False), (6, 6, False)])
def test_fine_detail_is_kept_only_while_frames_are_quick(early, later, fine):
    timing = ThrowTiming()
    timing.frame_took(early / 1000)
    timing.time = FADE_IN * 2
    timing.frame_took(later / 1000)
    assert timing.fine == fine
