"""What the editor's pages share: a scrolling column, and fields that are parts of the game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from pine_desktop.moves import game as game_moves
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.fields import LineField, ProseField
from pine_desktop.ui.widgets.layout import Part, column, scrolled
from pine_desktop.ui.widgets.text import Label


class EditorPage(View):
    table_wanted = Signal(int)  # the place of a table that is waiting for its rows

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._texts: dict[game_moves.GameText, LineField | ProseField] = {}

    def arrange(self, advice: str, *parts: Part, gap: int = 6) -> None:
        self.scroll_area = scrolled(
            column(Label(advice, "dim", wrap=True), 4, *parts, gap=gap, margins=(0, 0, 6, 0))
        )
        self.setLayout(column(self.scroll_area))

    def take_focus(self, place: int = 0) -> None:
        """`place` picks a row, on a page that has them."""

    def line(self, name: str, placeholder: str, move: Callable[..., object], role: str = "") -> LineField:
        """`move` is given the text at each keystroke."""
        field = LineField(name, placeholder, role, bound=True)
        field.typed.connect(move)
        field.returnPressed.connect(self.focusNextChild)
        return field

    def game_line(self, key: game_moves.GameText, name: str, placeholder: str, role: str = "") -> LineField:
        field = self._texts[key] = self.line(name, placeholder, partial(self._type_text, key), role)
        return field

    def game_prose(self, key: game_moves.GameText, name: str, placeholder: str) -> ProseField:
        field = self._texts[key] = ProseField(name, placeholder, bound=True)
        field.typed.connect(partial(self._type_text, key))
        field.setMinimumHeight(px(60))
        field.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        return field

    def _type_text(self, key: game_moves.GameText, text: str) -> None:
        self.controller.do(game_moves.type_in_game, key, text)

    def redraw(self) -> None:
        for key, field in self._texts.items():
            field.show_text(getattr(self.controller.state.game, key))


def show_name(field: LineField, name: str) -> None:
    """Shows the name, but leaves an emptied field empty while the game uses its placeholder."""
    if name != field.placeholderText() or field.text().strip():
        field.show_text(name)


def number_label(number: int) -> Label:
    label = Label(str(number), "heading")
    label.setFixedWidth(px(22))
    return label
