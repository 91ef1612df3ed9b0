"""The editor's list of nemeses. Its last line is always empty, and typing there adds one."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QApplication, QFrame

from pine_desktop.moves.game import remove_nemesis, type_nemesis, why_nemesis_stays
from pine_desktop.rules.game.game import MOST_NEMESES, UNNAMED_NEMESIS, Nemesis
from pine_desktop.text import isolated, listed
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.games.page import EditorPage, number_label, show_name
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, column, keep_count, row


class _Line(QFrame):
    def __init__(self, number: int, name: LineField, motive: LineField, remove: Button) -> None:
        super().__init__()
        self.name, self.motive, self.remove = name, motive, remove
        remove.setAccessibleName(_("Remove nemesis {number}", number=number))
        policy = remove.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        remove.setSizePolicy(policy)
        name.setMinimumWidth(px(120))
        self.setLayout(row(number_label(number), (name, 1), (motive, 2), remove, gap=6))

    def show_nemesis(self, nemesis: Nemesis | None) -> None:
        self.name.setPlaceholderText(UNNAMED_NEMESIS if nemesis else _("Add a nemesis"))
        show_name(self.name, nemesis.name if nemesis else "")
        self.motive.show_text(nemesis.motive if nemesis else "")
        self.remove.setVisible(nemesis is not None)


class NemesesPage(EditorPage):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._lines: list[_Line] = []
        self._list = column(gap=6)
        self.arrange(
            _("Each session, every character draws one of these, who has it in for them. Six fit a d6."),
            self._list,
            STRETCH,
        )

    def _new_line(self) -> _Line:
        index = len(self._lines)
        name = self.line(_("Nemesis {number}", number=index + 1), "", partial(self._type, index, "name"))
        motive = LineField(
            _("Motive of nemesis {number}", number=index + 1), _("What they want, in a line"), bound=True
        )
        motive.typed.connect(partial(self._type, index, "motive"))
        motive.returnPressed.connect(partial(self.take_focus, index + 1))
        return _Line(index + 1, name, motive, Button(_("Remove"), partial(self._remove, index), "link"))

    def _type(self, index: int, field: Literal["name", "motive"], text: str) -> None:
        self.controller.do(type_nemesis, index, field, text)

    def _remove(self, index: int) -> None:
        state = self.controller.state
        nemesis = state.game.nemeses[index]
        if self.controller.do(remove_nemesis, nemesis.id):
            self.take_focus(index)
            names = [who.display_name for who in state.party if who.nemesis == nemesis.id]
            name = isolated(nemesis.name)
            self.controller.tell(
                _(
                    "Removed {name}, leaving {names} with no nemesis. Undo brings them back.",
                    name=name,
                    names=listed(names),
                )
                if names
                else _("Removed {name}. Undo brings them back.", name=name)
            )

    def redraw(self) -> None:
        state = self.controller.state
        shown = [*state.game.nemeses, None][:MOST_NEMESES]
        focused = QApplication.focusWidget()
        if focused and any(line.isAncestorOf(focused) for line in self._lines[len(shown) :]):
            self.take_focus(len(shown) - 1)
        keep_count(self._lines, len(shown), self._list, self._new_line)
        for line, nemesis in zip(self._lines, shown, strict=True):
            line.show_nemesis(nemesis)
            line.remove.set_reason(why_nemesis_stays(state, nemesis.id) if nemesis else "")

    def take_focus(self, place: int = 0) -> None:
        line = self._lines[min(place, len(self._lines) - 1)]
        line.name.setFocus()
        self.scroll_area.ensureWidgetVisible(line)
