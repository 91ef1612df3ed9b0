"""The shelf of games, as a grid of cards that ends in Make your own game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QMenu, QSizePolicy

from pine_desktop.rules.game.game import Game
from pine_desktop.rules.values import LINE_LIMIT
from pine_desktop.storage.game_shelf import GameShelf, ShelvedGame
from pine_desktop.text import cut_short, isolated
from pine_desktop.translation import _
from pine_desktop.ui.home.game_card import GameCard
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Button, add_item
from pine_desktop.ui.widgets.layout import STRETCH, column, scrolled
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.widgets.text import set_look

_NARROWEST_CARD = 250
_SCROLL_BAR = 12
_GAP = 12
_MOST_COLUMNS = 4


class GameActions(NamedTuple):
    make: Callable[[Game | None], object]  # from a copy, or from nothing
    edit: Callable[[Path], object]
    print_book: Callable[[Game], object]
    save_file: Callable[[Game], object]
    choose_backup: Callable[[Path], object]
    trash: Callable[[Path], bool]


def _copy_of(game: Game, *, is_built_in: bool) -> Game:
    """A copy of a built-in game credits the original, and drops its author."""
    copy = game.replace(title=_("{name} (copy)", name=cut_short(game.display_name, LINE_LIMIT - 20)))
    if is_built_in:
        return copy.replace(
            author="", licence=_("Based on {game}, from Pine Desktop (MIT licence).", game=game.title)
        )
    return copy


class Shelf(QFrame):
    game_chosen = Signal(object)

    def __init__(self, shelf: GameShelf, actions: GameActions) -> None:
        super().__init__()
        self._shelf, self._actions = shelf, actions
        self._games: list[ShelvedGame] = []
        self._cards: list[GameCard] = []
        self._offered: Path | None = None
        self._make = Button(_("+ Make your own game"), partial(actions.make, None))
        self._make.setAccessibleName(_("Make your own game"))
        self._make.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self._grid = QGridLayout()
        self._grid.setSpacing(_GAP)
        self._area = scrolled(column(self._grid, STRETCH, gap=0))
        self._column = column((self._area, 1), gap=8)
        self.setLayout(self._column)

    def refresh(self) -> None:
        c = colors()
        self._make.setStyleSheet(
            f"QPushButton:!focus {{ border: 1px dashed {c.dim}; }} QPushButton {{ border-radius: 10px; }}"
            f"QPushButton:!hover {{ background: transparent; }} QPushButton:hover {{ background: {c.soft}; }}"
        )
        if (games := self._shelf.games()) != self._games:
            for card in self._cards:
                card.hide()
                card.deleteLater()
            self._games = games
            self._cards = list(map(self._card, games))
        self._arrange()

    def offer(self, path: Path | None) -> None:
        """Highlights that game, and puts the keyboard on its first button."""
        self._offered = path
        for card, shelved in zip(self._cards, self._games, strict=True):
            if shelved.game:
                set_look(card, "tone", "good" if card.path == path else "")
        if offered := next((card for card in self._cards if card.path == path), None):
            offered.take_focus()
            QApplication.sendPostedEvents()  # new cards must be laid out before one can be scrolled to
            self._area.ensureWidgetVisible(offered, 0, 0)

    def start_offered(self) -> None:
        """Starts the highlighted game or, if there is none, puts the keyboard on the first."""
        if offered := next((card for card in self._cards if card.path == self._offered), None):
            offered.start()
        else:
            self._cards[0].take_focus()

    def _card(self, shelved: ShelvedGame) -> GameCard:
        return GameCard(
            shelved,
            partial(self.game_chosen.emit, shelved.game),
            partial(self._actions.edit, shelved.path),
            partial(self._fill, shelved),
            has_namesake=sum(each.title == shelved.title for each in self._games) > 1,
        )

    def _fill(self, shelved: ShelvedGame, menu: QMenu) -> None:
        if game := shelved.game:
            copy = _copy_of(game, is_built_in=shelved.is_built_in)
            add_item(menu, _("Make a copy to change"), partial(self._actions.make, copy))
            add_item(menu, _("Print the book, or save it as a PDF…"), partial(self._actions.print_book, game))
            add_item(menu, _("Save as a file…"), partial(self._actions.save_file, game))
        if not shelved.is_built_in:
            menu.addSeparator()
            add_item(menu, _("Restore a backup…"), partial(self._actions.choose_backup, shelved.path))
            add_item(menu, _("Move to the trash"), partial(self._trash, shelved))

    def _trash(self, shelved: ShelvedGame) -> None:
        name = f"“{isolated(shelved.title)}”"
        if self._actions.trash(shelved.path):
            self._make.setFocus()
            toast(self, _("{name} is in the trash. Campaigns of it keep their own copy.", name=name))
        else:
            toast(
                self,
                _("{name} cannot be moved to the trash. Its file is {path}.", name=name, path=shelved.path),
            )
        self.refresh()

    def _arrange(self) -> None:
        fitting = (self.width() - _SCROLL_BAR + _GAP) // (px(_NARROWEST_CARD) + _GAP)
        columns = max(1, min(_MOST_COLUMNS, len(self._cards), fitting))
        line, first = divmod(len(self._cards), columns)
        if len(self._cards) <= columns and self.height() >= px(390):
            picture, lines = 132, 6
        else:
            picture, lines = (88, 3) if self.height() >= px(340) else (50, 2)
        for number in range(_MOST_COLUMNS):
            self._grid.setColumnStretch(number, 1 if number < columns else 0)
        for place, card in enumerate(self._cards):
            card.fit(picture, lines)
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(place, columns))
            card.show()
        # The button follows the last card if it is in view there, and otherwise goes below the scroll area.
        self._make.setMinimumHeight(px(38))
        for layout in (self._grid, self._column):
            layout.removeWidget(self._make)
        step = self._cards[0].sizeHint().height() + _GAP if self._cards else 0
        if line * step + (step - _GAP if first else px(38)) <= self.height():
            self._grid.addWidget(self._make, line, first, 1, columns - first)
        else:
            self._column.addWidget(self._make)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_NARROWEST_CARD) + _SCROLL_BAR, px(100))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
