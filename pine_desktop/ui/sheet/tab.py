"""The Sheet tab: the chosen character, or an invitation to make the first."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from pine_desktop.rules.character import Character
from pine_desktop.rules.moves import nemeses, party
from pine_desktop.rules.moves.outcome import why_waiting
from pine_desktop.ui.sheet.abilities import Abilities
from pine_desktop.ui.sheet.condition import Condition
from pine_desktop.ui.sheet.portrait import Portrait
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.theme import px
from pine_desktop.ui.view import Tab
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.fields import LineField, ProseField
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row, scrolled
from pine_desktop.ui.widgets.text import ElidedLabel, Label


class SheetTab(Tab):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.setProperty("role", "card")
        self._fields: dict[party.TextField, LineField | ProseField] = {
            "name": LineField("Name", "Name", "title", bound=True),
            "concept": LineField("Concept", "Who are they, in one line?", bound=True),
            "pronouns": LineField("Pronouns", "Pronouns", bound=True),
            "player": LineField("Player", "Played by", bound=True),
            "equipment": LineField("Signature equipment", "The thing they always carry", bound=True),
            "notes": ProseField("Notes", "Debts, grudges, allergies…", bound=True),
        }
        for name, field in self._fields.items():
            field.typed.connect(partial(self._write, name))
            field.left.connect(partial(self._end_typing, name))
        self._abilities = Abilities(stage)
        self._condition = Condition(stage)
        self._nemesis = Picker("", self._fill_nemeses)
        self._nemesis.let_shrink()
        self._nemesis.setAccessibleName("Nemesis this session")
        self._motive = ElidedLabel(role="small")
        self._page = self._sheet()
        self._filled = scrolled(row(STRETCH, (self._page, 1000), STRETCH, gap=0))
        self._game = Label(role="title", wrap=True)
        self._premise = Label(role="prose", wrap=True)
        self._first = Button("Surprise me", self._surprise, "big")
        self._empty = self._invitation()
        self.setLayout(column(self._filled, self._empty, margins=2))

    def _sheet(self) -> QWidget:
        fields = self._fields
        for name in ("name", "concept", "pronouns", "player"):
            fields[name].setProperty("tone", "bare")
        fields["notes"].setMinimumHeight(70)
        fields["notes"].setSizePolicy(
            fields["notes"].sizePolicy().horizontalPolicy(), QSizePolicy.Policy.Ignored
        )
        more = Picker("More", self._fill_more)
        more.setAccessibleName("More for this character")
        surprise = Button(
            "Surprise me", self._surprise, hint="Makes a whole new character, or fills in a blank one"
        )
        actions = row(surprise, Button("Print or PDF…", self._print), more, gap=5)
        identity = column(
            row((fields["name"], 1), actions),
            fields["concept"],
            row((fields["pronouns"], 1), (fields["player"], 1), (QWidget(), 2), gap=4),
            gap=0,
        )
        roll_equipment = Button("Roll", self._roll_equipment)
        roll_equipment.setAccessibleName("Roll equipment")
        belongings = column(
            Label("Signature equipment", "caption"),
            row((fields["equipment"], 1), roll_equipment, gap=5),
            6,
            Label("Nemesis this session", "caption"),
            self._nemesis,
            self._motive,
            STRETCH,
            gap=4,
        )
        notes = column(Label("Notes", "caption"), (fields["notes"], 1), gap=4)
        self._rows = column(
            row(Portrait(self.stage), (identity, 1), gap=14),
            self._abilities,
            self._condition,
            (row((panel(belongings), 1), (panel(notes), 2), gap=12), 1),
        )
        return panel(self._rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_roomy = self.height() >= px(590) and self.width() >= px(900)
        self._rows.setSpacing(18 if is_roomy else 9)
        self._rows.setContentsMargins(*((26, 20) if is_roomy else (16, 10)) * 2)
        self._abilities.set_roomy(is_roomy)

    def _invitation(self) -> QWidget:
        own = Button("Make my own", partial(self.stage.roll, party.add_character))
        how = Label(
            "Start with a character. Surprise me makes a whole one, and you can change any of it.",
            "dim",
            wrap=True,
        )
        words = panel(column(self._game, self._premise, 8, how, row(self._first, own, STRETCH), gap=10))
        words.setMaximumWidth(px(600))
        return scrolled(column(STRETCH, row(STRETCH, (words, 100), STRETCH), STRETCH, margins=20))

    def redraw(self) -> None:
        state, character = self.stage.state, self.stage.selected
        had_none = not self._empty.isHidden() and self._filled.isHidden()
        self._filled.setVisible(character is not None)
        self._empty.setVisible(character is None)
        self._page.setMaximumWidth(px(1240))
        if character is None:
            self._game.setText(state.game.title)
            self._premise.setText(state.game.premise)
            return
        for name, field in self._fields.items():
            field.show_text(getattr(character, name))
        self._abilities.show_character(character)
        self._condition.show_character(character)
        self._show_nemesis(character)
        if had_none:
            self.take_focus()

    def _show_nemesis(self, character: Character) -> None:
        state = self.stage.state
        nemesis = state.game.nemesis(character.nemesis) if character.nemesis else None
        if character.sitting_out:
            why_not = f"{character.called} is sitting out."
        elif state.session or nemesis:
            why_not = why_waiting(state) or ("" if state.drawable else "Every nemesis is retired.")
        else:
            why_not = "Nemeses are dealt when you start the first session."
        self._nemesis.set_text(nemesis.name if nemesis else "Nobody yet")
        self._nemesis.set_reason(why_not)
        self._motive.setText(nemesis.motive if nemesis and not character.sitting_out else why_not)

    def take_focus(self) -> None:
        character = self.stage.selected
        if character and character.is_blank:
            self._fields["name"].setFocus(Qt.FocusReason.OtherFocusReason)
        else:
            self.setFocus()

    def _write(self, field: party.TextField, text: str) -> None:
        if character := self.stage.selected:
            self.stage.do(party.write, character.id, field, text)

    def _end_typing(self, field: party.TextField) -> None:
        if character := self.stage.selected:
            self.stage.campaign.end_run((character.id, field))

    def _surprise(self) -> None:
        self.stage.roll(party.surprise, self.stage.selected.id if self.stage.selected else None)
        self.take_focus()

    def _roll_equipment(self) -> None:
        if character := self.stage.selected:
            self.stage.roll(party.roll_equipment, character.id)

    def _print(self) -> None:
        from pine_desktop.ui.paper.preview import open_preview

        if character := self.stage.selected:
            open_preview(self.stage, self, "sheets", character.id)

    def _fill_more(self, menu: QMenu) -> None:
        if character := self.stage.selected:
            stage, waiting = self.stage, why_waiting(self.stage.state, character.id)
            add_item(menu, "Duplicate", partial(stage.roll, party.duplicate_character, character.id))
            sit = partial(stage.roll, party.sit_out, character.id, not character.sitting_out)
            add_item(menu, "Rejoin the party" if character.sitting_out else "Sit out", sit, why_not=waiting)
            menu.addSeparator()
            add_item(menu, "Delete", partial(self._delete, character), why_not=waiting)

    def _delete(self, character: Character) -> None:
        if self.stage.do(party.delete_character, character.id):
            self.stage.tell(f"{character.called} is deleted. Undo brings them back.")

    def _fill_nemeses(self, menu: QMenu) -> None:
        if character := self.stage.selected:
            for nemesis in self.stage.state.drawable:
                change = partial(self.stage.do, nemeses.change_nemesis, character.id, nemesis.id)
                add_item(menu, nemesis.name, change, checked=nemesis.id == character.nemesis)
