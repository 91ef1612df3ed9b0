"""The threads of the story: its clocks, cast and clues, one list at a time."""

from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.solo.cast.cast_dialog import new_member
from pine_desktop.ui.solo.cast.cast_list import CastList
from pine_desktop.ui.solo.clocks.clock_dialog import new_clock
from pine_desktop.ui.solo.clocks.clock_list import ClockList
from pine_desktop.ui.widgets.buttons import Button, Chips
from pine_desktop.ui.widgets.layout import STRETCH, column, row

_LISTS = {"Clocks": "Add a clock", "Cast": "Add to the cast", "Clues": "Add a clue"}


def _build_list(controller: CampaignController, name: str) -> QWidget:
    if name == "Clocks":
        return ClockList(controller)
    if name == "Cast":
        advice = "Nobody yet. A plot brings its people and places, and any table’s result can join them."
        return CastList(controller, name, ("person", "place"), advice)
    advice = "No clues yet. Add what you find. Each one tied to a mystery betters its odds."
    return CastList(controller, name, ("clue",), advice)


class ListsCard(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._controller = controller
        self._built: dict[str, QWidget] = {}
        self._pages = QStackedWidget()
        self._names = Chips("Lists", list(_LISTS))
        self._add = Button("+ Add", self._add_one, "link")
        for button in self._names.buttons:
            button.setProperty("role", "link")
        if line := self._names.layout():
            line.setSpacing(0)
        top = row(self._names, STRETCH, self._add, gap=0, margins=(6, 0, 4, 0))
        self.setLayout(column(top, (self._pages, 1), gap=5, margins=(1, 6, 1, 4)))
        self._names.chosen.connect(self._show_list)
        self._names.show_choice(0)
        self._show_list(0)

    def _show_list(self, index: int) -> None:
        name = list(_LISTS)[index]
        if name not in self._built:
            self._built[name] = _build_list(self._controller, name)
            self._pages.addWidget(self._built[name])
        self._pages.setCurrentWidget(self._built[name])
        self._add.setAccessibleName(_LISTS[name])

    def _add_one(self) -> None:
        name = list(_LISTS)[self._names.current]
        if name == "Clocks":
            new_clock(self._controller, self)
        else:
            new_member(self._controller, self, "clue" if name == "Clues" else "person")
