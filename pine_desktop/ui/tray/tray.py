"""The dice tray widget."""

from __future__ import annotations

from random import getrandbits
from time import perf_counter

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pine_desktop.rules.display import Display, Group
from pine_desktop.rules.text import signed
from pine_desktop.ui.tray.clicks import Click
from pine_desktop.ui.tray.felt import empty_tray, felt_area
from pine_desktop.ui.tray.lettering import paint_hint
from pine_desktop.ui.tray.pace import DURATION, FRAME_MS, Pace
from pine_desktop.ui.tray.scene import Scene
from pine_desktop.ui.tray.sound import DiceSound


class Tray(QWidget):
    """Shows a roll that is already decided."""

    settled = Signal()  # the dice have stopped, for whatever reason; a throw that replaces another has one

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.sound: DiceSound | None = None
        self._display: Display | None = None
        self._hint = ""
        self._seed = 0
        self._pace = Pace()
        self._clicks: list[Click] = []  # of this throw, until they are handed to the sound
        self._sounding: DiceSound | None = None
        self._scene: Scene | None = None
        self._empty: QImage | None = None
        self._still: QImage | None = None
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._advance)
        self.setAccessibleName("Dice tray")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def is_moving(self) -> bool:
        return self._frames.isActive()

    @property
    def display(self) -> Display | None:
        """The dice in the tray, moving or not."""
        return self._display

    @property
    def scene(self) -> Scene | None:
        """How those dice lie and fly at the tray's present size."""
        if self._display and self._display.groups and not (self._scene and self._scene.size == self.size()):
            self._scene = Scene(self._display, self.size(), self._seed, self.fontInfo().pixelSize())
        return self._scene

    def throw(self, display: Display, *, seed: int | None = None) -> None:
        """Roll these dice in, in place of any others. The seed picks their path, never their faces."""
        self._show(display, getrandbits(32) if seed is None else seed)
        self._clicks = self.scene.flight.clicks if self.scene else []
        self._pace = Pace()
        self._frames.start()
        self.setAccessibleDescription("The dice are rolling.")

    def lay(self, display: Display | None) -> None:
        """Show these dice at rest, or with None the empty felt."""
        if display != self._display:
            self._show(display, self._seed if _dice(display) == _dice(self._display) else getrandbits(32))
            self._describe()
        self.skip()

    def skip(self) -> None:
        """Land the dice now."""
        if self.is_moving:
            if self._sounding:
                self._sounding.hush()
            self._settle()

    def set_hint(self, text: str) -> None:
        """The line shown on the empty felt."""
        if text != self._hint:
            self._hint = text
            if self._display is None:
                self._show(None, self._seed)
                self._describe()

    def sizeHint(self) -> QSize:
        return QSize(600, 220)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 96)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._show(self._display, self._seed)
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._empty = self._still = None

    def hideEvent(self, event: QHideEvent) -> None:
        self.skip()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._empty is None or self._empty.devicePixelRatio() != ratio:
            self._empty, self._still = empty_tray(self.size(), ratio), None
        with QPainter(self) as painter:
            if self.is_moving and self.scene:
                painter.drawImage(0, 0, self._empty)
                began = perf_counter()
                self.scene.paint(painter, self._pace.time, fine=self._pace.fine)
                self._pace.frame_took(perf_counter() - began)
            else:
                if self._still is None:
                    self._still = self._draw_still(self._empty.copy())
                painter.drawImage(0, 0, self._still)

    def _draw_still(self, image: QImage) -> QImage:
        with QPainter(image) as painter:
            if self.scene:
                self.scene.paint(painter)
            else:
                paint_hint(painter, self._hint, felt_area(self.size()), self.fontInfo().pixelSize())
        return image

    def _show(self, display: Display | None, seed: int) -> None:
        self._display, self._seed = display, seed
        self._scene = self._still = None
        self.update()

    def _advance(self) -> None:
        before = self._pace.time
        self._pace.tick()
        if self._pace.time >= DURATION or not self.scene:
            self._settle()
            return
        if self._clicks and self.sound:  # only now, so that loading it cannot delay the first frame
            self._sounding = self.sound
            self.sound.play(self._clicks, self._pace.time)
        self._clicks = []
        self.update(self.scene.extent(before) | self.scene.extent(self._pace.time))

    def _settle(self) -> None:
        self._frames.stop()
        self._describe()
        self.update()
        self.settled.emit()

    def _describe(self) -> None:
        if self._display is None:
            self.setAccessibleDescription(self._hint)
        else:
            parts = [*map(_in_words, self._display.groups), self._display.caption]
            self.setAccessibleDescription(". ".join(filter(None, parts)))


def _dice(display: Display | None) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    return [(group.sides, group.faces) for group in display.groups] if display else []


def _in_words(group: Group) -> str:
    parts = [f"d{sides} shows {face}" for sides, face in zip(group.sides, group.faces, strict=True)]
    if group.kept is not None and len(group.faces) > 1:
        parts.append(f"keeps {group.faces[group.kept]}")
    if group.plus:
        parts.append(signed(group.plus))
    return (f"{group.label}: " if group.label else "") + ", ".join(parts)
