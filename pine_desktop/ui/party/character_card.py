"""One character in the party panel: a line at a glance, which opens out when chosen."""

from functools import partial
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from pine_desktop.drawing.fonts import sans, serif
from pine_desktop.rules.character import OUT_AT, Character
from pine_desktop.rules.moves import party
from pine_desktop.rules.wording import dotted
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Button, draw_focus_ring
from pine_desktop.ui.widgets.counters import Pips
from pine_desktop.ui.widgets.die_button import DieButton
from pine_desktop.ui.widgets.layout import column, panel, row
from pine_desktop.ui.widgets.text import ElidedLabel, set_look, tip


def status_of(character: Character) -> str:
    if character.sitting_out:
        return "Sitting out"
    return dotted("Out" * character.is_out, "Boon" * character.boon)


class NameButton(Button):
    """The name, with the number key that chooses it."""

    def __init__(self) -> None:
        super().__init__()
        self.number = 0
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(26 if self.isChecked() else 20))

    def paintEvent(self, event: QPaintEvent) -> None:
        box, middle = self.rect().adjusted(3, 0, -4, 0), Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colors().ink))
            painter.setFont(serif(px(18), bold=True) if self.isChecked() else sans(px(14), bold=True))
            name = painter.fontMetrics().elidedText(
                self.label, Qt.TextElideMode.ElideRight, box.width() - px(12)
            )
            painter.drawText(box, middle | Qt.AlignmentFlag.AlignLeft, name)
            if self.number < 10:
                painter.setPen(QColor(colors().dim))
                painter.setFont(sans(px(11)))
                painter.drawText(box, middle | Qt.AlignmentFlag.AlignRight, str(self.number))
            draw_focus_ring(painter, self)


class CharacterCard(QFrame):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._stage = stage
        self._id = 0
        self._shown: object = None
        self.name = NameButton()
        self.name.clicked.connect(self._choose)
        self._dice = [DieButton(48, named=True) for _ in range(3)]
        for ability, die in enumerate(self._dice):
            die.clicked.connect(partial(self._set_up_roll, ability))
        self._dice_row = panel(row(*((die, 1) for die in self._dice), gap=0, margins=(0, 0, 0, 3)))
        self._stress = Pips("Stress", "mixed", 14)
        self._damage = Pips("Damage", "bad", 14, square=True)
        self._stress.valueChanged.connect(partial(self._correct, "stress"))
        self._damage.valueChanged.connect(partial(self._correct, "damage"))
        self._status = ElidedLabel(role="small")
        self._status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._help = Button("Out! What now?…", self._offer_help, "primary")
        # One line of pips on a closed card; a named line for each on an open one.
        self._track_names = [ElidedLabel(name) for name in ("Stress", "Damage")]
        lines = zip(self._track_names, (self._stress, self._damage), strict=True)
        self._tracks = tracks = row(*(row((name, 1), pips) for name, pips in lines), self._status, gap=0)
        self.setLayout(column(self.name, self._dice_row, tracks, self._help, gap=1, margins=(8, 4, 8, 4)))

    def show_character(self, character: Character, number: int, *, is_chosen: bool) -> None:
        abilities = self._stage.state.game.abilities
        self.name.setChecked(is_chosen)
        self._stress.show_value(character.stress, character.max_stress)
        self._damage.show_value(character.damage, OUT_AT)
        if self._shown == (shown := (character, number, is_chosen, abilities)):
            return
        self._id, self._shown = character.id, shown
        set_look(self, "tone", "chosen" if is_chosen else "")
        self.name.number = number
        self.name.set_text(character.called)
        self.name.setToolTip(tip(dotted(character.called, character.player)))
        self.name.setAccessibleDescription(
            dotted(f"Stress {character.stress}", f"Damage {character.damage}", status_of(character))
        )
        self.name.updateGeometry()
        self.name.update()
        self._dice_row.setVisible(is_chosen)
        for die, ability, sides in zip(self._dice, abilities, character.dice, strict=True):
            die.show_die(ability.name, sides)
        for pips, what in ((self._stress, "stress"), (self._damage, "damage")):
            pips.setAccessibleName(f"{character.called}’s {what}")
            pips.setToolTip(f"{what.capitalize()}: {pips.value()} of {pips.maximum()}")
            # On a closed card a click means "choose", not "correct".
            pips.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not is_chosen)
            pips.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_chosen else Qt.FocusPolicy.NoFocus)
        self._tracks.setDirection(
            QBoxLayout.Direction.TopToBottom if is_chosen else QBoxLayout.Direction.LeftToRight
        )
        self._tracks.setContentsMargins(3 * is_chosen, 0, 3, 0)
        self._tracks.setStretchFactor(self._status, not is_chosen)
        for name in self._track_names:
            name.setVisible(is_chosen)
        self._status.setText(status_of(character))
        self._status.setVisible(not is_chosen or bool(self._status.text()))
        set_look(
            self._status, "tone", "" if character.sitting_out else "bad" if character.is_out else "mixed"
        )
        self._help.setVisible(is_chosen and character.is_out and not character.sitting_out)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose()

    def _choose(self) -> None:
        self._stage.select(self._id)

    def _set_up_roll(self, ability: int, _checked: bool = False) -> None:
        self._stage.set_up_roll(ability)

    def _correct(self, field: Literal["stress", "damage"], value: int) -> None:
        self._stage.do(party.correct, self._id, field, value)

    def _offer_help(self) -> None:
        from pine_desktop.ui.party.recovery import offer_recovery

        offer_recovery(self._stage, self)
