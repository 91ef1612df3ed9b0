"""A scroll bar for the whole text, of which the editor holds only a part."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QScrollBar

from pine_desktop.translation import _
from pine_desktop.ui.editor.view import EditorView

_STEPS = 100  # to an entry


class EditorScrollBar(QScrollBar):
    def __init__(self, view: EditorView) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._view = view
        self.setAccessibleName(_("Place in the text"))
        self.setAccessibleDescription(_("For when the text is longer than the page."))
        self.setStyleSheet("QScrollBar::handle:disabled { background: transparent; }")
        self.actionTriggered.connect(self._scroll_view)
        view.settled.connect(self._follow_view)

    def _in_steps(self, y: float) -> int:
        slot = self._view.slot_at(y)
        box = self._view.box(slot)
        part = min(1, max(0, (y - box.top()) / max(1, box.height())))
        return round((self._view.loaded.indexes[slot] + part) * _STEPS)

    def _follow_view(self) -> None:
        view, indexes = self._view, self._view.loaded.indexes
        own, whole = view.verticalScrollBar(), (len(view.journal) + 1) * _STEPS
        if indexes[-1] == len(view.journal):
            most = self._in_steps(own.maximum() - own.value()) if own.maximum() else 0
        else:
            screens = max(1, view.document().size().height() / view.viewport().height())
            most = whole - round(len(indexes) * _STEPS / screens)
        with QSignalBlocker(self):
            self.setRange(0, most)
            self.setPageStep(whole - most)
            self.setSingleStep(_STEPS)
            self.setValue(self._in_steps(0) if own.value() else indexes[0] * _STEPS)
        self.setEnabled(most > 0)  # hiding it would rewrap the lines

    def _scroll_view(self, action: int) -> None:
        view, actions, position = self._view, self.SliderAction, self.sliderPosition()
        index, part = divmod(position, _STEPS)
        if action in (actions.SliderPageStepAdd.value, actions.SliderPageStepSub.value):
            view.verticalScrollBar().triggerAction(actions(action))
        elif position == self.maximum():
            view.scroll_to(len(view.journal))
        elif not position:
            view.scroll_to(0, -view.viewport().height())
        else:
            view.scroll_to(index)
            view.scroll_to(index, view.box(view.loaded.slot_near(index)).height() * part / _STEPS)
