"""“Previously”: the story so far, on coming back to a campaign or starting a session."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout

from pine_desktop.play.story_lookup import recap
from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.text import cut_short, dotted
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, one_line, tip

_PARTS = ("The plot", "So far", "Loose ends", "Last")
_MOST_THREADS = 5
_LONGEST, _LONGEST_WHEN_CRAMPED = 230, 75
_CRAMPED = 620  # the height of a window in which the page needs the room


class RecapCard(QFrame):
    """Shows and hides itself. It is built afresh each time, and never stored."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        name_group(self, "Previously")
        self._controller = controller
        self._is_wanted = False
        self._texts: tuple[str, ...] = ()
        self._caption = ElidedLabel(role="caption")
        self._lines = [(Label(name, "small"), Label(wrap=True)) for name in _PARTS]
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        for down, (name, words) in enumerate(self._lines):
            name.setContentsMargins(0, 2, 0, 0)
            grid.addWidget(name, down, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(words, down, 1)
        close = Button("Dismiss", self.dismiss, "link")
        close.setAccessibleName("Dismiss the recap")
        self.setLayout(column(row((self._caption, 1), close), grid, gap=0, margins=(14, 2, 4, 9)))
        controller.landed.connect(self._follow)
        self._refresh()
        if not self._is_wanted:
            self.hide()

    def _refresh(self) -> None:
        found = recap(self._controller.state, self._controller.journal)
        self._is_wanted = found is not None
        if found:
            self._caption.setText(dotted("Previously", found.title).upper())
            threads = found.threads[-_MOST_THREADS:]
            self._texts = (found.plot, dotted(*found.gains), dotted(*threads), found.last_lines)
            self._show_texts()

    def _show_texts(self) -> None:
        is_cramped = self._controller.host.height() < px(_CRAMPED)
        for (name, words), text in zip(self._lines, self._texts, strict=False):
            shown = cut_short(one_line(text), _LONGEST_WHEN_CRAMPED if is_cramped else _LONGEST)
            words.setText(shown)
            words.setToolTip(tip(cut_short(text, 2_000)) if shown != one_line(text) else "")
            name.setVisible(bool(text))
            words.setVisible(bool(text))

    def _follow(self, outcome: Outcome) -> None:
        kinds = {entry.kind for entry in outcome.entries}
        if "session" in kinds:
            self._refresh()
            self.setVisible(self._is_wanted)
        elif "plot" in kinds or outcome.dice:  # play has begun again
            self.dismiss()

    def dismiss(self) -> None:
        self._is_wanted = False
        self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_texts()
