"""The note that pointing at a name shows."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QHideEvent
from PySide6.QtWidgets import QFrame, QGraphicsDropShadowEffect, QWidget

from pine_desktop.journal.names import Subject, name_index
from pine_desktop.text import cut_short, dotted, listed
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.names.appearance_search import AppearanceSearch
from pine_desktop.ui.names.wording import facts_about, heading_text
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, key_text, one_line
from pine_desktop.wording.story import quoted

_LONGEST_NOTE = 280
_MOST_OTHER_NAMES = 3
_WIDTH = 310
_CLEARANCE = 26  # enough to clear the line that was pointed at


class NameCard(QFrame):
    """Floats over the window, and takes neither the keyboard nor the pointer."""

    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGraphicsEffect(
            QGraphicsDropShadowEffect(self, blurRadius=22, xOffset=0, yOffset=4, color=QColor(0, 0, 0, 70))
        )
        self._controller = controller
        self._subject: Subject | None = None
        self._name, self._kind = ElidedLabel(role="heading"), ElidedLabel(role="small")
        self._note, self._scenes = Label(wrap=True), ElidedLabel(role="small")
        how = Label(_("{key}click opens", key=key_text("Ctrl+A").removesuffix("A")), "small")
        parts = (row((self._name, 1), how), self._kind, 3, self._note, 3, self._scenes)
        self._layout = column(*parts, gap=0, margins=(13, 9, 13, 10))
        self.setLayout(self._layout)
        self._search = AppearanceSearch(controller, self)
        self._search.finished.connect(self._show_scenes)
        controller.tab_chosen.connect(self.hide)
        self.hide()

    def _lines(self, subject: Subject) -> tuple[str, str, str]:
        state = self._controller.state
        name, *others = name_index(state).all_names(subject)
        also = (
            _("also {names}", names=listed([quoted(other) for other in others[:_MOST_OTHER_NAMES]]))
            if others
            else ""
        )
        kind, note = facts_about(self._controller.document, subject)
        note = cut_short(one_line(note[: 2 * _LONGEST_NOTE]), _LONGEST_NOTE)
        return name, dotted(kind, also), note or _("No note yet.")

    def show_for(self, subject: Subject, global_point: QPoint) -> None:
        """Below the point, or above it if there is no room."""
        if subject == self._subject and self.isVisible():
            return
        if subject not in name_index(self._controller.state).named:
            self.hide()
            return
        self._subject = subject
        if self.parentWidget() is not self._controller.host:
            self.setParent(self._controller.host)  # so that the page's edges don't clip it
        for label, text in zip((self._name, self._kind, self._note), self._lines(subject), strict=True):
            label.setText(text)
        self._scenes.setText(_("Looking for their scenes…"))
        self.ensurePolished()
        room = self._controller.host
        width, point = min(px(_WIDTH), room.width() - 16), room.mapFromGlobal(global_point)
        self._layout.invalidate()
        height = self._layout.totalHeightForWidth(width)
        top = point.y() + 4
        if top + height > room.height() - 8:
            top = max(0, point.y() - px(_CLEARANCE) - height)
        self.setGeometry(max(8, min(point.x() - px(20), room.width() - width - 8)), top, width, height)
        self.show()
        self.raise_()
        self._search.start(subject)

    def _show_scenes(self) -> None:
        if found := self._search.found:
            first = quoted(heading_text(self._search.journal, found[0].heading))
            self._scenes.setText(
                ngettext(
                    "In {count} scene, first {scene}",
                    "In {count} scenes, first {scene}",
                    len(found),
                    scene=first,
                )
                if found[1:]
                else _("In {scene}", scene=first)
            )
        else:
            self._scenes.setText(_("In no scene yet"))

    def hideEvent(self, event: QHideEvent) -> None:
        self._search.stop()
