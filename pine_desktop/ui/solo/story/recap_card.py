"""“Previously”: the story so far, above the caret, on coming back to a campaign or starting a session."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QEnterEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout

from pine_desktop.drawing.fonts import SERIF
from pine_desktop.moves.outcome import Outcome
from pine_desktop.play.story_lookup import Recap, recap
from pine_desktop.rules.entries import PlotEntry, SessionEntry
from pine_desktop.text import cut_short, dotted
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.inset import Inset
from pine_desktop.ui.editor.menus.command import Command
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import ElidedLabel, Label, one_line, tip
from pine_desktop.wording.story import ENDING_TEXTS

_LONGEST_STORY, _LONGEST_LIST = 480, 160


def _sentence(text: str) -> str:
    text = one_line(text)
    return f"{text}." if text[-1:].isalnum() else text


class RecapCard(Inset):
    """It goes when play begins again, and is never stored."""

    def __init__(self, controller: CampaignController, view: EditorView) -> None:
        super().__init__(view)
        name_group(self, _("Previously"))
        self._controller = controller
        self._caption = ElidedLabel(role="caption")
        self._story = Label(wrap=True)
        self._lists = [
            (Label(name, "small"), Label(role="small", wrap=True))
            for name in (_("Gained"), _("Still open"), _("Against you"))
        ]
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        for down, (name, items) in enumerate(self._lists):
            name.setStyleSheet("font-weight: 600")
            grid.addWidget(name, down, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(items, down, 1)
        self._close = close = Button(_("Dismiss"), self.dismiss, "link", hint=_("Esc does the same"))
        close.setAccessibleName(_("Dismiss the recap"))
        close.hide()  # until the pointer comes
        close.setFixedHeight(px(22))
        self._caption.setFixedHeight(px(22))
        told = column(self._story, grid, gap=4, margins=(0, 0, 9, 0))
        self.setLayout(column(row((self._caption, 1), close), told, gap=0, margins=(13, 5, 4, 10)))
        self._is_due = True
        controller.landed.connect(self._follow)
        controller.changed.connect(self._show_if_due)
        controller.roll_wanted.connect(self.dismiss)
        self._show_if_due()

    def _show_if_due(self) -> None:
        """A choice or a plot that is waiting comes first."""
        if self._is_due and not (self._controller.state.open_roll or self._controller.state.plot):
            self._is_due = False
            self._show_above(self.view.selection.caret.entry)

    def dismiss(self) -> None:
        self._is_due = False
        self.stand_under(None)

    def commands(self) -> Iterator[Command]:
        yield Command(
            _("Previously"),
            self._show_here,
            _("The story so far"),
            aliases=(pgettext("slash command", "recap"),),
        )
        if self.entry_id is not None:
            yield Command(_("Put the recap away"), self.dismiss)

    def _show_here(self) -> None:
        if not self._show_above(self.view.selection.caret.entry):
            self._controller.tell(_("There is nothing to recap yet."))

    def _show_above(self, index: int) -> bool:
        journal = self.view.journal
        if not len(journal) or (found := recap(self._controller.state, journal)) is None:
            return False
        self._show_texts(found)
        self.stand_under(journal[max(index - 1, 0)].id)
        return True

    def _show_texts(self, found: Recap) -> None:
        ending = ENDING_TEXTS[found.ending] if found.ending else ""
        secret = _("Secret") if found.has_secrets else ""
        self._caption.setText(dotted(_("Previously"), secret, found.title, ending).upper())
        self._story.setStyleSheet(f"font: {px(14)}px '{SERIF}'")
        told = (
            cut_short(_sentence(part), _LONGEST_STORY // 3) for part in (found.plot, *found.scenes) if part
        )
        self._story.setText(" ".join(told))
        self._story.setVisible(bool(self._story.text()))
        lists = (found.gains, found.threads, [found.scheme] if found.scheme else [])
        for (name, label), items in zip(self._lists, lists, strict=True):
            text = one_line(dotted(*reversed(items)))
            label.setText(cut_short(text, _LONGEST_LIST))
            label.setToolTip(tip(text) if len(text) > _LONGEST_LIST else "")
            for each in (name, label):
                each.setVisible(bool(items))

    def enterEvent(self, event: QEnterEvent) -> None:
        self._close.show()

    def leaveEvent(self, event: QEvent) -> None:
        self._close.hide()

    def showEvent(self, event: QShowEvent) -> None:
        if self.view.hasFocus():
            announce(self, dotted(_("Previously"), self._story.text()))

    def _follow(self, outcome: Outcome) -> None:
        kinds = {type(entry) for entry in outcome.entries}
        if SessionEntry in kinds:
            self._show_above(len(self.view.journal))
        elif PlotEntry in kinds or outcome.dice:
            self.dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colors().line))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
