import subprocess
import sys
import threading
from array import array
from itertools import pairwise

import miniaudio
import pytest

from pine_desktop.rules.dice.contest import Tier
from pine_desktop.rules.dice.display import MilestoneKind
from pine_desktop.ui.tray.chimes import chime
from pine_desktop.ui.tray.clicks import LOUDEST, RATE, Click, Surface, synthesise
from pine_desktop.ui.tray.sound import DiceSound


def channels(clicks):
    samples = array("h", synthesise(clicks))
    return samples[0::2], samples[1::2]


def peak(samples, start=0.0, end=9.0):
    return max(map(abs, samples[round(start * RATE) : round(end * RATE)]))


def test_clicks_sound_at_their_moments_with_silence_between():
    left, _ = channels([Click(0.4, 0.3, 0.5, Surface.FELT), Click(0.1, 1, 0.5, Surface.DIE)])
    assert peak(left, 0, 0.1) == peak(left, 0.135, 0.4) == 0
    assert peak(left, 0.1, 0.105) > 2 * peak(left, 0.4, 0.405) > 1000
    assert peak(left, 0.428) < 30  # it has died away, rather than being cut off


def test_a_click_comes_from_its_side_of_the_tray():
    left, right = channels([Click(0, 1, 0, Surface.RIM)])
    assert peak(left) > 1.5 * peak(right)


def test_dice_ring_higher_than_felt():
    def crossings(surface):
        left, _ = channels([Click(0, 1, 0.5, surface)])
        return sum(a * b < 0 for a, b in pairwise(left[:200]))

    assert crossings(Surface.DIE) > 3 * crossings(Surface.FELT)


def test_a_whole_handful_stays_soft():
    left, right = channels([Click(n / 900, 1, n % 2, Surface(n % 3)) for n in range(800)])
    assert 3000 < max(peak(left), peak(right)) <= LOUDEST * 32767


@pytest.fixture
def devices(monkeypatch):
    """Every device opened: real ones on miniaudio's null backend, which keep what they play."""
    opened = []

    class Recorder(miniaudio.PlaybackDevice):
        def __init__(self, **settings):
            super().__init__(**settings | {"backends": [miniaudio.Backend.NULL]})
            self.thread, self.played, self.closed = threading.current_thread(), b"", False
            opened.append(self)

        def _data_callback(self, device, output, source, frames):
            super()._data_callback(device, output, source, frames)
            self.played += bytes(miniaudio.ffi.buffer(output, frames * 4))

        def close(self):
            super().close()
            self.closed = True

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Recorder)
    return opened


@pytest.fixture
def sound(qapp):
    sound = DiceSound()
    yield sound
    sound.close()
    assert not [thread for thread in threading.enumerate() if thread.name == "dice sound"]


def test_a_throw_is_played_off_the_windows_thread_and_the_device_let_go(sound, devices, qtbot):
    click = Click(0.7, 1, 0.5, Surface.DIE)
    sound.play([click])
    qtbot.waitUntil(lambda: bool(devices) and devices[0].closed)
    assert devices[0].thread is not threading.current_thread()
    assert synthesise([click]).strip(b"\0") in devices[0].played


def test_a_stop_cuts_a_throw_short(sound, devices, qtbot):
    sound.play([Click(20, 1, 0.5, Surface.DIE)])
    qtbot.waitUntil(lambda: bool(devices))
    sound.stop()
    qtbot.waitUntil(lambda: devices[0].closed)
    assert not any(devices[0].played)


def test_a_verdict_sounds_after_its_throw_on_the_same_device(sound, devices, qtbot):
    sound.play([Click(20, 1, 0.5, Surface.DIE)])
    qtbot.waitUntil(lambda: bool(devices) and devices[0].running)
    sound.chime((Tier.SUCCESS,))
    qtbot.waitUntil(lambda: devices[0].closed)
    assert len(devices) == 1 and chime((Tier.SUCCESS,))[:4000] in devices[0].played


def test_each_verdict_has_a_short_soft_sound_of_its_own():
    tracks = [chime((phrase,)) for phrase in (*Tier, *MilestoneKind)]
    assert len(set(tracks)) == len(tracks)
    for track in tracks:
        left = array("h", track)[0::2]
        assert len(left) < 1.5 * RATE and 3000 < peak(left) <= LOUDEST * 32767
        assert max(map(abs, left[-50:])) < 100  # it has died away


def test_a_device_that_fails_to_open_is_closed_at_once_on_its_own_thread(sound, monkeypatch, qtbot):
    closed_on, kept = [], []

    class Unplugged(miniaudio.PlaybackDevice):
        def __init__(self, **settings):
            super().__init__(**settings | {"backends": [miniaudio.Backend.NULL]})
            kept.append(self)  # so that the collector cannot be what closes it
            raise miniaudio.MiniaudioError("failed to init device")

        def close(self):
            super().close()
            closed_on.append(threading.current_thread().name)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Unplugged)
    sound.play([Click(0.1, 1, 0.5, Surface.DIE)])
    qtbot.waitUntil(lambda: closed_on == ["dice sound"])


def test_the_library_loads_late_and_nothing_is_printed_with_or_without_a_device():
    script = """
import sys, time
from pine_desktop.ui.tray.clicks import Click, Surface
from pine_desktop.ui.tray.sound import DiceSound
sound = DiceSound()
assert "miniaudio" not in sys.modules
sound.play([Click(0.1, 0, 0.5, Surface.DIE)])
while not hasattr(sys.modules.get("miniaudio"), "PlaybackDevice"):
    time.sleep(0.01)
sound.close()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
