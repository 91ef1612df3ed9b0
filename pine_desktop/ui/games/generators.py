"""The editor's pages for what the app rolls by itself: the generators and the oracle."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QMenu

from pine_desktop.moves.game import put_answer, set_generator, type_answer
from pine_desktop.rules.game.game import ROLE_PURPOSES, table_key
from pine_desktop.rules.story.oracle import Answer
from pine_desktop.rules.story.plot import capitalised
from pine_desktop.text import dotted
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.games.page import EditorPage, number_label
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Picker, add_item
from pine_desktop.ui.widgets.layout import STRETCH, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label
from pine_desktop.wording.story import ANSWER_TEXTS

# For each role, a name for a new table, and what belongs in it.
_GENERATORS = {
    "names": (_("Names"), _("For Surprise me, and for people met in play")),
    "concepts": (_("Concepts"), _("Who a character is, in a few words")),
    "equipment": (_("Equipment"), _("The one thing a character is known by")),
    "action": (_("Action"), _("Verbs: half of a spark, for when ideas run dry")),
    "subject": (_("Subject"), _("Nouns: the other half")),
    "villain": (_("Villain"), _("The part in a plot that a nemesis may take")),
    "hooks": (_("Hooks"), _("Ways for a scene to open")),
    "complications": (_("Complications"), _("Things that go wrong")),
    "schemes": (_("Schemes"), _("What a nemesis is after, in a story played alone")),
    "moves": (_("Nemesis moves"), _("What a scheme’s owner does on interrupting a scene")),
    "costs": (_("Costs"), _("What stress or damage looks like in the story")),
}
_MEANINGS = {
    Answer.NO_AND: _("No, and it is worse than that"),
    Answer.NO: _("A plain no"),
    Answer.NO_BUT: _("No, with a silver lining"),
    Answer.YES_BUT: _("Yes, with a catch"),
    Answer.YES: _("A plain yes"),
    Answer.YES_AND: _("Yes, and more besides"),
}
_ROWS_SAMPLED = 8


class GeneratorsPage(EditorPage):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._samples = {role: ElidedLabel(role="dim") for role in ROLE_PURPOSES}
        self._pickers = {role: Picker("", partial(self._fill_tables, role)) for role in ROLE_PURPOSES}
        grid = QGridLayout()
        grid.setSpacing(8)
        grid.setColumnStretch(2, 1)
        for line, (role, picker) in enumerate(self._pickers.items()):
            picker.setFixedWidth(px(150))
            grid.addWidget(Label(capitalised(ROLE_PURPOSES[role])), line, 0)
            grid.addWidget(picker, line, 1)
            grid.addWidget(self._samples[role], line, 2)
        self.arrange(
            _(
                "Give any of these a table, and the app can roll it. "
                "What is left out is not shown or printed."
            ),
            grid,
            STRETCH,
        )

    def _fill_tables(self, role: str, menu: QMenu) -> None:
        game = self.controller.state.game
        chosen, usual = game.generator(role), _GENERATORS[role][0]
        add_item(menu, _("Left out"), partial(self._choose, role, ""), checked=chosen is None)
        if table_key(usual) not in game.tables_by_key():
            add_item(menu, _("A new table, “{name}”", name=usual), partial(self._choose, role, usual))
        menu.addSeparator()
        for table in game.tables:
            add_item(menu, table.name, partial(self._choose, role, table.name), checked=table is chosen)

    def _choose(self, role: str, name: str) -> None:
        count = len(self.controller.state.game.tables)
        self.controller.do(set_generator, role, name)
        if len(self.controller.state.game.tables) > count:
            self.table_wanted.emit(count)

    def redraw(self) -> None:
        for role, picker in self._pickers.items():
            table = self.controller.state.game.generator(role)
            sample = dotted(*(each.text for each in table.rows[:_ROWS_SAMPLED])) if table else ""
            name = table.name if table else _("Left out")
            self._samples[role].setText(sample or _GENERATORS[role][1])
            picker.set_text(name)
            picker.setAccessibleName(_("Table for {purpose}: {name}", purpose=ROLE_PURPOSES[role], name=name))

    def take_focus(self, place: int = 0) -> None:
        list(self._pickers.values())[place].setFocus()


class OraclePage(EditorPage):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._faces = [
            (
                Picker("", partial(self._fill_answers, face)),
                self.line(_("Your words on a {face}", face=face + 1), "", partial(self._type_words, face)),
            )
            for face in range(6)
        ]
        for picker, _unused in self._faces:
            picker.setFixedWidth(px(150))
        self.arrange(
            _(
                "The answer on each face of the d6. Choosing one swaps it with the answer that was there. "
                "In any order, Likely keeps the better of two answers, and Unlikely the worse. "
                "Beside each, you can give it words of your own, in any language."
            ),
            *(
                row(number_label(number), picker, 6, (words, 1), gap=6)
                for number, (picker, words) in enumerate(self._faces, 1)
            ),
            STRETCH,
            gap=8,
        )

    def _type_words(self, face: int, text: str) -> None:
        self.controller.do(type_answer, self.controller.state.game.oracle[face], text)

    def _fill_answers(self, face: int, menu: QMenu) -> None:
        for answer in Answer:
            put = partial(self.controller.do, put_answer, face, answer)
            add_item(
                menu, ANSWER_TEXTS[answer], put, checked=answer is self.controller.state.game.oracle[face]
            )

    def redraw(self) -> None:
        for face, answer in enumerate(self.controller.state.game.oracle):
            picker, words = self._faces[face]
            picker.set_text(ANSWER_TEXTS[answer])
            picker.setAccessibleName(_("On a {face}: {answer}", face=face + 1, answer=ANSWER_TEXTS[answer]))
            words.setPlaceholderText(_MEANINGS[answer])
            words.show_text(self.controller.state.game.answer_words.get(answer, ""))

    def take_focus(self, place: int = 0) -> None:
        self._faces[place][0].setFocus()
