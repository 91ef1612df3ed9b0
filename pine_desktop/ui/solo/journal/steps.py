"""Where the writing is in the loop of Frame, Interact and Resolve."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.place import Selection
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.text import writing
from pine_desktop.rules.entries import (
    ClockEntry,
    Entry,
    HeadingEntry,
    ProseEntry,
    RollEntry,
    SceneEntry,
    Step,
)
from pine_desktop.rules.seat import Seat
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.wording.entries import STEP_PROMPTS
from pine_desktop.wording.terms import STEP_TEXTS

STEPS = tuple(STEP_PROMPTS)

_LOOKED_BACK = 60
_ADVICE = {
    "frame": _("Stuck? Roll a spark."),
    "interact": _("If it could go wrong, roll."),
    "resolve": _("A step forward fills the clock."),
}
_EPILOGUE_PROMPT = _("A week later: what has changed, and who has learned nothing?")


def _scene_so_far(journal: Journal, index: int) -> Iterator[Entry]:
    """From that entry back towards its heading."""
    index = min(index, len(journal) - 1)
    for earlier in range(index, max(-1, index - _LOOKED_BACK), -1):
        if journal.is_a(earlier, HeadingEntry):
            return
        yield journal[earlier]


def _step_in_force(journal: Journal, index: int) -> Step | None:
    """The label that the entry stands under."""
    prose = (entry for entry in _scene_so_far(journal, index) if isinstance(entry, ProseEntry))
    return next((entry.step for entry in prose if entry.step), None)


def _calls_for_resolving(entry: Entry) -> bool:
    return isinstance(entry, RollEntry) or (isinstance(entry, ClockEntry) and entry.ending is not None)


def _step_called_for(journal: Journal) -> Step:
    """At the journal's end: a scene wants framing, and a roll or an ending wants its outcome."""
    for entry in _scene_so_far(journal, len(journal)):
        if _calls_for_resolving(entry):
            return "resolve"
        if isinstance(entry, ProseEntry) and entry.step:
            return entry.step
    return "frame"


class StepChooser(QObject):
    changed = Signal()

    def __init__(self, controller: CampaignController, view: EditorView) -> None:
        super().__init__(view)
        self._controller = controller
        self._view = view
        self._chosen: Step | None = None  # for the fresh paragraph
        view.entry_entered.connect(self._forget_choice)
        controller.landed.connect(self._follow_entries)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click on a step's label in the margin offers the others."""
        if not isinstance(event, QMouseEvent) or event.type() != QEvent.Type.MouseButtonPress:
            return False
        view, slot = self._view, self._view.slot_at(event.position().y())
        index, label = (
            view.loaded.indexes[slot],
            QRectF(view.column.left() - px(80), view.box(slot).top(), px(70), px(24)),
        )
        is_fresh = index == len(view.journal) and self._is_at_the_end
        step = self.fresh_paragraph()[0] if is_fresh else getattr(view.loaded.shown[slot].entry, "step", None)
        is_shown = step and self._controller.state.seat is Seat.SOLO and not view.loaded.hides_cards
        if not (
            is_shown and event.button() is Qt.MouseButton.LeftButton and label.contains(event.position())
        ):
            return False
        view.select(Selection.at(view.end_of(index)), reveal=False)
        menu = QMenu(view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for each in STEPS:
            add_item(menu, STEP_TEXTS[each], partial(self.choose, each), checked=each == step)
        menu.popup(event.globalPosition().toPoint())
        return True

    @property
    def _is_at_the_end(self) -> bool:
        return self._view.selection.caret.entry == len(self._view.journal)

    @property
    def _step_at_the_end(self) -> Step:
        return self._chosen or _step_called_for(self._view.journal)

    def choose(self, step: Step) -> None:
        if self._is_at_the_end:
            self._chosen = step
            announce(self._view, f"{STEP_TEXTS[step]}. {STEP_PROMPTS[step]}")
        elif isinstance(entry := self._view.caret_entry, ProseEntry):
            self._controller.do(writing.relabel_prose, entry, step)
        self.changed.emit()

    def go_on(self) -> None:
        if self._controller.state.seat is Seat.SOLO:
            self.choose(STEPS[(STEPS.index(self._step_at_the_end) + 1) % len(STEPS)])

    def fresh_paragraph(self) -> tuple[Step | None, str]:
        """The label that it would get, and its prompt. A label is written once, at the start of its step."""
        journal, step = self._view.journal, self._step_at_the_end
        if self._controller.state.seat is not Seat.SOLO:
            return None, _("Write what happens.")
        heading = journal.last_of(HeadingEntry)
        if heading is not None and isinstance(scene := journal[heading], SceneEntry) and scene.is_epilogue:
            return None, _EPILOGUE_PROMPT
        if _step_in_force(journal, len(journal)) == step:
            return None, ""
        if step == "frame" and not self._controller.state.game.has_sparks:
            return step, STEP_PROMPTS[step]
        return step, f"{STEP_PROMPTS[step]} {_ADVICE[step]}"

    def _forget_choice(self) -> None:
        self._chosen = None
        self.changed.emit()

    def _follow_entries(self, outcome: Outcome) -> None:
        if any(isinstance(entry, HeadingEntry) or _calls_for_resolving(entry) for entry in outcome.entries):
            self._forget_choice()
