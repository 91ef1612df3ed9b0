"""The Outline and Notebook tabs at the foot of the left column. Each list is built when first wanted."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar, QWidget

from pine_desktop.translation import _
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.widgets.layout import column, rule

OUTLINE, NOTEBOOK = range(2)


class LeftLists(QWidget):
    def __init__(
        self, settings: Settings, makers: tuple[Callable[[], QWidget], Callable[[], QWidget]]
    ) -> None:
        """`makers` give the outline and the notebook's list."""
        super().__init__()
        self._settings, self._makers = settings, makers
        self._lists: dict[int, QWidget] = {}
        self._bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._bar.setAccessibleName(_("Outline or notebook"))
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title in (_("Outline"), _("Notebook")):
            self._bar.addTab(title)
        self._bar.setCurrentIndex(NOTEBOOK if settings.lists_notebook else OUTLINE)
        self._bar.currentChanged.connect(self.show_list)
        self._places = column(margins=(6, 4, 6, 6)), column()
        head = column(self._bar, rule(), gap=0, margins=(12, 4, 12, 0))
        self._rows = column(head, *self._places, gap=0)
        self.setLayout(self._rows)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def showEvent(self, event: QShowEvent) -> None:
        self.show_list(self._bar.currentIndex())

    def show_list(self, which: int) -> QWidget:
        self._bar.setCurrentIndex(which)
        if self._settings.lists_notebook != (which == NOTEBOOK):
            self._settings.lists_notebook = which == NOTEBOOK
        if which not in self._lists:
            self._lists[which] = self._makers[which]()
            self._places[which].addWidget(self._lists[which])
        for number, each in self._lists.items():
            each.setVisible(number == which)
            self._rows.setStretchFactor(self._places[number], number == which)
        return self._lists[which]
