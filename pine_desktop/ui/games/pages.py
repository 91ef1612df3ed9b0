"""The game editor's pages of fixed size: the game itself, its plots, its oracle and its generators."""

from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout, QMenu

from pine_desktop.rules.game import ROLE_PURPOSES, Answer, Game, Roles, table_key
from pine_desktop.rules.table_calls import unknown_calls
from pine_desktop.rules.text import dotted
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Picker, add_item
from pine_desktop.ui.widgets.fields import LineField, ProseField
from pine_desktop.ui.widgets.layout import STRETCH, column, row, scrolled
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look

_MEANINGS = {
    Answer.NO_AND: "No, and it is worse than that",
    Answer.NO: "A plain no",
    Answer.NO_BUT: "No, with a silver lining",
    Answer.YES_BUT: "Yes, with a catch",
    Answer.YES: "A plain yes",
    Answer.YES_AND: "Yes, and more besides",
}
_ROWS_SAMPLED = 8


def _field(name: str, text: str, placeholder: str = "", role: str = "") -> LineField:
    field = LineField(name, placeholder or name, role)
    field.show_text(text)
    return field


def _face(number: int) -> Label:
    label = Label(str(number), "heading")
    label.setFixedWidth(px(20))
    return label


class GamePage(QFrame):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.title = _field("Title", game.title, role="heading")
        self.premise = ProseField("Premise", "Who are the characters, and what sort of trouble are they in?")
        self.premise.show_text(game.premise)
        self.premise.setMinimumHeight(px(70))
        self._abilities = [
            (
                _field(f"Ability {n}", ability.name),
                _field(f"Hint for ability {n}", ability.hint, "What it is for"),
            )
            for n, ability in enumerate(game.abilities, 1)
        ]
        page = column(
            Label("Title", "caption"),
            self.title,
            6,
            Label("Premise", "caption"),
            (self.premise, 1),
            6,
            Label("The three abilities, and what each is for", "caption"),
            *(row((name, 1), (hint, 3), gap=6) for name, hint in self._abilities),
            gap=5,
        )
        self.setLayout(column(scrolled(page)))

    @property
    def abilities(self) -> tuple[tuple[str, str], ...]:
        return tuple((name.text(), hint.text()) for name, hint in self._abilities)


class PlotsPage(QFrame):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._tables = game.tables_by_key()
        self._fields = [_field(f"Plot {n}", plot, role="prose") for n, plot in enumerate(game.plots, 1)]
        self._problems = [Label(wrap=True) for _ in game.plots]
        lines = []
        for number, (field, problem) in enumerate(zip(self._fields, self._problems, strict=True), 1):
            insert = Picker("Table", partial(self._fill_tables, field), hint="Put in a call to a table")
            insert.setAccessibleName(f"Call a table in plot {number}")
            set_look(problem, "tone", "mixed")
            problem.setIndent(px(20) + 14)
            field.textChanged.connect(self._check)
            lines.append(column(row(_face(number), (field, 1), insert, gap=6), problem, gap=2))
        advice = "A d6 picks a new plot’s pattern, and each {Name} in it is rolled on the table of that name."
        sixth = row(_face(6), 8, Label("Roll twice, and combine the two.", "dim"), STRETCH, gap=6)
        self.setLayout(
            column(scrolled(column(Label(advice, "dim", wrap=True), *lines, sixth, STRETCH, gap=10)))
        )
        self._check()

    @property
    def plots(self) -> tuple[str, ...]:
        return tuple(field.text() for field in self._fields)

    def _fill_tables(self, field: LineField, menu: QMenu) -> None:
        for table in self._tables.values():
            add_item(menu, table.name, partial(self._call, field, table.name))

    def _call(self, field: LineField, name: str) -> None:
        field.insert(f"{{{name}}}")
        field.setFocus()

    def _check(self) -> None:
        for field, label in zip(self._fields, self._problems, strict=True):
            problem = unknown_calls([field.text()], self._tables)
            label.setText(problem and f"{problem}.")
            label.setVisible(bool(problem))
            field.setAccessibleDescription(label.text())


class OraclePage(QFrame):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.answers = list(game.oracle)
        self._pickers = [Picker("", partial(self._fill_answers, face)) for face in range(len(self.answers))]
        self._meanings = [ElidedLabel(role="dim") for _ in self.answers]
        for picker in self._pickers:
            picker.setFixedWidth(px(170))
        advice = (
            "The answer on each face of the d6. Choosing one swaps it with the answer that was there. "
            "In any order, Likely keeps the better of two answers, and Unlikely the worse."
        )
        faces = (
            row(_face(n), picker, 6, (self._meanings[n - 1], 1), gap=6)
            for n, picker in enumerate(self._pickers, 1)
        )
        self.setLayout(column(scrolled(column(Label(advice, "dim", wrap=True), *faces, STRETCH, gap=10))))
        self._show()

    def _fill_answers(self, face: int, menu: QMenu) -> None:
        for answer in Answer:
            add_item(menu, answer, partial(self._put, face, answer), checked=answer is self.answers[face])

    def _put(self, face: int, answer: Answer) -> None:
        self.answers[self.answers.index(answer)] = self.answers[face]
        self.answers[face] = answer
        self._show()

    def _show(self) -> None:
        for number, (picker, answer) in enumerate(zip(self._pickers, self.answers, strict=True), 1):
            picker.set_text(answer)
            self._meanings[number - 1].setText(_MEANINGS[answer])
            picker.setAccessibleName(f"On a {number}: {answer}")


class GeneratorsPage(QFrame):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.roles: Roles = game.roles
        self._game = game
        self._samples = {role: ElidedLabel(role="dim") for role, _ in self.roles}
        self._pickers = {role: Picker("", partial(self._fill_tables, role)) for role, _ in self.roles}
        grid = QGridLayout()
        grid.setSpacing(10)
        grid.setColumnStretch(2, 1)
        for line, (role, picker) in enumerate(self._pickers.items()):
            picker.setFixedWidth(px(200))
            grid.addWidget(Label(ROLE_PURPOSES[role].capitalize()), line, 0)
            grid.addWidget(picker, line, 1)
            grid.addWidget(self._samples[role], line, 2)
        advice = (
            "The table that is rolled for each of these. To use one of your own, import it on the Tables tab."
        )
        self.setLayout(column(scrolled(column(Label(advice, "dim", wrap=True), grid, STRETCH, gap=10))))
        self._show()

    def _fill_tables(self, role: str, menu: QMenu) -> None:
        filler = table_key(getattr(self.roles, role))
        for name in (table.name for table in self._game.tables):
            add_item(menu, name, partial(self._cast, role, name), checked=table_key(name) == filler)

    def _cast(self, role: str, name: str) -> None:
        self.roles = self.roles.replace(**{role: name})
        self._show()

    def _show(self) -> None:
        for role, name in self.roles:
            rows = self._game.table(name).rows[:_ROWS_SAMPLED]
            self._samples[role].setText(dotted(*(each.text for each in rows)))
            self._pickers[role].set_text(name)
            self._pickers[role].setAccessibleName(f"Table for {ROLE_PURPOSES[role]}: {name}")
