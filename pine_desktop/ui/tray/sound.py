"""Plays the dice and their verdicts on a thread, so that no sound device can hold up the window."""

import ctypes
import logging
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from types import ModuleType
from typing import Any, NamedTuple

from PySide6.QtCore import QObject

from pine_desktop.ui.tray.chimes import Phrase, chime
from pine_desktop.ui.tray.clicks import CHANNELS, RATE, Click, synthesise

_log = logging.getLogger(__name__)

_FRAME_BYTES = 2 * CHANNELS
_TAIL = 0.25  # seconds for the device to play what it still holds


class _Request(NamedTuple):
    make_track: Callable[[], bytes] | None = None  # None for silence
    began: float | None = None  # when the track should have started; None to play all of it
    is_closing: bool = False


class DiceSound(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._requests: SimpleQueue[_Request] = SimpleQueue()
        self._thread: Thread | None = None
        self.destroyed.connect(partial(_ask_to_close, self._requests))

    def prepare(self) -> None:
        """Starts the thread, which loads the sound library."""
        if self._thread is None:
            self._thread = Thread(target=_serve, args=(self._requests,), name="dice sound", daemon=True)
            self._thread.start()

    def play(self, clicks: Sequence[Click], elapsed: float = 0) -> None:
        """Join a throw so many seconds in, in place of whatever is sounding."""
        self.prepare()
        self._requests.put(_Request(partial(synthesise, clicks), monotonic() - elapsed))

    def chime(self, phrases: tuple[Phrase, ...]) -> None:
        self.prepare()
        self._requests.put(_Request(partial(chime, phrases)))

    def stop(self) -> None:
        if self._thread:
            self._requests.put(_Request())

    def close(self) -> None:
        """Stop playing and let go of the sound device. A later throw opens it again."""
        if self._thread:
            _ask_to_close(self._requests)
            self._thread.join(timeout=1)
            self._thread = None


def _ask_to_close(requests: SimpleQueue[_Request], *_: object) -> None:
    requests.put(_Request(is_closing=True))


def _serve(requests: SimpleQueue[_Request]) -> None:
    import miniaudio  # slow to load, so not on the window's thread

    request = requests.get()
    while not request.is_closing:
        following = None
        if request.make_track and requests.empty():
            try:
                with _quiet_alsa(), _opened_device(miniaudio) as device:
                    following = _play(device, request, requests)
            except miniaudio.MiniaudioError as error:
                _log.info("No sound: %s", error)
        request = following or requests.get()


@contextmanager
def _opened_device(miniaudio: ModuleType) -> Iterator[Any]:
    """Opened for each throw, so that it costs nothing at rest and follows a change of headphones."""

    class Device(miniaudio.PlaybackDevice):  # type: ignore[misc,name-defined]
        def __init__(self, **settings: object) -> None:
            try:
                super().__init__(**settings)
            except miniaudio.MiniaudioError:
                # Left to the collector, its context would close on any thread. On Windows that
                # uninitialises COM there, and the window's clipboard and file dialogs need it.
                self.close()
                raise

    # Naming the backends leaves out JACK, which complains aloud, and the null one, which plays to nobody.
    names = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")
    backends = [miniaudio.Backend[name] for name in names]
    with Device(
        nchannels=CHANNELS, sample_rate=RATE, buffersize_msec=25, backends=backends, app_name="Pine Desktop"
    ) as device:
        yield device


def _play(device: Any, request: _Request, requests: SimpleQueue[_Request]) -> _Request | None:
    """Plays until nothing more is asked for, or returns the request for silence that cut it short."""
    while request.make_track:
        track = request.make_track()
        if request.began is not None:  # a slow start loses the first clicks rather than playing all late
            track = track[round((monotonic() - request.began) * RATE) * _FRAME_BYTES :]
        stream = _stream(track)
        next(stream)
        device.start(stream)
        try:
            request = requests.get(timeout=len(track) / _FRAME_BYTES / RATE + _TAIL)
        except Empty:
            return None
        if request.make_track:
            device.stop()
    return request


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
