"""Plays the dice's clicks from a thread of its own, so that no sound device can hold up the window."""

import ctypes
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any, NamedTuple

from PySide6.QtCore import QObject

from pine_desktop.ui.tray.clicks import CHANNELS, RATE, Click, synthesise

_FRAME_BYTES = 2 * CHANNELS
_TAIL = 0.25  # seconds for the device to play what it still holds


class _Order(NamedTuple):
    clicks: Sequence[Click] = ()  # none for silence
    began: float = 0
    closing: bool = False


class DiceSound(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._orders: SimpleQueue[_Order] = SimpleQueue()
        self._thread: Thread | None = None
        self.destroyed.connect(partial(_dismiss, self._orders))

    def play(self, clicks: Sequence[Click], elapsed: float = 0) -> None:
        """Join a throw so many seconds in, in place of any still sounding."""
        if self._thread is None:
            self._thread = Thread(target=_serve, args=(self._orders,), name="dice sound", daemon=True)
            self._thread.start()
        self._orders.put(_Order(clicks, monotonic() - elapsed))

    def hush(self) -> None:
        if self._thread:
            self._orders.put(_Order())

    def close(self) -> None:
        """Stop playing and let go of the sound device. A later throw opens it again."""
        if self._thread:
            _dismiss(self._orders)
            self._thread.join(timeout=1)
            self._thread = None


def _dismiss(orders: SimpleQueue[_Order], *_: object) -> None:
    orders.put(_Order(closing=True))


def _serve(orders: SimpleQueue[_Order]) -> None:
    order = orders.get()
    while not order.closing:
        following = _play(order, orders) if order.clicks and orders.empty() else None
        order = following or orders.get()


def _play(order: _Order, orders: SimpleQueue[_Order]) -> _Order | None:
    """Sound one throw, and return the order that cut it short, if any.

    The device is opened for each throw, so it costs nothing at rest and follows a change of headphones.
    """
    import miniaudio

    # Naming the backends leaves out JACK, which complains aloud, and the null one, which plays to nobody.
    names = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")
    following = None
    with (
        _quiet_alsa(),
        suppress(miniaudio.MiniaudioError, Empty),
        miniaudio.PlaybackDevice(
            nchannels=CHANNELS,
            sample_rate=RATE,
            buffersize_msec=25,
            backends=[miniaudio.Backend[name] for name in names],
            app_name="Pine Desktop",
        ) as device,
    ):
        track = synthesise(order.clicks)
        # A slow start loses the first clicks rather than playing them all late.
        track = track[round((monotonic() - order.began) * RATE) * _FRAME_BYTES :]
        stream = _stream(track)
        next(stream)
        device.start(stream)
        following = orders.get(timeout=len(track) / _FRAME_BYTES / RATE + _TAIL)
    return following


def _stream(track: bytes) -> Generator[bytes, int, None]:
    start, wanted = 0, (yield b"")
    while True:
        size = wanted * _FRAME_BYTES
        wanted = yield track[start : start + size].ljust(size, b"\0")
        start += size


@contextmanager
def _quiet_alsa() -> Iterator[None]:
    """Without a sound card, Linux's sound library prints a dozen errors unless given a handler."""
    set_handler: Any = None
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            set_handler = ctypes.CDLL("libasound.so.2").snd_lib_error_set_local
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    if set_handler:
        set_handler(ignore)
    try:
        yield
    finally:
        if set_handler:
            set_handler(None)
