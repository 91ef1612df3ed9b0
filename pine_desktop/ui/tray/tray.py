"""The dice tray widget."""

from __future__ import annotations

from random import getrandbits
from time import perf_counter

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pine_desktop.rules.dice.contest import LADDER
from pine_desktop.rules.dice.display import Display, Group, MilestoneKind, Verdict
from pine_desktop.text import signed
from pine_desktop.translation import _, shown
from pine_desktop.ui.tray.clicks import Click
from pine_desktop.ui.tray.effects import EFFECT_SECONDS, VerdictPicture
from pine_desktop.ui.tray.felt import empty_tray, felt_area
from pine_desktop.ui.tray.lettering import paint_hint
from pine_desktop.ui.tray.scene import Scene, prepare_die
from pine_desktop.ui.tray.showdown import ShowdownPicture
from pine_desktop.ui.tray.sound import DiceSound
from pine_desktop.ui.tray.timing import DURATION, FRAME_MS, ThrowTiming
from pine_desktop.ui.widgets.accessibility import name_picture

_PREPARING_MS = 60  # between one small piece of preparation and the next
_unprepared = list(LADDER)


class Tray(QWidget):
    """Shows a roll that is already decided."""

    settled = Signal()  # the dice have stopped, for whatever reason; a throw that replaces another has one

    def __init__(self, parent: QWidget | None = None, *, is_hint_large: bool = False) -> None:
        super().__init__(parent)
        self.sound: DiceSound | None = None
        self._display: Display | None = None
        self._hint = ""
        self._is_hint_large = is_hint_large
        self._seed = 0
        self._timing = ThrowTiming()
        self._clicks: list[Click] = []  # of this throw, until they are handed to the sound
        self._scene: Scene | None = None
        self._empty: QImage | None = None
        self._still: QImage | None = None
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._advance)
        self._picture: VerdictPicture | None = None
        self._effect_began: float | None = None  # with its first frame, which takes a moment to make
        self._effect_frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._effect_frames.timeout.connect(self._advance_effect)
        name_picture(self, _("Dice tray"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def is_moving(self) -> bool:
        return self._frames.isActive()

    @property
    def is_playing_effect(self) -> bool:
        return self._effect_frames.isActive()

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

    def throw(self, display: Display, *, seed: int | None = None, trays: int = 1) -> None:
        """Roll these dice in, in place of any others. The seed picks their path, never their faces."""
        self._show(display, getrandbits(32) if seed is None else seed)
        self._clicks = self.scene.flight.clicks if self.scene else []
        self._timing = ThrowTiming(trays)
        self._frames.start()
        self.setAccessibleDescription(_("The dice are rolling."))

    def lay(self, display: Display | None, *, animated: bool = False) -> None:
        """Show these dice at rest, or with None the empty felt.

        With `animated`, a verdict arrives with its effect if an answer or a choice has added to it.
        """
        before = self._display
        if display == before:
            self.skip()
            return
        is_same_roll = bool(
            before and display and display.entry is not None and display.entry == before.entry
        )
        is_same_dice = is_same_roll or _dice(display) == _dice(before)
        self._replace(display, self._seed if is_same_dice else getrandbits(32))
        if (
            animated
            and is_same_roll
            and before
            and display
            and _deserves_effect(before.verdict, display.verdict)
        ):
            self._begin_effect()

    def _replace(self, display: Display | None, seed: int) -> None:
        was_moving = self.is_moving
        if self.sound and (was_moving or self.is_playing_effect):
            self.sound.stop()
        self._frames.stop()
        self._show(display, seed)
        self._describe()
        if was_moving:
            self.settled.emit()

    def skip(self) -> None:
        """Land the dice now."""
        if self.is_moving:
            if self.sound:
                self.sound.stop()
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
            self._scene = None
            self._show(self._display, self._seed)
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._empty = self._still = self._picture = None

    def showEvent(self, event: QShowEvent) -> None:
        if _unprepared:
            QTimer.singleShot(_PREPARING_MS * 4, self, self._prepare)

    def hideEvent(self, event: QHideEvent) -> None:
        self.skip()
        self._end_effect()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._empty is None or self._empty.devicePixelRatio() != ratio:
            self._empty, self._still, self._picture = empty_tray(self.size(), ratio), None, None
        with QPainter(self) as painter:
            if self.is_moving and self.scene:
                painter.drawImage(0, 0, self._empty)
                began = perf_counter()
                self.scene.paint(painter, self._timing.time, fine=self._timing.fine)
                self._timing.frame_took(perf_counter() - began)
            elif self.is_playing_effect and (picture := self._verdict_picture()):
                painter.drawImage(0, 0, self._empty)
                self._effect_began = self._effect_began or perf_counter()
                picture.paint(painter, min(1, self._effect_progress()))
            else:
                if self._still is None:
                    self._still = self._draw_still(self._empty.copy())
                painter.drawImage(0, 0, self._still)

    def _draw_still(self, image: QImage) -> QImage:
        with QPainter(image) as painter:
            if picture := self._verdict_picture():
                picture.paint(painter)
                self._picture = None  # its layers are large
            elif self.scene:
                self.scene.paint(painter)
            else:
                size = self.fontInfo().pixelSize() * (2 if self._is_hint_large else 1)
                paint_hint(painter, self._hint, felt_area(self.size()), size)
        return image

    def _show(self, display: Display | None, seed: int) -> None:
        if seed != self._seed or _on_felt(display) != _on_felt(self._display):
            self._scene = None
        self._display, self._seed = display, seed
        self._still = self._picture = None
        self._end_effect()

    def _verdict_picture(self) -> VerdictPicture | ShowdownPicture | None:
        if self._display and self._display.verdict and not self._display.groups:
            return ShowdownPicture(self.size(), self._display.verdict)
        if self._picture is None and self.scene and self._display and (verdict := self._display.verdict):
            self._picture = VerdictPicture(self.scene, verdict, self.devicePixelRatioF())
        return self._picture

    def _prepare(self) -> None:
        """Builds, a piece at a time, what would hold up the first throw."""
        if _unprepared:
            prepare_die(_unprepared.pop())
            QTimer.singleShot(_PREPARING_MS, self, self._prepare)
        elif self.sound:
            self.sound.prepare()

    def _begin_effect(self) -> None:
        verdict = self._display.verdict if self._display else None
        if verdict and self.isVisible():
            self._effect_began = None
            self._effect_frames.start()
            if self.sound and verdict.look:
                self.sound.chime((verdict.look, *(milestone.kind for milestone in verdict.milestones)))
            elif self.sound and not self.scene:
                self.sound.chime((MilestoneKind.SHOWDOWN,))

    def _effect_progress(self) -> float:
        return (perf_counter() - self._effect_began) / EFFECT_SECONDS if self._effect_began else 0

    def _advance_effect(self) -> None:
        self._effect_began = self._effect_began or perf_counter()  # a covered tray is never painted
        if self._effect_progress() >= 1:
            self._effect_frames.stop()
        self.update()

    def _end_effect(self) -> None:
        self._effect_frames.stop()
        self.update()

    def _advance(self) -> None:
        before = self._timing.time
        self._timing.tick()
        if self._timing.time >= DURATION or not self.scene:
            self._settle()
            return
        if self._clicks and self.sound:  # only now, so that loading it cannot delay the first frame
            self.sound.play(self._clicks, self._timing.time)
        self._clicks = []
        self.update(self.scene.extent(before) | self.scene.extent(self._timing.time))

    def _settle(self) -> None:
        self._frames.stop()
        self._describe()
        self._begin_effect()
        self.update()
        self.settled.emit()

    def _describe(self) -> None:
        if self._display is None:
            self.setAccessibleDescription(self._hint)
        else:
            parts = [*map(_in_words, self._display.groups), self._display.caption]
            if verdict := self._display.verdict:
                parts += [verdict.title, verdict.detail, *(each.text for each in verdict.milestones)]
            self.setAccessibleDescription(". ".join(filter(None, parts)))


def _deserves_effect(before: Verdict | None, after: Verdict | None) -> bool:
    if before is None or after is None or after.look is None:
        return False
    return before.look is not after.look or not set(after.milestones) <= set(before.milestones)


def _on_felt(display: Display | None) -> object:
    """All that a scene depends on: it leaves room for a verdict, whatever that says."""
    return display and (display.groups, display.caption, display.verdict is None)


def _dice(display: Display | None) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    return [(group.sides, group.faces) for group in display.groups] if display else []


def _in_words(group: Group) -> str:
    parts = [
        _(
            "d{sides} shows {face}",
            sides="F" if index in group.fudge else sides,
            face=group.signed_numeral(index),
        )
        for index, sides in enumerate(group.sides)
    ]
    if group.kept is not None and len(group.faces) > 1:
        parts.append(_("keeps {face}", face=group.numeral(group.kept)))
    elif group.dropped:
        parts.append(_("drops {faces}", faces=", ".join(map(group.numeral, group.dropped))))
    if group.plus:
        parts.append(signed(group.plus))
    dice = ", ".join(parts)
    return _("{label}: {text}", label=shown(group.label), text=dice) if group.label else dice
