"""“Previously”: the story so far, on coming back to a campaign or starting a session."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout

from pine_desktop.moves.outcome import Outcome
from pine_desktop.play.story_lookup import recap
from pine_desktop.rules.entries import PlotEntry, SessionEntry
from pine_desktop.text import cut_short, dotted
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import card, column, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, one_line, set_look
from pine_desktop.wording.story import ENDING_TEXTS

_PARTS = ("The plot", "Lately", "Loose ends", "Last lines")
_LONGEST = 220


class RecapCard(QFrame):
    """Shows and hides itself. It has a line for each part until more is asked for, and is never stored."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        name_group(self, "Previously")
        self._controller = controller
        self._texts: tuple[str, ...] = ()
        self._is_whole = False
        self._caption = ElidedLabel(role="caption")
        self._lines = [(Label(name, "small"), ElidedLabel(), Label(wrap=True)) for name in _PARTS]
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 8, 0)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        for down, (name, brief, whole) in enumerate(self._lines):
            name.setContentsMargins(0, 2, 0, 0)
            grid.addWidget(name, down, 0, Qt.AlignmentFlag.AlignTop)
            grid.addLayout(column(brief, whole, gap=0), down, 1)
        self._more = Button(on_click=self._switch_length, role="link")
        close = Button("Dismiss", self._dismiss, "link")
        close.setAccessibleName("Dismiss the recap")
        top = row((self._caption, 1), self._more, close, gap=0)
        parts = column(top, grid, gap=0, margins=(14, 1, 3, 9))
        parts.setSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)  # cut off, rather than overprinted
        face = card(parts)
        set_look(face, "tone", "chosen")
        self.setLayout(column(face, margins=(0, 8, 0, 4)))
        controller.landed.connect(self._follow)
        controller.changed.connect(self._show_if_wanted)
        controller.roll_wanted.connect(self._dismiss)
        self._is_wanted = self._refresh()
        if not self._has_turn:
            self.hide()

    @property
    def _has_turn(self) -> bool:
        """A choice or a plot that is waiting comes first, and needs the room."""
        state = self._controller.state
        return self._is_wanted and not (state.open_roll or state.plot)

    def _show_if_wanted(self) -> None:
        self.setVisible(self._has_turn)

    def _dismiss(self) -> None:
        self._is_wanted = False
        self.hide()

    def _refresh(self) -> bool:
        """Whether there is anything to tell."""
        if found := recap(self._controller.state, self._controller.journal):
            self._caption.setText(dotted("Previously", found.title).upper())
            ending = ENDING_TEXTS[found.ending] if found.ending else ""
            gains = [*found.gains, ending]
            latest_first = (dotted(*reversed(items)) for items in (gains, found.threads))
            self._texts = (found.plot, *latest_first, found.last_lines)
            self._show_texts()
        return found is not None

    def _show_texts(self) -> None:
        self._more.set_text("Less" if self._is_whole else "More")
        self._more.setAccessibleName(f"{self._more.label} of the recap")
        for (name, brief, whole), text in zip(self._lines, self._texts, strict=True):
            name.setVisible(bool(text))
            for label in (brief, whole):
                label.setText(cut_short(one_line(text), _LONGEST))
                label.setVisible(bool(text) and (label is whole) == self._is_whole)

    def _switch_length(self) -> None:
        self._is_whole = not self._is_whole
        self._show_texts()

    def _follow(self, outcome: Outcome) -> None:
        kinds = {type(entry) for entry in outcome.entries}
        if SessionEntry in kinds:
            self._is_wanted = self._refresh()
            self._show_if_wanted()
        elif PlotEntry in kinds or outcome.dice:  # play has begun again
            self._dismiss()
